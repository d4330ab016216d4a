"""Shapes that the font lacks or draws too thin, as masks. Each is outlined on a square of 100 by 100."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin
from typing import TypeAlias

from PIL import Image
from PIL.ImageDraw import ImageDraw

SUITS = {"s": "♠", "c": "♣", "d": "♦", "h": "♥"}
RED_SUITS = "♦♥"
ROBOT, JESTER, CROWN, CHIP, POINTER, DISC = "🤖", "🃏", "👑", "🪙", "▶", "⬤"

_FINE = 4
# Five levels are enough for a smooth edge, and make a much smaller file than 256.
EDGE_LEVELS = [round(level / 255 * 4) * 255 // 4 for level in range(256)]

_Point: TypeAlias = tuple[float, float]


class _Pen:
    def __init__(self, mask: Image.Image) -> None:
        self._draw = ImageDraw(mask)

    def shape(self, *coordinates: float, ink: int = 255) -> None:
        self._draw.polygon([value * _FINE for value in coordinates], ink)

    def disc(self, x: float, y: float, radius: float, ink: int = 255) -> None:
        self._draw.circle((x * _FINE, y * _FINE), radius * _FINE, ink)

    def bar(self, *corners: float, radius: float = 0, ink: int = 255) -> None:
        self._draw.rounded_rectangle([value * _FINE for value in corners], radius * _FINE, ink)

    def horn(self, root: _Point, bend: _Point, tip: _Point, radius: float) -> None:
        """A curved stroke that tapers to its tip."""
        for step in range(60):
            t = step / 60
            x, y = (
                (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c
                for a, b, c in zip(root, bend, tip, strict=True)
            )
            self.disc(x, y, 2 + (radius - 2) * (1 - t))


def _heart(pen: _Pen) -> None:
    pen.disc(27, 30, 25)
    pen.disc(73, 30, 25)
    pen.shape(7, 45, 50, 28, 93, 45, 66, 76, 50, 98, 34, 76)


def _diamond(pen: _Pen) -> None:
    pen.shape(50, 0, 69, 27, 91, 50, 69, 73, 50, 100, 31, 73, 9, 50, 31, 27)


def _stem(pen: _Pen) -> None:
    pen.shape(46, 50, 54, 50, 55, 78, 60, 90, 69, 99, 31, 99, 40, 90, 45, 78)


def _spade(pen: _Pen) -> None:
    pen.disc(27, 60, 21)
    pen.disc(73, 60, 21)
    pen.shape(12, 45, 34, 21, 50, 0, 66, 21, 88, 45, 50, 66)
    _stem(pen)


def _club(pen: _Pen) -> None:
    for x, y, radius in ((50, 23, 22), (23, 60, 22), (77, 60, 22), (50, 52, 12)):
        pen.disc(x, y, radius)
    _stem(pen)


def _robot(pen: _Pen) -> None:
    pen.bar(10, 28, 90, 96, radius=16)
    pen.bar(0, 50, 99, 74, radius=4)
    pen.bar(46, 10, 54, 30)
    pen.disc(50, 10, 10)
    pen.disc(33, 55, 10, ink=0)
    pen.disc(67, 55, 10, ink=0)
    pen.bar(32, 76, 68, 84, ink=0)


def _jester(pen: _Pen) -> None:
    pen.horn((38, 76), (30, 12), (8, 46), 15)
    pen.horn((62, 76), (70, 12), (92, 46), 15)
    pen.horn((50, 70), (42, 4), (62, 10), 14)
    for x, y in ((9, 55), (68, 12), (91, 55)):
        pen.disc(x, y, 8)
    pen.bar(0, 78, 100, 100, ink=0)
    pen.bar(19, 82, 81, 96, radius=6)


def _crown(pen: _Pen) -> None:
    pen.shape(16, 78, 7, 32, 32, 54, 50, 18, 68, 54, 93, 32, 84, 78)
    for x, y in ((8, 30), (50, 16), (92, 30)):
        pen.disc(x, y, 8)
    pen.bar(16, 84, 84, 96, radius=3)


def _chip(pen: _Pen) -> None:
    pen.disc(50, 50, 49)
    for notch in range(6):
        pen.disc(50 + 42 * cos(notch * pi / 3), 50 + 42 * sin(notch * pi / 3), 10, ink=0)
    pen.disc(50, 50, 27, ink=0)
    pen.disc(50, 50, 21)


MARKS: dict[str, Callable[[_Pen], None]] = {
    "♠": _spade,
    "♣": _club,
    "♦": _diamond,
    "♥": _heart,
    ROBOT: _robot,
    JESTER: _jester,
    CROWN: _crown,
    CHIP: _chip,
    POINTER: lambda pen: pen.shape(14, 10, 92, 54, 14, 98),
    "↑": lambda pen: pen.shape(50, 4, 94, 54, 65, 54, 65, 98, 35, 98, 35, 54, 6, 54),
    "↓": lambda pen: pen.shape(50, 98, 94, 48, 65, 48, 65, 4, 35, 4, 35, 48, 6, 48),
    "✓": lambda pen: pen.shape(2, 58, 16, 44, 38, 66, 84, 12, 99, 26, 38, 96),
    DISC: lambda pen: pen.disc(49.9, 49.9, 49.9),
}


@lru_cache(maxsize=256)
def mark(sign: str, size: int) -> Image.Image:
    mask = Image.new("L", (100 * _FINE, 100 * _FINE))
    MARKS[sign](_Pen(mask))
    return mask.resize((size, size), Image.Resampling.BOX).point(EDGE_LEVELS)
