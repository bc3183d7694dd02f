"""The bracket contest: filling in an entry, scoring it, and who can still win."""
