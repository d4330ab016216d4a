"""`kartishki backup` and `kartishki restore`."""

from pathlib import Path

from bot.config import load_settings
from bot.store import backup as copies


def backup(copy: Path) -> None:
    database = load_settings().database_path
    copies.back_up(database, copy)
    print(f"{database} is copied to {copy}")


def restore(copy: Path) -> None:
    database = load_settings().database_path
    kept = copies.restore(database, copy)
    print(f"{copy} is restored to {database}")
    if kept:
        print(f"What it replaces is kept as {kept}")
