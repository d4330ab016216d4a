"""The chat as a window on a table: which messages to post, redraw and remove."""
