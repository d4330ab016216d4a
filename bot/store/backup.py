"""Checked copies of the database: making one, which is safe while the bot runs, and putting one back."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from io import FileIO
from itertools import count
from pathlib import Path

from bot.base.errors import FatalError
from bot.store import files
from bot.store.checks import belongs_to, flaw_of, is_marked_ours, sole_use

DRAFT_PREFIX = ".backup-"
PAGES_A_STEP = 512
# The database is these three files. Any one of them beside the wrong others is damage.
_PARTS = ("", "-wal", "-shm")


def back_up(database: Path, copy: Path) -> None:
    """An older copy is replaced only once the new one is whole and has been checked."""
    if not database.is_file():
        raise FatalError(f"There is no database at DATABASE_PATH {database}")
    with _explaining(f"{database} cannot be copied to {copy}"):
        _check_is_not_live(database, copy)
        # Through a link, or the file that it names would silently go stale.
        target = Path(os.path.realpath(copy))
        with _checked_copy(database, target.parent) as draft:
            if target.exists():
                _check_may_replace(target, draft)
                _give_away(draft, like=target)
            draft.replace(target)


def restore(database: Path, copy: Path, amend: Callable[[Path], object] = lambda draft: None) -> Path | None:
    """Gives where the database that it replaces has been kept, if there was one.

    `amend` may change the restored database before it is put in place.
    """
    with _explaining(f"{copy} cannot be restored to {database}"):
        _check_is_not_live(database, copy)
        if flaw := flaw_of(copy):
            raise FatalError(f"{copy} {flaw}, so nothing was changed")
        live = Path(os.path.realpath(database))
        owned = live if live.exists() else live.parent
        with sole_use(database) as lock:
            _give_away(lock, like=owned)
            with _checked_copy(copy, live.parent) as draft:
                amend(draft)
                _give_away(draft, like=owned)
                kept = _move_aside(live)
                draft.replace(live)
    return kept


def _give_away(file: Path, like: Path) -> None:
    """Root may run these commands for a bot that runs as another user, who must be able to open the file."""
    if hasattr(os, "chown"):
        with suppress(PermissionError):
            os.chown(file, like.stat().st_uid, like.stat().st_gid)


@contextmanager
def _explaining(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise FatalError(f"{what}: {error.strerror if isinstance(error, OSError) else error}") from None


def _check_is_not_live(database: Path, other: Path) -> None:
    live = {f"{os.path.realpath(database)}{suffix}" for suffix in (*_PARTS, ".lock")}
    if os.path.realpath(other) in live:
        raise FatalError(f"{other} is the database itself: name another file")


def _check_may_replace(target: Path, draft: Path) -> None:
    if not target.is_file() or (target.stat().st_size and not is_marked_ours(target)):
        raise FatalError(f"{target} is not a backup, so it is left as it is: name another file")
    if Path(f"{target}-wal").exists():
        raise FatalError(f"{target} is a database in use, with a -wal file beside it: name another file")
    if belongs_to(target, draft) is False:
        raise FatalError(
            f"{target} is a copy of another database, so it is left as it is: "
            "check DATABASE_PATH, or name another file"
        )


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=folder, prefix=DRAFT_PREFIX) as drafts:
        draft = Path(drafts) / "copy"
        draft.touch(0o600)  # It holds the secrets of running matches.
        with FileIO(draft, "r+") as file:
            _copy(source, draft, file)
            _wipe(file)
        # After the wiping, so that what is checked is what is kept.
        if flaw := flaw_of(draft):
            raise FatalError(f"{source} {flaw}, so nothing was changed")
        yield draft


def _copy(source: Path, draft: Path, file: FileIO) -> None:
    """Flushed bit by bit: with the whole copy to flush at once, a move's commit would wait behind it."""
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(draft)) as writing:
        # Inside one read, or the copy would start again after every move.
        reading.executescript("BEGIN; SELECT 1 FROM sqlite_master;")
        reading.backup(writing, pages=PAGES_A_STEP, progress=lambda *_: os.fsync(file.fileno()))
        writing.execute("PRAGMA journal_mode = DELETE")


def _wipe(file: FileIO) -> None:
    """Pages are copied whole, and their unused parts may hold traces of what has been erased."""
    for start in count(0, files.STEP_BYTES):
        goes_on = files.wipe(file, start)
        os.fsync(file.fileno())
        if not goes_on:
            return


def _move_aside(database: Path) -> Path | None:
    parts = [suffix for suffix in _PARTS if Path(f"{database}{suffix}").exists()]
    names = (f"{database}.replaced-{number}" for number in count(1))
    kept = next(name for name in names if not any(Path(name + suffix).exists() for suffix in _PARTS))
    for suffix in parts:
        Path(f"{database}{suffix}").rename(kept + suffix)
    return Path(kept) if "" in parts else None
