"""Conferences and counties: who belongs to which, and the title races."""
