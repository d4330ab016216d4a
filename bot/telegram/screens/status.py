"""The owner's /status. It reads nothing of a match but who sits there and how long it has stood still."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables.table import DAY, HOUR, Table
from bot.telegram.buttons import OWNER
from bot.text.headings import heading
from games.engine.screen import Button, Screen, dotted, lines, paragraphs, rows
from games.engine.voice import Voice

MOST_TABLES = 8
CLOSE_TABLE = "close"


class Status(NamedTuple):
    uptime: float
    lag: float
    ailment: bool
    makes_backups: bool
    since_backup: float | None


def status_screen(bot_status: Status, waits: Sequence[tuple[Table, float]], say: Voice) -> Screen:
    """`waits` has each open table, with the seconds for which it has stood still."""
    stillest = sorted(waits, key=lambda wait: -wait[1])[:MOST_TABLES]
    matches = sum(table.dealt for table, _seconds in waits)
    top = lines(
        say("owner-uptime", time=_roughly(bot_status.uptime, say)),
        say("owner-tables", count=len(waits), matches=matches),
        say("owner-lag", time=_roughly(bot_status.lag, say)),
        _backup_line(bot_status, say),
        say("owner-store-ailing") if bot_status.ailment else "",
    )
    listed = [
        f"{number}. {dotted(heading(table, say), _roughly(seconds, say))}"
        for number, (table, seconds) in enumerate(stillest, 1)
    ]
    # With its number of moves, so that a table which has moved on since is not closed by mistake.
    closers = [
        Button(say("button-close-table", number=number), f"{OWNER}:{CLOSE_TABLE}:{table.id}:{table.moves}")
        for number, (table, _seconds) in enumerate(stillest, 1)
    ]
    text = paragraphs(top, lines(say("owner-stillest"), *listed) if listed else "")
    return Screen(text, (*rows(closers, 2), (Button(say("button-refresh"), OWNER),)))


def _backup_line(bot_status: Status, say: Voice) -> str:
    if bot_status.since_backup is not None:
        return say("owner-last-backup", time=_roughly(bot_status.since_backup, say))
    return say("owner-no-backup-yet" if bot_status.makes_backups else "owner-no-backups")


def _roughly(seconds: float, say: Voice) -> str:
    for unit, key in ((DAY, "days"), (HOUR, "hours"), (60, "minutes")):
        if seconds >= 2 * unit:
            return say(key, count=int(seconds // unit))
    return say("seconds", count=max(0, round(seconds)))
