"""Each question a fan can ask, answered once as a dataclass."""
