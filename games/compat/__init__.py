"""Keeps released names importable from where they were. Nothing in the project uses an old name."""
