"""The outside sites: for each, a fetch and a pure parser."""
