"""One chat's people: they open a table, play what they are shown, and now and then misbehave."""

import asyncio
from collections import deque
from math import inf

from bot.chat.buttons import read
from tests.simulation.fingers import YOUR_TURN, buttons, game_buttons, next_taps

NAMES = ("Аня", "Аня", "<b>Борис</b>", "שרה", "🙂🙂", "Vera & Co", "Глеб" * 16, "👉🏆", "\u202eanna")
SHORT = {"target": "6", "announce": "auto", "cap": "3", "specials": "once", "hands": "5"}
ASIDES = ("/table", "/hand", "/score", "/join", "/pause", "/resume", "/leave", "/stats", "/rules", "/new")


class Party:
    def __init__(self, rig, witness, game, rng):
        self.rig, self.telegram, self.witness, self.game, self.rng = rig, rig.telegram, witness, game, rng
        alone = rng.random() < 0.2
        count = 1 if alone else rng.randint(1, min(game.seats[-1], rng.choice((2, 3, 5))))
        language = rng.choice(("ru", "en"))
        self.people = [self.telegram.add_person(rng.choice(NAMES), language=language) for _ in range(count)]
        self.admin = self.telegram.add_person("Админ", language=language)
        self.topic = 7 if not alone and rng.random() < 0.2 else None
        self.chats = [self.people[0].dm]
        if not alone:
            self.chats = [
                self.telegram.add_group("Семья <3", self.people, [self.admin], forum=bool(self.topic))
            ]
            self.telegram.add_bot(self.chat, self.admin)
        self.unruly = True
        # Most parties tire of a match of many hundreds of moves, which leaves time for more matches.
        self.stamina = inf if rng.random() < 0.08 else rng.randint(30, 160)
        self.news = {person.id: asyncio.Event() for person in self.people}
        self.seen = deque(maxlen=30)  # Buttons that were once on somebody's screen.

    def __str__(self):
        """For a report on a stuck table: what its people are looking at."""
        if self.dealt and not self.table:
            return ""
        chats = (self.chat, *(person.dm for person in self.people))
        last = [
            message for chat in chats for message in [m for m in chat.messages.values() if m.buttons][-3:]
        ]
        return "\n".join(
            f"{each.chat} {each.id} {each.text[:80]!r} {[b.text for b in buttons(each)]}" for each in last
        )

    @property
    def chat(self):
        return self.chats[-1]

    @property
    def tables(self):
        """For deciding what to do next about the evening as a whole. Moves go by the screens alone."""
        sessions = self.rig.sessions
        return (
            []
            if sessions is None
            else [session.table for chat in self.chats for session in sessions.of(chat.id)]
        )

    @property
    def table(self):
        return next(iter(self.tables), None)

    @property
    def dealt(self):
        ids = [chat.id for chat in self.chats]
        return self.rig.rows(
            f"SELECT id, open FROM tables WHERE chat IN ({','.join('?' * len(ids))}) "
            "AND id IN (SELECT table_id FROM moves WHERE number = 0)",
            *ids,
        )

    def say(self, person, text, chat=None):
        chat = chat or self.chat
        if not person.deactivated and not (chat.person and person.blocked):
            self.telegram.say(person, chat, text, topic=self.topic if chat is self.chat else None)

    def tap(self, person, message, data):
        self.witness.tapped(person, data)
        return self.telegram.tap(person, message, data)

    async def gather(self):
        """Commands get lost in the faults, so they are given again until the cards are out."""
        options = {option.name: self.rng.choice(option.values) for option in self.game.options}
        options |= {name: value for name, value in SHORT.items() if name in options} | {
            "clock": self.rng.choice(("20", "60", "60", "off"))
        }
        typed = " ".join(f"{name}={value}" for name, value in options.items())
        while not self.dealt and not all(person.deactivated for person in self.people):
            host = next(person for person in self.people if not person.deactivated)
            steps = [(host, f"/new {self.game.id} {typed}", None)]
            steps += [(person, "/join", None) for person in self.people if person is not host or self.table]
            steps += [(person, "/start", person.dm) for person in self.people]
            steps += [(host, "/addbot simple", None)] * self.rng.randint(0, 2) + [(host, "/deal", None)] * 2
            for step in steps:
                if not self.dealt:
                    self.say(*step)
                    await asyncio.sleep(self.rng.uniform(0, 3))
            await asyncio.sleep(20)

    async def play(self, person):
        while True:
            await self.news[person.id].wait()
            await asyncio.sleep(self.rng.expovariate(1) if self.rng.random() > 0.005 * self.unruly else 70)
            self.news[person.id].clear()
            hand = next((each for each in reversed(person.dm.messages.values()) if game_buttons(each)), None)
            if hand and not person.deactivated and not person.blocked:
                await self._answer(person, hand)

    async def _answer(self, person, hand):
        shown = game_buttons(hand)
        self.seen.append((hand, self.rng.choice(buttons(hand)).data))
        if "doubt" in shown and self.rng.random() < 0.15:
            self.tap(person, hand, shown["doubt"].data)
        elif YOUR_TURN in hand.text:
            for data in next_taps(hand, self.rng):
                self.tap(person, hand, data)
                if self.unruly and self.rng.random() < 0.05:
                    self.tap(person, hand, data)
            # A tap that was lost or refused brings no news, so look again.
            asyncio.get_running_loop().call_later(8, self.news[person.id].set)
        elif "believe" in shown and self.rng.random() < 0.5:
            self.tap(person, hand, shown["believe"].data)

    def misbehave(self):
        person, luck = self.rng.choice(self.people), self.rng.random()
        if luck < 0.4 and self.seen:
            hand, data = self.rng.choice(self.seen)
            forged = ":".join((*read(data)[:2], self.rng.choice(("h", "c1", "d0")), read(data).rest))
            self.tap(self.rng.choice((person, self.admin)), hand, self.rng.choice((data, forged)))
        elif luck < 0.93:
            self.say(person, self.rng.choice(ASIDES), self.rng.choice((self.chat, person.dm)))
        else:
            self.say(self.rng.choice((person, self.admin)), "/stop")

    def rally(self):
        """Whoever can comes back and plays on. With nobody able or willing, the admin closes the table."""
        for table in self.tables[:1]:
            self._rally_at(table)

    def _rally_at(self, table):
        able = [person for person in self.people if person.id in table.people and not person.deactivated]
        # A /new in a supergroup that the bot has yet to hear of leaves a party with two tables.
        if not able or table.moves > self.stamina or self.tables[1:]:
            self.say(self.admin if self.chat.person is None else self.people[0], "/stop")
        for person in able:
            self.news[person.id].set()
            if table.seats[table.people[person.id]].away:
                self.say(person, "/join", person.dm)
            if table.paused:
                self.say(person, "/resume", person.dm)
            if not any(game_buttons(each) for each in person.dm.messages.values()):
                self.say(person, "/hand", person.dm)
        if table.in_lobby and self.dealt:
            self.say(self.admin if self.chat.person is None else self.people[0], "/stop")
