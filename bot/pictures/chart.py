"""Ratings over time."""

from collections.abc import Sequence
from itertools import count, cycle
from math import ceil

from PIL import Image, ImageDraw

from bot.pictures.canvas import HEADING, MARGIN, WIDTH, Box, Surface
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import DISC
from bot.pictures.palette import CURVES, MUTED, PLATE, ROOM, Colour
from games.engine.picture import Chart, Curve

_PLOT = Box(104, HEADING + 10, WIDTH - 104 - MARGIN, 420)
_AXIS = Type(26, MUTED)
_KEY_PITCH = 44
_DOTTED = 24  # With more points than this, dots would run together.


def draw_chart(chart: Chart) -> Surface:
    curves = [curve for curve in chart.curves if curve.points]
    key_top = _PLOT.bottom + 60
    canvas = Surface.blank(WIDTH, key_top + ceil(len(curves) / 2) * _KEY_PITCH + MARGIN)
    canvas.heading(legible(chart.title), "", WIDTH)
    levels = grid_levels([rating for curve in curves for _, rating in curve.points] or [0])
    for level in levels:
        y = round(_height_of(level, levels))
        canvas.fill(Box(_PLOT.left, y - 1, _PLOT.width, 2), PLATE)
        canvas.write(str(level), Box(8, y - 16, _PLOT.left - 20, 32), _AXIS, "right")
    _draw_days(canvas, legible(chart.first_day), legible(chart.last_day))
    moments = sorted(moment for curve in curves for moment, _ in curve.points)
    for number, (curve, colour) in enumerate(zip(curves, cycle(CURVES))):
        points = [(_along(moment, moments), _height_of(rating, levels)) for moment, rating in curve.points]
        _draw_curve(canvas, points, colour)
        line, column = divmod(number, 2)
        entry = Box(column * WIDTH // 2, key_top + line * _KEY_PITCH, WIDTH // 2, _KEY_PITCH)
        _draw_key(canvas, curve, colour, entry.padded(MARGIN))
    return canvas


def grid_levels(ratings: Sequence[int]) -> range:
    """A few round numbers that enclose the ratings."""
    low, high = min(ratings) - 1, max(ratings) + 1
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= 5 * step)
    return range(low // step * step, high + step, step)


def _height_of(rating: int, levels: range) -> float:
    return _PLOT.bottom - _PLOT.height * (rating - levels[0]) / (levels[-1] - levels[0])


def _along(moment: float, moments: Sequence[float]) -> float:
    first, last, room = moments[0], moments[-1], _PLOT.padded(14)
    return room.left + room.width * ((moment - first) / (last - first) if last > first else 0.5)


def _draw_days(canvas: Surface, first: str, last: str) -> None:
    line = _PLOT.band(_PLOT.height + 10, 36)
    if first == last:
        canvas.write(first, line, _AXIS)
    else:
        canvas.write(first, line, _AXIS, "left")
        canvas.write(last, line, _AXIS, "right")


def _draw_curve(canvas: Surface, points: Sequence[tuple[float, float]], colour: Colour) -> None:
    # Pillow's lines are jagged, so they are drawn at twice the size.
    mask = Image.new("L", (2 * canvas.image.width, 2 * canvas.image.height))
    ImageDraw.Draw(mask).line([(2 * x, 2 * y) for x, y in points], 255, 8)
    canvas.image.paste(colour, (0, 0), mask.reduce(2))
    dots = [(round(x), round(y)) for x, y in points]
    for x, y in dots if len(dots) <= _DOTTED else ():
        canvas.stamp(DISC, x, y, 12, colour)
    canvas.stamp(DISC, *dots[-1], 26, ROOM)
    canvas.stamp(DISC, *dots[-1], 20, colour)


def _draw_key(canvas: Surface, curve: Curve, colour: Colour, entry: Box) -> None:
    canvas.stamp(DISC, entry.left + 10, entry.y, 20, colour)
    canvas.write(
        legible(curve.label),
        Box(entry.left + 30, entry.top, entry.width - 110, entry.height),
        Type(28),
        "left",
    )
    canvas.write(str(curve.points[-1][1]), entry, Type(28, colour, bold=True), "right")
