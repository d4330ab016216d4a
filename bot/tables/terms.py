"""A table's terms: the game's own options, the clock, advice and rating, as they are typed and remembered."""

import re
from collections.abc import Mapping
from contextlib import suppress

from bot.base.place import FRIENDS
from bot.base.user_text import shown, tidy
from bot.tables.lobby import seats_at_deal
from bot.tables.occupants import LEVELS
from bot.tables.table import DAY, HOUR, Table
from games.engine.game import AnyGame
from games.engine.options import Option, settle
from games.engine.voice import Refusal

CLOCKS = ("20", "60", "300", str(HOUR), str(8 * HOUR), str(DAY), "off")
SHORTEST_CLOCK = 5
PRESET = "preset"
ADVICE, RATED = (Option(name, ("on", "off"), f"term-{name}") for name in ("advice", "rated"))
CLOCK = Option("clock", ("off",), "clock")


def terms_of(table: Table) -> dict[str, str]:
    advice = {} if table.terms.advice is None else {"advice": "on" if table.terms.advice else "off"}
    rated = {} if table.terms.rated else {"rated": "off"}
    return {**table.terms.options, "clock": str(table.terms.clock or "off"), **advice, **rated}


def usual_terms(lobby: Table) -> dict[str, str]:
    """What a chat remembers of a lobby that has dealt. Computers of one level make that the usual one."""
    levels = {occupant.level for occupant in lobby.seats if occupant.computer}
    size = {"seats": str(seats_at_deal(lobby))} if lobby.club.is_solo else {}
    return terms_of(lobby) | size | {"level": levels.pop() if len(levels) == 1 else lobby.terms.level}


def rules_key(club: int, host: int, game_id: str) -> tuple[int, str]:
    """What terms are remembered under. Friends' are their host's, apart from those of solo play."""
    return (host, f"{game_id} with friends") if club == FRIENDS else (club, game_id)


def options_of(game: AnyGame) -> list[Option]:
    """Every term that can be typed. The clock takes any number of seconds as well."""
    presets = Option(PRESET, tuple(each.name for each in game.presets), f"{game.id}-{PRESET}")
    return [*([presets] if game.presets else []), *game.options, ADVICE, RATED, CLOCK]


def with_term(table: Table, name: str, value: str) -> Table:
    if name == CLOCK.name:
        return table.with_terms(clock=_clock(value))
    _check_term(options_of(table.game), name, value)
    if name == PRESET:
        preset = next(each for each in table.game.presets if each.name == value)
        return table.with_terms(options=preset.applied_to(table.terms.options))
    if name == ADVICE.name:
        return table.with_terms(advice=value == "on")
    if name == RATED.name:
        return table.with_terms(rated=value == "on")
    return table.with_terms(options={**table.terms.options, name: value})


def _check_term(options: list[Option], name: str, value: str) -> None:
    option = next((each for each in options if each.name == name), None)
    if option is None:
        raise Refusal("unknown-term", name=shown(tidy(name)), terms=" ".join(each.words for each in options))
    if value not in option.values:
        labels = " ".join(f"{option.words}-{each}" for each in option.in_order)
        raise Refusal("unknown-choice", term=option.words, terms=labels)


def _clock(value: str) -> int | None:
    if value == "off":
        return None
    if not re.fullmatch(r"[0-9]{1,5}", value) or not SHORTEST_CLOCK <= int(value) <= DAY:
        raise Refusal("bad-clock")
    return int(value)


def with_preset(table: Table, quick: bool) -> Table:
    """The quick preset says which options make the length. The other house rules stay."""
    game = table.game
    kept = {name: value for name, value in table.terms.options.items() if name not in game.quick}
    return table.with_terms(options=settle(game.options, {**kept, **game.quick} if quick else kept))


def settle_terms(table: Table, remembered: Mapping[str, str] | None, typed: Mapping[str, str]) -> Table:
    table = table.with_terms(options={}, clock=table.usual_clock, rated=True)
    table = with_preset(table, quick=remembered is None)
    if table.club.is_solo:
        first = {"level": "simple", "seats": str(table.game.lessons.usual_seats)}
        remembered = first if remembered is None else remembered
        table = table.with_terms(seats=int(remembered.get("seats", 0)))
    if remembered and remembered.get("level") in LEVELS:
        table = table.with_terms(level=remembered["level"])
    for name, value in (remembered or {}).items():
        # What an older release remembered must not keep the lobby from opening.
        with suppress(Refusal):
            table = with_term(table, name, value)
    for name, value in typed.items():
        table = with_term(table, name, value)
    return table
