"""What happens on a schedule or on request."""
