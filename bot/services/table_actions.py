"""What a person can do at an open table besides moving, under the name that its button has in any window."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.services.access import Asker, Members
from bot.services.lobbies import Lobbies
from bot.sessions.session import GameSession
from bot.tables import lobby, play, substitutes
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.tables.terms import with_preset, with_term
from bot.text.headings import duration
from bot.text.names import voice_at
from games.engine.voice import Refusal

# Tells someone, by a text's key, what another person has done to their seat.
Notify: TypeAlias = Callable[[Occupant, Table, str], None]

# Each has the change, given the person, and the key of the words that confirm it.
_OWN_CHANGES: dict[str, tuple[Callable[[Table, int], Table], str]] = {
    "ready": (lobby.answer_roll_call, "seated"),
    "stand": (lobby.stand_up, "you-left"),
    "leave": (play.leave, "you-left"),
    "come-back": (play.come_back, "welcome-back"),
    "pause": (play.pause, "paused"),
    "resume": (play.resume, "playing-on"),
    "play-on": (play.play_on, "playing-on"),
    "count-it": (play.count_it, "table-stopped"),
    "keep-open": (play.keep_open, "playing-on"),
}
# The same for a host's changes to a lobby, which are given the button's argument.
_LOBBY_CHANGES: dict[str, tuple[Callable[[Table, str], Table], str]] = {
    "addbot": (lobby.add_computer, "computer-seated"),
    "level": (lobby.set_level, "term-level-{argument}"),
    "free": (lobby.remove, "seat-freed"),
    "pairs": (lobby.pair_up, "pairs-changed"),
    "preset": (lambda table, preset: with_preset(table, quick=preset == "quick"), ""),
    "term": (lambda table, term: with_term(table, *term.partition("=")[::2]), ""),
}


class TableActions:
    def __init__(self, members: Members, lobbies: Lobbies, notify: Notify) -> None:
        self._members = members
        self._lobbies = lobbies
        self._notify = notify
        self._longer: dict[str, Callable[[Asker, GameSession, str], Awaitable[str]]] = {
            "renew": self._renew_link,
            "stop": self._stop,
            "relieve": self._relieve,
            "absent": self._call_absent,
            "take-over": self._ask_for_seat,
            "admit": lambda *given: self._answer_latecomer(*given, agrees=True),
            "decline": lambda *given: self._answer_latecomer(*given, agrees=False),
        }

    async def do(self, action: str, asker: Asker, session: GameSession, argument: str = "") -> str:
        """Gives the key of the words that confirm it, if it has any."""
        if action in self._longer:
            return await self._longer[action](asker, session, argument)
        asker.check_unmasked()
        if action in _LOBBY_CHANGES:
            return await self._change_lobby(action, asker.person.id, session, argument)
        change, confirmation = _OWN_CHANGES[action]
        await session.change(lambda table: change(table, asker.person.id))
        await self._lobbies.seat_waiting_friends(session)
        return confirmation

    async def _change_lobby(self, action: str, host: int, session: GameSession, argument: str) -> str:
        change, confirmation = _LOBBY_CHANGES[action]
        before = session.table
        await session.change(lambda table: change(lobby.hold_deal(lobby.check_host(table, host)), argument))
        for occupant in before.seats:
            if action == "free" and occupant.key == argument and occupant.person != host:
                self._notify(occupant, before, "you-were-freed")
        await self._lobbies.seat_waiting_friends(session)
        return confirmation.format(argument=argument)

    async def _renew_link(self, asker: Asker, session: GameSession, _: str) -> str:
        token = self._lobbies.new_token()
        await session.change(lambda table: lobby.renew_link(lobby.check_host(table, asker.person.id), token))
        return "friends-link-renewed"

    async def _stop(self, asker: Asker, session: GameSession, argument: str) -> str:
        """With `second` it only joins a request, so that a late tap on a warning cannot open another."""
        if not argument and lobby.is_guest(session.table, asker.person.id) and not session.table.stopping:
            # Anyone may have been forwarded the link, and must not be able to close the host's lobby.
            return await self.do("leave", asker, session)
        is_admin = await self._members.is_admin_if_needed(asker, session.table)

        def asked(table: Table) -> Table:
            if argument == "second" and not table.stopping:
                raise Refusal("nobody-is-stopping")
            return play.ask_to_stop(table, asker.person.id, is_admin)

        table = await session.change(asked)
        return "table-stopped" if table.ending else "stop-counted"

    async def _relieve(self, asker: Asker, session: GameSession, overdue_move: str) -> str:
        """Hand the computer a seat that has been idle for a day."""

        def relieved(table: Table) -> Table:
            play.seat_of(table, asker.person.id)
            if not session.state.overdue or overdue_move != str(table.moves) or table.on_clock is None:
                raise Refusal("stale-tap")
            return table.with_occupant(table.on_clock, away=True)

        await session.change(relieved)
        return "seat-relieved"

    async def _call_absent(self, asker: Asker, session: GameSession, seat: str) -> str:
        is_admin = await self._members.is_admin_if_needed(asker, session.table)

        def called(table: Table) -> Table:
            if seat != str(table.on_clock):
                raise Refusal("stale-tap")
            changed = substitutes.call_absent(table, asker.person.id, is_admin)
            patience = substitutes.seconds_to_be_absent(table)
            has_missed = table.seats[int(seat)].misses > 0
            if not (is_admin or has_missed) and session.turn_seconds < patience:
                say = voice_at(table, asker.own_language)
                raise Refusal("too-soon-to-be-absent", time=duration(patience, say))
            return changed

        table = await session.change(called)
        return "stop-counted" if table.seat_changes.absence_votes else "seat-relieved"

    async def _ask_for_seat(self, asker: Asker, session: GameSession, seat: str) -> str:
        if not seat.isdecimal():
            raise Refusal("stale-tap")
        occupant = await self._lobbies.occupant(asker.person, session.table)
        await session.change(lambda table: substitutes.apply(table, occupant, int(seat)))
        return "applied"

    async def _answer_latecomer(self, asker: Asker, session: GameSession, key: str, *, agrees: bool) -> str:
        asking, person = session.table.seat_changes.request, asker.person.id
        table = await session.change(lambda table: substitutes.answer_applicant(table, person, key, agrees))
        if table.seat_changes.request:
            return "stop-counted"
        if asking and asking.occupant.person in table.people:
            self._notify(table.seat_changes.departed[-1].occupant, table, "your-seat-was-taken")
        elif asking:
            self._notify(asking.occupant, table, "not-admitted")
        return "answer-taken"
