"""What the buttons of the screens do. Each calls the service that the chat's button calls."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.services.access import Asker
from bot.services.visitor import Visitor
from bot.sessions.session import GameSession
from bot.tables.table import Table
from bot.text.times import offered_zones
from bot.text.words import voice
from bot.web.protocol import Press
from bot.web.screens import HOME, table_address
from games.catalog import GAMES
from games.engine.voice import Phrase, Refusal, phrase

# These are rows of `TableActions`, and the lobby shows what they have done.
IN_LOBBY = ("addbot", "level", "free", "pairs", "preset", "term", "ready", "play-on")


class Outcome(NamedTuple):
    address: str = ""  # Where the page goes, if anywhere.
    words: Phrase | None = None


async def carry_out(press: Press, visitor: Visitor) -> Outcome:
    asker = await visitor.asker()
    if press.action in _AWAY_FROM_TABLES:
        return await _AWAY_FROM_TABLES[press.action](press, asker, visitor)
    asker.table = await visitor.table(press.subject)
    session = visitor.services.sessions.get(press.subject)
    if session is None:
        raise Refusal("table-closed")
    await visitor.services.members.admit(asker, session.table.club.id)
    return await _in_lobby(press, asker, visitor, session)


async def _in_lobby(press: Press, asker: Asker, visitor: Visitor, session: GameSession) -> Outcome:
    services = visitor.services
    match press.action:
        case "join":
            return await _seated(await services.seating.join(asker, session), visitor)
        case "book":
            await services.seating.book(asker, session)
            return Outcome(words=phrase("booked"))
        case "invite":
            return await _seated(await services.friends.invite_to(asker, session.table), visitor)
        case "deal":
            return await _deal(asker, visitor, session, without_missing=press.argument == "anyway")
        case "stand":
            await services.actions.do("stand", asker, session)
            return Outcome("" if session.table.board and not session.table.ending else HOME)
        case "renew":
            return Outcome(words=phrase(await services.actions.do("renew", asker, session)))
    if press.action not in IN_LOBBY:
        raise Refusal("stale-tap")
    await services.actions.do(press.action, asker, session, press.argument)
    return Outcome()


async def _deal(asker: Asker, visitor: Visitor, session: GameSession, *, without_missing: bool) -> Outcome:
    await visitor.arrive()
    table, missing = await visitor.services.seating.deal(asker, session, without_missing=without_missing)
    if missing:
        raise Refusal("app-not-all-here")
    return Outcome(words=None if table.dealt else phrase("roll-called"))


async def _seated(table: Table, visitor: Visitor) -> Outcome:
    """Or, where there was no seat for them, booked."""
    await visitor.arrive()
    return Outcome(table_address(table)) if visitor.id in table.people else Outcome(words=phrase("booked"))


async def _open_alone(press: Press, asker: Asker, visitor: Visitor) -> Outcome:
    """The argument names a match of theirs that they have agreed to end for this one."""
    services = visitor.services
    table = await services.seating.new_table(asker, _game(press), {})
    old = services.sessions.at(asker.place)
    if old and old.table.id == press.argument:
        await services.actions.do("stop", asker, old)
    if press.action == "solo":
        table = table.with_gathering(company=(visitor.id,), deals_when_ready=True)
    return Outcome(table_address(await services.seating.open(asker, table)))


async def _open_for_friends(press: Press, asker: Asker, visitor: Visitor) -> Outcome:
    return await _seated(await visitor.services.friends.invite(asker, _game(press), {}), visitor)


async def _play_again(press: Press, asker: Asker, visitor: Visitor) -> Outcome:
    await visitor.table(press.subject)
    table = await visitor.services.rematches.ask(asker, press.subject, to_set_up=press.action == "change")
    return await _seated(table, visitor)


async def _change_setting(press: Press, asker: Asker, visitor: Visitor) -> Outcome:
    if press.subject == "zone" and press.argument not in offered_zones(voice(asker.own_language)):
        raise Refusal("stale-tap")
    await visitor.services.preferences.change(asker, press.subject, press.argument)
    return Outcome()


def _game(press: Press) -> str:
    if press.subject not in GAMES:
        raise Refusal("stale-tap")
    return press.subject


_AWAY_FROM_TABLES: dict[str, Callable[[Press, Asker, Visitor], Awaitable[Outcome]]] = {
    "solo": _open_alone,
    "set-up": _open_alone,
    "friends": _open_for_friends,
    "again": _play_again,
    "change": _play_again,
    "setting": _change_setting,
}
