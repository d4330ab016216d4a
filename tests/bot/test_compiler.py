"""Compiled or not, the search finds the very same values; and only a process that thinks imports Numba."""

import asyncio
from random import Random

import pytest
from prometheus_client import REGISTRY

from bot.workers.compiler import compile_search
from bot.workers.computer_pool import ComputerPool
from bot.workers.worker import answer, ask_move
from games.durak import DURAK, strong
from games.search.values import ENGINE
from tests.bot.process.forks import modules_after_importing
from tests.games.search.tables import PAIR_TABLES, TRICK_TABLES, steps

pytestmark = pytest.mark.compiled


@pytest.fixture
def plain_again(monkeypatch):
    monkeypatch.setattr(ENGINE, "load", ENGINE.load)
    monkeypatch.setattr(ENGINE, "try_moves", ENGINE.try_moves)
    for name in ("load", "zeros", "compiled"):
        monkeypatch.setattr(DURAK.kernel, name, getattr(DURAK.kernel, name))


def thoughts():
    chosen = [step for table in PAIR_TABLES + TRICK_TABLES for step in steps(table)[::23]]
    return [step.player.best(step.view, Random(seed), 0.02) for seed, step in enumerate(chosen)]


def test_a_seed_gives_the_same_moves_and_values_either_way(plain_again):
    plain = thoughts()
    compile_search()
    assert ENGINE.try_moves.nopython_signatures
    assert thoughts() == plain
    assert sum(value is not None for _, value in plain) > 60


def durak_thoughts():
    views = [
        step.view for table in ("durak 2 transfer=show", "durak 4 teams=on") for step in steps(table)[::7]
    ]
    return [
        (
            strong.think(view, Random(1), 0.5),
            strong.appraise(view, DURAK.coach.choices(view), Random(1), 0.02),
        )
        for view in views
    ]


def test_so_does_the_search_of_a_game_with_its_own_kernel(plain_again):
    plain = durak_thoughts()
    compile_search()
    assert DURAK.kernel.compiled
    assert durak_thoughts() == plain


async def test_plain_workers_answer_until_compiled_ones_take_over_with_more_effort(plain_again, monkeypatch):
    """The successor takes from the disk what this process has compiled."""
    monkeypatch.setattr("bot.workers.computer_pool.PATIENCE_SECONDS", 60)
    compile_search()
    question, computer_pool = ask_move("khval", "strong", steps(PAIR_TABLES[0])[0].view, 1), ComputerPool(1)
    computer_pool.warm_up()
    try:
        assert not computer_pool.is_compiled
        assert await computer_pool.ask(question) == answer(question, 1)
        async with asyncio.timeout(240):
            while not computer_pool.is_compiled:
                await asyncio.sleep(0.1)
        before = REGISTRY.get_sample_value("kartishki_thought_effort_sum")
        assert await computer_pool.ask(question) == answer(question, 20)
        assert REGISTRY.get_sample_value("kartishki_thought_effort_sum") - before == pytest.approx(20)
    finally:
        computer_pool.dismiss()


def test_the_bot_and_the_command_line_do_not_import_numba():
    modules = modules_after_importing("bot.app.running", "bot.cli", "bot.cli.arena", "bot.cli.replay")
    assert "bot.workers.worker" in modules
    assert not {"numba", "numpy"} & modules
