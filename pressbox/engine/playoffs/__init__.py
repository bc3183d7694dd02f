"""Harbin points, the bracket, and the odds of reaching and winning it."""
