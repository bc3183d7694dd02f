"""School names as people type them."""
