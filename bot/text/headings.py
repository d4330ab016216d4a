"""Lines that several of a table's screens share."""

from collections.abc import Mapping
from itertools import count, takewhile

from bot.base.user_text import title_of
from bot.tables.lobby import seats_at_deal
from bot.tables.outcome import is_rated
from bot.tables.table import DAY, HOUR, Table
from bot.text.words import has_words
from games.engine.options import Option
from games.engine.screen import dotted, lines
from games.engine.state import Length
from games.engine.voice import Voice

SECONDS_A_MOVE = 6
# At a slow table a move is taken to use this share of the clock.
SLOW_MOVE_SHARE = 1 / 8
COLOURS = "🔴🔵🟢🟡🟣🟠🟤⚪⚫"


def game_name(table: Table, say: Voice) -> str:
    """In bold, after the table's colour and number if its chat has several tables."""
    return dotted(table_mark(table.number, say), f"<b>{say(table.name_key)}</b>")


def table_mark(number: int, say: Voice) -> str:
    return f"{COLOURS[(number - 1) % len(COLOURS)]} {say('table-number', number=number)}" if number else ""


def heading(table: Table, say: Voice, address: str | None = None) -> str:
    """The game and the group, whose name links to the address if there is one."""
    title = say("with-friends") if table.circle else title_of(table.club.title)
    if address:
        title = f'<a href="{address}">{title or say("the-table")}</a>'
    occasion = say("round-number", number=table.slot.round) if table.slot else ""
    return dotted(game_name(table, say), occasion, title)


def duration(seconds: int, say: Voice) -> str:
    if seconds == DAY:
        return say("a-day")
    if seconds % HOUR == 0:
        return say("hours", count=seconds // HOUR)
    return say("minutes", count=seconds // 60) if seconds % 60 == 0 else say("seconds", count=seconds)


def clock_words(clock: int | None, say: Voice) -> str:
    return say("clock-off") if clock is None else say("clock-on", time=duration(clock, say))


def state_words(option: Option, value: str, say: Voice) -> str:
    """A value as it is said after the option's name."""
    label = f"{option.words}-{value}"
    return say(next(filter(has_words, (f"{label}-short", f"state-{value}")), label))


def time_needed(length: Length, say: Voice) -> str:
    minutes = 5 * max(1, round(length.moves * SECONDS_A_MOVE / 300))
    return (
        say("about-minutes", count=minutes) if minutes < 90 else say("about-hours", count=round(minutes / 60))
    )


def days_needed(table: Table, length: Length, say: Voice) -> str:
    """Computers answer at once, so only the people's share of the moves takes time."""
    if table.terms.clock is None:
        return ""
    moves = length.moves * len(table.people) / len(table.seats)
    return say("about-days", count=max(1, round(moves * table.terms.clock * SLOW_MOVE_SHARE / DAY)))


def overruled(table: Table) -> Mapping[str, str]:
    """The options for which the game will take other values than those chosen, with so many seats."""
    return table.game.overruled(table.game.setup(seats_at_deal(table), 0, table.terms.options))


def house_rules(table: Table, say: Voice, *, unusual_only: bool = False) -> str:
    in_force = {**table.terms.options, **overruled(table)}
    shown = [each for each in table.game.options if not unusual_only or in_force[each.name] != each.values[0]]
    options = (say(f"{option.words}-{in_force[option.name]}") for option in shown)
    hides_clock = unusual_only and table.terms.clock == table.usual_clock
    unrated = "" if table.terms.rated else say("term-rated-off")
    return dotted(*options, "" if hides_clock else clock_words(table.terms.clock, say), unrated)


def page_count(game: str) -> int:
    """How many pages the game's rules have."""
    return len(list(takewhile(lambda number: has_words(f"{game}-rules-{number}"), count(1))))


def stop_notice(table: Table, say: Voice) -> str:
    pace = "slow" if table.slow else "live"
    if table.halt.stop_carried:
        silent = [seat for person, seat in table.people.items() if person not in table.halt.stoppers]
        return say("stop-carried", names=say.together(silent), pace=pace)
    names = say.together(table.people[person] for person in table.halt.stoppers)
    return lines(
        say("stop-asked", names=names, count=len(table.halt.stoppers), pace=pace), _stakes(table, say)
    )


def _stakes(table: Table, say: Voice) -> str:
    """Whether stopping will be rated. Play goes on during the vote, so that may change before it ends."""
    if not table.dealt or not is_rated(table, "finished"):
        return ""
    return say("stop-stakes" if is_rated(table, "stopped") else "stop-stakes-soon")
