"""The database as files: noticing that they have been replaced under us, and wiping their unused space.

`secure_delete` overwrites a deleted row, but not the copies left behind when it once moved between pages.
VACUUM would remove those, but holds every table still for seconds. SQLite never reads this space.
The layout of a page is from https://www.sqlite.org/fileformat.html.
"""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from struct import unpack_from
from typing import BinaryIO, NamedTuple

from bot.store.checks import is_damaged

_WAL_MODE = b"\x02\x02"  # At this place in the header. Our backups have no write-ahead log.
_WAL_MODE_AT = 18

RESTORE = "its file has been replaced or removed. Stop the bot, run kartishki restore FILE, and start it"
# What is stored is still in the files that we hold open, and the next start checks it in full.
RESTART = "another program has removed or changed its -wal or -shm file. Restart the bot, which is enough"

# By the first byte of a page of a table or an index. Pointer maps aside, any other page begins with the
# file's own header, or with a page's number, whose first byte is 0 in a file under 64 GB.
_HEADER_LENGTHS = {2: 12, 5: 12, 10: 8, 13: 8}
_LARGEST = 65536
_LOCKS_AT = 2**30
# A whole number of pages of any size, and few enough that moves can wait for them.
STEP_BYTES = 2**21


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
        goes_on = wipe(self._opened, start)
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


class _Layout(NamedTuple):
    page_size: int
    reserved: int
    has_pointer_maps: bool  # As it has under auto_vacuum.

    @classmethod
    def of(cls, file: BinaryIO) -> "_Layout":
        file.seek(0)
        size, reserved, largest_root = unpack_from(">16xH2xB31xI", file.read(100))
        return cls(_LARGEST if size == 1 else size, reserved, largest_root > 0)

    def may_be_pointer_map(self, start: int) -> bool:
        """They come at even distances from the second page on, but one steps aside for the page of locks."""
        distance = ((self.page_size - self.reserved) // 5 + 1) * self.page_size
        before = start - self.page_size
        is_due = before % distance == 0 or (before == _LOCKS_AT and (before - self.page_size) % distance == 0)
        return self.has_pointer_maps and is_due


def wipe(file: BinaryIO, start: int) -> bool:
    """Zero the unused space in a step's worth of pages, and say whether the file goes on."""
    layout = _Layout.of(file)
    file.seek(start)
    chunk = file.read(STEP_BYTES)
    for at in range(0, len(chunk), layout.page_size):
        page = chunk[at : at + layout.page_size]
        if not layout.may_be_pointer_map(start + at) and (clean := _wiped(page)) != page:
            file.seek(start + at)
            file.write(clean)
    return len(chunk) == STEP_BYTES


def _wiped(page: bytes) -> bytes:
    if page[0] not in _HEADER_LENGTHS:
        return page
    free_block, cells, content_start = unpack_from(">HHH", page, 1)
    clean = bytearray(page)
    _zero(clean, _HEADER_LENGTHS[page[0]] + 2 * cells, content_start or _LARGEST)
    # Each free block begins with the place of the next, always further on, and its own length.
    while 0 < free_block <= len(page) - 4:
        following, length = unpack_from(">HH", page, free_block)
        _zero(clean, free_block + 4, free_block + length)
        free_block = following if following > free_block else 0
    return bytes(clean)


def _zero(page: bytearray, start: int, end: int) -> None:
    if start < end <= len(page):
        page[start:end] = bytes(end - start)
