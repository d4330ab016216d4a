"""A person who goes back and forth between the live table and the chat, on a bad connection."""

import asyncio
from collections import Counter
from functools import partial

from yarl import URL

from bot.base.tasks import now
from tests.simulation.fingers import buttons
from tests.simulation.pages import Page, next_controls, premove_controls


class Browser:
    def __init__(self, party, person):
        self.party, self.person, self.rng = party, person, party.rng
        self.counts = Counter()

    async def run(self):
        while self.party.unruly:
            await asyncio.sleep(self.rng.uniform(1, 40))
            apps = [
                key.web_app
                for each in self.person.dm.messages.values()
                for key in buttons(each)
                if key.web_app
            ]
            if apps and self.party.rig.sessions is not None and not self.person.deactivated:
                await self._connection(URL(apps[-1]).query["table"])

    async def _connection(self, table):
        page = Page(self.party.rig, self.person, table)
        page.on_frame = partial(self.party.witness.see_page, self.person)
        deadline = now() + self.rng.uniform(1, 90)
        while page.is_open and now() < deadline:
            await asyncio.sleep(self.rng.expovariate(1))
            if page.is_awaited:
                await self._move(page)
            elif page.screen not in (None, "table") or self.rng.random() < 0.02:
                await self._wander(page, table)
            elif page.frame and page.frame["hand"] and self.rng.random() < 0.2:
                await self._choose_ahead(page)
        self._check_remarks(page, table)
        if not page.is_open:
            self.counts["page closed by the bot or its death"] += 1
        elif self.rng.random() < 0.5:
            self.counts["page lost its connection"] += 1
            page.frozen = True
        else:
            self.counts["page closed by its person"] += 1
            page.close()

    def _check_remarks(self, page, table):
        """A page that waits on a result is taken to the rematch."""
        for message in page.heard:
            table = message["table"] if message["type"] == "table" else table
            self.party.witness.check_remarks(str(message), self.person.id, table)

    async def _wander(self, page, table):
        """To a screen that this one leads to, but no other open table, or back to the match."""
        controls = [] if page.screen in (None, "table") else page.controls()
        open_tables = {f"table/{session.table.id}" for session in self.party.rig.sessions or ()}
        ways = [each["go"] for each in controls if each.get("go") and each["go"] not in open_tables]
        await page.go(self.rng.choice([*ways, "home", *[f"table/{table}"] * (len(ways) // 2)]))
        self.counts["screen of the app"] += 1

    async def _choose_ahead(self, page):
        if controls := premove_controls(page.frame["hand"]):
            control = self.rng.choice(controls)
            self.party.witness.taps.add((self.person.id, page.frame["table"], control["stamp"]))
            answer = await page.act(control)
            self.counts["pre-move on a page"] += bool(answer and answer["ok"])

    async def _move(self, page):
        table = page.frame["table"]
        for control in next_controls(page.frame["hand"], self.rng):
            self.party.witness.taps.add((self.person.id, table, control["stamp"]))
            if self.rng.random() < 0.05:
                page.say(type="act", id=0, stamp=control["stamp"], choice=control["choice"])
            answer = await page.act(control)
            self.counts["act on a page"] += bool(answer and answer["ok"])
