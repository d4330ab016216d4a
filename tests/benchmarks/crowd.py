"""Simulated people who tap only what they have been shown, and a stopwatch on what they wait for."""

import asyncio
from math import log
from random import Random

from bot.base.tasks import BackgroundTasks, now
from bot.telegram.buttons import read
from bot.text.words import voice
from tests.benchmarks.stage import CALL_DELAY
from tests.simulation.fingers import YOUR_TURN, game_buttons, next_taps

MEAN_THOUGHT, THOUGHT_SIGMA = 4, 0.8
DOUBTS = 0.05
SECOND_TRY = 0.2  # After a tap that the bot took for a double one.


class Crowd:
    def __init__(self, telegram, groups, *, thinking):
        self._telegram = telegram
        self._tables = {group.id: table for table, group in groups.items() if not group.person}
        self._groups = groups
        self._errands = BackgroundTasks()
        self._thinking = thinking
        self._rng = Random(1)
        self._busy = set()
        self._answered = set()
        self._last_tap = {}
        self._stale_since = {}
        self._drawn_at = {}
        self.playing = True
        self.reset()
        telegram.watchers.append(self._see)

    def reset(self):
        self.taps = 0
        self.hand_waits = []
        self._table_lags = []

    @property
    def table_lags(self):
        return [*self._table_lags, *(now() - since for since in self._stale_since.values())]

    def _see(self, message):
        if message.chat.id in self._tables:
            table = self._tables[message.chat.id]
            self._drawn_at[table] = now()
            if since := self._stale_since.pop(table, None):
                self._table_lags.append(now() - since)
            return
        shown = game_buttons(message)
        stamps = {read(button.data)[1:3] for button in shown.values()}
        for table, stamp in stamps:
            if table not in self._groups:
                return
            if stamp[0] == "d" and message.text.startswith(YOUR_TURN):
                self._prompted(table, int(stamp[1:]), message)
            elif stamp[0] == "c" and (message, stamp) not in self._answered:
                self._answered.add((message, stamp))
                if not message.text.startswith(YOUR_TURN):
                    choice = "doubt" if self._rng.random() < DOUBTS else "believe"
                    self._after_thought(self._tap, message, shown[choice].data)

    def _prompted(self, table, decision, hand):
        # A last card is played for its holder after a beat, and that is no wait for the bot.
        tapped, moment = self._last_tap.get(table, (None, 0))
        if tapped is not None and tapped < decision:
            self.hand_waits += [now() - moment] if tapped == decision - 1 else []
            del self._last_tap[table]
            # The next hand is the proof that the tap was a move. The table may have shown it already.
            if not self._groups[table].person and self._drawn_at.get(table, 0) < moment + CALL_DELAY:
                self._stale_since.setdefault(table, moment)
        if hand not in self._busy:
            self._busy.add(hand)
            self._after_thought(self._move, table, hand)

    def _after_thought(self, deed, *arguments):
        mu = log(MEAN_THOUGHT) - THOUGHT_SIGMA**2 / 2
        thought = self._rng.lognormvariate(mu, THOUGHT_SIGMA) if self._thinking else 0
        asyncio.get_running_loop().call_later(thought, deed, *arguments)

    def _move(self, table, hand):
        self._busy.discard(hand)
        if hand.exists and hand.text.startswith(YOUR_TURN) and self.playing:
            for data in next_taps(hand, self._rng):
                tap = self._tap(hand, data)
            self._errands.start(self._follow(table, hand, tap, int(read(data).second[1:])))

    async def _follow(self, table, hand, tap, decision):
        """A tap's wait counts from the tap. A lay held for the game's own pause is left out."""
        self._last_tap[table] = (decision, tap.made_at)
        await tap.settled.wait()
        too_soon = tap.text == voice("ru")("too-soon")
        if (too_soon or (tap.text or "").startswith("⏳")) and self._last_tap.get(table) == (
            decision,
            tap.made_at,
        ):
            del self._last_tap[table]
        if too_soon:
            await asyncio.sleep(SECOND_TRY)
            self._move(table, hand)

    def _tap(self, hand, data):
        self.taps += 1
        return self._telegram.tap(hand.chat.person, hand, data)
