"""Reading text files as people's editors save them."""

import json


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 of Notepad and PowerShell, less a doubled BOM and the Ctrl-Z of DOS tools."""
    return data.decode(json.detect_encoding(data), errors).lstrip("\ufeff").rstrip("\x1a")
