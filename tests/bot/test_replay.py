"""`kartishki replay`."""

import json
from random import Random

import pytest

from bot.base.languages import LANGUAGES
from bot.cli import main
from games.catalog import GAMES
from games.engine.record import Record
from games.engine.selfplay import play_on
from games.engine.shuffle import Shoe, decks_from
from tests.bot.process.running import ROOT


def cases(game):
    return [json.loads(line) for line in (ROOT / f"tests/games/cases/{game}.jsonl").read_text().splitlines()]


GOOD = json.dumps(
    next(case["record"] for case in cases("khval") if case["expect"].get("finished")), ensure_ascii=False
)


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(*contents, flags=("--json",)):
        files = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            if content is not None:
                file.write_bytes(content.encode() if isinstance(content, str) else content)
        status, printed = main(["replay", *map(str, files), *flags]), capsys.readouterr().out
        return status, [json.loads(line) for line in printed.splitlines()] if "--json" in flags else printed

    return replay


@pytest.mark.parametrize("game", GAMES)
def test_every_case_gives_its_outcome(replay, game):
    status, told = replay(*(json.dumps(case["record"]) for case in cases(game)))
    assert status == 1
    for case, line in zip(cases(game), told, strict=True):
        assert {key: line.get(key) for key in case["expect"]} == case["expect"], case["name"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_story_is_told_in_plain_words(replay, language):
    record = json.loads(GOOD) | {"players": ["<b>&", "Б\x1b[2J", "В", "Г"]}
    status, story = replay(json.dumps(record), flags=("--language", language))
    assert status == 0 and "<b>&" in story and "\x1b" not in story
    assert len(story.splitlines()) > len(record["moves"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_record_saved_by_notepad_works(replay, encoding):
    assert replay(GOOD.replace(", ", ",\r\n").encode(encoding))[0] == 0


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "cannot be read"),
        ("", "not JSON"),
        (GOOD[:-5], "not JSON"),
        ('{"players": ["Аня"]}'.encode("cp1251"), "UTF-8"),
        ("[" * 100_000, "nest"),
        (" " * 5_000_000, "4 MB"),
        ("9" * 5000, "not JSON"),
        (GOOD.replace('"khval"', '"<durak>"'), "<durak>"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_is_refused_with_its_cause_and_the_next_still_runs(replay, content, said):
    status, (bad, good) = replay(content, GOOD, flags=("--json", "--language", "en"))
    assert (status, bad["ok"], bad["move"], good["ok"]) == (1, False, None, True)
    assert said in bad["error"]


def test_a_review_lists_the_mistakes_worst_first_and_only_when_asked(replay):
    shoe, game = Shoe(decks_from(b"review")), GAMES["holdem"]
    state = game.rules.start(game.setup(2, 0, {"hands": "5"}), shoe)
    moves = tuple(f"{seat} {move}" for seat, move, _ in play_on(game, state, shoe, ["random"] * 2, Random(2)))
    decks = tuple(" ".join(deck) for deck in shoe.drawn.values())
    record = json.dumps(Record("holdem", ("Аня", "<b>"), 0, decks, moves, {"hands": "5"}).as_json())
    _, (plain,) = replay(record)
    status, (reviewed, broken) = replay(record, "{}", flags=("--json", "--review"))
    mistakes = reviewed.pop("review")
    assert status == 1 and reviewed == plain and "review" not in broken
    assert mistakes and [each["loss"] for each in mistakes] == sorted(
        (each["loss"] for each in mistakes), reverse=True
    )
    for each in mistakes:
        assert list(each) == ["move", "seat", "played", "better", "loss"]
        assert moves[each["move"] - 1] == f"{each['seat']} {each['played']}"
    _, story = replay(record, flags=("--review", "--language", "en"))
    assert story.count("The cost") == len(mistakes)
