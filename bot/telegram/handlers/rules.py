"""/rules, its pages, and the button that closes any notice."""

from bot.sessions.session import GameSession
from bot.tables.table import Table
from bot.telegram.handlers.request import Request
from bot.telegram.links import RULES_LINK
from bot.telegram.parsing.games import game_named
from bot.telegram.screens import rulebook
from bot.telegram.window.chat_window import chat_window
from bot.text.headings import page_count
from bot.text.words import voice
from games.catalog import GAMES
from games.engine.screen import Screen
from games.engine.voice import Refusal, Voice


async def rules(request: Request) -> None:
    sessions = request.services.sessions
    game = game_named(request.argument) if request.argument else None
    tables = [each.table for each in sessions.near(request.place) if game in (None, each.table.game_id)]
    tables = [table for table in tables if request.person.id in table.people] or tables
    table = tables[0] if len(tables) == 1 else None
    _send(request, table.game_id if table else game, table)
    for session in sessions.of(request.person.id):
        chat_window(session).keep_in_sight(request.person.id, request.place)


async def rules_of_table(request: Request, session: GameSession) -> None:
    table = session.table
    if not request.person.reachable and not request.place.private:
        request.send_to_bot("press-start", RULES_LINK + table.game_id)
        return
    _send(request, table.game_id, table)
    chat_window(session).keep_in_sight(request.person.id, request.place)


def _send(request: Request, game: str | None, table: Table | None) -> None:
    """By DM where that is possible, and otherwise where it was asked for."""

    def opening(say: Voice, pictures: bool) -> Screen:
        return rulebook.page(game, 1, table, say, pictures=pictures) if game else rulebook.contents(say)

    def post_here() -> None:
        request.post(opening(request.say_here, request.group.pictures))

    request.send_privately(
        opening(voice(request.own_language), request.person.preferences.pictures), post_here
    )


async def turn_page(request: Request) -> None:
    _kind, game, number, table_id = request.button
    if game not in GAMES or number not in map(str, range(1, page_count(game) + 1)):
        raise Refusal("stale-tap")
    session = request.services.sessions.get(table_id)
    request.table = session.table if session and session.table.game_id == game else None
    pictures = request.person.preferences.pictures if request.place.private else request.group.pictures
    request.show(rulebook.page(game, int(number), request.table, request.say_here, pictures=pictures))


async def close(request: Request) -> None:
    request.remove_tapped()
