"""Scores that members report, and the scoreboard that a server makes of them."""
