"""The screens round the table, by address. Each looks up what its visitor may see, and draws a view of it.

    home                          table/ID (a lobby, a match or its result)      review/ID
    stats/CLUB/GAME/PERIOD/PAGE   history/CLUB/PAGE        rules/GAME/TABLE      settings

Parts may be left off the end, and an empty club is the visitor's own.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from bot.base.place import FRIENDS
from bot.services import figures
from bot.services.access import Asker
from bot.services.reviews import Review
from bot.services.visitor import Visitor
from bot.sessions.session import GameSession
from bot.store.chats import Group
from bot.tables import lobby
from bot.tables.substitutes import first_holders
from bot.tables.table import Table
from bot.text.names import voice_at
from bot.text.words import voice
from bot.views.history import history_page
from bot.views.home import offer, open_tables
from bot.views.leaderboard import leaderboard
from bot.views.lobby import lobby_view, share_link
from bot.views.own_figures import own_figures
from bot.views.periods import StatsQuery
from bot.views.result import readiness, result_view
from bot.views.review import review_view
from bot.views.settings import own_settings
from bot.web.news import Topic
from bot.web.protocol import Screen
from bot.web.rendering import render, worded
from games.catalog import GAMES
from games.engine.voice import Phrase, Refusal, Voice

HOME = "home"
PROGRESS_SECONDS = 0.5


@dataclass(frozen=True)
class Shown:
    screen: Screen
    people: Collection[int] = ()  # Whose photos it has.
    good_for: float = 0  # In seconds, if it changes with no news.


def table_address(table: Table) -> str:
    return f"table/{table.id}"


class Screens:
    def __init__(self, visitor: Visitor, username: str) -> None:
        self.language = visitor.language
        self._visitor = visitor
        self._services = visitor.services
        self._username = username
        self._address = ""
        self._ended: Table | None = None
        # These are kept while the address and that match stay as they are.
        # A replay takes time, and a failed review would begin again.
        self._replayed: Table | None = None
        self._reviewed: Review | None = None

    async def topics(self, address: str) -> set[Topic]:
        """What the screen there rests on."""
        kind, subject, rest, *_ = _parts(address)
        if kind == HOME:
            return {self._visitor.id, *await self._services.people.chats_of(self._visitor.id)}
        table_id = {"table": subject, "rules": rest}.get(kind)
        return {self._visitor.id, table_id} if table_id else set()

    async def draw(self, address: str, notice: Phrase | None) -> Shown | GameSession | str:
        """A match that is being played gives its session, and a screen that has moved gives its address."""
        if address != self._address:
            self._address, self._ended = address, None
        asker = await self._visitor.asker()
        self.language = asker.own_language
        match _parts(address):
            case ("table", table_id, *_):
                return await self._table(await self._visitor.table(table_id))
            case ("review", table_id, *_):
                return await self._review(table_id)
            case ("stats", club, game, period, page):
                return await self._stats(asker, club, StatsQuery(game, period or "all", _number(page)))
            case ("history", club, page, *_):
                return await self._history(asker, club, _number(page))
            case ("rules", game, table_id, *_):
                return await self._rules(game, table_id)
            case ("settings", *_):
                view = own_settings(asker.person, self._services.wall_clock(), self._say)
                return Shown(self._screen("settings", settings=view))
        return await self._home(asker, worded(notice, self._say) if notice else "")

    @property
    def _say(self) -> Voice:
        return voice(self.language)

    def _screen(self, name: str, table: Table | None = None, **values: object) -> Screen:
        say = voice_at(table, self.language) if table else self._say
        html = render(name, say, table=table, me=self._visitor.id, photo=self._services.photos.of, **values)
        return {"type": "screen", "name": name, "at": self._address, "language": self.language, "html": html}

    async def _home(self, asker: Asker, notice: str) -> Shown:
        person, sessions = asker.person.id, self._services.sessions
        own = [session.table for session in sessions.of(person)]
        friends = (session.table for session in sessions.of(FRIENDS))
        own += [
            table for table in friends if person in table.gathering.company and person not in table.people
        ]
        screen = self._screen(
            HOME,
            notice=notice,
            may_play=asker.may_play_alone,
            offers=[offer(game, self._say) for game in GAMES.values()],
            own_tables=open_tables(own, person, self.language),
            lobbies=open_tables(await self._visitor.lobbies_in_groups(), person, self.language),
            solo=next((table for table in own if table.club.is_solo and table.dealt), None),
        )
        return Shown(screen)

    async def _table(self, table: Table) -> Shown | GameSession | str:
        session = self._services.sessions.get(table.id)
        if session and session.table.in_lobby:
            await self._visitor.arrive()
        if session and session.table.in_play:
            return session
        if session and session.table.in_lobby:
            return await self._lobby(session.table)
        if (rematch := self._services.rematches.of(table)) and self._is_waiting_for(rematch):
            return table_address(rematch)
        return await self._result(session.table if session else table)

    def _is_waiting_for(self, rematch: Table) -> bool:
        gathering, person = rematch.gathering, self._visitor.id
        return gathering.deals_when_ready and person in gathering.company and person in rematch.people

    async def _lobby(self, table: Table) -> Shown:
        """Someone who has said «Ещё раз» goes on looking at the result until the others have too."""
        person = self._visitor.id
        if self._is_waiting_for(table):
            return await self._result(await self._visitor.table(table.gathering.follows or ""))
        say = voice_at(table, self.language)
        screen = self._screen(
            "lobby",
            table,
            lobby=lobby_view(table, self.language),
            is_host=lobby.may_host(table, person),
            share=share_link(table, self._username, say),
        )
        return Shown(screen, table.people)

    def _look_back_at(self, ended: Table) -> None:
        """A stored match changes when one of its people is forgotten."""
        if ended != self._ended:
            self._ended, self._replayed, self._reviewed = ended, None, None

    async def _result(self, ended: Table) -> Shown:
        if not ended.dealt:
            raise Refusal("table-closed")
        self._look_back_at(ended)
        table = self._replayed = self._replayed or await self._services.history.with_last_state(ended)
        if table is None:
            raise Refusal("history-unreadable")
        table = await self._services.history.with_present_ratings(table)
        say, holders = voice_at(table, self.language), first_holders(table)
        rematch = self._services.rematches.of(table)
        view = result_view(table, say)
        screen = self._screen(
            "result",
            table,
            result=view,
            holders=holders,
            score=table.game.screens.score(table.public, say) if view.seats else None,
            rematch=rematch,
            ready=readiness(table, rematch, say) if rematch and rematch.in_lobby else [],
        )
        return Shown(screen, [each.person for each in holders if each.person])

    async def _review(self, table_id: str) -> Shown:
        self._look_back_at(await self._visitor.table(table_id))
        review = self._reviewed = self._reviewed or await self._services.reviews.of(
            self._visitor.id, table_id
        )
        pages = [review_view(review, page, self.language) for page in range(max(1, len(review.mistakes)))]
        screen = self._screen("review", review.table, review=review, pages=pages)
        return Shown(screen, good_for=0 if review.is_over else PROGRESS_SECONDS)

    async def _club(self, asker: Asker, club: str) -> Group:
        if not club:
            return asker.group
        if not re.fullmatch(r"-[0-9]{1,18}", club):
            raise Refusal("members-only")
        return await self._visitor.group(int(club))

    async def _stats(self, asker: Asker, club: str, asked: StatsQuery) -> Shown:
        group, database = await self._club(asker, club), self._services.database
        query = asked.checked().asked_at(self._services.wall_clock(), group.zone)
        board = own = None
        if club:
            found = await figures.of_club(database, group.id, query.scope)
            board = leaderboard(found, asker.person.id, query, self.language)
        else:
            own = own_figures(await figures.of_person(database, group.id, query.scope), query, self.language)
        groups = await self._visitor.groups()
        return Shown(self._screen("stats", club=club, groups=groups, query=query, board=board, own=own))

    async def _history(self, asker: Asker, club: str, page: int) -> Shown:
        group = await self._club(asker, club)
        view = await history_page(self._services.history, group.id, page, self.language)
        groups = await self._visitor.groups()
        return Shown(self._screen("history", club=club, groups=groups, history=view, zone=group.zone))

    async def _rules(self, game: str, table_id: str) -> Shown | str:
        """Those of a table are read in its lobby, and give way to the deal."""
        table = await self._visitor.table(table_id) if table_id else None
        if table and table.in_play and self._visitor.id in table.people:
            return table_address(table)
        offers = [offer(each, self._say) for each in GAMES.values()]
        chosen = next((each for each in offers if each.game.id == game), None)
        return Shown(self._screen("rules", table, offers=offers, chosen=chosen))


def _parts(address: str) -> list[str]:
    return (address + "////").split("/")[:5]


def _number(text: str) -> int:
    return int(text) if re.fullmatch(r"[0-9]{1,4}", text) else 0
