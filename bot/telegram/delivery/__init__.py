"""Keeping messages in Telegram up to date, inside its limits and through its errors."""
