"""/status and /backup, which exist only for the bot's owner."""

import asyncio
from datetime import UTC, datetime

from bot.sessions.registry import SessionRegistry
from bot.tables.table import Table
from bot.telegram.handlers.request import Request
from bot.telegram.screens.status import CLOSE_TABLE, status_screen
from bot.text.words import voice
from games.engine.screen import Screen
from games.engine.voice import Refusal

# A table may be stuck because its lock is, and the tap must still be answered.
CLOSING_SECONDS = 4


async def status(request: Request) -> None:
    """Never in a group: it names other groups."""
    request.send_privately(_screen(request), lambda: request.send_to_bot("press-start"))


async def backup(request: Request) -> None:
    if not (request.place.private or request.person.reachable):
        request.send_to_bot("press-start")
        return
    name = f"kartishki-{datetime.fromtimestamp(request.services.wall_clock(), UTC):%Y-%m-%d-%H%M}.db"
    say = voice(request.own_language)

    async def send() -> None:
        try:
            await request.chat.backup_sender.send(request.own_place, name, say("owner-copy"))
        except Refusal as refusal:
            # Never in a group: it may name the server's folders.
            request.chat.replies.post(request.own_place, Screen(say.tell(refusal.reason)))

    request.tell("owner-copy-coming")
    request.services.tasks.start(send())


async def press(request: Request) -> None:
    if request.person.id != request.chat.owner.person or not request.place.private:
        raise Refusal("stale-tap")
    try:
        if request.button.first == CLOSE_TABLE:
            await _close(request.services.sessions, request.button.second, request.button.rest)
            request.confirm("table-stopped")
    finally:
        request.show(_screen(request))


async def _close(sessions: SessionRegistry, table_id: str, moves: str) -> None:
    def closed(table: Table) -> Table:
        if str(table.moves) != moves:
            raise Refusal("owner-table-moved")
        return table.ended("operator")

    session = sessions.get(table_id)
    if session is None:
        raise Refusal("table-closed")
    try:
        # Shielded, since a commit must never be cut short.
        await asyncio.wait_for(asyncio.shield(session.change(closed, by_person=False)), CLOSING_SECONDS)
    except TimeoutError:
        raise Refusal("owner-table-locked") from None


def _screen(request: Request) -> Screen:
    sessions, bot_status = request.services.sessions, request.chat.bot_status()
    waits = [(each.table, each.committer.still_seconds) for each in sessions if not each.table.ending]
    return status_screen(bot_status, waits, voice(request.own_language))
