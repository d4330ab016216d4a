"""aiogram's routers: commands, taps and what happens to chats."""
