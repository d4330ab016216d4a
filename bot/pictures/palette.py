"""Every colour in the pictures, and the one palette that they are all saved in.

A fixed palette is several times quicker than choosing one for each frame, and no colour shifts between
frames. A new colour needs a blend with whatever it is drawn on, or its edges come out rough.
"""

from functools import cache
from typing import TypeAlias

from PIL import Image

Colour: TypeAlias = tuple[int, int, int]

ROOM = (20, 28, 36)
PLATE = (40, 52, 68)
MUTED = (164, 180, 196)
WHITE = (252, 252, 252)
INK = (24, 24, 32)
GOLD = (252, 204, 64)
SILVER = (204, 212, 224)
BRONZE = (220, 148, 92)
FELT = (28, 132, 88)
FELT_SHADE = (12, 84, 56)
FELT_LINE = (64, 156, 116)
RAIL = (92, 56, 32)
RAIL_SHINE = (148, 96, 56)
RED = (208, 28, 40)
PALE_RED = (252, 120, 116)
PALE_GREEN = (112, 220, 148)
LIT = (252, 240, 184)
BLUE = (36, 92, 184)
PLUM = (148, 48, 120)
PAPER = (252, 248, 236)
RULING = (216, 208, 192)
PENCIL = (100, 100, 108)
HIT = (204, 236, 200)
HIT_INK = (16, 100, 48)
MISS = (252, 216, 208)
SKIN = (252, 216, 176)
GREEN = (12, 124, 52)
SHADOW = (8, 56, 40)
# A card that cannot be played lies under this much of the room's shade.
DIMMING = 0.42

PAIRS = (BLUE, PLUM)
MEDALS = (GOLD, SILVER, BRONZE)
CURVES = (GOLD, (92, 176, 252), PALE_RED, PALE_GREEN, (196, 148, 252), WHITE, BRONZE)

_BLENDS = (
    (FELT, FELT_SHADE, 12),
    (ROOM, WHITE, 12),
    (RAIL, RAIL_SHINE, 4),
    (RAIL, ROOM, 3),
    (FELT, FELT_LINE, 3),
    (PLATE, MUTED, 4),
    *((WHITE, other, 6) for other in (RED, BLUE, PLUM, FELT, FELT_SHADE)),
    *((GOLD, other, 5) for other in (INK, FELT, WHITE, BLUE, PLUM)),
    *((paper, ink, 5) for paper, ink in ((LIT, INK), (LIT, RED), (HIT, HIT_INK), (HIT, INK), (MISS, RED))),
    (MISS, INK, 5),
    (WHITE, GREEN, 4),
    (SKIN, RAIL, 3),
    (SHADOW, FELT_SHADE, 2),
    (PAPER, PENCIL, 5),
    (RULING, SILVER, 1),
    *((ROOM, curve, 5) for curve in CURVES),
)


def blend(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def dimmed(colour: Colour) -> Colour:
    return blend(colour, ROOM, DIMMING)


@cache
def palette() -> Image.Image:
    on_dim_cards = [(dimmed(WHITE), dimmed(ink), 3) for ink in (RED, BLUE, GREEN)]
    on_dim_cards += [(dimmed(SKIN), dimmed(RAIL), 1), (dimmed(GOLD), dimmed(BRONZE), 1)]
    blends = (*_BLENDS, *on_dim_cards)
    colours = (blend(a, b, step / steps) for a, b, steps in blends for step in range(steps + 1))
    holder = Image.new("P", (1, 1))
    holder.putpalette([channel for colour in dict.fromkeys(colours) for channel in colour])
    return holder
