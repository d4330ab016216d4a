"""Ten minutes of every game, alone and with four people, against a DM's sustained allowance."""

import asyncio
from bisect import bisect
from collections import defaultdict

from bot.base.tasks import now
from games.catalog import GAMES
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.stage import report, stage

MOST_A_MINUTE = 20
SECONDS = 600


class CallLog:
    """When each DM was sent a message or an edit."""

    def __init__(self, telegram):
        self._by_chat = defaultdict(list)
        telegram.watchers.append(lambda message: self._by_chat[message.chat.id].append(now()))

    def busiest(self, chats):
        """The most calls that any of the chats had in any 60 seconds."""
        logs = (self._by_chat[chat] for chat in chats)
        return max(bisect(log, start + 60) - at for log in logs for at, start in enumerate(log))


def _chats_at(place):
    return [place.id] if place.person else list(place.members)


async def allowance():
    """Each game at a human pace, alone and with four people, all the tables at once."""
    async with stage(paced=True) as staged:
        places = await staged.seat(len(GAMES)) | await staged.seat(len(GAMES), alone=True)
        Crowd(staged.telegram, places, thinking=True)
        calls = CallLog(staged.telegram)
        await staged.start()
        await asyncio.sleep(SECONDS)
        floods = sum(refusal.code == 429 for refusal in staged.telegram.refusals)
        met = [report("429s", floods, "none", not floods)]
        for game, place in zip([*GAMES] * 2, places.values(), strict=True):
            worst = calls.busiest(_chats_at(place))
            name = f"{game}, {'alone' if place.person else 'four'}, busiest minute"
            met.append(report(name, f"{worst} calls", f"{MOST_A_MINUTE} at most", worst <= MOST_A_MINUTE))
        return all(met)
