"""A generated league played through the real bot, with no token and no network."""
