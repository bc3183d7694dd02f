"""Forecasters' picks, read from pasted text or a saved spreadsheet."""
