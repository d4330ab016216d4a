"""Commands and buttons. Each calls a service, and shows what came of it."""
