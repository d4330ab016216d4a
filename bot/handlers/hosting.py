"""What a seated person does to a lobby: computers, seats, terms and the deal."""

from collections.abc import Callable

from bot.handlers.ask import Ask
from bot.tables import lobby
from bot.tables.buttons import JOIN_LINK
from bot.tables.scene import DEAL_PAGE, RULES_PAGE, TERM_PAGE
from bot.tables.screens.headings import house_rules
from bot.tables.session import Session
from bot.tables.table import Table
from bot.tables.terms import with_preset, with_term
from games.engine.voice import Refusal

# Someone may sit and deal in one breath, while their invitation is still on its way.
ARRIVAL_SECONDS = 3


async def _change(ask: Ask, session: Session, transition: Callable[[Table], Table]) -> Table:
    ask.check_unmasked()
    return await session.change(lambda table: transition(lobby.check_host(table, ask.person.id)))


async def add_computer(ask: Ask, session: Session, level: str) -> None:
    await _change(ask, session, lambda table: lobby.add_computer(table, level.lower()))
    ask.confirm("computer-seated")


async def set_level(ask: Ask, session: Session, level: str) -> None:
    await _change(ask, session, lambda table: lobby.set_level(table, level))
    ask.confirm(f"computers-are-{level}")


async def free(ask: Ask, session: Session, key: str) -> None:
    await _change(ask, session, lambda table: lobby.free(table, key))
    ask.confirm("seat-freed")


async def stand(ask: Ask, session: Session, _: str) -> None:
    if ask.person.id not in session.table.people:
        raise Refusal("not-seated")
    await _change(ask, session, lambda table: lobby.free(table, str(ask.person.id)))
    ask.confirm("you-left")


async def pair_up(ask: Ask, session: Session, pairing: str) -> None:
    await _change(ask, session, lambda table: lobby.pair_up(table, pairing))
    ask.confirm("pairs-changed")


async def preset(ask: Ask, session: Session, name: str) -> None:
    table = await _change(ask, session, lambda table: with_preset(table, quick=name == "quick"))
    ask.answer(house_rules(table, ask.say))


async def set_term(ask: Ask, session: Session, term: str) -> None:
    name, _, value = term.partition("=")
    table = await _change(ask, session, lambda table: with_term(table, name, value))
    if session.scene.page.startswith(TERM_PAGE):
        _turn_to(session, RULES_PAGE)
    ask.answer(ask.say(f"advice-is-{value}") if name == "advice" else house_rules(table, ask.say))


async def turn_page(ask: Ask, session: Session, page: str) -> None:
    lobby.check_host(session.table, ask.person.id)
    _turn_to(session, "" if page == DEAL_PAGE else page)


def _turn_to(session: Session, page: str) -> None:
    session.scene.page = page
    session.display.mark_table()


async def deal(ask: Ask, session: Session, argument: str) -> None:
    """Dealing without those who are on their way asks first. Its button, or /deal again, says yes."""
    ask.check_unmasked()
    lobby.check_host(session.table, ask.person.id)
    await session.conductor.arrivals(ARRIVAL_SECONDS)
    async with session.door() as table:
        late = lobby.stragglers(lobby.check_host(table, ask.person.id))
        if table.people[ask.person.id] in late:
            return ask.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)
        # A double tap on the lobby's own button is no answer to the question.
        on_lobby = ask.tap and ask.place == table.place
        agreed = argument == "anyway" if on_lobby else session.scene.page == DEAL_PAGE
        if late and not agreed:
            _turn_to(session, DEAL_PAGE)
            ask.table = table
            return ask.tell("deal-without", names=ask.say.together(late), at=ask.at)
        await session.deal()
    return ask.confirm("dealt-here" if ask.place.private else "dealt")
