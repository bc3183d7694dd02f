"""Each answer as words, laid out once for Discord and the terminal."""
