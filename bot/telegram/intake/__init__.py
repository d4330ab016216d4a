"""How updates get from Telegram to the dispatcher: by polling or by webhook."""
