"""Which handler answers each command, button and link."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from bot.sessions.session import GameSession
from bot.telegram import buttons, links
from bot.telegram.handlers import (
    fallback,
    figures,
    history,
    match,
    rules,
    seats,
    settings,
    start,
    status,
    table_actions,
    tournament,
)
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.finding import find_table
from bot.telegram.handlers.request import Request
from bot.telegram.screens import history as past
from bot.views.lobby import FRIENDS_LINK
from games.engine.voice import Refusal

Handler = Callable[[Request], Awaitable[None]]
TableHandler = Callable[[Request, GameSession], Awaitable[None]]

# They exist only for the bot's owner, and so are in no menu.
OWNERS_COMMANDS: dict[str, Handler] = {"status": status.status, "backup": status.backup}

_COMMANDS: dict[str, Handler] = {
    Command.NEW: seats.new,
    Command.INVITE: seats.invite,
    Command.TABLES: match.list_tables,
    Command.STATS: figures.stats,
    Command.HISTORY: history.list_matches,
    Command.REVIEW: history.review_last,
    Command.EXPORT: history.export,
    Command.TOURNAMENT: tournament.new,
    Command.RULES: rules.rules,
    Command.SETTINGS: settings.settings,
    Command.FORGET: settings.forget,
    Command.HELP: start.show_help,
    **OWNERS_COMMANDS,
}

_QUIET_ACTIONS = (
    *("ready", "level", "free", "stand", "pairs", "renew"),
    *("come-back", "relieve", "absent", "admit", "decline", "play-on", "count-it", "keep-open"),
)
# By the action of a table's button. Its commands are buttons too, so that the bot can ask which is meant.
_AT_TABLE: dict[str, TableHandler] = {
    **{action: partial(table_actions.do_quietly, action) for action in _QUIET_ACTIONS},
    **{action: partial(table_actions.do_and_tell, action) for action in (Command.PAUSE, Command.RESUME)},
    Command.DEAL: table_actions.deal,
    Command.ADDBOT: table_actions.add_computer,
    Command.LEAVE: table_actions.leave,
    Command.STOP: table_actions.stop,
    "take-over": table_actions.ask_for_seat,
    "preset": table_actions.choose_preset,
    "term": table_actions.set_term,
    "page": table_actions.turn_page,
    Command.JOIN: seats.join,
    "book": seats.book,
    "another": seats.another,
    "invite": seats.invite_to_lobby,
    Command.TABLE: match.show_table,
    Command.HAND: match.show_hand,
    Command.SCORE: match.score,
    "peek": match.peek,
    "advice": match.advise,
    "proxy": match.move_by_proxy,
    "rules": rules.rules_of_table,
}

_BUTTONS: dict[str, Handler] = {
    buttons.NEW: seats.choose_game,
    buttons.FORMS: seats.show_forms,
    buttons.INVITE: seats.choose_friends_game,
    buttons.TOURNAMENT: tournament.press,
    buttons.RULES: rules.turn_page,
    buttons.CLOSE: rules.close,
    buttons.STATS: figures.turn_page,
    buttons.REVIEW: history.review_tapped,
    buttons.SETTINGS: settings.change,
    buttons.FORGET: settings.confirm_forget,
    buttons.TALK: fallback.agree_to_talk,
    buttons.OWNER: status.press,
}

_HISTORY_BUTTONS: dict[str, Handler] = {
    past.PAGE: history.list_matches,
    past.SHOW: history.show_match,
    past.RECORD: history.export_match,
    past.ASK: history.ask_to_void,
    past.VOID: history.void,
    past.AGREE: history.void,
}

# By the pattern of a /start's payload, whose first letter is its kind.
_LINKS: dict[str, Handler] = {
    f"{FRIENDS_LINK}.*": seats.follow_friends_link,
    f"{links.JOIN_LINK}.*": start.follow_join_link,
    f"{links.RULES_LINK}.*": start.follow_rules_link,
    f"{links.EXPORT_LINK}-[0-9]{{1,18}}": start.follow_export_link,
    f"{links.TOURNAMENT_LINK}.*": start.follow_tournament_link,
    f"{links.LIVE_LINK}.*": start.follow_live_link,
    f"{links.REVIEW_LINK}.*": start.follow_review_link,
}


async def follow_command(request: Request) -> None:
    if request.command == Command.START:
        await _follow_link(request)
    elif request.command in _COMMANDS:
        await _COMMANDS[request.command](request)
    elif request.command != Command.SCORE or request.tap or not await match.show_last_score(request):
        await _at_table(request, _AT_TABLE[request.command])


async def follow_button(request: Request) -> None:
    kind, first, second, rest = request.button
    if kind == buttons.GAME:
        await _at_table(request, match.tap)
    elif kind == buttons.TABLE and second in _AT_TABLE:
        request.argument = rest
        await _at_table(request, _AT_TABLE[second])
    elif kind == buttons.TABLE and second == "again":
        await seats.again(request)
    elif kind == buttons.COMMAND and first in fallback.OFFERED:
        request.command = first
        await follow_command(request)
    elif handler := _HISTORY_BUTTONS.get(first) if kind == buttons.HISTORY else _BUTTONS.get(kind):
        await handler(request)
    else:
        raise Refusal("stale-tap")


async def _at_table(request: Request, handler: TableHandler) -> None:
    if session := await find_table(request):
        await handler(request, session)


async def _follow_link(request: Request) -> None:
    for pattern, handler in _LINKS.items() if request.place.private else ():
        if re.fullmatch(pattern, request.argument, re.DOTALL):
            request.argument = request.argument[1:]
            return await handler(request)
    return await start.start(request)
