"""The chat window: which messages a change makes stale, and their screens and buttons."""
