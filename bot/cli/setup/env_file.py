"""Changing some lines of .env, and leaving the rest as its owner wrote it."""

import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv.parser import parse_stream

from bot.base.text_files import decode

_HEADING = "# Kartishki's settings. The project's .env.example explains each one.\n"
# A line's name, and the comment and spaces after its value.
_LINE = re.compile(r"""(\w+['"]?)(?:[ \t]*=(?:[ \t]*'[^']*'|[ \t]*"[^"]*"|.*?))?([ \t]+#.*\s*|\s*)""")


def save(file: Path, values: Mapping[str, str]) -> None:
    """All of them or none. The file is then its owner's alone, and in UTF-8."""
    # Through a link, or the file that it names would silently go stale.
    target = Path(os.path.realpath(file))
    # Bytes of another encoding, as in an old comment, pass through unchanged.
    text = decode(target.read_bytes(), "surrogateescape") if target.exists() else _HEADING
    for name, value in values.items():
        text = _with_value(text, name.upper(), value)
    with TemporaryDirectory(prefix=".env-", dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        with draft.open("wb") as written:
            written.write(text.encode(errors="surrogateescape"))
            written.flush()
            os.fsync(written.fileno())
        # Root may run this for a bot that runs as another user.
        with suppress(OSError, AttributeError):
            os.chown(draft, target.stat().st_uid, target.stat().st_gid)
        draft.replace(target)


def _with_value(text: str, name: str, value: str) -> str:
    written = _quoted(value)
    bindings = list(parse_stream(io.StringIO(text, newline="")))
    lines = [binding.original.string for binding in bindings]
    places = [at for at, binding in enumerate(bindings) if (binding.key or "").upper() == name]
    if not places:
        newline = "\r\n" if "\r\n" in text else "\n"
        gap = newline if text and text[-1] not in "\r\n" else ""
        return f"{text}{gap}{name}={written}{newline}"
    # The last is the one that counts.
    at = places[-1]
    lead, line = re.split(rf"(?i)(?={name})", lines[at], maxsplit=1)
    parts = _LINE.fullmatch(line)
    before, after = parts.groups() if parts else (name, "\n")
    # A comment straight after `=` could be taken for the value.
    lines[at] = f"""{lead}{before}={written or ("''" if "#" in after else "")}{after}"""
    return "".join(lines)


def _quoted(value: str) -> str:
    if re.fullmatch(r"[\w@%+=:,./-]*", value):
        return value
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
