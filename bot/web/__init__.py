"""The live table: a Mini App, as a second window on a session."""
