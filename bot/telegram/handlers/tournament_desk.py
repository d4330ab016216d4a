"""What is done to a tournament: signing up, withdrawing, starting and stopping it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.services.tournaments import Tournaments
from bot.sessions.registry import SessionRegistry
from bot.store.people import People
from bot.tables import tournament as steps
from bot.tables.tournament import Entrant, Tournament
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.request import Request
from bot.telegram.links import TOURNAMENT_LINK
from bot.telegram.screens.tournaments import removal_question, stop_question
from bot.telegram.window.tournament_boards import TournamentBoards
from games.engine.voice import Refusal


class TournamentDesk:
    def __init__(
        self,
        tournaments: Tournaments,
        boards: TournamentBoards,
        sessions: SessionRegistry,
        people: People,
        members: Members,
    ) -> None:
        self.tournaments = tournaments
        self.boards = boards
        self._sessions = sessions
        self._people = people
        self._members = members
        self.deeds: dict[str, Callable[[Request, Tournament], Awaitable[None]]] = {
            Command.JOIN: self.sign_up,
            Command.LEAVE: self._withdraw,
            Command.DEAL: self._start,
            Command.STOP: self._stop,
            Command.TABLE: self._show,
            Command.SCORE: self._show,
            "ask": self._ask_to_stop,
            "pick": self._ask_whom_to_remove,
        }

    async def sign_up(self, request: Request, tournament: Tournament) -> None:
        request.check_unmasked()
        person = request.person
        await self._people.enrol(person, tournament.place.chat)
        entrant = Entrant(person.id, person.name, person.surname)
        tournament = await self.tournaments.change(tournament.id, lambda each: steps.sign_up(each, entrant))
        if not person.reachable:
            request.send_to_bot("press-start-to-sit", TOURNAMENT_LINK + tournament.id)
        elif tournament.stage == "playing":
            request.tell("signed-up-late")
        else:
            request.confirm("signed-up")

    async def _withdraw(self, request: Request, tournament: Tournament) -> None:
        request.check_unmasked()
        await self.tournaments.change(tournament.id, lambda each: steps.withdraw(each, request.person.id))
        request.tell("withdrawn")

    async def _ask_whom_to_remove(self, request: Request, tournament: Tournament) -> None:
        await self._check_runs_it(request, tournament)
        request.offered = False
        request.ask(removal_question(tournament, request.group))

    async def remove(self, request: Request, tournament: Tournament, person: int) -> None:
        await self._check_runs_it(request, tournament)
        if not tournament.is_in(person):
            raise Refusal("stale-tap")
        tournament = await self.tournaments.change(tournament.id, lambda each: steps.withdraw(each, person))
        request.tell("entrant-removed")
        if person != request.person.id and (await self._people.get(person)).reachable:
            self.boards.tell(person, tournament, "you-were-removed")

    async def _start(self, request: Request, tournament: Tournament) -> None:
        await self._check_runs_it(request, tournament)
        self._sessions.check_capacity()
        await self.tournaments.start(tournament)
        # From now on it is what everyone looks at.
        self.boards.bring_into_sight(tournament)
        request.confirm("dealt")

    async def _ask_to_stop(self, request: Request, tournament: Tournament) -> None:
        """Its button sits under everyone's thumb for the whole evening, so it asks first."""
        await self._check_runs_it(request, tournament)
        request.offered = False
        request.ask(stop_question(tournament, request.say_here))

    async def _stop(self, request: Request, tournament: Tournament) -> None:
        await self._check_runs_it(request, tournament)
        await self.tournaments.change(tournament.id, lambda each: replace(each, stage="stopped"))
        if request.tap or not tournament.rounds:
            request.tell("tournament-is-stopped")

    async def _show(self, request: Request, tournament: Tournament) -> None:
        self.boards.post_afresh(tournament)

    async def _check_runs_it(self, request: Request, tournament: Tournament) -> None:
        is_opener = request.masked_as is None and request.person.id == tournament.opener
        if not is_opener and not await self._members.is_admin(request, tournament.place.chat):
            raise Refusal("organiser-only")
