"""Scores that fans report during a game: reading them, and what follows if they hold."""
