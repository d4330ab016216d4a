"""Lobbies and matches: their sessions, their clocks and their screens."""
