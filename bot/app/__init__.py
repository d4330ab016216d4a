"""The running bot: its parts wired together, started and stopped, and its HTTP server."""
