"""Makes any text drawable, and fits it into the room that it has."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.pictures.glyphs import advance, drawable
from bot.pictures.palette import WHITE, Colour
from games.engine.voice import plain

_HEBREW = re.compile(r"[א-״]+(?:[ -][א-״]+)*")
_CLAUSE_END = re.compile(r"(?<=[:·,.!?]) ")
_STAND_INS = str.maketrans("⬆⬇✔✅", "↑↓✓✓")


@lru_cache(maxsize=2048)
def legible(text: str) -> str:
    """The HTML as one line of signs that we can draw."""
    spaced = " ".join(unicodedata.normalize("NFC", plain(text)).split())
    return " ".join("".join(map(_nearest, spaced.translate(_STAND_INS))).split())


def _nearest(sign: str) -> str:
    # Ornamental alphabets are popular in names, and decompose into ordinary letters.
    return sign if drawable(sign) else "".join(filter(drawable, unicodedata.normalize("NFKD", sign)))


def left_to_right(line: str) -> str:
    """The signs in the order of drawing. Hebrew is the font's only script that runs the other way."""
    return _HEBREW.sub(lambda run: run[0][::-1], line)


@dataclass(frozen=True)
class Type:
    """A way of writing. Its methods take text that is already legible."""

    size: int
    colour: Colour = WHITE
    bold: bool = False

    def width(self, line: str) -> int:
        return round(self.size * sum(advance(sign, self.bold) for sign in line))

    def shrunk(self, line: str, room: int, least: float = 0.75) -> "Type":
        """Small enough for the line to fit, but no smaller than the share `least` of this size."""
        width = self.width(line)
        if width <= room:
            return self
        return replace(self, size=max(self.size * room // (width + 1), round(self.size * least), 1))

    def cut(self, line: str, room: int) -> str:
        if self.width(line) <= room:
            return line
        left = room / self.size - advance("…", self.bold)
        kept = 0
        while (left := left - advance(line[kept], self.bold)) >= 0:
            kept += 1
        return line[:kept].rstrip() + "…"

    def wrapped(self, text: str, room: int) -> list[str]:
        """Lines that break between clauses, unless that would take more of them."""
        by_clause = self._filled(_CLAUSE_END.split(text), room)
        by_word = self._filled(text.split(), room)
        neat = len(by_clause) <= len(by_word) and all(self.width(line) <= room for line in by_clause)
        return by_clause if neat else by_word

    def _filled(self, pieces: list[str], room: int) -> list[str]:
        lines: list[str] = []
        for piece in pieces:
            if lines and self.width(f"{lines[-1]} {piece}") <= room:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
        return [line.strip("· ") for line in lines]
