"""The rule book's cases: records with the outcomes that they must have."""

import json
from pathlib import Path

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import voice
from games.engine.record import Fault, Record, first_state, outcome, replay

FOLDER = Path(__file__).parent / "cases"


def read_cases(game_id):
    files = [FOLDER / f"{game_id}.jsonl", *FOLDER.glob(f"{game_id}-house.jsonl")]
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def cases(*games):
    """Parameters `game, case` for a test."""
    return [
        pytest.param(game, case, id=f"{game.id}: {case['name']}")
        for game in games
        for case in read_cases(game.id)
    ]


def check_case(game, case):
    try:
        record = Record.from_json(case["record"])
        state = first_state(game, record)
        for *_, after in replay(game, record, state):
            state = after
        found = {"ok": True, **outcome(game, state)}
    except Fault as fault:
        found = {"ok": False, "move": fault.move}
        for language in LANGUAGES:
            assert voice(language, tuple(case["record"]["players"])).tell(fault.reason)
    assert {key: found.get(key) for key in case["expect"]} == case["expect"]
