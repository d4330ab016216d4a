"""The buttons and commands of an open table that are no moves. Most only need confirming."""

from collections.abc import Awaitable, Callable

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.seating import Seating
from bot.services.table_actions import TableActions
from bot.sessions.session import GameSession
from bot.tables import lobby
from bot.tables.terms import SWITCHES
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import register_at_table
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.telegram.screens.lobbies import DEAL_PAGE, RULES_PAGE, TERM_PAGE
from bot.telegram.window.chat_window import chat_window
from bot.text.headings import house_rules

# The table shows what these do, so a tap gets a toast and a command no reply.
_SHOWN = (
    *(Command.ADDBOT, "ready", "level", "free", "stand", "pairs", "renew"),
    *("come-back", "relieve", "absent", "admit", "decline", "play-on", "count-it", "keep-open"),
)


def router() -> Router:
    routes = Router(name="table actions")
    for action in _SHOWN:
        register_at_table(routes, action, _handler(action, Request.confirm))
    for action in (Command.PAUSE, Command.RESUME):
        register_at_table(routes, action, _handler(action, Request.tell))
    register_at_table(routes, Command.DEAL, deal)
    register_at_table(routes, Command.LEAVE, leave)
    register_at_table(routes, Command.STOP, stop)
    register_at_table(routes, "take-over", ask_for_seat)
    register_at_table(routes, "preset", choose_preset)
    register_at_table(routes, "term", set_term)
    register_at_table(routes, "page", turn_page)
    return routes


def _handler(action: str, reply: Callable[..., None]) -> Callable[..., Awaitable[None]]:
    async def handle(
        _: TelegramObject, request: Request, session: GameSession, argument: str, actions: TableActions
    ) -> None:
        reply(request, await actions.do(action, request, session, argument), at=request.at)

    return handle


async def deal(
    _: TelegramObject, request: Request, session: GameSession, argument: str, seating: Seating
) -> None:
    """Dealing without those who are on their way asks first. Its button, or /deal again, says yes."""
    window = chat_window(session)
    # A double tap on the lobby's own button is no answer to the question.
    is_on_lobby = request.tap and (session.table.circle or request.place == session.table.place)
    has_agreed = argument == "anyway" if is_on_lobby else window.drawing.page(request.person.id) == DEAL_PAGE
    table, missing = await seating.deal(request, session, without_missing=has_agreed)
    if table.people.get(request.person.id) in missing:
        request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)
    elif missing:
        window.turn_to(request.person.id, DEAL_PAGE)
        request.table = table
        request.tell("deal-without", names=request.say.together(missing), at=request.at)
    elif table.dealt:
        request.confirm("dealt-here" if request.place.private else "dealt")
    else:
        request.confirm("roll-called")


async def leave(_: TelegramObject, request: Request, session: GameSession, actions: TableActions) -> None:
    before = session.table
    confirmation = await actions.do("leave", request, session)
    if before.dealt and request.person.id in before.playing:
        request.tell("you-left-match", at=request.at)
    # A group's lobby shows by itself that someone has got up.
    elif before.dealt or request.person.id not in before.people or request.place.private:
        request.tell(confirmation)


async def stop(_: TelegramObject, request: Request, session: GameSession, actions: TableActions) -> None:
    is_first = not session.table.stopping
    is_on_warning = request.tap and not request.answers_question
    confirmation = await actions.do("stop", request, session, "second" if is_on_warning else "")
    table = request.table = session.table
    # Otherwise the warning, or the result, is answer enough.
    if table.stopping and (request.place.private or not is_first):
        request.tell(confirmation)
    if table.ending and (request.tap or not (table.dealt or request.place.private)):
        request.tell(confirmation)


async def ask_for_seat(
    _: TelegramObject, request: Request, session: GameSession, argument: str, actions: TableActions
) -> None:
    if request.person.reachable:
        request.answer(request.say(await actions.do("take-over", request, session, argument)), alert=True)
    else:
        request.send_to_bot("press-start", JOIN_LINK + session.table.id)


async def choose_preset(
    _: TelegramObject, request: Request, session: GameSession, argument: str, actions: TableActions
) -> None:
    await actions.do("preset", request, session, argument)
    request.answer(house_rules(session.table, request.say))


async def set_term(
    _: TelegramObject, request: Request, session: GameSession, argument: str, actions: TableActions
) -> None:
    await actions.do("term", request, session, argument)
    window = chat_window(session)
    if window.drawing.page(request.person.id).startswith(TERM_PAGE):
        window.turn_to(request.person.id, RULES_PAGE)
    name, _sign, value = argument.partition("=")
    say = request.say
    request.answer(say(f"{name}-is-{value}") if name in SWITCHES else house_rules(session.table, say))


async def turn_page(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    lobby.check_seated(session.table, request.person.id)
    chat_window(session).turn_to(request.person.id, "" if argument == DEAL_PAGE else argument)
