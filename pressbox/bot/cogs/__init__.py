"""The slash commands, one cog to a feature."""
