"""A lobby: its terms, who sits where, and the choices that it offers to those seated."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote, urlencode

from bot.tables.lobby import filled, pairings, seats_at_deal, stragglers, why_not_seated
from bot.tables.occupants import LEVELS
from bot.tables.outcome import rival_sides
from bot.tables.table import Table
from bot.tables.terms import ADVICE, CLOCKS, RATED, terms_of, with_preset, with_term
from bot.text.headings import (
    clock_words,
    days_needed,
    duration,
    house_rules,
    overruled,
    state_words,
    time_needed,
)
from bot.text.names import voice_at
from bot.text.times import clock_time, day_words, zone_words
from games.engine.options import Option
from games.engine.screen import dotted
from games.engine.shuffle import fingerprint
from games.engine.voice import Voice, plain

# The term for how well the computers play. It is set by `set_level`, and every other by `with_term`.
LEVEL = "level"
FRIENDS_LINK = "f"  # The first letter of the payload of /start, before the token.


class Seat(NamedTuple):
    key: str  # Identifies the occupant when the seat is to be freed.
    name: str
    level: str | None  # Only a computer has one.
    is_on_way: bool  # They have yet to press Start, or to answer the roll call.


class Term(NamedTuple):
    """One thing that can be set: a game's option, the clock, advice, rating or the computers' level."""

    name: str
    title: str
    about: str  # What it means.
    value: str
    label: str  # The words for the value. A typed clock need not be among the choices.
    choices: dict[str, str]  # The words for each value on offer.
    states: dict[str, str]  # The same and the present value, as they are said after the title.
    is_switch: bool = False


class PresetChoice(NamedTuple):
    """A usual combination of options. It is chosen as the term `PRESET`, with its name for the value."""

    name: str
    label: str
    about: str
    is_chosen: bool  # Of one at most.


@dataclass(frozen=True)
class Lobby:
    blurb: str
    unusual_rules: str
    length: str  # How many deals, and about how long they take.
    notes: list[str]  # The start time, the roll call, and why the match will be practice.
    obstacle: str  # Why those seated cannot be dealt to under these options, if they cannot.
    fingerprint: str  # Of the secret that every shuffle follows from.

    seats: list[Seat]
    most_seats: int
    missing: int  # Seats that computers will fill at the deal.
    queued: int
    pairs: list[list[str]]  # The names on each side, with those computers. Empty where each plays alone.
    stragglers: list[str]  # Who would be left out by a deal now.

    presets: list[PresetChoice]
    terms: list[Term]
    preset: str | None  # "quick" or "full", if the options that make the length are those of either.
    other_preset: str | None  # "quick" or "full", if the game has a quick form.
    next_pairing: int | None
    can_add_computer: bool
    can_free_seat: bool


def lobby_view(table: Table, language: str) -> Lobby:
    say, game, full = voice_at(table, language), table.game, filled(table)
    all_names = voice_at(full, language).names
    reason, ways = why_not_seated(table), pairings(table)
    sides = full.sides if ways > 1 else ()
    return Lobby(
        blurb=say(f"{game.id}-blurb"),
        unusual_rules=house_rules(table, say, unusual_only=True),
        length=_length(full, say),
        notes=_notes(table, full, say),
        obstacle=say("lobby-not-seated", reason=say.tell(reason)) if reason else "",
        fingerprint=fingerprint(bytes.fromhex(table.secret)),
        seats=_seats(table, say),
        most_seats=table.most_seats,
        missing=len(full.seats) - len(table.seats),
        queued=len(table.queue),
        pairs=[[all_names[seat] for seat in side] for side in sides],
        stragglers=[say.names[seat] for seat in stragglers(table)],
        presets=_presets(table, say),
        terms=[*_options(table, say), _clock(table, say), *_switches(table, say)],
        preset=_preset(table),
        other_preset=("quick" if _preset(table) == "full" else "full") if game.quick else None,
        next_pairing=(table.gathering.pairing + 1) % ways if ways > 1 else None,
        can_add_computer=len(table.seats) < table.most_seats,
        can_free_seat=len(table.seats) > 1,
    )


def ready_count(rematch: Table) -> dict[str, int]:
    company = rematch.gathering.company
    return {"ready": sum(person in rematch.people for person in company), "count": len(company)}


def share_link(table: Table, username: str, say: Voice) -> str:
    """For a friends' table. It opens Telegram's list of chats, which wants a space as %20."""
    if table.circle is None:
        return ""
    link = f"https://t.me/{username}?start={FRIENDS_LINK}{table.circle.token}"
    text = plain(say("friends-share-text", game=say(table.name_key)))
    return "https://t.me/share/url?" + urlencode({"url": link, "text": text}, quote_via=quote)


def start_words(table: Table, say: Voice) -> str:
    """When a scheduled match starts. Empty for any other."""
    if table.gathering.starts_at is None:
        return ""
    zone = table.gathering.start_zone or table.club.zone
    when = (table.gathering.starts_at, zone)
    return say("starts-at", day=day_words(*when, say), time=clock_time(*when), zone=zone_words(zone, say))


def _length(full: Table, say: Voice) -> str:
    game = full.game
    length = game.rules.length(game.setup(seats_at_deal(full), 0, full.terms.options))
    time = days_needed(full, length, say) if full.slow else time_needed(length, say)
    return dotted(say(f"{game.family}-deals", count=length.deals), time)


def _notes(table: Table, full: Table, say: Voice) -> list[str]:
    partners_only = len(table.people) > 1 and len(rival_sides(full)) < 2
    # Someone who is waiting for friends has not chosen to play alone, and a solo match is never rated.
    has_chosen = table.terms.advice or not (table.circle or table.gathering.deals_when_ready)
    is_practice = table.advising and has_chosen and not table.club.is_solo
    notes = (
        start_words(table, say),
        say("lobby-roll-call") if table.gathering.roll_call else "",
        say("lobby-rematch", **ready_count(table)) if table.gathering.deals_when_ready else "",
        say("lobby-advice") if is_practice else say("lobby-partners-only") if partners_only else "",
    )
    return [note for note in notes if note]


def _seats(table: Table, say: Voice) -> list[Seat]:
    return [
        Seat(
            key=occupant.key,
            name=name,
            level=occupant.level if occupant.computer else None,
            is_on_way=occupant.arrival == "expected" or not occupant.ready,
        )
        for name, occupant in zip(say.names, table.seats, strict=True)
    ]


def _presets(table: Table, say: Voice) -> list[PresetChoice]:
    presets, options = table.game.presets, table.terms.options
    chosen = next((each for each in presets if each.applied_to(options) == options), None)
    return [
        PresetChoice(each.name, say(each.words), say(f"{each.words}-about"), each is chosen)
        for each in presets
    ]


def _preset(table: Table) -> str | None:
    presets = {"full": with_preset(table, quick=False), "quick": with_preset(table, quick=True)}
    return next((name for name, other in presets.items() if other.terms.options == table.terms.options), None)


def _term(option: Option, value: str, values: Sequence[str], say: Voice) -> Term:
    return Term(
        option.name,
        say(option.words),
        say(f"{option.words}-about"),
        value,
        say(f"{option.words}-{value}"),
        choices={each: say(f"{option.words}-{each}") for each in values},
        states={each: state_words(option, each, say) for each in (value, *values)},
        is_switch=option in (ADVICE, RATED),
    )


def _options(table: Table, say: Voice) -> list[Term]:
    """The game's own, less any that has only one possible value at this table."""
    in_force = {**table.terms.options, **overruled(table)}
    terms = (_term(each, in_force[each.name], _possible(table, each), say) for each in table.game.options)
    return [term for term in terms if len(term.choices) > 1]


def _possible(table: Table, option: Option) -> list[str]:
    """The values that the game would not overrule with this many seats."""
    name = option.name
    return [value for value in option.in_order if name not in overruled(with_term(table, name, value))]


def _clock(table: Table, say: Voice) -> Term:
    choices = {value: clock_words(None if value == "off" else int(value), say) for value in CLOCKS}
    value, label = terms_of(table)["clock"], clock_words(table.terms.clock, say)
    states = {
        each: say("state-off") if each == "off" else duration(int(each), say) for each in (value, *CLOCKS)
    }
    return Term("clock", say("clock"), say("clock-about"), value, label, choices, states)


def _switches(table: Table, say: Voice) -> list[Term]:
    advice = _term(ADVICE, "on" if table.advising else "off", ADVICE.values, say)
    rated = _term(RATED, "on" if table.terms.rated else "off", RATED.values, say)
    level = _term(Option(LEVEL, LEVELS, "term-level"), table.terms.level, LEVELS, say)
    return [advice, level] if table.club.is_solo else [advice, rated, level]
