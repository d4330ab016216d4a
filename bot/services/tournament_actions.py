"""What a person can do about a tournament: open it, sign up, withdraw, remove someone, start and stop it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.services.access import Asker, Members
from bot.services.lobbies import Lobbies
from bot.services.tournaments import Boards, Tournaments
from bot.sessions.registry import SessionRegistry
from bot.store.people import People
from bot.tables import tournament as steps
from bot.tables.parts import USUAL_CLOCK
from bot.tables.terms import usual_terms
from bot.tables.tournament import MOST_ROUNDS, USUAL_ROUNDS, Entrant, Tournament
from games.engine.voice import Refusal


@dataclass(eq=False, repr=False)
class TournamentActions:
    _tournaments: Tournaments
    _boards: Boards
    _sessions: SessionRegistry
    _lobbies: Lobbies
    _people: People
    _members: Members

    async def open(self, asker: Asker, game_id: str, typed: Mapping[str, str]) -> None:
        asker.check_unmasked()
        terms = dict(typed)
        rounds = terms.pop("rounds", str(USUAL_ROUNDS))
        if rounds not in map(str, range(1, MOST_ROUNDS + 1)):
            raise Refusal("bad-rounds", count=MOST_ROUNDS)
        if terms.get("clock") == "off":
            raise Refusal("tournament-needs-clock")
        table = await self._lobbies.empty_table(asker.place, asker.group, game_id, terms)
        # A slow clock that the chat only happens to remember would turn an evening into weeks.
        clock = USUAL_CLOCK if table.slow and "clock" not in terms else table.terms.clock
        rules = usual_terms(table.with_terms(clock=clock, advice=terms.get("advice") == "on"))
        opener = await self._entrant(asker, asker.place.chat)
        await self._tournaments.open(
            Tournament(table.id, game_id, rules, int(rounds), opener.id, 0, (opener,), place=asker.place)
        )

    async def sign_up(self, asker: Asker, tournament: Tournament) -> Tournament:
        asker.check_unmasked()
        entrant = await self._entrant(asker, tournament.place.chat)
        return await self._tournaments.change(tournament.id, lambda each: steps.sign_up(each, entrant))

    async def _entrant(self, asker: Asker, chat: int) -> Entrant:
        await self._people.enrol(asker.person, chat)
        return Entrant(asker.person.id, asker.person.name, asker.person.surname)

    async def withdraw(self, asker: Asker, tournament: Tournament) -> None:
        asker.check_unmasked()
        await self._tournaments.change(tournament.id, lambda each: steps.withdraw(each, asker.person.id))

    async def remove(self, asker: Asker, tournament: Tournament, person: int) -> None:
        await self.check_runs_it(asker, tournament)
        if not tournament.is_in(person):
            raise Refusal("stale-tap")
        tournament = await self._tournaments.change(tournament.id, lambda each: steps.withdraw(each, person))
        if person != asker.person.id and (await self._people.get(person)).reachable:
            self._boards.tell(person, tournament, "you-were-removed")

    async def start(self, asker: Asker, tournament: Tournament) -> None:
        await self.check_runs_it(asker, tournament)
        self._sessions.check_capacity()
        await self._tournaments.start(tournament)

    async def stop(self, asker: Asker, tournament: Tournament) -> None:
        await self.check_runs_it(asker, tournament)
        await self._tournaments.change(tournament.id, lambda each: replace(each, stage="stopped"))

    async def check_runs_it(self, asker: Asker, tournament: Tournament) -> None:
        """Whoever opened it does, and so does any admin."""
        is_opener = asker.masked_as is None and asker.person.id == tournament.opener
        if not is_opener and not await self._members.is_admin(asker, tournament.place.chat):
            raise Refusal("organiser-only")
