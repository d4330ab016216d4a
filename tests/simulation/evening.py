"""One seed's run: many tables under every fault, then calm, in which every one of them must end well."""

import asyncio
from collections import Counter
from itertools import cycle
from random import Random

from bot.base.tasks import now
from games.catalog import GAMES
from tests.bot.playground.strict import StrictTelegram
from tests.bot.stories.club import Complaints
from tests.simulation import virtual_time
from tests.simulation.browsing import Browser
from tests.simulation.faults import Faults
from tests.simulation.friends import FriendsParty
from tests.simulation.pages import LIVE
from tests.simulation.party import Party, RivalParty, SplitParty, TournamentParty
from tests.simulation.rig import WEBHOOK, Rig
from tests.simulation.witness import Witness

STORM_SECONDS = 400
STUCK_SECONDS = 900
MOST_IDLE_TASKS = 12
FORESEEN = ("the database refuses changes", "the system's clock is")
KINDS = (*[Party] * 3, FriendsParty, Party, SplitParty, TournamentParty, RivalParty, FriendsParty, Party)


def simulate(seed, tables):
    """Gives counts of what happened, or raises `AssertionError`."""
    with Complaints() as errors:
        counts = virtual_time.run(Evening(seed, tables).run())
    unforeseen = [line for line in errors if not any(words in line for words in FORESEEN)]
    assert not unforeseen, "\n".join(unforeseen[:3])
    return counts


class Evening:
    def __init__(self, seed, tables):
        self.rng = Random(seed)
        self.seed = seed
        self.games = [list(GAMES.values())[(seed + number) % len(GAMES)] for number in range(tables)]

    async def run(self):
        settings = (WEBHOOK if self.seed % 3 == 1 else {}) | (LIVE if self.seed % 2 else {})
        self.rig = rig = Rig(StrictTelegram(delay=0.05), self.seed, **settings)
        self.witness = witness = Witness(rig)
        self.parties = [kind(rig, witness, game, self.rng) for game, kind in zip(self.games, cycle(KINDS))]
        news = {person: event for party in self.parties for person, event in party.news.items()}
        rig.telegram.watchers.append(lambda message: message.chat.id in news and news[message.chat.id].set())
        with witness.watching_moves(), witness.watching_updates():
            rig.start()
            people = [asyncio.create_task(rig.take_webhooks())]
            people += [asyncio.create_task(party.gather()) for party in self.parties]
            people += [
                asyncio.create_task(party.play(each)) for party in self.parties for each in party.people
            ]
            browsers = [Browser(party, each) for party in self.parties for each in party.people[::2]]
            people += [asyncio.create_task(browser.run()) for browser in browsers]
            try:
                counts = await self._storm()
                counts += await self._check_screens()
                await self._calm()
                counts += await self._afterwards()
                return sum((browser.counts for browser in browsers), counts + self._verdict(people))
            finally:
                await rig.kill()

    async def _storm(self):
        faults = Faults(self.rig, self.witness, self.rng)

        async def every(seconds, deed):
            deadline = now() + STORM_SECONDS
            while now() < deadline:
                await asyncio.sleep(self.rng.expovariate(1 / seconds))
                await deed(self.rng.choice(self.parties))
                self.witness.check_no_complaints()

        async def mishap(party):
            faults.strike_chat(party)

        async def aside(party):
            party.misbehave() if self.rng.random() < 0.5 else party.rally()

        share = len(self.parties)
        await asyncio.gather(
            every(50, lambda _: faults.strike_bot()), every(150 / share, mishap), every(25 / share, aside)
        )
        await faults.stop()
        for party in self.parties:
            party.unruly = False
            # Or most matches would be over before their screens are looked at.
            for person in party.people:
                party.say(person, "/pause", person.dm)
        # Longer than any wait that a fault has asked for.
        await asyncio.sleep(150)
        return faults.counts

    async def _check_screens(self):
        """A pause redraws every message, and holds the table still to be looked at."""
        for words in ("/resume", "/pause"):
            for party in self.parties:
                for person in party.people:
                    party.say(person, words, person.dm)
            await asyncio.sleep(10)
        # A DM that has used up its allowance needs a minute to get it back.
        await asyncio.sleep(90)
        still = [
            party
            for party in self.parties
            if party.table and party.table.halt.paused and not party.table.halt.stoppers
        ]
        for party in still:
            self.witness.check_screens(party, party.table.id)
        return Counter({"tables looked at": len(still)})

    async def _calm(self):
        moves, moved_at = None, now()
        while (
            len(self.rig.sessions)
            or len(self.rig.parts.tournaments)
            or not all(party.is_done for party in self.parties)
        ):
            if moves != (moves := self.rig.rows("SELECT count(*) FROM moves")):
                moved_at = now()
            assert now() < moved_at + STUCK_SECONDS, "stuck: " + " ".join(map(str, self.parties))
            for party in self.parties:
                party.rally()
            await asyncio.sleep(30)
        await asyncio.sleep(30)

    async def _afterwards(self):
        """Rematches, a /forget in each group, the month's end, and a restart on all that."""
        rivals = [party for party in self.parties if isinstance(party, RivalParty)]
        rematches = sum(await asyncio.gather(*(party.ask_for_rematches() for party in rivals)))
        await self._calm()
        leavers = {
            party: party.people[0]
            for party in self.parties
            if party.clubs[0] < 0 and not party.people[0].deactivated
        }
        for party, person in leavers.items():
            party.forget(person)
        self.rig.time_shift += 31 * 86400
        await asyncio.sleep(30)
        await self.rig.stop()
        self.rig.start()
        await asyncio.sleep(150)
        for person in leavers.values():
            self.witness.check_erased(person)
        crowns = self.rig.rows("SELECT DISTINCT chat FROM titles WHERE cup = ''")
        return Counter(
            {"rematches of rivals": rematches, "forgotten at last": len(leavers), "crowns": len(crowns)}
        )

    def _verdict(self, people):
        for task in people:
            if task.done():
                task.result()
        self.witness.check_no_complaints()
        self.witness.check_nothing_shown_is_lost()
        assert not self.rig.telegram.misfits, self.rig.telegram.misfits[:3]
        assert not self.rig.rows("SELECT 1 FROM tables WHERE open"), "a table is open in the store alone"
        assert len(self.rig.life.tasks) <= MOST_IDLE_TASKS, "tasks are left behind"
        assert len(self.rig.running.gateway) == 0, "pages are left behind"
        assert len(self.rig.running.chat.painter) == 0, "messages are still stale"
        counts = Counter()
        for party in self.parties:
            self.witness.check_upgrades(party)
            self.witness.check_ratings(party)
            counts += self.witness.check_tournaments(party)
            for table_id, _ in party.dealt:
                table = self.witness.check_ended(party, table_id)
                counts.update({"matches": 1, "moves": table.moves, f"ended: {table.ending.reason}": 1})
                counts.update(
                    {
                        "at one of several tables": bool(table.number),
                        "among friends": bool(table.circle),
                        "rematches": bool(table.gathering.follows),
                        "seats taken over": len(table.seat_changes.departed),
                    }
                )
        counts["remarks heard"] = len(self.witness.heard_at)
        counts["voided"] = len(self.rig.rows("SELECT 1 FROM matches WHERE voided"))
        return counts
