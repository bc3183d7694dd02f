"""Storing what each source says, and deriving the seasons that it changes."""
