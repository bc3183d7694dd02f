"""Ratings, forecasts, playoff odds and pick'em for Ohio high school football."""
