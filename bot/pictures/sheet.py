"""The score sheet. A long one is cut into blocks that stand side by side, whichever way reads largest."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from bot.pictures import palette as colours
from bot.pictures.canvas import LONGEST_SIDE, WIDTH, Box, Surface
from bot.pictures.lettering import Type, legible
from bot.pictures.names import labels
from bot.pictures.palette import GOLD, INK, MUTED, PAPER, PENCIL, PLATE, RULING
from games.engine.picture import Cell, Row, Sheet

_EDGE = 10
_TITLE, LEGEND_HEIGHT = 64, 40
_LARGEST = 32
_DIVIDER = colours.blend(PAPER, PENCIL, 0.6)
_LOOKS = {True: (colours.HIT, colours.HIT_INK), False: (colours.MISS, colours.RED)}


@dataclass(frozen=True)
class Grid:
    """The measures of a sheet, in pixels."""

    width: int
    blocks: int
    rows: int  # In each block.
    size: int  # Of the type.
    pitch: int
    label: int  # The width of the first column.
    column: int
    stacked: bool  # A cell's detail stands above its total, not beside it.

    @property
    def head(self) -> int:
        return max(36, self.size * 3 // 2)

    @property
    def foot(self) -> int:
        return max(44, self.size * 7 // 4)

    @property
    def height(self) -> int:
        return self.head + self.rows * self.pitch + self.foot + _EDGE


def plan(sheet: Sheet, tallest: int) -> Grid:
    """The grid that is easiest to read, both in the chat and when the photo is opened."""
    cells = [cell for row in sheet.rows for cell in row.cells]
    # The least widths are those of a well-filled sheet, so that it keeps its shape as the scores grow.
    label = min(_widest([row.label for row in sheet.rows], 1.2), 5) + 0.6
    detail = _widest([cell.detail for cell in cells], 1.5) * 0.85
    total = _widest([cell.total for cell in cells], 2)

    def grid(width: int, blocks: int, stacked: bool) -> Grid:
        rows, players = max(1, ceil(len(sheet.rows) / blocks)), len(sheet.names)
        across = (width - _EDGE) // blocks - _EDGE
        column, lines = (max(detail, total) + 0.4, 2.05) if stacked else (detail + total + 0.8, 1.1)
        down = (tallest - 120) // rows
        size = max(6, int(min(_LARGEST, across / (label + players * column), down / lines)))
        pitch, first = min(down, round(size * (lines + 0.4))), round(label * size)
        return Grid(width, blocks, rows, size, pitch, first, (across - first) // players, stacked)

    def ease(grid: Grid) -> float:
        in_chat = grid.size * WIDTH / max(grid.width, 0.8 * (grid.height + LONGEST_SIDE - tallest))
        return (in_chat + min(grid.size, 20) * 1.5) * 0.96 ** (grid.blocks + grid.stacked)

    widths = (WIDTH, 1024, LONGEST_SIDE)
    return max(
        (grid(w, n, stacked) for w in widths for n in (1, 2, 3) for stacked in (False, True)), key=ease
    )


def _widest(texts: Sequence[str], least: float) -> float:
    """As a multiple of the type's size."""
    kind = Type(100, bold=True)
    return max([least, *(kind.width(legible(text)) / kind.size for text in set(texts))])


def draw_sheet(sheet: Sheet) -> Surface:
    legend = LEGEND_HEIGHT if sheet.legend else 0
    grid = plan(sheet, LONGEST_SIDE - _TITLE - legend)
    canvas = Surface.blank(grid.width, _TITLE + grid.height + legend)
    page = Box(0, 0, *canvas.image.size).padded(_EDGE)
    canvas.write(legible(sheet.title), page.band(0, _TITLE), Type(38, bold=True))
    draw_grid(canvas, sheet, grid, _TITLE)
    draw_legend(canvas, sheet)
    return canvas


def draw_legend(canvas: Surface, sheet: Sheet) -> None:
    page = Box(0, 0, *canvas.image.size).padded(_EDGE)
    foot = page.band(page.height - LEGEND_HEIGHT - 6, LEGEND_HEIGHT + 4)
    canvas.paragraph(legible(sheet.legend), foot, Type(26, MUTED))


def draw_grid(canvas: Surface, sheet: Sheet, grid: Grid, top: int) -> None:
    width = grid.label + grid.column * len(sheet.names)
    left = (grid.width - grid.blocks * (width + _EDGE) + _EDGE) // 2
    kind = Type(min(grid.head * 2 // 3, max(14, grid.column // 4)), bold=True)
    names = labels(sheet.names, Type(kind.size * 4 // 5, bold=True), grid.column - 6)
    for number in range(grid.blocks):
        block = Box(left + number * (width + _EDGE), top, width, grid.head + grid.rows * grid.pitch)
        canvas.panel(block.band(0, grid.head + 12), PLATE, 12)
        canvas.fill(block.band(grid.head, block.height - grid.head), PAPER)
        for name, box in zip(names, _columns(block.band(0, grid.head), grid), strict=True):
            canvas.write(name, box.padded(3), kind)
        for line, row in enumerate(sheet.rows[number * grid.rows : (number + 1) * grid.rows]):
            _draw_row(canvas, row, block.band(grid.head + line * grid.pitch, grid.pitch), grid)
        if number == grid.blocks - 1:
            _draw_totals(canvas, sheet.totals, block.band(block.height, grid.foot), grid)


def _columns(line: Box, grid: Grid) -> list[Box]:
    lefts = range(line.left + grid.label, line.right, grid.column)
    return [Box(left, line.top, grid.column, line.height) for left in lefts]


def _draw_totals(canvas: Surface, totals: Sequence[str], line: Box, grid: Grid) -> None:
    canvas.panel(line, PLATE, 12)
    canvas.fill(line.band(0, 12), PLATE)
    kind = Type(line.height * 3 // 4, GOLD, bold=True)
    kind = kind.shrunk(max(map(legible, totals), key=kind.width, default=""), grid.column - 8, least=0)
    for total, box in zip(totals, _columns(line, grid), strict=False):
        canvas.write(legible(total), box, kind)


def _draw_row(canvas: Surface, row: Row, line: Box, grid: Grid) -> None:
    label = Box(line.left, line.top, grid.label, line.height)
    if row.current:
        canvas.fill(line, colours.LIT)
        canvas.fill(label, GOLD)
    kind = Type(grid.size, INK if row.current else PENCIL, row.current)
    canvas.write(legible(row.label), label.padded(grid.size // 4), kind, "left")
    for number, box in enumerate(_columns(line, grid)):
        if number < len(row.cells):
            _draw_cell(canvas, row.cells[number], box, grid)
        canvas.fill(Box(box.left, box.top, 2, box.height), _DIVIDER)
    canvas.fill(line.band(line.height - 1, 1), RULING)
    if row.current:
        for offset in (0, line.height - 2):
            canvas.fill(line.band(offset, 2), GOLD)


def _draw_cell(canvas: Surface, cell: Cell, box: Box, grid: Grid) -> None:
    ink = INK
    if cell.good is not None:
        ground, ink = _LOOKS[cell.good]
        canvas.fill(box, ground)
    # A hit is bold as well as green, for those who cannot tell green from red.
    small, large = Type(round(grid.size * 0.85), ink), Type(grid.size, INK, bold=cell.good is not False)
    detail, total = legible(cell.detail), legible(cell.total)
    if grid.stacked:
        canvas.write(detail, box.band(1, box.height // 2), small)
        canvas.write(total, box.band(box.height // 2 - 2, box.height // 2), large)
    else:
        inside = box.padded(max(grid.size // 4, (box.width - grid.size * 5) // 2))
        canvas.write(detail, inside, small, "left")
        canvas.write(total, inside, large, "right")
