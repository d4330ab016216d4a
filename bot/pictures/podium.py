"""A match's result: the best on steps, the others in a list, and the score sheet below."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.pictures.canvas import HEADING, LONGEST_SIDE, MARGIN, WIDTH, Box, Surface
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import CROWN, DISC
from bot.pictures.names import labels, with_names
from bot.pictures.palette import GOLD, INK, MEDALS, MUTED, PALE_GREEN, PALE_RED, PLATE, SILVER, WHITE, Colour
from bot.pictures.sheet import LEGEND_HEIGHT, draw_grid, draw_legend, plan
from games.engine.picture import Placing, Podium

# From left to right, so that the best stand in the middle.
_STEP_ORDER = ((), (0,), (0, 1), (1, 0, 2), (2, 0, 1, 3))
_NAME = Type(36, bold=True)


def draw_podium(podium: Podium) -> Surface:
    sheet, count = podium.sheet, _on_steps(podium.placings)
    # Every pixel that the podium gives up makes the sheet's figures larger.
    stage = 0 if not count else 250 if sheet else 400
    columns, pitch = (1, 64) if not sheet else (1 + (len(podium.placings) > count + 1), 52)
    lines = ceil((len(podium.placings) - count) / columns)
    height = HEADING + stage + lines * pitch + MARGIN
    legend = LEGEND_HEIGHT if sheet and sheet.legend else 0
    grid = plan(sheet, LONGEST_SIDE - height - legend) if sheet else None
    canvas = Surface.blank(grid.width if grid else WIDTH, height + (grid.height + legend if grid else 0))
    page = Box(0, HEADING, canvas.image.width, stage).padded(MARGIN)
    names = _seat_order(podium)
    canvas.heading(with_names(podium.title, names), with_names(podium.subtitle, names), canvas.image.width)
    shown = dict(zip(names, labels(names, _NAME, LONGEST_SIDE), strict=True))
    placings = [replace(placing, name=shown[placing.name]) for placing in podium.placings]
    _draw_steps(canvas, placings[:count], page)
    for number, placing in enumerate(placings[count:]):
        column, line = divmod(number, lines)
        width = (page.width + 8) // columns
        _draw_line(
            canvas,
            placing,
            Box(page.left + column * width, page.bottom + 8 + line * pitch, width - 8, pitch - 6),
        )
    if sheet and grid:
        draw_grid(canvas, sheet, grid, height)
        draw_legend(canvas, sheet)
    return canvas


def _seat_order(podium: Podium) -> list[str]:
    """A name that cannot be drawn is numbered by its seat, or where no seat is known by its line."""
    by_seat = sorted(podium.placings, key=lambda placing: placing.seat or 0)
    seated = podium.sheet.names if podium.sheet else [placing.name for placing in by_seat]
    return list(dict.fromkeys((*seated, *(placing.name for placing in podium.placings))))


def _on_steps(placings: Sequence[Placing]) -> int:
    """How many stand on steps: those with a medal, as far as there is room without parting a tie."""
    fits = (sum(placing.place <= place for placing in placings) for place in range(len(MEDALS) + 1))
    return max(count for count in fits if count < len(_STEP_ORDER))


def _medal(placing: Placing) -> Colour:
    return MEDALS[placing.place - 1] if placing.place <= len(MEDALS) else MUTED


def _draw_medal(canvas: Surface, placing: Placing, box: Box) -> None:
    canvas.stamp(DISC, box.x, box.y, box.height, _medal(placing))
    canvas.write(str(placing.place), box, Type(box.height * 2 // 3, INK, bold=True))


def _change_type(change: str, size: int) -> Type:
    rose, fell = (any(sign in change for sign in signs) for signs in ("+▲↑", "-−▼↓"))
    return Type(size, PALE_GREEN if rose else PALE_RED if fell else SILVER)


def _draw_steps(canvas: Surface, placings: Sequence[Placing], stage: Box) -> None:
    width = min(stage.width * 2 // 5, stage.width // max(1, len(placings)))
    unit = stage.height // 10
    for position, index in enumerate(_STEP_ORDER[len(placings)]):
        placing = placings[index]
        left = stage.x - width * len(placings) // 2 + position * width
        top = stage.top + 50 + 3 * unit // 2 + (placing.place - 1) * (unit - 6)
        step = Box(left, top, width, stage.bottom - top).padded(4)
        canvas.panel(step, _medal(placing), 14)
        canvas.panel(step.band(8, step.height - 8), PLATE, 12)
        canvas.write(
            placing.name, step.band(-46, 42), replace(_NAME, colour=GOLD if placing.place == 1 else WHITE)
        )
        if placing.place == 1:
            canvas.stamp(CROWN, step.x, top - 48 - 2 * unit // 3, 3 * unit // 2, GOLD)
        _draw_figures(canvas, placing, step.band(8, step.height - 8).padded(8))


def _draw_figures(canvas: Surface, placing: Placing, step: Box) -> None:
    score, change = legible(placing.score), legible(placing.change)
    foot = 34 if change else 0
    canvas.write(change, step.band(step.height - 42, 34), _change_type(change, 28))
    room, kind = step.band(0, step.height - foot), Type(40, bold=True)
    if room.height >= 150:
        _draw_medal(canvas, placing, Box.around(room.x, room.y - 30, 64, 64))
        canvas.write(score, room.band(room.height // 2 + 12, 48), kind)
        return
    score = _in_short(score, kind, room.width - 56)
    width = min(room.width, kind.width(score) + 58)
    _draw_medal(canvas, placing, Box(room.x - width // 2, room.y - 23, 46, 46))
    canvas.write(score, Box(room.x - width // 2 + 56, room.top, width - 56, room.height), kind)


def _in_short(score: str, kind: Type, room: int) -> str:
    """The bare number, where its word would be cut off."""
    number = score.rpartition(" ")[0]
    return number if number[-1:].isdigit() and kind.shrunk(score, room).width(score) > room else score


def _draw_line(canvas: Surface, placing: Placing, line: Box) -> None:
    canvas.panel(line, PLATE, 12)
    _draw_medal(canvas, placing, Box(line.left, line.top, line.height, line.height).grown(-6))
    size, change = line.height * 4 // 7, legible(placing.change)
    left, right = line.left + line.height + 4, line.right - 12
    score = _in_short(legible(placing.score), Type(size, bold=True), line.width // 4)
    figures = [(change, _change_type(change, size * 4 // 5))] if change else []
    for text, kind in (*figures, (score, Type(size, bold=True))):
        width = min(kind.width(text) + 1, line.width // 4)
        canvas.write(text, Box(right - width, line.top, width, line.height), kind, "right")
        right -= width + size // 2
    canvas.write(placing.name, Box(left, line.top, right - left, line.height), Type(size, bold=True), "left")
