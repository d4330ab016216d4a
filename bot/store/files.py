"""The database as files: noticing that they have been replaced under us, and wiping their unused space."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from bot.store import pages
from bot.store.checks import is_damaged

_WAL_MODE = b"\x02\x02"  # At this place in the header. Our backups have no write-ahead log.
_WAL_MODE_AT = 18

RESTORE = "its file has been replaced or removed. Stop the bot, run kartishki restore FILE, and start it"
# What is stored is still in the files that we hold open, and the next start checks it in full.
RESTART = "another program has removed or changed its -wal or -shm file. Restart the bot, which is enough"


class DatabaseFiles:
    def __init__(self, path: Path, opened: BinaryIO) -> None:
        """`opened` must outlive every connection: closing any handle on a file drops SQLite's locks."""
        self._path = path.resolve()
        self._opened = opened
        self._inodes = {suffix: self._inode(suffix) for suffix in ("", "-wal", "-shm")}
        self._harm: str | None = None
        self.note_own_write()

    def note_own_write(self) -> None:
        self._written_at = self._last_write()

    async def harm(self) -> str | None:
        """Why SQLite would now write into the void, and what to do. It stays so until a restart."""
        self._harm = self._harm or await self._find_harm()
        return self._harm

    def explain(self, error: sqlite3.Error) -> str:
        """Losing the -shm file is harmless until another program makes a new one."""
        return f"{error}: {RESTART}" if not self._harm and self._is_replaced("-shm") else str(error)

    async def _find_harm(self) -> str | None:
        # Another program's checkpoint is harmless. A copy made over the file is not.
        was_written = self._last_write() != self._written_at
        self.note_own_write()
        if self._is_replaced("") or (was_written and not self._is_in_wal_mode()):
            return RESTORE
        if self._is_replaced("-wal"):
            return RESTART
        if was_written and await asyncio.to_thread(self._is_damaged):
            return RESTART if self._is_replaced("-shm") else RESTORE
        return None

    def wipe(self, start: int) -> bool:
        """Only under SQLite's write lock with an empty log: then nobody else can be writing these pages."""
        goes_on = pages.wipe(self._opened, start)
        self.note_own_write()
        return goes_on

    @property
    def is_log_empty(self) -> bool:
        return Path(f"{self._path}-wal").stat().st_size == 0

    async def flush(self) -> None:
        await asyncio.to_thread(os.fsync, self._opened.fileno())

    def _is_in_wal_mode(self) -> bool:
        self._opened.seek(_WAL_MODE_AT)
        return self._opened.read(len(_WAL_MODE)) == _WAL_MODE

    def _is_replaced(self, suffix: str) -> bool:
        return self._inode(suffix) != self._inodes[suffix]

    def _inode(self, suffix: str) -> int | None:
        try:
            return Path(f"{self._path}{suffix}").stat().st_ino
        except OSError:
            return None

    def _last_write(self) -> int:
        return os.fstat(self._opened.fileno()).st_mtime_ns

    def _is_damaged(self) -> bool:
        with closing(sqlite3.connect(self._path)) as fresh:
            return is_damaged(fresh)
