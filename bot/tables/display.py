"""A table's messages: which of them a change makes stale, and how urgently."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.delivery.canvas import Canvas, Outcome, Place, Posted, Receipt, Urgency
from bot.errands import now
from bot.store import tables as stored
from bot.store.database import NotStored
from bot.store.tables import MessageRow
from bot.tables import screens
from bot.tables.attention import Attention
from bot.tables.house import House
from bot.tables.scene import Scene, awaited
from bot.tables.table import Table
from games.engine.screen import Screen

# A chat that has refused us gets only what somebody is waiting for, and all else after this long.
SHUT_OUT_SECONDS = 60


class Display:
    def __init__(self, house: House, scene: Scene, give_up: Callable[[bool], None]) -> None:
        """`give_up` is told that the table cannot be shown: by a fault of ours, or else by the chat's."""
        self._house = house
        self._scene = scene
        self._give_up = give_up
        self._attention = Attention()
        self._group: Canvas | None = None
        self._hands: dict[int, Canvas] = {}
        self._reminder: Canvas | None = None
        self._refused_at: dict[Canvas, float] = {}
        self._replacing: dict[Canvas, Posted] = {}
        self._linked: Posted | None = None  # The group's message, as the hands know it.
        self._saved: list[MessageRow] = []
        self.receipts: dict[int, Receipt] = {}  # The latest, for each person's hand.
        self.closed = False
        if not scene.table.place.private:
            self._group = Canvas(scene.table.place, self._draw_group, self._report)

    def _draw_group(self) -> Screen:
        return screens.in_group(self._scene, self._house.username)

    def _draw_hand(self, person: int) -> Screen:
        posted = self._group.posted if self._group else None
        self._linked = self._linked or posted
        return screens.in_private(self._scene, person, self._house.username, posted and posted.message)

    def _hand(self, person: int) -> Canvas:
        if person not in self._hands:
            self._hands[person] = Canvas(Place(person), partial(self._draw_hand, person), self._report)
        return self._hands[person]

    def adopt(self, messages: list[MessageRow]) -> None:
        """Go on in messages that are already there: after a restart, or a menu that becomes the lobby."""
        for chat, reminder, message, photo, replacing in messages:
            posted = Posted(message, bool(photo))
            canvas = self._hand(chat) if chat in self._scene.table.people and not reminder else self._group
            if canvas and canvas.place.chat == chat:
                canvas.posted = posted
                if replacing:
                    # Its successor may be sitting below it, with an id that we never learned.
                    self._mark(canvas, Urgency.SPARE, afresh=True)
            elif chat > 0:
                self._house.notices.remove(Place(chat), posted)

    def follow(self, before: Table | None, mover: int | None = None) -> None:
        """Mark what the step from `before` has made stale."""
        table = self._scene.table
        for person in self._hands.keys() - table.people.keys():
            self._drop_hand(person)
        new_turn = before is None or awaited(before) != awaited(table)
        if new_turn:
            self._drop_reminder()
            self._attention.wait_for(people=not table.in_play or table.halted)
        if table.in_lobby:
            self._follow_lobby(before)
        elif table.in_play and before:
            self._follow_match(before, mover, new_turn)

    def _drop_hand(self, person: int) -> None:
        canvas = self._hands.pop(person)
        self._house.painter.remove(canvas)
        self._refused_at.pop(canvas, None)
        self._replacing.pop(canvas, None)
        self.receipts.pop(person, None)

    def _follow_lobby(self, before: Table | None) -> None:
        table = self._scene.table
        self.mark_table()
        for person, seat in table.people.items():
            earlier = before.seats[before.people[person]] if before and person in before.people else None
            if table.seats[seat].arrival == "invited" and not (earlier and earlier.arrival == "invited"):
                self.mark_hand(person, Urgency.AWAITED, afresh=True)
            elif table.seats[seat].arrival == "here":
                self.mark_hand(person, Urgency.OWN)

    def _follow_match(self, before: Table, mover: int | None, new_turn: bool) -> None:
        table, dealing = self._scene.table, not before.dealt
        for person, seat in table.people.items():
            may_challenge = seat in table.challengers
            if new_turn and (seat == table.on_clock or (may_challenge and table.slow)):
                afresh = bool(self._group) if dealing else self._attention.has_drifted(person)
                self.mark_hand(person, Urgency.AWAITED, afresh=afresh)
            elif dealing:
                self.mark_hand(person, Urgency.OWN, afresh=bool(self._group))
            elif table.held and not before.held:
                self.mark_hand(person, Urgency.OWN if seat == table.turn.seat else Urgency.SPARE)
            elif mover is None or may_challenge:
                self.mark_hand(person, Urgency.AWAITED)
            else:
                self.mark_hand(person, Urgency.OWN if seat == mover or not self._group else Urgency.SPARE)
        if self._group:
            self._mark(self._group, Urgency.TABLE)

    def redraw(self, *, dormant: bool = False) -> None:
        """Every message. Those of a dormant table give way to tables where people are playing."""
        table = self._scene.table
        self._refused_at.clear()
        for person, seat in table.people.items():
            if table.seats[seat].arrival != "expected":
                needed = table.in_lobby or table.turn.claim or seat == table.on_clock
                urgent = Urgency.OWN if dormant else Urgency.AWAITED
                self.mark_hand(person, urgent if needed else Urgency.SPARE)
        if self._group:
            self._mark(self._group, Urgency.SPARE if dormant else Urgency.TABLE)

    def mark_hand(self, person: int, urgency: Urgency, *, afresh: bool = False) -> None:
        if receipt := self._mark(self._hand(person), urgency, afresh):
            self.receipts[person] = receipt

    def redraw_hand(self, person: int) -> None:
        """Even if it should be showing already, to learn whether it still can be."""
        self._hand(person).showing = None
        self.mark_hand(person, Urgency.AWAITED)

    def mark_table(self, *, afresh: bool = False) -> None:
        """The group's message, or in a private game the only one."""
        self._mark(self._group or self._hand(self._scene.table.place.chat), Urgency.AWAITED, afresh)

    def _mark(self, canvas: Canvas, urgency: Urgency, afresh: bool = False) -> Receipt | None:
        refused_at = self._refused_at.get(canvas)
        if urgency > Urgency.AWAITED and refused_at is not None and now() < refused_at + SHUT_OUT_SECONDS:
            return None
        if afresh and canvas.posted:
            self._replacing[canvas] = canvas.posted
            self._house.errands.start(self._save_messages())
        return self._house.painter.mark(canvas, urgency, afresh=afresh)

    def relocate(self) -> None:
        place = self._scene.table.place
        if self._group and self._group.place != place:
            self._group.place, self._group.posted, self._group.showing = place, None, None
        if not self._scene.table.ending:
            self.redraw()

    def notice_touch(self, person: int) -> None:
        self._attention.touch(person)

    def wait_for_people(self) -> None:
        self._attention.wait_for(people=True)

    def remind(self, person: int, seconds: int) -> None:
        self._drop_reminder()
        screen = screens.reminder(self._scene.table, person, seconds)
        self._reminder = Canvas(Place(person), lambda: screen, self._report)
        self._house.painter.mark(self._reminder, Urgency.AWAITED)

    def _drop_reminder(self) -> None:
        if self._reminder:
            self._house.painter.remove(self._reminder)
            self._reminder = None

    async def show_ending(self) -> None:
        """The result as a new message, and the last frame in all the others."""
        table, painter = self._scene.table, self._house.painter
        result = self._post(screens.result, table.place) if table.dealt else None
        frames = [
            painter.mark(self._last_frame(canvas), Urgency.TABLE)
            for canvas in (self._group, *self._hands.values())
            if canvas and (canvas.posted or canvas is not self._group)
        ]
        outcome = await result.wait() if result else Outcome.SHOWN
        if outcome is Outcome.BROKEN:
            frames.append(self._post(screens.apology, table.place))
        elif outcome is not Outcome.SHOWN and self._group:
            frames += [self._post(screens.result, Place(person)) for person in self._scene.table.people]
        for receipt in frames:
            await receipt.wait()

    def _last_frame(self, canvas: Canvas) -> Canvas:
        canvas.edit_only = True
        return canvas

    def _post(self, screen: Callable[[Table, Place], Screen], place: Place) -> Receipt:
        canvas = Canvas(place, lambda: screen(self._scene.table, place))
        return self._house.painter.mark(canvas, Urgency.AWAITED)

    def _report(self, canvas: Canvas, outcome: Outcome) -> None:
        if outcome is Outcome.SHOWN:
            self._refused_at.pop(canvas, None)
            if self._messages() != self._saved:
                self._house.errands.start(self._save_messages())
            if canvas is self._group and self._linked not in (None, canvas.posted):
                self._mend_links()
        elif outcome is Outcome.REFUSED and canvas is not self._reminder:
            self._refused_at[canvas] = now()
            if self._scene.table.in_lobby and canvas.place == self._scene.table.place and not canvas.posted:
                self._give_up(False)
        elif outcome is Outcome.BROKEN:
            self._give_up(True)

    def _mend_links(self) -> None:
        """The table has been posted afresh, and the hands link to the old one."""
        self._linked = None
        for canvas in self._hands.values() if self._scene.table.in_play else ():
            self._mark(canvas, Urgency.SPARE)

    def _messages(self) -> list[MessageRow]:
        return [
            MessageRow(
                canvas.place.chat,
                canvas is self._reminder,
                *canvas.posted,
                self._replacing.get(canvas) == canvas.posted,
            )
            for canvas in (self._group, self._reminder, *self._hands.values())
            if canvas and canvas.posted
        ]

    async def _save_messages(self) -> None:
        # If this fails it is tried again after the next redraw. At worst a restart posts a message twice.
        with suppress(NotStored):
            async with self._house.database.transaction() as transaction:
                messages = self._messages()
                if not self.closed and messages != self._saved:
                    await stored.save_messages(transaction, self._scene.table.id, messages)
            self._saved = messages
