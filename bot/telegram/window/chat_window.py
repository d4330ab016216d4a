"""The chat as a window on a session: which of a table's messages a change makes stale, and how urgently."""

import asyncio
from functools import partial

from bot.base.place import Place
from bot.base.tasks import now
from bot.sessions import windows
from bot.sessions.session import GameSession
from bot.sessions.uptime import Uptime
from bot.store.tables import MessageRow
from bot.tables.lobby import is_ready_to_deal
from bot.tables.table import Table
from bot.telegram.delivery.live_message import LiveMessage, Outcome, Posted, Receipt, Urgency
from bot.telegram.window.drawing import Drawing
from bot.telegram.window.messages import TableMessages, WindowParts, show_finale
from bot.telegram.window.presence import DoubleTaps, Floods, IdleTracker, OnPage
from bot.telegram.window.staleness import hand_mark, is_roll_called, lobby_mark, on_clock_first
from bot.telegram.window.temporary import StopWarnings, TemporaryMessages, follow_invitations
from games.engine.screen import Screen

# A chat that has refused us gets only what somebody is waiting for, and all else after this long.
SHUT_OUT_SECONDS = 60
# A lobby is taken to be out of sight after so many messages, or after so long for talk that we cannot hear.
OUT_OF_SIGHT_MESSAGES = 20
OUT_OF_SIGHT_SECONDS = 300


class ChatWindow:
    def __init__(self, session: GameSession, parts: WindowParts) -> None:
        state, painter = session.state, parts.painter
        self.receipts: dict[int, Receipt] = {}  # The latest, for each person's hand.
        self.idle_tracker = IdleTracker()
        self.double_taps = DoubleTaps()
        self.floods = Floods(painter)
        self._state = state
        self.messages = TableMessages(state, parts)
        self._parts = parts
        self._painter = painter
        self._give_up = session.give_up
        self.drawing = Drawing(state, self.messages, self.floods, parts)
        self._on_page = OnPage()
        self._sheets = TemporaryMessages(painter)
        self._warnings = StopWarnings(state, self.messages, painter)
        self._refused_at: dict[LiveMessage, float] = {}
        self._invitations = TemporaryMessages(painter)
        self._posted_at = now()  # The group's message, or at least not since.
        if not state.table.is_quiet:
            self._group()

    def show(self, change: windows.Change) -> None:
        match change:
            case windows.Committed(before, mover):
                self._follow(before, mover)
                self._end_old_turns()
            case windows.Resumed(dormant):
                self.redraw(dormant=dormant)
            case windows.Relocated():
                self._relocate()
            case windows.DraftChanged(person, awaited):
                self.mark_hand(person, Urgency.AWAITED if awaited else Urgency.OWN)
            case windows.TurnRestarted(person):
                # Even if it should be showing already, to learn whether it still can be.
                self._hand(person).showing = None
                self.mark_hand(person, Urgency.AWAITED)
            case windows.Attended(person, is_awaited):
                self._on_page.add(person)
                if not is_awaited:
                    self._painter.withdraw(self._hand(person))
                self._end_old_turns()
            case windows.HandedBack(person, is_renewed):
                self._take_back(person, is_renewed)
            case windows.WaitingForPeople():
                self.idle_tracker.wait_for(people=True)
            case windows.TimeIsShort(person):
                # Afresh: it must notify, and an edit succeeds even in a chat that its owner has cleared.
                self.mark_hand(person, Urgency.AWAITED, afresh=True)
            case windows.Overdue():
                self._show_overdue()
            case windows.Said(person, text):
                readers = (each for each in self._state.table.people if each not in self._on_page)
                self.drawing.remarks.add(readers, person, text)

    def has_shown(self, person: int) -> asyncio.Future[bool]:
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        def settle(outcome: Outcome) -> None:
            if not answer.done():
                answer.set_result(outcome is Outcome.SHOWN)

        if receipt := self.receipts.get(person):
            receipt.then(settle)
        else:
            answer.set_result(False)
        if self._state.table.people.get(person) in self._state.table.challengers:
            self.floods.watch_challenger(person, answer)
        return answer

    async def warn_of_stop(self) -> None:
        await self._warnings.wait_until_shown()

    def uptime_for(self, person: int) -> Uptime:
        return self._parts.uptime

    async def show_ending(self) -> None:
        self._sheets.withdraw()
        await show_finale(self._state, self.messages, self._parts)

    def adopt(self, rows: list[MessageRow]) -> None:
        """Go on in messages that are already there: after a restart, or a menu that becomes the lobby."""
        for row in rows:
            posted = Posted(row.message, bool(row.photo))
            if row.reminder:
                self._warnings.adopt(Place(row.chat), posted)
                continue
            message = self._hand(row.chat) if row.chat in self._state.table.people else self._group()
            if message and message.place.chat == row.chat:
                message.posted = posted
                if row.replacing:
                    self._mark(message, Urgency.SPARE, afresh=True)
            elif row.chat > 0:  # The hand of someone who has left.
                self._painter.discard(Place(row.chat), posted)

    def turn_to(self, person: int, page: str) -> None:
        self.drawing.turn_to(person, page)
        self._mark(self._group() or self._hand(person), Urgency.AWAITED)

    def post_sheet(self, place: Place, screen: Screen) -> None:
        """A score that they asked for, which would mislead once the match is over."""
        self._sheets.post(place, lambda: screen)

    def keep_in_sight(self, person: int, asked_in: Place) -> None:
        """What they asked for goes under their hand, which follows it now if they are there to move."""
        self.idle_tracker.bury(person)
        if asked_in.private and self._state.table.is_on_clock(person):
            self.send_hand(person, asked_in)

    def notice_tap(self, person: int) -> None:
        self._on_page.notice_tap(person)

    def notice_refused_tap(self, person: int, tapped: Posted | None) -> None:
        """They may be looking at an old frame, or at a copy that an unanswered call left below their hand."""
        hand = self._hand(person)
        if tapped and hand.posted and tapped.message > hand.posted.message:
            self._painter.discard(hand.place, tapped)
            self.send_hand(person, hand.place)
        else:
            self.mark_hand(person, Urgency.OWN)

    def notice_flood(self, person: int) -> None:
        self.floods.notice(person)
        if self.messages.group and self.floods.wait_at(self._state.table):
            self._mark(self.messages.group, Urgency.TABLE)

    def redraw(self, *, dormant: bool = False) -> None:
        """Every message. Those of a dormant table give way to tables where people are playing."""
        table = self._state.table
        if table.ending:
            return
        self._refused_at.clear()
        urgent = Urgency.OWN if dormant else Urgency.AWAITED
        for person, seat in table.people.items():
            if table.seats[seat].arrival != "expected":
                needed = table.in_lobby or table.turn.claim or seat in (table.on_clock, *table.turn.others)
                self.mark_hand(person, urgent if needed else Urgency.SPARE)
        if self.messages.group:
            self._mark(self.messages.group, Urgency.SPARE if dormant else Urgency.TABLE)

    def mark_hand(self, person: int, urgency: Urgency, *, afresh: bool = False) -> None:
        if person in self._on_page or person not in self._state.table.people:
            return
        if afresh:
            self.idle_tracker.unbury(person)
        if receipt := self._mark(self._hand(person), urgency, afresh):
            self.receipts[person] = receipt

    def send_hand(self, person: int, asked_in: Place) -> None:
        """Afresh, and to the topic that they asked in, if their private chat has topics."""
        self.notice_tap(person)
        if asked_in.chat == person and person in self._state.table.people:
            self._hand(person).place = asked_in
        self.mark_hand(person, Urgency.AWAITED, afresh=True)

    def mark_table(self, *, afresh: bool = False) -> None:
        """The group's message, or in a private game the only one. Friends have none."""
        if self._state.table.circle:
            return
        self._mark(self._group() or self._hand(self._state.table.place.chat), Urgency.AWAITED, afresh)
        if afresh:
            self._posted_at = now()

    def _group(self) -> LiveMessage | None:
        """A tournament's quiet table gets one only once somebody asks for it."""
        place = self._state.table.board
        if self.messages.group is None and place:
            self.messages.group = LiveMessage(place, self.drawing.group, self._report)
        return self.messages.group

    def _is_out_of_sight(self, group: LiveMessage) -> bool:
        is_old = now() - self._posted_at > OUT_OF_SIGHT_SECONDS
        return is_old or self._painter.messages_below(group) >= OUT_OF_SIGHT_MESSAGES

    def _follow(self, before: Table | None, mover: int | None) -> None:
        """Mark what the step from `before` has made stale."""
        table = self._state.table
        self.drawing.drop_outdated_pages()
        if before is None or before.in_lobby:
            self._parts.results.count_ready(before, table)
        for person in self.messages.hands.keys() - table.people.keys():
            self._drop_hand(person)
        if before is None or before.awaited != table.awaited:
            self.idle_tracker.wait_for(people=not table.in_play or table.halted)
        for person in self._warnings.follow(before):
            self.idle_tracker.bury(person)
        follow_invitations(self._invitations, before, table)
        if table.in_lobby:
            self._follow_lobby(before)
        elif table.in_play and before and before.dealt:
            self._follow_match(before, mover)
        elif table.in_play:
            self._follow_deal()

    def _follow_lobby(self, before: Table | None) -> None:
        table = self._state.table
        if table.circle and is_ready_to_deal(table):
            return
        self.mark_table(afresh=is_roll_called(before, table))
        for person in table.people:
            if mark := lobby_mark(before, table, person, self.idle_tracker.has_drifted(person)):
                self.mark_hand(person, mark.urgency, afresh=mark.afresh)

    def _follow_deal(self) -> None:
        table, group = self._state.table, self.messages.group
        for person, _seat in on_clock_first(table):
            afresh = not table.club.is_solo or self.idle_tracker.is_buried(person)
            self.mark_hand(person, Urgency.AWAITED, afresh=afresh)
        if group:
            self._mark(group, Urgency.TABLE, afresh=self._is_out_of_sight(group))

    def _follow_match(self, before: Table, mover: int | None) -> None:
        for person, seat in on_clock_first(self._state.table):
            self._follow_hand(before, person, seat, mover)
        if self.messages.group:
            self._mark(self.messages.group, Urgency.TABLE)

    def _follow_hand(self, before: Table, person: int, seat: int, mover: int | None) -> None:
        table = self._state.table
        if seat >= len(before.seats):
            self.mark_hand(person, Urgency.AWAITED, afresh=True)
            return
        if mark := hand_mark(before, table, seat, mover, self.idle_tracker.has_drifted(person)):
            self.mark_hand(person, mark.urgency, afresh=mark.afresh)
        # With no gaps at all the bot is being driven by a program, which has no fingers.
        if table.seats[seat].own_moves > before.seats[seat].own_moves and self._painter.pace.dm_gap:
            self.double_taps.notice_move(person, self.receipts[person] if seat == table.on_clock else None)

    def _end_old_turns(self) -> None:
        """The hand of someone on the page is left alone, but must not go on saying that it is their turn."""
        table = self._state.table
        for person, seat in table.people.items() if table.in_play else ():
            is_outdated = self.drawing.may_be_asking(person) and not table.is_waiting_for(seat)
            if is_outdated and person in self._on_page:
                self._mark(self._hand(person), Urgency.OWN)

    def _take_back(self, person: int, is_renewed: bool) -> None:
        self._on_page.discard(person)
        if self._state.table.in_play and person in self._state.table.people:
            self.mark_hand(person, Urgency.AWAITED, afresh=is_renewed)

    def _show_overdue(self) -> None:
        table = self._state.table
        self.redraw()
        if not table.club.is_solo and table.on_clock is not None:
            self.mark_hand(table.seats[table.on_clock].person or 0, Urgency.AWAITED, afresh=True)

    def _relocate(self) -> None:
        if self.messages.group:
            self.messages.group.move_to(self._state.table.place)
        self.redraw()

    def _mark(self, message: LiveMessage, urgency: Urgency, afresh: bool = False) -> Receipt | None:
        refused_at = self._refused_at.get(message)
        if urgency > Urgency.AWAITED and refused_at is not None and now() < refused_at + SHUT_OUT_SECONDS:
            return None
        if afresh:
            self.messages.note_replacing(message)
        return self._painter.mark(message, urgency, afresh=afresh)

    def _hand(self, person: int) -> LiveMessage:
        hands = self.messages.hands
        if person not in hands:
            own = self._state.table.place
            place = own if own.chat == person else Place(person)
            hands[person] = LiveMessage(place, partial(self.drawing.hand, person), self._report, is_hand=True)
        return hands[person]

    def _drop_hand(self, person: int) -> None:
        hand = self.messages.drop_hand(person)
        self._painter.remove(hand)
        self._refused_at.pop(hand, None)
        self.receipts.pop(person, None)

    def _report(self, message: LiveMessage, outcome: Outcome) -> None:
        table = self._state.table
        if outcome is Outcome.SHOWN:
            self._refused_at.pop(message, None)
            self.messages.save()
            if message is self.messages.group and self.drawing.drop_old_link(message.posted):
                self._mend_links()
            if message.is_hand and self.floods.is_told and not self.floods.wait_at(table):
                self.mark_table()
        elif outcome is Outcome.REFUSED:
            self._refused_at[message] = now()
            if table.in_lobby and message.place == table.board and not message.posted:
                self._parts.tasks.start(self._give_up("shut-out"))
        elif outcome is Outcome.BROKEN:
            self._parts.tasks.start(self._give_up("fault"))

    def _mend_links(self) -> None:
        """The table has been posted afresh, and the hands link to the old one."""
        if self._state.table.in_play:
            for person, hand in self.messages.hands.items():
                if person not in self._on_page:
                    self._mark(hand, Urgency.SPARE)


def chat_window(session: GameSession) -> ChatWindow:
    return session.windows.find(ChatWindow)
