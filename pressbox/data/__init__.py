"""The store, the outside sources and users' files."""
