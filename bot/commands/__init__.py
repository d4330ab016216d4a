"""The command line's offline tools. None of them imports aiogram."""
