"""The unused space in a page of SQLite's file, by https://www.sqlite.org/fileformat.html.

`secure_delete` overwrites a deleted row, but not the copies left behind when it once moved between pages.
VACUUM would remove those, but holds every table still for seconds. SQLite never reads this space.
"""

from struct import unpack_from
from typing import BinaryIO, NamedTuple

# By the first byte of a page of a table or an index. Pointer maps aside, any other page begins with the
# file's own header, or with a page's number, whose first byte is 0 in a file under 64 GB.
_HEADER_LENGTHS = {2: 12, 5: 12, 10: 8, 13: 8}
_LARGEST = 65536
_LOCKS_AT = 2**30
# A whole number of pages of any size, and few enough that moves can wait for them.
STEP_BYTES = 2**21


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
