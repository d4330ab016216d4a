"""Shapes that the font lacks or draws too thin, as masks. Each is outlined on a square of 100 by 100."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin
from typing import TypeAlias

from PIL import Image
from PIL.ImageDraw import ImageDraw

FINE = 4

Ink: TypeAlias = int | tuple[int, ...]
_Point: TypeAlias = tuple[float, float]
SUITS = {"s": "♠", "c": "♣", "d": "♦", "h": "♥"}
RED_SUITS = "♦♥"
ROBOT, JESTER, CROWN, CHIP, POINTER, DISC, STAR = "🤖", "🃏", "👑", "🪙", "▶", "⬤", "★"

# Five levels are enough for a smooth edge, and make a much smaller file than 256.
EDGE_LEVELS = [round(level / 255 * 4) * 255 // 4 for level in range(256)]


class Pen:
    """Drawing on a square of 100 by 100, finely enough to be reduced to smooth edges."""

    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw(image)

    def shape(self, *coordinates: float, ink: Ink = 255) -> None:
        self._draw.polygon([value * FINE for value in coordinates], ink)

    def disc(self, x: float, y: float, radius: float, ink: Ink = 255) -> None:
        self._draw.circle((x * FINE, y * FINE), radius * FINE, ink)

    def oval(self, *corners: float, ink: Ink = 255) -> None:
        self._draw.ellipse([value * FINE for value in corners], ink)

    def bar(self, *corners: float, radius: float = 0, ink: Ink = 255) -> None:
        self._draw.rounded_rectangle([value * FINE for value in corners], radius * FINE, ink)

    def line(self, *coordinates: float, width: float, ink: Ink = 255) -> None:
        self._draw.line([value * FINE for value in coordinates], ink, round(width * FINE), "curve")

    def horn(self, root: _Point, bend: _Point, tip: _Point, radius: float, ink: Ink = 255) -> None:
        """A curved stroke that tapers to its tip."""
        thinnest = min(2, radius / 3)
        for step in range(60):
            t = step / 60
            x, y = (
                (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c
                for a, b, c in zip(root, bend, tip, strict=True)
            )
            self.disc(x, y, thinnest + (radius - thinnest) * (1 - t), ink)


def _heart(pen: Pen) -> None:
    pen.disc(27, 30, 25)
    pen.disc(73, 30, 25)
    pen.shape(7, 45, 50, 28, 93, 45, 66, 76, 50, 98, 34, 76)


def _diamond(pen: Pen) -> None:
    pen.shape(50, 0, 69, 27, 91, 50, 69, 73, 50, 100, 31, 73, 9, 50, 31, 27)


def _stem(pen: Pen) -> None:
    pen.shape(46, 50, 54, 50, 55, 78, 60, 90, 69, 99, 31, 99, 40, 90, 45, 78)


def _spade(pen: Pen) -> None:
    """One solid mass with a sharp point, where the club is three balls with air between them."""
    pen.disc(29, 63, 21)
    pen.disc(71, 63, 21)
    pen.shape(11, 52, 22, 37, 38, 19, 50, 0, 62, 19, 78, 37, 89, 52, 50, 72)
    _stem(pen)


def _club(pen: Pen) -> None:
    for x, y in ((50, 20), (20, 60), (80, 60)):
        pen.disc(x, y, 19.8)
    pen.bar(45, 30, 55, 60)
    pen.bar(30, 54, 70, 63)
    _stem(pen)


def _star(pen: Pen) -> None:
    turns = ((step * pi / 5, 22 if step % 2 else 51) for step in range(10))
    pen.shape(
        *(value for angle, reach in turns for value in (50 + reach * sin(angle), 54 - reach * cos(angle)))
    )


def _robot(pen: Pen) -> None:
    pen.bar(10, 28, 90, 96, radius=16)
    pen.bar(0, 50, 99, 74, radius=4)
    pen.bar(46, 10, 54, 30)
    pen.disc(50, 10, 10)
    pen.disc(33, 55, 10, ink=0)
    pen.disc(67, 55, 10, ink=0)
    pen.bar(32, 76, 68, 84, ink=0)


def _jester(pen: Pen) -> None:
    pen.horn((38, 76), (30, 12), (8, 46), 15)
    pen.horn((62, 76), (70, 12), (92, 46), 15)
    pen.horn((50, 70), (42, 4), (62, 10), 14)
    for x, y in ((9, 55), (68, 12), (91, 55)):
        pen.disc(x, y, 8)
    pen.bar(0, 78, 100, 100, ink=0)
    pen.bar(19, 82, 81, 96, radius=6)


def _crown(pen: Pen) -> None:
    pen.shape(16, 78, 7, 32, 32, 54, 50, 18, 68, 54, 93, 32, 84, 78)
    for x, y in ((8, 30), (50, 16), (92, 30)):
        pen.disc(x, y, 8)
    pen.bar(16, 84, 84, 96, radius=3)


def _chip(pen: Pen) -> None:
    pen.disc(50, 50, 49)
    for notch in range(6):
        pen.disc(50 + 42 * cos(notch * pi / 3), 50 + 42 * sin(notch * pi / 3), 10, ink=0)
    pen.disc(50, 50, 27, ink=0)
    pen.disc(50, 50, 21)


MARKS: dict[str, Callable[[Pen], None]] = {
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
    STAR: _star,
    DISC: lambda pen: pen.disc(49.9, 49.9, 49.9),
}


@lru_cache(maxsize=256)
def mark(sign: str, size: int) -> Image.Image:
    mask = Image.new("L", (100 * FINE, 100 * FINE))
    MARKS[sign](Pen(mask))
    return mask.resize((size, size), Image.Resampling.BOX).point(EDGE_LEVELS)
