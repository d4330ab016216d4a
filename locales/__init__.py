"""Every word that a player sees, as Fluent files: a folder for each language."""
