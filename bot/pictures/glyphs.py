"""Single signs, drawn once and kept.

Names and scores differ from table to table, but their letters do not, so this cache stays warm however
many tables are open. It also lets our own marks stand in a line like any letter.
"""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from threading import Lock
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.marks import EDGE_LEVELS, MARKS, mark

CAP_HEIGHT = 0.69

_FONT_FILE = files("fontpkg_arimo") / "files" / "Arimo[wght].ttf"
_NO_SUCH_SIGN = "\uffff"
# FreeType lets only one thread at a time use a font.
_FREETYPE = Lock()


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
