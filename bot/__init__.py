"""Everything that touches the outside world: Telegram, the database, the command line."""
