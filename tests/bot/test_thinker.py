"""Strong computer players think in workers, and no table waits for one that is busy or dead."""

import asyncio
import multiprocessing

import pytest

from bot.thinking.thinker import LONGEST_QUEUE, Thinker
from bot.thinking.worker import Question, answer
from games.catalog import GAMES
from games.engine.shuffle import decks_from


def question(mind="strong", seed=1):
    game = GAMES["khval"]
    state = game.rules.start(game.setup(4, 0, {}), decks_from(bytes([seed])))
    return Question("khval", mind, "move", state.view(game.rules.turn(state.public).seat), seed)


# A position in which the two levels differ, so that an answer tells who gave it.
SEED = next(
    seed for seed in range(50) if answer(question(seed=seed), 1) != answer(question("simple", seed), 1)
)
STRONG, SIMPLE = answer(question(seed=SEED), 1), answer(question("simple", SEED), 1)


@pytest.fixture
def thinker(monkeypatch):
    monkeypatch.setattr("bot.thinking.thinker.PATIENCE_SECONDS", 60)
    monkeypatch.setattr("bot.thinking.thinker.REST_SECONDS", 0)
    thinker = Thinker(1)
    yield thinker
    thinker.dismiss()


async def test_a_dead_worker_is_answered_for_and_replaced(thinker):
    before = set(multiprocessing.active_children())
    assert await thinker.ask(question(seed=SEED)) == STRONG
    (worker,) = set(multiprocessing.active_children()) - before
    worker.kill()
    assert await thinker.ask(question(seed=SEED)) == SIMPLE
    assert await thinker.ask(question(seed=SEED)) == STRONG


async def test_under_load_it_thinks_less_down_to_simple(thinker):
    asked = [asyncio.create_task(thinker.ask(question(seed=SEED))) for _ in range(LONGEST_QUEUE + 3)]
    await asyncio.sleep(0)
    assert [task.result() for task in asked if task.done()] == [SIMPLE] * 3
    answers = await asyncio.gather(*asked)
    assert answers[:LONGEST_QUEUE] == [
        answer(question(seed=SEED), 1 / (1 + at)) for at in range(LONGEST_QUEUE)
    ]
