"""The court cards' portraits. Each has its own outline, so that they can be told apart when small."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.pictures.marks import FINE, Pen
from bot.pictures.palette import BRONZE, GOLD, INK, RAIL, RED, SILVER, SKIN, WHITE, Colour

COURTS = "JQK"


def _shoulders(pen: Pen, robe: Colour) -> None:
    pen.oval(6, 72, 94, 140, ink=robe)
    pen.bar(43, 60, 57, 80, radius=4, ink=SKIN)


def _face(pen: Pen) -> None:
    pen.oval(32, 28, 68, 71, ink=SKIN)
    for x in (42.5, 57.5):
        pen.oval(x - 2.1, 45, x + 2.1, 50.4, ink=INK)
    pen.line(50, 50, 48.4, 56, 51, 56.4, width=1.2, ink=BRONZE)


def _brows(pen: Pen, ink: Colour, width: float) -> None:
    pen.line(38, 42.6, 42, 41.2, 46.5, 42.2, width=width, ink=ink)
    pen.line(62, 42.6, 58, 41.2, 53.5, 42.2, width=width, ink=ink)


def _king(pen: Pen, robe: Colour) -> None:
    """A tall crown and a long beard, over ermine."""
    _shoulders(pen, robe)
    pen.shape(20, 78, 38, 72, 50, 96, 62, 72, 80, 78, 66, 100, 34, 100, ink=GOLD)
    pen.bar(25, 30, 75, 66, radius=12, ink=SILVER)
    _face(pen)
    pen.shape(31, 52, 38, 60, 50, 58, 62, 60, 69, 52, 68, 72, 59, 86, 50, 94, 41, 86, 32, 72, ink=SILVER)
    pen.oval(45, 63, 55, 67.5, ink=RED)
    pen.horn((49, 60.5), (42, 60), (36, 66), 3.2, ink=WHITE)
    pen.horn((51, 60.5), (58, 60), (64, 66), 3.2, ink=WHITE)
    _brows(pen, INK, 1.8)
    pen.oval(31, 12, 69, 40, ink=robe)
    pen.shape(28, 36, 21, 10, 37, 23, 50, 5, 63, 23, 79, 10, 72, 36, ink=GOLD)
    pen.bar(27, 30, 73, 38, radius=2, ink=BRONZE)
    pen.oval(36, 38, 64, 40.5, ink=SKIN)
    for x, y in ((21, 10), (50, 4.5), (79, 10)):
        pen.disc(x, y, 4, ink=GOLD)
    pen.disc(50, 24, 3.6, ink=RED)


def _queen(pen: Pen, robe: Colour) -> None:
    """A kokoshnik with pearls, and two plaits."""
    _shoulders(pen, robe)
    pen.shape(36, 73, 64, 73, 60, 84, 50, 89, 40, 84, ink=SKIN)
    pen.oval(16, 6, 84, 68, ink=GOLD)
    pen.shape(36, 10, 50, 0, 64, 10, ink=GOLD)
    pen.oval(21, 11, 79, 64, ink=robe)
    for x, y in (
        (26, 38),
        (28.5, 27.5),
        (35, 19.5),
        (44.5, 16),
        (55.5, 16),
        (65, 19.5),
        (71.5, 27.5),
        (74, 38),
    ):
        pen.disc(x, y, 2.6, ink=WHITE)
    pen.oval(28, 24, 72, 70, ink=RAIL)
    for step in range(5):
        for side in (-1, 1):
            pen.disc(50 + side * (19 + step), 64 + 7 * step, 5.4 - step * 0.3, ink=RAIL)
    _face(pen)
    pen.shape(30, 48, 32, 30, 50, 25, 68, 30, 70, 48, 60, 38, 50, 31, 40, 38, ink=RAIL)
    _brows(pen, RAIL, 1.1)
    pen.oval(45, 60.5, 55, 65, ink=RED)
    for x, y in ((41, 78), (45, 82), (50, 83.5), (55, 82), (59, 78)):
        pen.disc(x, y, 2.2, ink=RED)


def _jack(pen: Pen, robe: Colour) -> None:
    """A flat cap with a feather, and a sash."""
    _shoulders(pen, robe)
    pen.shape(20, 80, 29, 75, 66, 100, 48, 100, ink=GOLD)
    pen.shape(34, 71, 50, 77, 66, 71, 62, 84, 50, 78, 38, 84, ink=WHITE)
    pen.bar(27, 30, 73, 62, radius=10, ink=BRONZE)
    _face(pen)
    pen.shape(31, 44, 32, 30, 68, 30, 69, 44, 62, 37, 38, 37, ink=BRONZE)
    _brows(pen, RAIL, 1.6)
    pen.line(44, 61.5, 47, 63.6, 53, 63.6, 56, 61.5, width=1.6, ink=RED)
    pen.horn((60, 24), (68, 0), (95, 6), 7, ink=GOLD)
    pen.oval(17, 14, 77, 35, ink=robe)
    pen.bar(29, 29, 71, 36, radius=3, ink=INK)
    pen.disc(63, 30, 4.2, ink=GOLD)


_PORTRAITS: dict[str, Callable[[Pen, Colour], None]] = {"K": _king, "Q": _queen, "J": _jack}


@lru_cache(maxsize=256)
def portrait(rank: str, robe: Colour, size: int) -> Image.Image:
    """A square with a clear ground. The shoulders run off its lower edge."""
    return _fine_portrait(rank, robe).resize((size, size), Image.Resampling.BOX)


@lru_cache(maxsize=12)
def _fine_portrait(rank: str, robe: Colour) -> Image.Image:
    image = Image.new("RGBA", (100 * FINE, 100 * FINE))
    _PORTRAITS[rank](Pen(image), robe)
    return image
