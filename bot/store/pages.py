"""The unused space in a page of SQLite's file, by https://www.sqlite.org/fileformat.html.

`secure_delete` overwrites a deleted row, but not the copies left behind when it once moved between pages.
VACUUM would remove those, but holds every table still for seconds. SQLite never reads this space.
"""

from struct import unpack_from

# By the first byte of a page of a table or an index. Any other page begins with a page's number, whose first
# byte is 0 in a file under 64 GB, or with the file's own header.
_HEADER_LENGTHS = {2: 12, 5: 12, 10: 8, 13: 8}
_LARGEST = 65536


def page_size(file_header: bytes) -> int:
    size = int.from_bytes(file_header[16:18])
    return _LARGEST if size == 1 else size


def wiped(page: bytes) -> bytes:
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
