"""What all the Discord commands and posts share."""
