"""What the group's table and a seat's picture both show: name plates, the trump, the middle, the past."""

from collections.abc import Sequence
from math import ceil

from bot.pictures import palette as colours
from bot.pictures.canvas import WIDTH, Box, Surface
from bot.pictures.cards import draw_card, draw_cards, row_width, spread, suit_colour
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import POINTER, SUITS
from bot.pictures.palette import GOLD, INK, MUTED, PLATE, ROOM, WHITE, Colour
from bot.pictures.seating import ChairLayout
from games.engine.picture import Chair, Face, Felt

_SHOWDOWN_ROW = 80


def draw_trump(canvas: Surface, felt: Felt, bar: Box) -> int:
    """Fills the right end of the bar, and says how much of it was taken."""
    note, kind, right = legible(felt.trump_note), Type(28, GOLD, bold=True), bar.right
    if felt.trump:
        token, sign = Box(right - bar.height, bar.top, bar.height, bar.height), SUITS[felt.trump]
        canvas.panel(token, WHITE, bar.height // 2)
        canvas.stamp(sign, token.x, token.y, bar.height * 2 // 3, suit_colour(sign, canvas.four_colours))
        right = token.left - 10
    if felt.trump_card:
        width = row_width(1, bar.height)
        draw_card(canvas, felt.trump_card, Box(right - width, bar.top, width, bar.height))
        right -= width + 10
    width = min(kind.width(note) + 1, 190)
    canvas.paragraph(note, Box(right - width, bar.top, width, bar.height), kind, "right")
    return bar.right - right + width + 10


def draw_plate(canvas: Surface, chair: Chair, label: str, place: ChairLayout) -> None:
    plate, note = place.plate, legible(chair.note)
    ink, pale = _draw_plate_ground(canvas, chair, plate)
    inside, line = plate.padded(plate.width // 24), plate.height * 9 // 20
    name = Type(line * 8 // 9, ink, bold=True)
    if chair.on_turn and Type(24, bold=True).width(POINTER + label) <= inside.width:
        label = POINTER + label
    canvas.write(label, inside.band(plate.height // 13, line) if note else inside, name)
    canvas.write(note, inside.band(plate.height // 2, line - 2), Type(name.size - 2, pale))
    if badge := legible(chair.badge):
        canvas.pill(badge, place.badge, Type(place.badge.height * 5 // 6, INK, bold=True), WHITE)


def _draw_plate_ground(canvas: Surface, chair: Chair, plate: Box) -> tuple[Colour, Colour]:
    """Gives the colours in which to write the name and the note on it."""
    ground = PLATE if chair.pair is None else colours.PAIRS[chair.pair % len(colours.PAIRS)]
    if chair.on_turn:
        edge = plate.height // 11
        canvas.panel(plate.grown(edge + 1), WHITE, 17 + edge)
        canvas.panel(plate.grown(edge - 1), ground, 15 + edge)
        canvas.panel(plate.grown(1 if chair.pair is None else -3), GOLD, 14)
        return INK, INK
    if chair.dimmed:
        canvas.panel(plate.grown(2), PLATE, 18)
        canvas.panel(plate, ROOM, 16)
        faint = colours.blend(ROOM, WHITE, 0.5)
        return faint, faint
    canvas.panel(plate.grown(2), colours.blend(ground, WHITE, 1 / 3), 18)
    canvas.panel(plate, ground, 16)
    return WHITE, colours.LIT


def draw_centre(canvas: Surface, cards: Sequence[Face], note: str, room: Box) -> None:
    kind = Type(32, bold=True)
    if not cards:
        canvas.paragraph(note, room, kind)
        return
    if cards[0].heap:
        draw_cards(canvas, cards, _heaped(cards, room))
        return
    most_lines = 1 if room.height < 180 else 2 if room.height < 240 else 3
    lines = min(len(kind.wrapped(note, room.width)), most_lines)
    note_height = lines * 36 + 10 if note else 0
    boxes = spread(cards, room.band(0, room.height - note_height), 124)
    draw_cards(canvas, cards, boxes)
    canvas.paragraph(note, room.band(boxes[-1].bottom - room.top + 10, lines * 36), kind)


def _heaped(cards: Sequence[Face], room: Box) -> list[Box]:
    """In rows of three heaps. Each card leaves the index of the one beneath it in sight."""
    heaps = [card.heap for card in cards]
    rows = ceil(max(heaps) / 3)
    width = min(88, room.width * 2 // (3 * min(3, max(heaps))), room.height * 3 // (5 * rows))
    boxes = []
    for at, heap in enumerate(heaps):
        (row, column), depth = divmod(heap - 1, 3), at - heaps.index(heap)
        column_x = (column - (min(3, max(heaps) - 3 * row) - 1) / 2) * 1.5 + depth * 0.44 - 0.22
        row_y = (row - (rows - 1) / 2) * 1.66 + depth * 0.18 - 0.09
        boxes.append(
            Box.around(room.x + round(width * column_x), room.y + round(width * row_y), width, width * 7 // 5)
        )
    return boxes


def draw_past(canvas: Surface, cards: Sequence[Face], note: str, strip: Box) -> None:
    inside = strip.grown(-8).padded(6)
    width = min(row_width(len(cards), inside.height), inside.width * 7 // 10 if note else inside.width)
    left = inside.right - width if note else inside.x - width // 2
    draw_cards(canvas, cards, spread(cards, Box(left, inside.top, width, inside.height), inside.height))
    words = Box(inside.left, strip.top + 2, inside.width - width - 12, strip.height - 4)
    kind = Type(min(28, strip.height // 3), WHITE if cards else MUTED)
    canvas.paragraph(note, words, kind, "left" if cards else "centre")


def _showdown_columns(felt: Felt) -> int:
    return 2 if len(felt.showdown) in (1, 2, 4) else 3


def showdown_height(felt: Felt) -> int:
    return ceil(len(felt.showdown) / _showdown_columns(felt)) * _SHOWDOWN_ROW


def draw_showdown(canvas: Surface, felt: Felt, labels: Sequence[str], top: int) -> None:
    columns = _showdown_columns(felt)
    width = (WIDTH - 14) // columns
    for number, shown in enumerate(felt.showdown):
        row, column = divmod(number, columns)
        cell = Box(10 + column * width, top + row * _SHOWDOWN_ROW, width - 6, _SHOWDOWN_ROW - 6)
        canvas.panel(cell, PLATE, 12)
        cards = Box(cell.left + 7, cell.top + 8, row_width(len(shown.cards), 58), 58)
        draw_cards(canvas, shown.cards, spread(shown.cards, cards, cards.height))
        words = Box(cards.right + 10, cell.top + 2, cell.right - cards.right - 14, cell.height - 4)
        name, note = Type(24, GOLD if shown.won else WHITE, bold=True), Type(24, GOLD if shown.won else MUTED)
        canvas.write(labels[shown.seat], words.band(0, 24), name, "left")
        # In a narrow cell the chips and the hand take a line each.
        canvas.paragraph(legible(shown.note), words.band(24, 46), note, "left")
