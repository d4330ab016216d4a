"""The score sheet, as a picture and as text."""

import html
from collections.abc import Sequence
from math import ceil

from games.engine.picture import Cell, Row, Sheet
from games.engine.screen import Screen, dotted, lines, paragraphs
from games.engine.voice import Voice, plain
from games.raspisnoy.schedule import Deal
from games.raspisnoy.table import Cut, Public, Result
from games.raspisnoy.wording import deal_line, number, progress, seat_progress

# Signs of a fixed-width font that a phone shows without breaking the line.
LINE = 36
# Telegram's 4096, less what the table adds.
ROOM = 3100
# With more players than this, the picture has no room for the names of special deals in full.
MOST_BESIDE_WORDS = 5

WIPED = "*"


def score(table: Public, say: Voice) -> Screen:
    whole, brief = (sheet(table, say, key) for key in ("raspisnoy-kind", "raspisnoy-kind-short"))
    picture = whole if table.house.seats <= MOST_BESIDE_WORDS else brief
    best_first = sorted(zip(table.totals, say.names, strict=False), key=lambda entry: -entry[0])
    standing = lines(
        deal_line(table, say), dotted(*(f"{name}: <b>{number(total)}</b>" for total, name in best_first))
    )
    return Screen(_as_text(whole, brief, standing, table.number + 1, say), picture=picture, caption=standing)


def sheet(table: Public, say: Voice, kind_key: str) -> Sheet:
    """`kind_key` has the words for a special deal."""
    schedule = table.house.schedule
    written = [_scored(result) for result in table.results]
    current = None if table.phase == "over" else table.number
    if current is not None:
        written.append(_in_progress(table))
    written += [(Cell(),) * table.house.seats] * (len(schedule) - len(written))
    rows = tuple(
        Row(_label(deal, kind_key, say), cells, index == current)
        for index, (deal, cells) in enumerate(zip(schedule, written, strict=True))
    )
    return Sheet(
        title=say(f"{table.house.game}-name"),
        names=say.names[: table.house.seats],
        rows=rows,
        totals=tuple(map(number, table.totals)),
        legend=_legend(table, say),
    )


def _label(deal: Deal, kind_key: str, say: Voice) -> str:
    return str(deal.size) if deal.kind == "plain" else say(kind_key, kind=deal.kind)


def _legend(table: Public, say: Voice) -> str:
    cuts = (table.cut, *(result.cut for result in table.results))
    wiped = any(cut and cut.lost is not None for cut in cuts)
    return dotted(say("raspisnoy-legend"), say("raspisnoy-legend-cut", mark=WIPED) if wiped else "")


def _mark(cut: Cut | None, seat: int) -> str:
    return WIPED if cut and cut.seat == seat and cut.lost is not None else ""


def _scored(result: Result) -> tuple[Cell, ...]:
    outcomes = enumerate(zip(result.bids, result.taken, result.totals, strict=True))
    return tuple(
        Cell(
            progress(bid, taken),
            number(total) + _mark(result.cut, seat),
            None if bid is None else bid == taken,
        )
        for seat, (bid, taken, total) in outcomes
    )


def _in_progress(table: Public) -> tuple[Cell, ...]:
    return tuple(
        Cell(seat_progress(table, seat), f"0{WIPED}" if _mark(table.cut, seat) else "")
        for seat in range(table.house.seats)
    )


def _as_text(page: Sheet, brief: Sheet, standing: str, reached: int, say: Voice) -> str:
    """The deals to come share one line. If the rest is still too long, the earliest deals give way."""
    ahead = ", ".join(row.label for row in page.rows[reached:])
    foot = lines(say("raspisnoy-ahead", deals=ahead) if ahead else "", page.legend)
    skipped = 0
    while True:
        note = say("raspisnoy-skipped", count=skipped) if skipped else ""
        # Whole words give way where they would cut the grid into more blocks.
        grid = min((_blocks(each.names, each.rows[skipped:reached]) for each in (page, brief)), key=len)
        text = paragraphs(standing, lines(note, *grid), foot)
        excess = len(plain(text).encode("utf-16-le")) // 2 - ROOM
        if excess <= 0 or skipped == reached - 1:
            return text
        # No row is longer than a full line for every two players, so this never drops one too many.
        skipped = min(reached - 1, skipped + max(1, excess // (LINE * ceil(len(page.names) / 2))))


def _blocks(names: Sequence[str], rows: Sequence[Row]) -> list[str]:
    """The grid, cut into as many blocks of players as it takes for no line to break."""
    width = max(len(row.label) for row in rows)
    labels = [" " * (width + 1), *(("▸" if row.current else " ") + row.label.ljust(width) for row in rows)]
    columns = [_column(name, [row.cells[seat] for row in rows]) for seat, name in enumerate(names)]
    abreast = max(1, (LINE - width - 1) // (1 + max(len(column[0]) for column in columns)))
    abreast = ceil(len(columns) / ceil(len(columns) / abreast))
    blocks = (zip(labels, *columns[at : at + abreast], strict=True) for at in range(0, len(columns), abreast))
    texts = ("\n".join("│".join(line).rstrip() for line in block) for block in blocks)
    return [f"<pre>{html.escape(text, quote=False)}</pre>" for text in texts]


def _column(name: str, cells: Sequence[Cell]) -> list[str]:
    detail = max(3, *(len(cell.detail) for cell in cells))
    total = max(3, *(len(cell.total) for cell in cells))
    # A mere space would make «2/1 130» read as two thousand and something.
    body = [f"{cell.detail:<{detail}}{'·' if cell.total else ' '}{cell.total:>{total}}" for cell in cells]
    return [_heading(name, detail + 1 + total), *body]


def _heading(name: str, width: int) -> str:
    """A name in a column's width. Its end is kept, since that is what tells two namesakes apart."""
    # Emoji are wider than letters, and would push the next columns out of line.
    letters = "".join(sign for sign in plain(name) if sign.isalnum() or sign == " ").strip() or plain(name)
    if len(letters) > width:
        letters = f"{letters[: width - 3]}…{letters[-2:]}" if " " in letters else f"{letters[: width - 1]}…"
    return letters.ljust(width)
