"""One chat's people: they open a table, play what they are shown, and now and then misbehave."""

import asyncio
from collections import deque
from math import inf

from bot.playground.chats import Message
from bot.tables.latecomers import has_free_chair
from bot.tables.lobby import company_of
from bot.tables.tournament import LEAST_PEOPLE
from bot.telegram.buttons import CLOSE, FORGET, TABLE, TALK, TOURNAMENT, read
from tests.simulation.fingers import YOUR_TURN, buttons, game_buttons, next_taps, premove_buttons

NAMES = ("Аня", "Аня", "<b>Борис</b>", "שרה", "🙂🙂", "Vera & Co", "Глеб" * 16, "👉🏆", "\u202eanna")
SHORT = {"target": "6", "announce": "auto", "cap": "3", "specials": "once", "hands": "5"}
ASIDES = ("/table", "/hand", "/score", "/join", "/pause", "/resume", "/leave", "/stats", "/rules", "/new")
ASIDES += ("/tables", "/history", "/history", "/stats today")


def _questions(chat, count=3):
    posted = (each for each in chat.messages.values() if each.buttons)
    return [each for each in posted if read(buttons(each)[-1].data or "").kind == CLOSE][-count:]


class Party:
    def __init__(self, rig, witness, game, rng, count=None, has_group=True):
        self.rig, self.telegram, self.witness, self.game, self.rng = rig, rig.telegram, witness, game, rng
        alone = count is None and rng.random() < 0.2
        count = count or (1 if alone else rng.randint(1, min(game.seats[-1], rng.choice((2, 3, 5)))))
        language = rng.choice(("ru", "en"))
        self.people = [self.telegram.add_person(rng.choice(NAMES), language=language) for _ in range(count)]
        self.admin = self.telegram.add_person("Админ", language=language)
        alone = alone or not has_group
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
        if self.is_done and not self.table:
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
    def clubs(self):
        return [chat.id for chat in self.chats]

    @property
    def dealt(self):
        ids = self.clubs
        return self.rig.rows(
            f"SELECT id, open FROM tables WHERE chat IN ({','.join('?' * len(ids))}) "
            "AND id IN (SELECT table_id FROM moves WHERE number = 0)",
            *ids,
        )

    @property
    def is_done(self):
        """With what it came for, or that is under way."""
        return bool(self.dealt)

    @property
    def has_no_use_for_a_lobby(self):
        return self.is_done or sum(table.in_lobby for table in self.tables) > 1

    def say(self, person, text, chat=None, table=None):
        chat, topic = chat or self.chat, table.place.topic if table else self.topic
        if not person.deactivated and not (chat.person and person.blocked):
            self.telegram.say(person, chat, text, topic=topic if chat is self.chat else None)

    def tap(self, person, message, data):
        self.witness.tapped(person, data)
        return self.telegram.tap(person, message, data)

    def forget(self, person):
        if not person.deactivated:
            self.tap(person, Message(1, person.dm), f"{FORGET}:{person.id}")

    def _terms(self, clocks):
        options = {option.name: self.rng.choice(option.values) for option in self.game.options}
        options |= {name: value for name, value in SHORT.items() if name in options}
        return " ".join(
            f"{name}={value}" for name, value in (options | {"clock": self.rng.choice(clocks)}).items()
        )

    async def gather(self):
        terms = self._terms(("20", "60", "60", "off"))
        options = dict(term.split("=") for term in terms.split())
        on_time = self.people[:2] if self.game.entry_under(options) else self.people
        await self._gather(on_time, terms, lambda: self.dealt)
        for person in self.people[len(on_time) :]:
            self.say(person, "/start", person.dm)
            await asyncio.sleep(self.rng.uniform(0, 10))
            self.say(person, "/join")

    async def _gather(self, people, typed, is_dealt):
        """Commands get lost in the faults, so they are given again until the cards are out."""
        while not is_dealt() and not all(person.deactivated for person in people):
            host = next(person for person in people if not person.deactivated)
            steps = [(host, f"/new {self.game.id} {typed}", None)]
            steps += [(person, "/join", None) for person in people if person is not host or self.table]
            steps += [(person, "/start", person.dm) for person in people]
            steps += [(host, "/addbot simple", None)] * self.rng.randint(0, 2) + [(host, "/deal", None)] * 2
            for step in steps:
                if not is_dealt():
                    self._say_and_specify(*step, kind=TABLE)
                    await asyncio.sleep(self.rng.uniform(0, 3))
            await asyncio.sleep(20)

    async def play(self, person):
        while True:
            await self.news[person.id].wait()
            await asyncio.sleep(self.rng.expovariate(1) if self.rng.random() > 0.005 * self.unruly else 70)
            self.news[person.id].clear()
            hands = {
                read(buttons(each)[-1].data or "").first: each
                for each in person.dm.messages.values()
                if game_buttons(each)
            }
            for hand in hands.values() if not person.deactivated and not person.blocked else ():
                await self._answer(person, hand)

    async def _answer(self, person, hand):
        shown = game_buttons(hand)
        self._press(person, hand, ":admit:")
        if self.unruly and self.rng.random() < 0.04:
            self._talk(person)
        self.seen.append((hand, self.rng.choice([key.data for key in buttons(hand) if key.data])))
        if "doubt" in shown and self.rng.random() < 0.15:
            self.tap(person, hand, shown["doubt"].data)
        elif YOUR_TURN in hand.text:
            for data in next_taps(hand, self.rng):
                self.tap(person, hand, data)
                if self.unruly and self.rng.random() < 0.05:
                    self.tap(person, hand, data)
            # A tap that was lost or refused brings no news, so look again.
            asyncio.get_running_loop().call_later(8, self.news[person.id].set)
        elif "buy" in shown and self.rng.random() < 0.5:
            self.tap(person, hand, shown["buy"].data)
        elif "believe" in shown and self.rng.random() < 0.5:
            self.tap(person, hand, shown["believe"].data)
        elif (ahead := premove_buttons(hand)) and self.rng.random() < 0.2:
            self.tap(person, hand, self.rng.choice(ahead).data)

    def _talk(self, person):
        """The bot asks before someone's first remark, and that question is answered first."""
        for message in list(person.dm.messages.values()):
            for key in (key for key in buttons(message) if read(key.data or "").kind == TALK):
                self.tap(person, message, key.data)
        self.say(person, self.witness.new_remark(person), person.dm)

    def misbehave(self):
        person, luck = self.rng.choice(self.people), self.rng.random()
        if self.rng.random() < 0.3:
            self._tap_anything(self.rng.choice((person, self.admin)))
        elif luck < 0.4 and self.seen:
            hand, data = self.rng.choice(self.seen)
            forged = ":".join((*read(data)[:2], self.rng.choice(("h", "c1", "d0")), read(data).rest))
            self.tap(self.rng.choice((person, self.admin)), hand, self.rng.choice((data, forged)))
        elif luck < 0.93:
            self.say(person, self.rng.choice(ASIDES), self.rng.choice((self.chat, person.dm)))
        else:
            self.say(self.rng.choice((person, self.admin)), "/stop")

    def _tap_anything(self, person):
        """In the group: a queue, a rematch, a seat to take over, a match of the history to void."""
        recent = [message for message in self.chat.messages.values() if message.buttons][-5:]
        keys = [(message, key.data) for message in recent for key in buttons(message) if key.data]
        for message, data in self.rng.sample(keys, min(len(keys), 3)) if self.chat.person is None else ():
            self.tap(person, message, data)
        for (table,) in self.rig.rows(
            "SELECT id FROM matches WHERE chat = ? ORDER BY number LIMIT 1", self.chat.id
        ):
            if recent and self.rng.random() < 0.3:
                self.tap(self.admin, recent[0], f"h:void:{table}")

    def _press(self, person, message, part):
        for key in buttons(message):
            if part in (key.data or ""):
                self.tap(person, message, key.data)

    def _command(self, person, text, table, chat=None):
        """If the bot has asked which table is meant, that is answered first."""
        for question in _questions(chat or self.chat):
            self._press(person, question, f"{table.id}:{text[1:]}:")
        self.say(person, text, chat, table)

    def _say_and_specify(self, person, text, chat, kind):
        """While gathering, a question about the same command is answered with the first of that kind."""
        for question in _questions(self.chat, 12):
            keys = [key.data for key in buttons(question) if key.data and read(key.data).kind == kind]
            if keys and read(keys[0]).second == text[1:]:
                self.tap(person, question, keys[0])
        self.say(person, text, chat)

    def rally(self):
        """Whoever can comes back and plays on. With nobody able or willing, the admin closes the table."""
        for table in self.tables:
            self._rally_at(table)

    def _close(self, table):
        self._command(self.admin if self.chat.person is None else self.people[0], "/stop", table)

    def _rally_at(self, table):
        able = [person for person in self.people if person.id in table.people and not person.deactivated]
        is_spare = table.in_lobby and self.has_no_use_for_a_lobby
        if table.slot and able and table.moves > self.stamina:
            for person in able:
                self._command(person, "/stop", table, person.dm)
        elif not table.slot and (
            not able or table.moves > self.stamina or is_spare or table.halt.stop_carried
        ):
            self._close(table)
        for person in able:
            self.news[person.id].set()
            if table.seats[table.people[person.id]].away:
                # Where members are hidden, only a message in the group proves that they are back in it.
                self._command(person, "/join", table, self.chat if self.chat.hides_members else person.dm)
            if table.halt.paused:
                self._command(person, "/resume", table, person.dm)
            if not any(
                table.id in key.data
                for each in person.dm.messages.values()
                for key in game_buttons(each).values()
            ):
                self._command(person, "/hand", table, person.dm)


class SplitParty(Party):
    """Too many for one table."""

    def __init__(self, rig, witness, game, rng):
        super().__init__(rig, witness, game, rng, count=rng.randint(5, 8))
        self.has_gathered = False

    @property
    def is_done(self):
        return len(self.dealt) >= 3 or self.has_gathered

    def misbehave(self):
        table = self.rng.choice(self.tables or [None])
        if table and has_free_chair(table) and self.rng.random() < 0.3:
            self._command(self.rng.choice(self.people), "/join", table)
        elif table and table.in_play and self.rng.random() < 0.3:
            self._hand_over_a_seat(table)
        else:
            super().misbehave()

    def _hand_over_a_seat(self, table):
        seated = [person for person in self.people if person.id in table.people]
        leaver, latecomer = self.rng.choice(seated), self.rng.choice(self.people)
        taps = [(leaver, "leave:"), (latecomer, f"take-over:{table.people[leaver.id]}")]
        taps += [(person, f"admit:{latecomer.id}") for person in seated]
        for message in list(self.chat.messages.values())[-1:]:
            for at, (person, deed) in enumerate(taps):
                asyncio.get_running_loop().call_later(at, self.tap, person, message, f"t:{table.id}:{deed}")

    async def gather(self):
        for number in range(3):
            terms = self._terms(("20", "60"))
            await self._gather(self.people[number::3], terms, lambda number=number: len(self.dealt) > number)
        self.has_gathered = True


class RivalParty(SplitParty):
    """Two companies of one game. Each asks for a rematch, and each person taps their own company's button."""

    def __init__(self, rig, witness, game, rng):
        super().__init__(rig, witness, game, rng)
        self.stamina = rng.randint(10, 30)

    async def ask_for_rematches(self):
        """In the calm. Gives how many lobbies there were to check."""
        ended = [self.witness.stored(table) for table, _ in self.dealt]
        companies = {table.id: set(company_of(table)) for table in ended[:2]}
        if len(companies) < 2 or set.intersection(*companies.values()):
            return 0
        for person in (each for each in self.people if not each.deactivated):
            for table in (table for table, company in companies.items() if person.id in company):
                self.tap(person, Message(1, self.chat, self.topic), f"t:{table}:again:")
                await asyncio.sleep(5)
        # Someone who booked a seat with another company has been given that one.
        booked = {person for table in ended for person in table.queue}
        able = {person.id for person in self.people if not person.deactivated} - booked
        lobbies = {table.gathering.follows: set(table.people) for table in self.tables}
        for table, company in companies.items():
            assert company & able <= lobbies.get(table, set()), "a company has not got its own rematch"
        return len(lobbies)


class TournamentParty(Party):
    has_no_use_for_a_lobby = True

    def __init__(self, rig, witness, game, rng):
        super().__init__(rig, witness, game, rng, count=rng.choice((5, 7, 9, 14)))
        self.stamina = rng.randint(15, 60)

    @property
    def is_done(self):
        return bool(self.dealt) or sum(not person.deactivated for person in self.people) < LEAST_PEOPLE

    async def gather(self):
        terms = self._terms(("20", "60"))
        while not self.is_done:
            host = self.rng.choice(self.people)
            steps = [(person, "/start", person.dm) for person in self.people]
            steps += [(host, f"/tournament {self.game.id} rounds=2 {terms}", None)]
            steps += [(person, "/join", None) for person in self.people] + [(self.admin, "/deal", None)]
            for step in steps:
                self._say_and_specify(*step, kind=TOURNAMENT)
                await asyncio.sleep(self.rng.uniform(0, 1))
            await asyncio.sleep(20)

    def rally(self):
        super().rally()
        for (snapshot,) in self.rig.rows("SELECT snapshot FROM tournaments WHERE chat = ?", self.chat.id):
            if self.is_done and "signing-up" in snapshot:
                self.say(self.admin, "/stop")
