"""`kartishki backup`: a consistent copy of the database, safe while the bot runs."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.failure import Failure


def back_up(database: Path, copy: Path) -> None:
    """An older copy is replaced only once the new one is whole."""
    if not database.is_file():
        raise Failure(f"There is no database at DATABASE_PATH {database}")
    live = {Path(f"{database.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")}
    if copy.resolve() in live:
        raise Failure(f"{copy} is the database itself: name another file")
    try:
        with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".backup-") as folder:
            draft = Path(folder) / "copy"
            with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(draft)) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")
            draft.chmod(0o600)  # It holds the secrets of running matches.
            draft.replace(copy)
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Failure(f"{database} cannot be copied to {copy}: {cause}") from None
