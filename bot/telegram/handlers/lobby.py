"""What a seated person does to a lobby: computers, seats, terms and the deal."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.sessions.committer import Transition
from bot.sessions.session import GameSession
from bot.tables import lobby
from bot.tables.table import Table
from bot.tables.terms import SWITCHES, with_preset, with_term
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import register_at_table
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.telegram.screens.lobbies import DEAL_PAGE, RULES_PAGE, TERM_PAGE
from bot.telegram.window.chat_window import chat_window
from bot.text.headings import house_rules
from games.engine.voice import Refusal

# Someone may sit and deal in one breath, while their invitation is still on its way.
ARRIVAL_SECONDS = 3


def router() -> Router:
    routes = Router(name="lobby")
    register_at_table(routes, Command.ADDBOT, add_computer)
    register_at_table(routes, Command.DEAL, deal)
    register_at_table(routes, "ready", answer_roll_call)
    register_at_table(routes, "level", set_level)
    register_at_table(routes, "free", free)
    register_at_table(routes, "stand", stand)
    register_at_table(routes, "pairs", pair_up)
    register_at_table(routes, "preset", preset)
    register_at_table(routes, "term", set_term)
    register_at_table(routes, "page", turn_page)
    return routes


async def _change(request: Request, session: GameSession, transition: Transition) -> Table:
    request.check_unmasked()
    return await session.change(lambda table: transition(lobby.check_host(table, request.person.id)))


async def add_computer(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    await _change(request, session, lambda table: lobby.add_computer(table, argument.lower()))
    request.confirm("computer-seated")


async def set_level(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    await _change(request, session, lambda table: lobby.set_level(table, argument))
    request.confirm(f"computers-are-{argument}")


async def free(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    before = session.table
    await _change(request, session, lambda table: lobby.free(table, argument))
    request.confirm("seat-freed")
    freed = [
        seat for person, seat in before.people.items() if str(person) == argument != str(request.person.id)
    ]
    for seat in freed:
        request.tell_another(before.seats[seat], before, "you-were-freed")


async def stand(_: TelegramObject, request: Request, session: GameSession) -> None:
    if request.person.id not in session.table.people:
        raise Refusal("not-seated")
    await _change(request, session, lambda table: lobby.free(table, str(request.person.id)))
    request.confirm("you-left")


async def pair_up(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    await _change(request, session, lambda table: lobby.pair_up(table, argument))
    request.confirm("pairs-changed")


async def preset(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    table = await _change(request, session, lambda table: with_preset(table, quick=argument == "quick"))
    request.answer(house_rules(table, request.say))


async def set_term(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    name, _sign, value = argument.partition("=")
    table = await _change(request, session, lambda table: with_term(table, name, value))
    window = chat_window(session)
    if window.page.startswith(TERM_PAGE):
        window.turn_to(RULES_PAGE)
    request.answer(request.say(f"{name}-is-{value}") if name in SWITCHES else house_rules(table, request.say))


async def turn_page(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    lobby.check_host(session.table, request.person.id)
    chat_window(session).turn_to("" if argument == DEAL_PAGE else argument)


async def answer_roll_call(_: TelegramObject, request: Request, session: GameSession) -> None:
    await session.change(lambda table: lobby.answer_roll_call(table, request.person.id))
    request.confirm("seated")


async def deal(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    """Dealing without those who are on their way asks first. Its button, or /deal again, says yes."""
    request.check_unmasked()
    person = request.person.id
    lobby.check_host(session.table, person)
    if session.table.gathering.starts_at:
        # The others expect it later, so they are asked first.
        await _change(
            request, session, lambda table: lobby.answer_roll_call(lobby.call_the_roll(table), person)
        )
        request.confirm("roll-called")
        return
    await session.wait_for_arrivals(ARRIVAL_SECONDS)
    window = chat_window(session)
    async with session.locked() as before:
        if (table := lobby.answer_roll_call(before, person)) != before:
            await session.committer.commit(table)
        late = lobby.stragglers(table)
        # A double tap on the lobby's own button is no answer to the question.
        on_lobby = request.tap and request.place == table.place
        agreed = argument == "anyway" if on_lobby else window.page == DEAL_PAGE
        if table.people[person] in late:
            request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)
        elif late and not agreed:
            window.turn_to(DEAL_PAGE)
            request.table = table
            request.tell("deal-without", names=request.say.together(late), at=request.at)
        else:
            await session.deal()
            for seat in late:
                request.tell_another(table.seats[seat], table, "dealt-without-you")
            request.confirm("dealt-here" if request.place.private else "dealt")
