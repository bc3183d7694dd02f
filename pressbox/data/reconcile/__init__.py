"""Pure rules that turn what the sources now say into one list of teams and games."""
