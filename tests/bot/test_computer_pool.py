"""Strong computer players think in workers, and no table waits for one that is busy or dead."""

import asyncio
import multiprocessing
from contextlib import ExitStack
from random import Random

import pytest
from prometheus_client import REGISTRY

from bot.base.tasks import now
from bot.workers.computer_pool import LONGEST_QUEUE, ComputerPool, Workload
from bot.workers.reviewer import Reviewer
from bot.workers.worker import Question, answer, mistakes_in
from games.catalog import GAMES
from games.engine.record import Record
from games.engine.review import worst_first
from games.engine.selfplay import play_on
from games.engine.shuffle import Shoe, decks_from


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
def computer_pool(monkeypatch):
    monkeypatch.setattr("bot.workers.computer_pool.PATIENCE_SECONDS", 60)
    monkeypatch.setattr("bot.workers.computer_pool.REST_SECONDS", 0)
    computer_pool = ComputerPool(1)
    yield computer_pool
    computer_pool.dismiss()


async def test_a_dead_worker_is_answered_for_and_replaced(computer_pool):
    before = set(multiprocessing.active_children())
    assert await computer_pool.ask(question(seed=SEED)) == STRONG
    (worker,) = set(multiprocessing.active_children()) - before
    worker.kill()
    assert await computer_pool.ask(question(seed=SEED)) == SIMPLE
    assert await computer_pool.ask(question(seed=SEED)) == STRONG


async def test_one_slow_answer_after_a_quiet_spell_does_not_cost_the_worker(computer_pool, monkeypatch):
    assert await computer_pool.ask(question(seed=SEED)) == STRONG
    workers = set(multiprocessing.active_children())
    with monkeypatch.context() as patch:
        patch.setattr("bot.workers.computer_pool.now", lambda: now() + 3600)
        patch.setattr("bot.workers.computer_pool.PATIENCE_SECONDS", 0)
        patch.setattr("bot.workers.computer_pool.REST_SECONDS", -3600)
        assert await computer_pool.ask(question(seed=SEED)) == SIMPLE
    assert await computer_pool.ask(question(seed=SEED)) == STRONG
    assert set(multiprocessing.active_children()) <= workers


def counted(outcome):
    return REGISTRY.get_sample_value("kartishki_thoughts_total", {"outcome": outcome}) or 0


async def test_under_load_it_thinks_less_down_to_simple_and_the_metric_says_so(computer_pool):
    before = [counted(outcome) for outcome in ("ok", "reduced", "busy")]
    asked = [asyncio.create_task(computer_pool.ask(question(seed=SEED))) for _ in range(LONGEST_QUEUE + 3)]
    await asyncio.sleep(0)
    assert [task.result() for task in asked if task.done()] == [SIMPLE] * 3
    answers = await asyncio.gather(*asked)
    assert answers[:LONGEST_QUEUE] == [
        answer(question(seed=SEED), 1 / (1 + at)) for at in range(LONGEST_QUEUE)
    ]
    after = [counted(outcome) for outcome in ("ok", "reduced", "busy")]
    assert [now - then for now, then in zip(after, before, strict=True)] == [1, LONGEST_QUEUE - 1, 3]


def test_a_crowd_of_compiled_thoughts_never_falls_below_full_effort_or_weakens_other_games():
    workload = Workload(1)
    workload.note("khval", 20, 0.06)
    with ExitStack() as queue:
        for _ in range(50):
            queue.enter_context(workload.waiting("khval"))
        assert workload.effort(is_compiled=True) == workload.effort(is_compiled=False) == 1


async def test_a_review_is_worked_out_in_a_process_of_its_own_which_then_ends():
    game, shoe = GAMES["holdem"], Shoe(decks_from(b"review"))
    state = game.rules.start(game.setup(2, 0, {"hands": "5"}), shoe)
    moves = [f"{seat} {move}" for seat, move, _ in play_on(game, state, shoe, ["random"] * 2, Random(2))]
    decks = tuple(" ".join(deck) for deck in shoe.drawn.values())
    record, numbers = (
        Record("holdem", ("a", "b"), 0, decks, tuple(moves), {"hands": "5"}),
        range(1, len(moves) + 1),
    )
    before, progress = set(multiprocessing.active_children()), []
    found = await Reviewer(ComputerPool(0)).review(record, numbers, progress.append)
    assert found and found == worst_first(mistakes_in(record, numbers, is_compiled=False))
    assert progress[0] == 0
    async with asyncio.timeout(30):
        while set(multiprocessing.active_children()) - before:
            await asyncio.sleep(0.05)
