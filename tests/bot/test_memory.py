"""The bot finds out how much memory it has, and does without what would not fit."""

import subprocess
import sys

import pytest

from bot.base.memory import Budget, budget_for, memory_limit
from tests.bot.process.running import environment

SERVICE = "0::/system.slice/kartishki.service\n"


@pytest.mark.parametrize(
    ("membership", "limits", "megabytes"),
    [
        ("", {}, 2048),
        (SERVICE, {"system.slice/kartishki.service/memory.max": "max"}, 2048),
        (SERVICE, {"system.slice/kartishki.service/memory.high": "400000000"}, 400),
        (SERVICE, {"system.slice/memory.max": "500000000", "user.slice/memory.max": "1"}, 500),
        ("0::/\n", {"memory.max": "512000000"}, 512),
        ("4:memory:/docker/1\n2:cpu,cpuacct:/\n", {"memory/memory.limit_in_bytes": "600000000"}, 600),
        ("4:memory:/\n", {"memory/memory.limit_in_bytes": "9223372036854771712"}, 2048),
    ],
)
def test_the_tightest_limit_counts(tmp_path, membership, limits, megabytes):
    files = {"proc/meminfo": "MemTotal:  2000000 kB\nMemFree: 5 kB\n", "proc/self/cgroup": membership}
    for name, text in (files | {f"sys/fs/cgroup/{name}": f"{n}\n" for name, n in limits.items()}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert memory_limit(tmp_path) == megabytes


@pytest.mark.parametrize(
    ("megabytes", "workers", "budget"),
    [
        (256, 0, Budget(0, may_compile=False, may_draw_apart=False)),
        (256, 1, Budget(1, may_compile=False, may_draw_apart=False)),
        (512, 4, Budget(1, may_compile=False, may_draw_apart=False)),
        (1000, 1, Budget(1, may_compile=False, may_draw_apart=True)),
        (2000, 1, Budget(1, may_compile=True, may_draw_apart=True)),
        (2000, 8, Budget(8, may_compile=False, may_draw_apart=True)),
        (float("inf"), 8, Budget(8, may_compile=True, may_draw_apart=True)),
    ],
)
def test_what_does_not_fit_is_done_without(megabytes, workers, budget):
    assert budget_for(megabytes, workers) == budget


def test_aiograms_types_are_built_only_when_they_are_used():
    script = """
import bot.app.lean_aiogram
from aiogram.types import Poll, PollAnswer, Update
assert Update.__pydantic_complete__ and not Poll.__pydantic_complete__
voter = {"id": 1, "is_bot": False, "first_name": "A"}
answer = PollAnswer(poll_id="1", option_ids=[], option_persistent_ids=[], user=voter)
assert answer.user.first_name == "A"
"""
    subprocess.run([sys.executable, "-c", script], env=environment(), check=True)
