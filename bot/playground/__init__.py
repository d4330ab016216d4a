"""A strict local stand-in for the Telegram Bot API, and a page for chatting through it."""
