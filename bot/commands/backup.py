"""`kartishki backup`."""

from pathlib import Path

from bot.config import load_settings
from bot.store.backup import back_up


def backup(copy: Path) -> None:
    database = load_settings().database_path
    back_up(database, copy)
    print(f"{database} is copied to {copy}")
