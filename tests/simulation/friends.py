"""Friends with no group: they meet by a link, and ask for one more match as long as the storm lasts."""

import asyncio

from bot.base.place import FRIENDS
from bot.views.lobby import FRIENDS_LINK
from tests.simulation.fingers import RESULT, buttons
from tests.simulation.party import Party


class FriendsParty(Party):
    def __init__(self, rig, witness, game, rng):
        super().__init__(rig, witness, game, rng, count=rng.randint(2, 5), has_group=False)
        self.stamina = rng.randint(10, 60)
        self._tokens = []

    @property
    def clubs(self):
        return [FRIENDS]

    @property
    def tables(self):
        found = (self.rig.sessions.of(person.id) if self.rig.sessions else () for person in self.people)
        return list({each.table.id: each.table for sessions in found for each in sessions}.values())

    @property
    def dealt(self):
        ids = {person.id for person in self.people}
        return [row for row in super().dealt if ids & self.witness.seats[row[0]].keys()]

    async def gather(self):
        terms = self._terms(("20", "60"))
        while not self.dealt:
            if not self.tables:
                self._say_privately(self.people[0], f"/invite {self.game.id} {terms}")
            for person in self.people:
                await asyncio.sleep(self.rng.uniform(0, 3))
                self._follow_link(person)
            for person in self.people * 2:
                await asyncio.sleep(1)
                self._say_privately(person, "/deal")
        while self.unruly:
            await asyncio.sleep(self.rng.expovariate(1 / 5))
            self._ask_for_more(self.rng.choice(self.people))

    def _say_privately(self, person, text):
        self.say(person, text, person.dm)

    def _follow_link(self, person, stale=False):
        self._tokens += [table.circle.token for table in self.tables if table.circle]
        if self._tokens:
            token = self.rng.choice(self._tokens) if stale else self._tokens[-1]
            self._say_privately(person, f"/start {FRIENDS_LINK}{token}")

    def _ask_for_more(self, person):
        messages = person.dm.messages.values()
        for result in [each for each in messages if each.text.startswith(RESULT) and each.buttons][-1:]:
            if not any(table.dealt for table in self.tables) and self.unruly:
                self.tap(person, result, buttons(result)[0].data)

    def misbehave(self):
        person, luck = self.rng.choice(self.people), self.rng.random()
        recent = [message for message in person.dm.messages.values() if message.buttons][-3:]
        keys = [(each, key.data) for each in recent for key in buttons(each) if (key.data or "")[:2] == "t:"]
        if luck < 0.3:
            self._follow_link(person, stale=True)
        elif luck < 0.6 and keys:
            self.tap(person, *self.rng.choice(keys))
        elif luck < 0.65:
            self.forget(person)
        else:
            super().misbehave()

    def _close(self, table):
        for person in (each for each in self.people if each.id in table.people):
            self._command(person, "/stop", table, person.dm)
