"""Pictures made for sharing: plain data in `layouts`, PNG bytes from `draw`."""
