"""Makes any text drawable, and fits it into the room that it has.

Signs are drawn one by one, and kept. Names and scores differ from table to table, but their letters do not,
so that cache stays warm however many tables are open. It also lets our own marks stand in a line.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.resources import files
from threading import Lock
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.marks import EDGE_LEVELS, MARKS, ROBOT, mark
from bot.pictures.palette import WHITE, Colour
from games.engine.voice import plain

CAP_HEIGHT = 0.69

_FONT_FILE = files("fontpkg_arimo") / "files" / "Arimo[wght].ttf"
_NO_SUCH_SIGN = "\uffff"
# FreeType lets only one thread at a time use a font.
_FREETYPE = Lock()
_HEBREW = re.compile(r"[א-״]+(?:[ -][א-״]+)*")
_CLAUSE_END = re.compile(r"(?<=[:·,.!?]) ")
_WORD = re.compile(rf"(?:{ROBOT} )?\S+")  # A computer's mark stays with its name.
_STAND_INS = str.maketrans("⬆⬇✔✅", "↑↓✓✓")


class Glyph(NamedTuple):
    mask: Image.Image
    left: int  # From the pen.
    top: int  # From the baseline.


@lru_cache(maxsize=96)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The other layout engine needs a system library, so it would differ from one server to the next.
    font = ImageFont.truetype(str(_FONT_FILE), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([700 if bold else 450])
    return font


@lru_cache(maxsize=4096)
def glyph(sign: str, size: int, bold: bool) -> Glyph:
    if sign in MARKS:
        side = round(size * 0.82)
        return Glyph(mark(sign, side), round(size * 0.04), round(size * 0.05) - side)
    with _FREETYPE:
        font = _font(size, bold)
        left, top, right, bottom = map(int, font.getbbox(sign, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), sign, 255, font, anchor="ls")
    return Glyph(mask.point(EDGE_LEVELS), left, top)


@lru_cache(maxsize=4096)
def advance(sign: str, bold: bool) -> float:
    """A sign's width as a share of the type's size."""
    if sign in MARKS:
        return 0.9
    with _FREETYPE:
        return _font(1000, bold).getlength(sign) / 1000


@lru_cache(maxsize=4096)
def drawable(sign: str) -> bool:
    """False for what would come out as a box, and for accents and controls, which take no room."""
    if sign in MARKS or sign == " ":
        return True
    if unicodedata.category(sign)[0] in "MCZ":
        return False
    return glyph(sign, 24, False).mask != glyph(_NO_SUCH_SIGN, 24, False).mask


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
        by_word = self._filled(_WORD.findall(text), room)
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
