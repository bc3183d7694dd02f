"""What a member or the owner asks for. No words for a screen, and no SQL."""
