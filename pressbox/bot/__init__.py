"""What people see: Discord, the terminal and the demo."""
