"""A game master's console for the live table."""
