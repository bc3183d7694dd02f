"""The `pressbox` command. Each handler imports what it needs, to keep start-up short."""
