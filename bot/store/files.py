"""Noticing that the database's files have been replaced under us. SQLite would write on into the void."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from bot.store.checks import is_damaged

_WAL_MODE = b"\x02\x02"  # At this place in the header. Our backups have no write-ahead log.
_WAL_MODE_AT = 18


class DatabaseFiles:
    def __init__(self, path: Path, opened: BinaryIO) -> None:
        """`opened` must outlive every connection: closing any handle on a file drops SQLite's locks."""
        self._path = path.resolve()
        self._opened = opened
        self._identities = self._identify()
        self._replaced = False
        self.note_own_write()

    def note_own_write(self) -> None:
        self._written_at = self._last_write()

    async def are_replaced(self) -> bool:
        """Once they have been, it is for good."""
        self._replaced = self._replaced or self._identify() != self._identities
        if not self._replaced and self._last_write() != self._written_at:
            # Another program's checkpoint is harmless. A copy made over the file is not.
            self.note_own_write()
            self._replaced = await asyncio.to_thread(self._is_overwritten)
        return self._replaced

    def _identify(self) -> list[int] | None:
        try:
            return [Path(f"{self._path}{suffix}").stat().st_ino for suffix in ("", "-wal")]
        except OSError:
            return None

    def _last_write(self) -> int:
        return os.fstat(self._opened.fileno()).st_mtime_ns

    def _is_overwritten(self) -> bool:
        self._opened.seek(_WAL_MODE_AT)
        if self._opened.read(len(_WAL_MODE)) != _WAL_MODE:
            return True
        with closing(sqlite3.connect(self._path)) as fresh:
            return is_damaged(fresh)
