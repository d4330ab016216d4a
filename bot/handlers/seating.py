"""Opening a table and getting to it: /new, a game's button, a seat, a join link, «Ещё раз»."""

from contextlib import suppress
from dataclasses import replace

from bot.delivery.canvas import Urgency
from bot.handlers import menus
from bot.handlers.ask import Ask
from bot.handlers.typed import game_and_options
from bot.store.chats import Group
from bot.tables import lobby, play
from bot.tables.buttons import JOIN_LINK, Pressed
from bot.tables.session import Session
from bot.tables.table import Sitter, Table
from bot.tables.terms import terms_of, with_terms
from games.catalog import GAMES
from games.engine.voice import Refusal


async def new(ask: Ask, text: str) -> None:
    game, options = game_and_options(text)
    if game:
        return await _open(ask, game, options)
    _check_may_open(ask)
    if (session := ask.hall.at(ask.place)) and (session.table.dealt or not ask.place.private):
        raise Refusal("table-already-open" if session.table.dealt else "lobby-already-open")
    return ask.show(menus.menu(ask.say_here))


async def choose_game(ask: Ask, pressed: Pressed) -> None:
    if pressed.first not in GAMES:
        raise Refusal("stale-tap")
    await _open(ask, pressed.first, {}, in_place=pressed.second == menus.IN_PLACE)


def _check_may_open(ask: Ask) -> None:
    if not ask.may_play_alone:
        raise Refusal("private-games-not-allowed")


async def _open(ask: Ask, game: str, options: dict[str, str], in_place: bool = False) -> None:
    ask.check_unmasked()
    _check_may_open(ask)
    table = await ask.hall.lay(ask.place, ask.group, game, options)
    # Only a menu that is still known to be one: a second tap on it may come after it has become a table.
    is_menu = in_place and ask.offered and ask.message and ask.house.notices.holds(ask.place, ask.message)
    menu = ask.message if is_menu else None
    if ask.place.private and (old := ask.hall.at(ask.place)) and (menu or not in_place):
        await old.change(lambda table: table.ended("agreed") if table.in_lobby else table)
    session = await ask.hall.open(table, ask.person, menu)
    if menu:
        ask.house.notices.release(ask.place, menu)
    _greet(ask, session.table, by_command=False)


def _greet(ask: Ask, table: Table, by_command: bool = True) -> None:
    """The lobby has a link for those who are on their way, so the one who opened it needs no other."""
    if table.seats[table.people[ask.person.id]].arrival != "expected":
        ask.confirm("seated")
    elif ask.tap or by_command:
        ask.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)


async def join(ask: Ask, session: Session, _: str = "") -> None:
    """A seat in a lobby. In a match: one's own seat back, or one booked for the next."""
    ask.check_unmasked()
    person = ask.person.id
    sitter = await ask.hall.sitter(ask.person, session.table.game_id, session.table.place)
    table = await session.change(lambda table: _joined(table, person, sitter))
    if table.in_lobby:
        _greet(ask, table)
    elif person in table.people:
        ask.confirm("welcome-back")
    else:
        _confirm_booking(ask, table)


def _confirm_booking(ask: Ask, table: Table) -> None:
    if ask.person.reachable:
        ask.tell("booked")
    else:
        ask.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)


def _joined(table: Table, person: int, sitter: Sitter) -> Table:
    if not table.in_lobby:
        return play.come_back(table, person) if person in table.people else play.book(table, person)
    if table.people.get(person) in lobby.stragglers(table):
        return table.with_person(person, arrival=sitter.arrival)
    return lobby.sit(table, sitter)


async def book(ask: Ask, session: Session, _: str) -> None:
    """«Я в следующую», which those who are playing may tap too."""
    await ask.house.people.enrol(ask.person, session.table.place.chat)
    _confirm_booking(ask, await session.change(lambda table: play.book(table, ask.person.id)))


def is_awaited(ask: Ask, session: Session) -> bool:
    return session.table.people.get(ask.person.id) in lobby.stragglers(session.table)


async def start(ask: Ask) -> None:
    """Start has been pressed: the person arrives where they are awaited, and gets their hands."""
    person = ask.person.id
    for session in ask.hall.of(person):
        if is_awaited(ask, session):
            with suppress(Refusal):
                await session.change(lambda table: _invited(table, person))
        elif person in session.table.people:
            session.display.mark_hand(person, Urgency.AWAITED, afresh=True)


def _invited(table: Table, person: int) -> Table:
    return table.with_person(person, arrival="invited") if table.in_lobby else table


async def follow_link(ask: Ask, table_id: str) -> None:
    """A link can be forwarded, so it seats only someone who is expected, or is in the table's group."""
    session, person = ask.hall.get(table_id), ask.person.id
    await start(ask)
    if session is None or session.table.ending:
        raise Refusal("link-outdated")
    ask.table = session.table
    if person in session.table.people:
        return None
    if person in session.table.booked and session.table.dealt:
        return ask.tell("dealt-without-you")
    if not await ask.is_member(session.table.place.chat):
        raise Refusal("link-not-yours")
    return await join(ask, session)


async def again(ask: Ask, table_id: str) -> None:
    """The next lobby, on the same terms and with the same computers. A second tap takes a seat in it."""
    last = await ask.hall.past(table_id)
    if last is None or not last.ending:
        raise Refusal("stale-tap")
    ask.table = last
    if not await ask.is_member(last.place.chat):
        raise Refusal("link-not-yours")
    if last.place.private:
        _check_may_open(ask)
    try:
        return _greet(ask, (await ask.hall.open(await _sequel(ask, last), ask.person)).table)
    except Refusal:
        if (session := ask.hall.at(last.place)) is None:
            raise
        return await join(ask, session)


async def _sequel(ask: Ask, last: Table) -> Table:
    group = await ask.house.chats.get(last.place.chat) or Group(last.place.chat, "", ask.own_language)
    table = await ask.hall.lay(last.place, group, last.game_id, {})
    # Advice was settled at the deal for those who sat then, so it is the chat's own choice that goes on.
    terms = {name: value for name, value in terms_of(last).items() if name != "advice"}
    computers = tuple(
        Sitter(computer=each.computer, level=each.level) for each in last.seats if each.computer
    )
    table = with_terms(table, terms, {})
    return replace(table, seats=computers, level=last.level, former_pairs=lobby.pairs_of(last))
