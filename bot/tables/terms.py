"""A table's terms: the game's own options, the clock, advice and rating, as they are typed and remembered."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.base.user_text import shown, tidy
from bot.tables.table import DAY, HOUR, LEVELS, Table
from games.engine.options import settle
from games.engine.voice import Refusal

CLOCKS = ("20", "60", "300", str(HOUR), str(8 * HOUR), str(DAY), "off")
SHORTEST_CLOCK = 5
SWITCHES = ("advice", "rated")


def terms_of(table: Table) -> dict[str, str]:
    advice = {} if table.advice is None else {"advice": "on" if table.advice else "off"}
    rated = {} if table.rated else {"rated": "off"}
    return {**table.options, "clock": str(table.clock or "off"), **advice, **rated}


def usual_terms(lobby: Table) -> dict[str, str]:
    """What a chat remembers of a lobby that has dealt. Computers of one level make that the usual one."""
    levels = {sitter.level for sitter in lobby.seats if sitter.computer}
    return terms_of(lobby) | {"level": levels.pop() if len(levels) == 1 else lobby.level}


def with_term(table: Table, name: str, value: str) -> Table:
    if name == "clock":
        return replace(table, clock=_clock(value))
    known = {option.name: option.values for option in table.game.options}
    known |= dict.fromkeys(SWITCHES, ("on", "off"))
    if name not in known:
        raise Refusal("unknown-option", name=shown(tidy(name)), known=", ".join([*known, "clock"]))
    if value not in known[name]:
        raise Refusal("unknown-value", name=name, value=shown(tidy(value)), known=", ".join(known[name]))
    if name == "advice":
        return replace(table, advice=value == "on")
    if name == "rated":
        return replace(table, rated=value == "on")
    return replace(table, options={**table.options, name: value})


def _clock(value: str) -> int | None:
    if value == "off":
        return None
    if not re.fullmatch(r"[0-9]{1,5}", value) or not SHORTEST_CLOCK <= int(value) <= DAY:
        raise Refusal("bad-clock", value=shown(tidy(value)))
    return int(value)


def with_preset(table: Table, quick: bool) -> Table:
    """The quick preset says which options make the length. The other house rules stay."""
    game = table.game
    kept = {name: value for name, value in table.options.items() if name not in game.quick}
    return replace(table, options=settle(game.options, {**kept, **game.quick} if quick else kept))


def with_terms(table: Table, remembered: Mapping[str, str] | None, typed: Mapping[str, str]) -> Table:
    table = replace(table, options={}, clock=table.usual_clock, rated=True)
    table = with_preset(table, quick=remembered is None)
    if remembered and remembered.get("level") in LEVELS:
        table = replace(table, level=remembered["level"])
    for name, value in (remembered or {}).items():
        # What an older release remembered must not keep the lobby from opening.
        with suppress(Refusal):
            table = with_term(table, name, value)
    for name, value in typed.items():
        table = with_term(table, name, value)
    return table
