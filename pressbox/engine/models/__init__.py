"""The rating models and the interface they share."""
