"""Reading text files as people's editors save them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 of Notepad and PowerShell. A Ctrl-Z that a DOS tool appended is dropped."""
    return data.decode(_encoding(data), errors).lstrip("\ufeff").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our files open with an ASCII sign, so a zero byte beside it gives away UTF-16 without a mark.
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
