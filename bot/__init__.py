"""The Telegram bot, its Mini App and its command line."""
