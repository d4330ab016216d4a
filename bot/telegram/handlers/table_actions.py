"""The buttons and commands of an open table that are no moves. Most only need confirming."""

from bot.sessions.session import GameSession
from bot.tables import lobby
from bot.tables.occupants import LEVELS
from bot.tables.terms import ADVICE, PRESET, RATED
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.telegram.parsing.terms import words_listed
from bot.telegram.screens.lobbies import DEAL_PAGE, RULES_PAGE, TERM_PAGE
from bot.telegram.window.chat_window import chat_window
from bot.text.headings import house_rules


async def _do(action: str, request: Request, session: GameSession) -> str:
    return await request.services.actions.do(action, request, session, request.argument)


async def do_quietly(action: str, request: Request, session: GameSession) -> None:
    """The table shows what it does, so a tap gets a toast and a command no reply."""
    request.confirm(await _do(action, request, session), at=request.at)


async def do_and_tell(action: str, request: Request, session: GameSession) -> None:
    request.tell(await _do(action, request, session), at=request.at)


async def add_computer(request: Request, session: GameSession) -> None:
    typed = request.argument.lower()
    named = (level for level in LEVELS if typed in words_listed(f"term-level-{level}-typed"))
    request.argument = next(named, typed)
    await do_quietly("addbot", request, session)


async def deal(request: Request, session: GameSession) -> None:
    """Dealing without those who are on their way asks first. Its button, or /deal again, says yes."""
    window = chat_window(session)
    # A double tap on the lobby's own button is no answer to the question.
    is_on_lobby = request.tap and (session.table.circle or request.place == session.table.place)
    was_asked = window.drawing.page(request.person.id) == DEAL_PAGE
    has_agreed = request.argument == "anyway" if is_on_lobby else was_asked
    table, missing = await request.services.seating.deal(request, session, without_missing=has_agreed)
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


async def leave(request: Request, session: GameSession) -> None:
    before = session.table
    confirmation = await _do("leave", request, session)
    if before.dealt and request.person.id in before.playing:
        request.tell("you-left-match", at=request.at)
    # A group's lobby shows by itself that someone has got up.
    elif before.dealt or request.person.id not in before.people or request.place.private:
        request.tell(confirmation)


async def stop(request: Request, session: GameSession) -> None:
    before = session.table
    actions, is_on_warning = request.services.actions, request.tap and not request.answers_question
    confirmation = await actions.do("stop", request, session, "second" if is_on_warning else "")
    table = request.table = session.table
    # Otherwise the warning, or the result, is answer enough.
    has_left = request.person.id in before.people.keys() - table.people.keys()
    if has_left or (table.stopping and (request.place.private or before.stopping)):
        request.tell(confirmation)
    if table.ending and (request.tap or not (table.dealt or request.place.private)):
        request.tell(confirmation)


async def ask_for_seat(request: Request, session: GameSession) -> None:
    if request.person.reachable:
        request.answer(request.say(await _do("take-over", request, session)), alert=True)
    else:
        request.send_to_bot("press-start", JOIN_LINK + session.table.id)


async def choose_preset(request: Request, session: GameSession) -> None:
    await _do("preset", request, session)
    request.answer(house_rules(session.table, request.say))


async def set_term(request: Request, session: GameSession) -> None:
    await _do("term", request, session)
    window = chat_window(session)
    name, _sign, value = request.argument.partition("=")
    if window.drawing.page(request.person.id).startswith(TERM_PAGE):
        window.turn_to(request.person.id, "" if name == PRESET else RULES_PAGE)
    say = request.say
    is_switch = name in (ADVICE.name, RATED.name)
    request.answer(say(f"term-{name}-{value}") if is_switch else house_rules(session.table, say))


async def turn_page(request: Request, session: GameSession) -> None:
    lobby.check_seated(session.table, request.person.id)
    chat_window(session).turn_to(request.person.id, "" if request.argument == DEAL_PAGE else request.argument)
