"""The chat as a window on a session: which of a table's messages a change makes stale, and how urgently."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.chat import screens
from bot.chat.attention import Attention
from bot.chat.lobby_pages import DEAL_PAGE
from bot.chat.messages import TableMessages
from bot.delivery.canvas import Canvas, Outcome, Posted, Receipt, Urgency
from bot.delivery.painter import Painter
from bot.place import Place
from bot.sessions import changes
from bot.sessions.session import GameSession
from bot.sessions.state import SessionState
from bot.sessions.uptime import Uptime
from bot.store.tables import MessageRow
from bot.tables.lobby import stragglers
from bot.tables.table import Reason, Table
from bot.tasks import now
from games.engine.screen import Screen

# A chat that has refused us gets only what somebody is waiting for, and all else after this long.
SHUT_OUT_SECONDS = 60


class ChatWindow:
    def __init__(
        self,
        state: SessionState,
        messages: TableMessages,
        painter: Painter,
        uptime: Uptime,
        username: str,
        give_up: Callable[[Reason], object],
    ) -> None:
        self.page = ""  # Of the lobby.
        self.receipts: dict[int, Receipt] = {}  # The latest, for each person's hand.
        self._state = state
        self._messages = messages
        self._painter = painter
        self._uptime = uptime
        self._username = username
        self._give_up = give_up
        self._attention = Attention()
        self._refused_at: dict[Canvas, float] = {}
        self._linked: Posted | None = None  # The group's message, as the hands know it.
        if not state.table.place.private:
            messages.group = Canvas(state.table.place, self._draw_group, self._report)

    def show(self, change: changes.Change) -> None:
        match change:
            case changes.Committed(before, mover):
                self._follow(before, mover)
            case changes.Resumed(dormant):
                self.redraw(dormant=dormant)
            case changes.Relocated():
                self._relocate()
            case changes.DraftChanged(person, awaited):
                self.mark_hand(person, Urgency.AWAITED if awaited else Urgency.OWN)
            case changes.TurnRestarted(person):
                # Even if it should be showing already, to learn whether it still can be.
                self._hand(person).showing = None
                self.mark_hand(person, Urgency.AWAITED)
            case changes.WaitingForPeople():
                self._attention.wait_for(people=True)
            case changes.TimeIsShort(person, seconds):
                self._remind(person, seconds)
            case changes.Overdue():
                self.redraw()

    def has_shown(self, person: int) -> asyncio.Future[bool]:
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if receipt := self.receipts.get(person):
            receipt.then(lambda outcome: answer.set_result(outcome is Outcome.SHOWN))
        else:
            answer.set_result(False)
        return answer

    def uptime_for(self, person: int) -> Uptime:
        return self._uptime

    async def show_ending(self) -> None:
        """The result as a new message, and the last frame in all the others."""
        table, group = self._state.table, self._messages.group
        result = self._post(screens.result, table.place) if table.dealt else None
        posted_group = [group] if group and group.posted else []
        frames = [self._last_frame(message) for message in (*posted_group, *self._messages.hands.values())]
        outcome = await result.wait() if result else Outcome.SHOWN
        if outcome is Outcome.BROKEN:
            frames.append(self._post(screens.apology, table.place))
        elif outcome is not Outcome.SHOWN and group:
            frames += [self._post(screens.result, Place(person)) for person in self._state.table.people]
        for receipt in frames:
            await receipt.wait()

    def adopt(self, rows: list[MessageRow]) -> None:
        """Go on in messages that are already there: after a restart, or a menu that becomes the lobby."""
        for row in rows:
            posted = Posted(row.message, bool(row.photo))
            is_hand = row.chat in self._state.table.people and not row.reminder
            message = self._hand(row.chat) if is_hand else self._messages.group
            if message and message.place.chat == row.chat and not row.reminder:
                message.posted = posted
                if row.replacing:
                    self._mark(message, Urgency.SPARE, afresh=True)
            elif row.chat > 0:
                self._painter.remove(Canvas(Place(row.chat), lambda: Screen(""), posted=posted))

    def turn_to(self, page: str) -> None:
        self.page = page
        self.mark_table()

    def notice_touch(self, person: int) -> None:
        self._attention.touch(person)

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
        if self._messages.group:
            self._mark(self._messages.group, Urgency.SPARE if dormant else Urgency.TABLE)

    def mark_hand(self, person: int, urgency: Urgency, *, afresh: bool = False) -> None:
        if receipt := self._mark(self._hand(person), urgency, afresh):
            self.receipts[person] = receipt

    def mark_table(self, *, afresh: bool = False) -> None:
        """The group's message, or in a private game the only one."""
        message = self._messages.group or self._hand(self._state.table.place.chat)
        self._mark(message, Urgency.AWAITED, afresh)

    def _follow(self, before: Table | None, mover: int | None) -> None:
        """Mark what the step from `before` has made stale."""
        table = self._state.table
        if self.page == DEAL_PAGE and not (table.in_lobby and stragglers(table)):
            self.page = ""
        for person in self._messages.hands.keys() - table.people.keys():
            self._drop_hand(person)
        if before is None or before.awaited != table.awaited:
            self._drop_reminder()
            self._attention.wait_for(people=not table.in_play or table.halted)
        if table.in_lobby:
            self._follow_lobby(before)
        elif table.in_play and before:
            self._follow_match(before, mover)

    def _follow_lobby(self, before: Table | None) -> None:
        table = self._state.table
        self.mark_table()
        earlier = {sitter.person: sitter.arrival for sitter in before.seats} if before else {}
        for person, seat in table.people.items():
            arrival = table.seats[seat].arrival
            if arrival == "invited" and earlier.get(person) != "invited":
                self.mark_hand(person, Urgency.AWAITED, afresh=True)
            elif arrival == "here":
                self.mark_hand(person, Urgency.OWN)

    def _follow_match(self, before: Table, mover: int | None) -> None:
        table, group = self._state.table, self._messages.group
        new_turn, dealing = before.awaited != table.awaited, not before.dealt
        for person, seat in table.people.items():
            may_challenge = seat in table.challengers
            if new_turn and (seat == table.on_clock or (may_challenge and table.slow)):
                afresh = bool(group) if dealing else self._attention.has_drifted(person)
                self.mark_hand(person, Urgency.AWAITED, afresh=afresh)
            elif dealing:
                self.mark_hand(person, Urgency.OWN, afresh=bool(group))
            elif table.held and not before.held:
                self.mark_hand(person, Urgency.OWN if seat == table.turn.seat else Urgency.SPARE)
            elif mover is None or may_challenge or seat in (table.on_clock, *table.turn.others):
                self.mark_hand(person, Urgency.AWAITED)
            else:
                self.mark_hand(person, Urgency.OWN if seat == mover or not group else Urgency.SPARE)
        if group:
            self._mark(group, Urgency.TABLE)

    def _relocate(self) -> None:
        group, place = self._messages.group, self._state.table.place
        if group and group.place != place:
            group.place, group.posted, group.showing = place, None, None
        self.redraw()

    def _mark(self, message: Canvas, urgency: Urgency, afresh: bool = False) -> Receipt | None:
        refused_at = self._refused_at.get(message)
        if urgency > Urgency.AWAITED and refused_at is not None and now() < refused_at + SHUT_OUT_SECONDS:
            return None
        if afresh:
            self._messages.note_replacing(message)
        return self._painter.mark(message, urgency, afresh=afresh)

    def _hand(self, person: int) -> Canvas:
        hands = self._messages.hands
        if person not in hands:
            hands[person] = Canvas(Place(person), partial(self._draw_hand, person), self._report)
        return hands[person]

    def _drop_hand(self, person: int) -> None:
        hand = self._messages.drop_hand(person)
        self._painter.remove(hand)
        self._refused_at.pop(hand, None)
        self.receipts.pop(person, None)

    def _draw_group(self) -> Screen:
        return screens.in_group(self._state, self.page, self._username)

    def _draw_hand(self, person: int) -> Screen:
        posted = self._messages.group.posted if self._messages.group else None
        self._linked = self._linked or posted
        return screens.in_private(self._state, self.page, person, self._username, posted and posted.message)

    def _remind(self, person: int, seconds: int) -> None:
        self._drop_reminder()
        screen = screens.reminder(self._state.table, person, seconds)
        self._messages.reminder = Canvas(Place(person), lambda: screen, self._report)
        self._painter.mark(self._messages.reminder, Urgency.AWAITED)

    def _drop_reminder(self) -> None:
        if self._messages.reminder:
            self._painter.remove(self._messages.reminder)
            self._messages.reminder = None

    def _last_frame(self, message: Canvas) -> Receipt:
        message.edit_only = True
        return self._painter.mark(message, Urgency.TABLE)

    def _post(self, screen: Callable[[Table, Place], Screen], place: Place) -> Receipt:
        message = Canvas(place, lambda: screen(self._state.table, place))
        return self._painter.mark(message, Urgency.AWAITED)

    def _report(self, message: Canvas, outcome: Outcome) -> None:
        table = self._state.table
        if outcome is Outcome.SHOWN:
            self._refused_at.pop(message, None)
            self._messages.save()
            if message is self._messages.group and self._linked not in (None, message.posted):
                self._mend_links()
        elif outcome is Outcome.REFUSED and message is not self._messages.reminder:
            self._refused_at[message] = now()
            if table.in_lobby and message.place == table.place and not message.posted:
                self._give_up("shut-out")
        elif outcome is Outcome.BROKEN:
            self._give_up("fault")

    def _mend_links(self) -> None:
        """The table has been posted afresh, and the hands link to the old one."""
        self._linked = None
        if self._state.table.in_play:
            for hand in self._messages.hands.values():
                self._mark(hand, Urgency.SPARE)


def chat_window(session: GameSession) -> ChatWindow:
    return session.windows.find(ChatWindow)
