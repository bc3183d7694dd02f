"""The rules for posts: which are due, what has changed behind them, and when to try again."""
