"""Keeps released names of bot/ working. Only the table of old names leads to the adapters here."""
