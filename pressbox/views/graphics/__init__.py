"""Pictures made for sharing: plain data in `layouts`, and the look that charts share."""
