"""Pictures for Discord and the terminal: plain data in `plots`, PNG bytes from `draw`."""
