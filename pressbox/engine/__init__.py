"""Pure functions and frozen records: no I/O, no clock."""
