"""What the stories are told with: the real bot, at its real pace, in virtual time."""

import asyncio
import inspect
import logging
import re
from functools import wraps
from random import Random

from bot.base.tasks import now
from tests.bot.playground.strict import StrictTelegram
from tests.bot.stories.words import says
from tests.simulation import virtual_time
from tests.simulation.fingers import RESULT, YOUR_TURN, buttons, game_buttons, next_taps
from tests.simulation.rig import Rig

NAMES = ("Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Женя", "Зоя", "Иван", "Катя", "Лев", "Маша")
NAMES += ("Нина", "Олег")
# Long enough for a group's next call, and for the one after it.
A_MOMENT = 7


def story(*, refusals=False, errors=False, **settings):
    """Runs a test with a `Club` as its first argument.

    Unless it says otherwise, Telegram must refuse and delay nothing, and the bot must log no error.
    """

    def decorate(test):
        @wraps(test)
        def told(**arguments):
            virtual_time.run(_tell(test, arguments, refusals, errors, settings))

        told.__signature__ = inspect.Signature(list(inspect.signature(test).parameters.values())[1:])
        return told

    return decorate


class Complaints(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))

    def __enter__(self):
        logging.getLogger().addHandler(self)
        return self.lines

    def __exit__(self, *_):
        logging.getLogger().removeHandler(self)


async def _tell(test, arguments, refusals, errors, settings):
    club = Club(StrictTelegram(delay=0.02), **settings)
    with Complaints() as complaints:
        club.start()
        try:
            await asyncio.sleep(1)
            await test(club, **arguments)
        finally:
            await club.kill()
    club.disk.reopen()
    assert not club.telegram.misfits, club.telegram.misfits[:3]
    assert errors or not complaints, "\n".join(complaints)
    assert refusals or not club.telegram.refusals, club.telegram.refusals[:3]
    assert refusals or not club.telegram.slept_seconds, "Telegram held a call back"


def posts(chat):
    return [message for message in chat.messages.values() if message.from_bot]


def labels(message):
    return [button.text for button in buttons(message)]


def offered(message, label):
    """The buttons that fit `label`: a part of their text, or a pattern from `words.button`."""
    pattern = re.escape(label) if isinstance(label, str) else label
    return [button for button in buttons(message) if re.search(pattern, button.text)]


def find(message, label):
    found = offered(message, label)
    assert found, f"no {label!r} among {labels(message)}"
    return found[0]


def results(chat):
    return [message for message in posts(chat) if message.text.startswith(RESULT)]


def count_with_games(leaderboard, games):
    """How many of its lines show that many games played."""
    return sum(says(line, "stats-games", games=games) for line in leaderboard.splitlines())


class Club(Rig):
    folding = 0.5  # Most stories play Холдем only to have a result, and a fold is the short way there.

    def __init__(self, telegram, **settings):
        super().__init__(telegram, **settings)
        self.rng = Random(1)
        self.admin = None  # Of the group that was gathered last.

    async def wait(self, seconds=A_MOMENT):
        await asyncio.sleep(seconds)

    async def until(self, done, seconds=600):
        deadline = now() + seconds
        while not (found := done()):
            assert now() < deadline, "it never happened"
            await asyncio.sleep(0.1)
        return found

    async def restart(self):
        await self.kill()
        self.start()
        await self.wait()

    async def gather(self, count=4, *, names=NAMES, started=True, language="ru", title="Семья", **kind):
        """A group with the bot in it, and its members. Its admin is one more person, who does not play."""
        people = [self.telegram.add_person(name, language=language) for name in names[:count]]
        admin = self.admin = self.telegram.add_person("Админ", language=language)
        group = self.telegram.add_group(title, people, [admin], **kind)
        self.telegram.add_bot(group, admin)
        for person in people if started else ():
            self.telegram.say(person, person.dm, "/start")
        await self.wait()
        return group, people

    async def say(self, person, chat, text, **where):
        """Gives the text of whatever the bot posted in that chat in reply."""
        asked = self.telegram.say(person, chat, text, **where)
        await self.wait()
        return "\n".join(message.text for message in posts(chat) if message.id > asked.id)

    async def press(self, person, message, data, wait=A_MOMENT):
        tap = self.telegram.tap(person, message, data)
        await self.until(lambda: tap.answered, 10)
        await self.wait(wait)
        return tap

    async def tap(self, person, message, label, wait=A_MOMENT):
        return await self.press(person, message, find(message, label).data, wait)

    async def lobby(self, group, people, command="khval", **where):
        await self.say(people[0], group, f"/new {command}", **where)
        lobby = posts(group)[-1]
        for person in people[1:]:
            await self.press(person, lobby, buttons(lobby)[0].data, wait=0)
        await self.wait()
        return lobby

    async def match(self, group, people, command="khval", **where):
        """Gives the table's message."""
        lobby = await self.lobby(group, people, command, **where)
        await self.say(people[0], group, "/deal", **where)
        return lobby

    def table(self, chat):
        """The stored truth, to compare the screens with."""
        return self.sessions.of(chat.id)[0].table

    def tables(self, chat):
        return [session.table for session in self.sessions.of(chat.id)]

    def hand(self, person):
        return next((message for message in reversed(posts(person.dm)) if game_buttons(message)), None)

    def on_turn(self, people):
        return next((each for each in people if (hand := self.hand(each)) and YOUR_TURN in hand.text), None)

    async def turn(self, people):
        return await self.until(lambda: self.on_turn(people))

    async def move(self, person, wait=1.2):
        hand = self.hand(person)
        fold = game_buttons(hand).get("fold")
        for data in [fold.data] if fold and self.rng.random() < self.folding else next_taps(hand, self.rng):
            tap = await self.press(person, hand, data, wait=0)
        await self.wait(wait)
        return tap

    async def play(self, people, until):
        deadline = now() + 40_000
        while not (found := until()):
            assert now() < deadline, "the match is stuck"
            person = self.on_turn(people)
            await (self.move(person) if person else self.wait(0.5))
        return found

    async def play_all(self, people, until):
        """At several tables at once."""
        deadline = now() + 40_000
        while not (found := until()):
            assert now() < deadline, "a match is stuck"
            await asyncio.gather(*(self.move(each, wait=0) for each in people if self.on_turn([each])))
            await self.wait(1.5)
        return found

    async def play_out(self, chat, people):
        """Gives the result."""
        before = len(results(chat))
        await self.play(people, lambda: len(results(chat)) > before)
        await self.wait()
        return results(chat)[-1]
