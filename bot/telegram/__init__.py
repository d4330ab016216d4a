"""All that knows aiogram, or what a message is."""
