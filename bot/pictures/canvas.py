"""A surface with smooth panels, marks and text. The text must have been made legible first."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple, TypeAlias

from PIL import Image, ImageDraw

from bot.pictures.lettering import CAP_HEIGHT, Type, advance, glyph, left_to_right
from bot.pictures.marks import EDGE_LEVELS, RED_SUITS, mark
from bot.pictures.palette import MUTED, PALE_RED, RED, ROOM, WHITE, Colour, palette

# A chat shows a photo about 320 points wide, so text under 24 pixels needs a closer look.
WIDTH = 800
LONGEST_SIDE = 1280  # Telegram shrinks anything larger.
MARGIN = 20
HEADING = 92

Align: TypeAlias = Literal["left", "centre", "right"]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Box":
        return cls(x - width // 2, y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def padded(self, by: int) -> "Box":
        """Narrower by as much on each side."""
        return Box(self.left + by, self.top, self.width - 2 * by, self.height)

    def band(self, offset: int, height: int) -> "Box":
        """A slice of the whole width, `offset` below the top."""
        return Box(self.left, self.top + offset, self.width, height)


@lru_cache(maxsize=64)
def _corners(radius: int) -> dict[tuple[int, int], Image.Image]:
    fine = Image.new("L", (8 * radius, 8 * radius))
    ImageDraw.Draw(fine).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), 255)
    disc = fine.reduce(4).point(EDGE_LEVELS)
    halves = ((0, 0), (0, 1), (1, 0), (1, 1))
    return {
        (x, y): disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius)) for x, y in halves
    }


class Surface:
    def __init__(self, image: Image.Image, four_colours: bool = False) -> None:
        self.image = image
        self.four_colours = four_colours  # Of the pack that its cards are from.

    @classmethod
    def blank(cls, width: int, height: int) -> "Surface":
        return cls(Image.new("RGB", (width, height), ROOM))

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, (box.left, box.top, box.right, box.bottom))

    def panel(self, box: Box, colour: Colour, radius: int) -> None:
        radius = max(1, min(radius, box.width // 2, box.height // 2))
        self.fill(box.padded(radius), colour)
        self.fill(box.band(radius, box.height - 2 * radius), colour)
        for (x, y), corner in _corners(radius).items():
            at = box.left + x * (box.width - radius), box.top + y * (box.height - radius)
            self.image.paste(colour, at, corner)

    def stamp(self, sign: str, x: int, y: int, size: int, colour: Colour) -> None:
        """A mark, by its middle."""
        self.image.paste(colour, (x - size // 2, y - size // 2), mark(sign, size))

    def write(self, text: str, box: Box, kind: Type, align: Align = "centre") -> None:
        """One line of legible text, made smaller and then cut short if the box is too narrow."""
        kind = kind.shrunk(text, box.width)
        line = left_to_right(kind.cut(text, box.width))
        spare = box.width - kind.width(line)
        pen = box.left + {"left": 0, "centre": spare / 2, "right": spare}[align]
        baseline = round(box.top + (box.height + kind.size * CAP_HEIGHT) / 2)
        red = PALE_RED if kind.colour[2] > 128 else RED
        for sign in line:
            if sign != " ":
                mask, left, top = glyph(sign, kind.size, kind.bold)
                colour = red if sign in RED_SUITS else kind.colour
                self.image.paste(colour, (round(pen) + left, baseline + top), mask)
            pen += advance(sign, kind.bold) * kind.size

    def paragraph(self, text: str, box: Box, kind: Type, align: Align = "centre") -> None:
        """As many lines as the box holds, in smaller type if they would not be enough."""
        for size in (kind.size, kind.size * 7 // 8, kind.size * 3 // 4):
            kind, pitch = replace(kind, size=size), size * 9 // 8
            lines, most = kind.wrapped(text, box.width), max(1, box.height // pitch)
            if len(lines) <= most:
                break
        else:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        for number, line in enumerate(lines):
            offset = (box.height - pitch * len(lines)) // 2 + number * pitch
            self.write(line, box.band(offset, pitch), kind, align)

    def pill(self, text: str, room: Box, kind: Type, colour: Colour) -> None:
        """A label on a ground of its own, no wider than it needs to be."""
        padding = room.height // 3
        width = min(room.width, max(room.height, kind.width(text) + 2 * padding))
        box = Box.around(room.x, room.y, width, room.height)
        self.panel(box, colour, room.height // 2)
        self.write(text, box.padded(padding // 2), kind)

    def heading(self, title: str, subtitle: str, width: int, align: Align = "centre") -> None:
        box = Box(MARGIN, 0, width - 2 * MARGIN, HEADING)
        self.write(title, box.band(8, 46) if subtitle else box, Type(38, WHITE, bold=True), align)
        self.write(subtitle, box.band(52, 34), Type(27, MUTED), align)

    def png(self) -> bytes:
        file = BytesIO()
        self.image.quantize(palette=palette(), dither=Image.Dither.NONE).save(file, "PNG", compress_level=3)
        return file.getvalue()
