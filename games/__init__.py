"""The games, as pure values and functions."""
