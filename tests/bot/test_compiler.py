"""Compiled or not, the search finds the very same values; and only a process that thinks imports Numba."""

import subprocess
import sys
from random import Random

import pytest

from bot.thinking.compiler import compile_search
from games.search.values import ENGINE
from tests.bot.process.running import ROOT
from tests.games.search.tables import PAIR_TABLES, TRICK_TABLES, steps


@pytest.fixture
def plain_again(monkeypatch):
    monkeypatch.setattr(ENGINE, "load", ENGINE.load)
    monkeypatch.setattr(ENGINE, "try_moves", ENGINE.try_moves)


def thoughts():
    chosen = [step for table in PAIR_TABLES + TRICK_TABLES for step in steps(table)[::11]]
    return [step.player.best(step.view, Random(seed), 0.02) for seed, step in enumerate(chosen)]


def test_a_seed_gives_the_same_moves_and_values_either_way(plain_again):
    plain = thoughts()
    compile_search()
    assert ENGINE.try_moves.nopython_signatures
    assert thoughts() == plain
    assert sum(value is not None for _, value in plain) > 100


def test_another_process_can_use_what_was_compiled(plain_again):
    compile_search()
    program = """
from tests.bot.test_compiler import ENGINE, compile_search, thoughts
compile_search()
print(ENGINE.try_moves.stats.cache_hits.total(), thoughts())
"""
    printed = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert printed.stdout.strip() == f"1 {thoughts()}"


def test_the_bot_and_the_command_line_do_not_import_numba():
    program = "import sys, bot.app, bot.cli, bot.commands.arena, bot.commands.replay; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "bot.thinking.worker" in modules.split()
    assert not {"numba", "numpy"} & set(modules.split())
