"""Giving each session its chat window, and finding their messages again after a restart."""

from collections.abc import Iterable

from bot.base.languages import language_for
from bot.base.place import FRIENDS, Place
from bot.base.tasks import BackgroundTasks
from bot.sessions.registry import Prepare, SessionRegistry
from bot.sessions.session import GameSession
from bot.sessions.uptime import Uptime
from bot.store import tables as stored
from bot.store.chats import Chats
from bot.store.database import Database
from bot.tables.parts import Reason
from bot.telegram.delivery.painter import Painter
from bot.telegram.delivery.replies import Replies
from bot.telegram.links import LiveLinks
from bot.telegram.window.chat_window import ChatWindow, chat_window
from bot.telegram.window.messages import TableMessages
from bot.telegram.window.results import ResultMessages
from bot.text.words import voice
from games.engine.screen import Screen


class ChatWindows:
    def __init__(
        self,
        painter: Painter,
        uptime: Uptime,
        database: Database,
        tasks: BackgroundTasks,
        username: str,
        live: LiveLinks | None,
    ) -> None:
        self._painter = painter
        self._uptime = uptime
        self._database = database
        self._tasks = tasks
        self._username = username
        self._live = live
        self.results = ResultMessages(painter, database, tasks)

    def attach(self, session: GameSession) -> None:
        def give_up(reason: Reason) -> None:
            self._tasks.start(session.give_up(reason))

        messages = TableMessages(session.state, self._database, self._tasks)
        window = ChatWindow(
            session.state,
            messages,
            self.results,
            self._painter,
            self._uptime,
            self._username,
            give_up,
            self._live,
        )
        session.windows.add(window)

    async def stored_messages(self) -> Prepare:
        """Gives what hands a resumed session the messages that it had."""
        async with self._database.transaction() as transaction:
            rows = await stored.messages_by_table(transaction)
        return lambda session: chat_window(session).adopt(rows.get(session.table.id, []))


def tell_of_flood(sessions: SessionRegistry, chat: int) -> None:
    if Place(chat).private:
        for session in sessions.of(chat):
            chat_window(session).notice_flood(chat)


async def apologise_for_lost_tables(places: Iterable[Place], chats: Chats, replies: Replies) -> None:
    for place in (each for each in places if each.chat != FRIENDS):
        group = await chats.get(place.chat)
        say = voice(group.language if group else language_for(None))
        replies.post(place, Screen(say("ending-fault")))
