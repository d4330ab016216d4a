"""Old names warn, and the adapters behind them do the old job."""

import asyncio
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from random import Random

import pytest
from aiogram import Bot, Dispatcher
from aiogram.types import Update

import bot.compat.old_names
import games.compat.old_names
from bot.place import Place
from bot.store.chats import Group
from bot.store.people import Person
from bot.words import voice
from games.catalog import GAMES
from games.engine.shuffle import decks_from
from tests.bot.process.running import ROOT
from tests.bot.stories.club import posts, results, story
from tests.released.test_interface import PINNED
from tests.simulation import rig
from tests.simulation.fingers import next_taps

OLD_NAMES = bot.compat.old_names.OLD_NAMES | games.compat.old_names.OLD_NAMES


def old(path):
    module, name = path.split(":")
    with pytest.warns(DeprecationWarning, match=f"{module}.{name} is"):
        return getattr(import_module(module), name)


@pytest.mark.parametrize("module", OLD_NAMES)
def test_every_old_name_was_released_and_warns_unless_its_module_still_uses_it(module):
    released = {path for _, pinned_in, path, _ in PINNED if pinned_in == module}
    for names in OLD_NAMES[module].values():
        for name in (entry.partition("=")[0] for entry in names.split()):
            assert name in released
            assert name in vars(import_module(module)) or old(f"{module}:{name}") is not None


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from bot.errands import never  # noqa: F401
    with pytest.raises(ModuleNotFoundError):
        import_module("bot.never")


def test_games_alone_serves_its_old_names_and_the_warning_points_at_the_caller():
    code = "import sys; from games.engine.tricks import *; print(Play(0, 'Ah').card, 'bot' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "Ah False\n"
    assert (
        "<string>:1: DeprecationWarning: games.engine.tricks.Play is now games.tricks.play.Play"
        in done.stderr
    )


def test_nothing_imports_an_adapter_but_another():
    for file in (*(ROOT / "bot").rglob("*.py"), *(ROOT / "games").rglob("*.py")):
        serves_the_table = file.name == "__init__.py" and file.parent.parent == ROOT
        assert "compat" in file.parts or serves_the_table or ".compat" not in file.read_text(), file


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_constant_is_tuned_through_its_old_name(monkeypatch):
    from bot.thinking import thinker

    with monkeypatch.context() as patch:
        patch.setattr("bot.tables.thinker.LONGEST_LINE", 1)
        assert thinker.LONGEST_QUEUE == 1
    assert thinker.LONGEST_QUEUE == 6


def test_the_plumbing_gives_what_it_gave():
    recent = old("bot.recent:Recent")(2)
    assert [recent.put("a", 1), recent.put("b", 2), recent.get("a"), recent.put("c", 3)] == [1, 2, 1, 3]
    assert [recent.get("b"), recent.pop("a"), recent.pop("a")] == [None, 1, None]
    assert [old("bot.delivery.pacing:backoff")(failures) for failures in (0, 3, 10**9)] == [0.5, 4, 30]
    assert old("bot.intake.contact:wait_after")(OSError(), 9) == 5


def test_raspisnoys_keyboard_is_its_hands():
    game, say = GAMES["georgian"], voice("ru", ("А", "Б"))
    view = game.rules.start(game.setup(2, 0, {}), decks_from(b"")).view(1)
    labels = [
        button.label for row in old("games.raspisnoy.keyboard:keyboard")(view, (), say) for button in row
    ]
    assert labels[:2] == ["Пас", "1"] and len(labels) == 9 + 8


async def released_hall(club, monkeypatch):
    """Restarts the bot as code written for release 0.1 would start it."""
    halls, surroundings = [], old("bot.app:Surroundings")
    monkeypatch.setattr(rig, "Externals", lambda **given: surroundings(**given | {"started": halls.append}))
    await club.restart()
    return halls[0]


@story()
async def test_a_match_is_played_through_the_old_hall_handlers_and_session(club, monkeypatch):
    hall = await released_hall(club, monkeypatch)
    group, people = await club.gather(2)
    commands, buttons = old("bot.handlers.routes:COMMANDS"), old("bot.handlers.routes:BUTTONS")
    read = old("bot.tables.buttons:read")

    def ask(person, chat=group):
        asker = Person(person.id, person.name, reachable=True)
        return old("bot.handlers.ask:Ask")(hall, asker, Place(chat.id), Group(chat.id, "", "ru"))

    await commands["new"](ask(people[0]), "холдем hands=5 limit=fixed")
    await commands["join"](ask(people[1]), "")
    session = hall.at(Place(group.id))
    await old("bot.handlers.hosting:turn_page")(ask(people[0]), session, "rules")
    assert session.scene.page == "rules" and session is hall.get(session.table.id)
    assert "Нажмите на правило" in old("bot.tables.screens:in_group")(session.scene, "bot").text
    await commands["deal"](ask(people[0]), "")
    assert await ask(group.admins[0]).is_admin(group.id) and not await ask(people[0]).is_admin(group.id)
    await club.wait()
    async with session.door() as table:
        await session.move(table.on_clock, "call", "person")
    while session.table.in_play:
        await club.wait(7)
        if person := club.on_turn(people):
            pressed = read(next_taps(club.hand(person), club.rng)[0])
            await buttons[pressed.kind](ask(person, person.dm), pressed)
    await club.wait(15)
    assert session.closed and len(hall) == 0 and len(results(group)) == 1
    assert (await hall.past(session.table.id)).ending.counted
    await commands["stats"](ask(people[0]), "")
    await hall.forget(people[0].id)
    await club.wait()
    assert "1 партия" in posts(group)[-1].text and not (await hall.house.people.get(people[0].id)).name


@story()
async def test_a_session_is_made_from_a_house_of_ones_own(club, monkeypatch):
    running = await released_hall(club, monkeypatch)
    group, (anya,) = await club.gather(1)
    hall = old("bot.tables.hall:Hall")(replace(running.house, chance=Random(5)), 1)
    table = await hall.lay(Place(group.id), Group(group.id, "Своя", "ru"), "doubt", {"clock": "20"})
    sitter = await hall.sitter(Person(anya.id, anya.name, reachable=True), "doubt", table.place)
    refiled = []
    session = old("bot.tables.session:Session")(hall.house, replace(table, seats=(sitter,)), refiled.append)
    async with session.lock:
        await session.open()
    await session.conductor.arrivals(5)
    async with session.door():
        await session.deal()
    await club.until(lambda: session.table.seats[0].misses)
    await session.change(lambda table: table.ended("stopped"))
    await club.wait(15)
    assert refiled == [session] and results(group)


@story()
async def test_the_old_dispatcher_middleware_and_inbox_take_updates(club, monkeypatch):
    hall = await released_hall(club, monkeypatch)
    group, (anya,) = await club.gather(1)
    telegram = Bot(club.telegram.token, rig.Wire(club))
    hello = posts(group)[0].json(club.telegram.me)
    tap = {"id": "1", "from": anya.json(), "chat_instance": "1", "data": "n:khval:", "message": hello}
    routes = old("bot.handlers.routes:dispatcher")(hall, None)
    await routes.feed_update(telegram, Update.model_validate({"update_id": 1, "callback_query": tap}))
    assert hall.of(anya.id)[0].table.game_id == "khval"

    async def own_handler(_, ask):
        ask.answer(f"{ask.person.name} {len(ask.hall)}")

    own = Dispatcher()
    own.message.middleware(reception := old("bot.handlers.reception:Reception")(hall, None))
    own.message.register(own_handler)
    said = {"message_id": 1, "date": 1, "chat": anya.dm.json(), "from": anya.json(), "text": "?"}
    inbox = old("bot.intake.inbox:Inbox")(telegram, own, hall.house, False)
    await asyncio.wait([await inbox.take({"update_id": 2, "message": said})])
    await club.wait()
    assert "Аня 1" in [message.text for message in posts(anya.dm)]

    left = said | {"chat": group.json(), "left_chat_member": anya.json()}
    message = Update.model_validate({"update_id": 3, "message": left}).message
    await old("bot.handlers.happenings:Happenings")(hall, reception).service(message)
    assert not hall.of(anya.id)
    club.telegram.refusals.clear()  # The made-up tap cannot be answered.
