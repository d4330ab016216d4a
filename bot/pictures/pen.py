"""Drawing on a square of 100 by 100, finely enough to be reduced to smooth edges."""

from typing import TypeAlias

from PIL import Image
from PIL.ImageDraw import ImageDraw

FINE = 4

Ink: TypeAlias = int | tuple[int, ...]
_Point: TypeAlias = tuple[float, float]


class Pen:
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
