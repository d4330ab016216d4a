"""Ten minutes of every game, alone and with four people, against a DM's sustained allowance."""

import asyncio
from collections import defaultdict

from bot.base.tasks import now
from games.catalog import GAMES
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.stage import report, stage
from tests.simulation.fingers import YOUR_TURN, game_buttons

MOST_A_MINUTE = 20
SECONDS = 600


class LobbyInviter:
    """What each DM was sent, and whether its reader was waiting for it: a turn, or a claim to answer."""

    def __init__(self, telegram):
        self._by_chat = defaultdict(list)
        telegram.watchers.append(self._see)

    def _see(self, message):
        if message.chat.person and message.from_bot:
            awaited = message.text.startswith(YOUR_TURN) or "doubt" in game_buttons(message)
            self._by_chat[message.chat.id].append((now(), awaited))

    def _minutes(self, chats):
        for calls in (self._by_chat[chat] for chat in chats):
            for start, _ in calls:
                yield [awaited for moment, awaited in calls if start <= moment < start + 60]

    def busiest(self, chats):
        return max(map(len, self._minutes(chats)), default=0)

    def busiest_with_spare_calls(self, chats):
        return max((len(minute) for minute in self._minutes(chats) if not all(minute)), default=0)


def _chats_at(place):
    return [place.id] if place.person else list(place.members)


async def allowance():
    """Each game at a human pace, alone and with four people, all the tables at once."""
    async with stage(paced=True) as staged:
        places = await staged.seat(len(GAMES)) | await staged.seat(len(GAMES), alone=True)
        Crowd(staged.telegram, places, thinking=True)
        calls = LobbyInviter(staged.telegram)
        await staged.start()
        await asyncio.sleep(SECONDS)
        floods = sum(refusal.code == 429 for refusal in staged.telegram.refusals)
        met = [report("429s", floods, "none", not floods)]
        for game, place in zip([*GAMES] * 2, places.values(), strict=True):
            chats = _chats_at(place)
            worst = calls.busiest_with_spare_calls(chats)
            figure = f"{calls.busiest(chats)} calls; {worst} if one was not waited for"
            name = f"{game}, {'alone' if place.person else 'four'}, busiest minute"
            met.append(report(name, figure, f"{MOST_A_MINUTE} at most", worst <= MOST_A_MINUTE))
        return all(met)
