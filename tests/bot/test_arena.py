import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from bot.base.errors import FatalError
from bot.cli import arena as module
from bot.cli.arena import Contest, arena, mean_of, share_of
from games.catalog import GAMES

PAIRS = ["simple", "random", "simple", "random"]
ASKED = {
    "game_name": "khval",
    "options": ["target=6"],
    "players": PAIRS,
    "games": 7,
    "seed": 1,
    "effort": 1,
    "as_json": True,
}


@pytest.fixture
def printed(capsys):
    def run(**changes):
        assert arena(**ASKED | changes) == 0
        return capsys.readouterr()

    return run


def test_json_gives_each_level_its_share_and_the_bar_goes_to_stderr(printed):
    out, err = printed()
    report = json.loads(out)
    simple, random = report["players"]["simple"], report["players"]["random"]
    assert (report["games"], report["options"]) == (7, {"target": "6", "ten": "low"})
    assert simple["win_share"] + random["win_share"] == pytest.approx(1)
    assert simple["win_share"] > random["win_share"]
    assert simple["mean_score_interval"][0] < simple["mean_score"] < simple["mean_score_interval"][1]
    assert "0/7" in err


def test_a_seed_repeats_on_any_number_of_cores_and_another_seed_does_not(printed, monkeypatch):
    monkeypatch.setattr(module, "cores", lambda: 1)
    alone = printed().out
    monkeypatch.setattr(module, "cores", lambda: 3)
    assert printed().out == alone
    assert json.loads(printed(seed=2).out)["players"] != json.loads(alone)["players"]


def test_partners_of_different_levels_split_every_win(printed):
    report = json.loads(printed(players=["simple", "simple", "random", "random"], games=3).out)
    assert [level["win_share"] for level in report["players"].values()] == [0.5, 0.5]


def test_the_shares_of_three_levels_add_up_to_one(printed):
    players = ["simple", "always-doubt", "random", "random"]
    report = json.loads(printed(game_name="doubt", options=[], players=players, games=6).out)["players"]
    assert {level: figures["seats"] for level, figures in report.items()} == Counter(players)
    assert sum(figures["win_share"] for figures in report.values()) == pytest.approx(1)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_the_three_levels_and_their_shares_add_up(game, printed):
    options = [f"{name}={value}" for name, value in game.quick.items()]
    players = ["strong", "simple", "random", "simple"]
    report = json.loads(
        printed(game_name=game.id, options=options, players=players, games=1, effort=0.001).out
    )
    assert list(report["players"]) == ["strong", "simple", "random"]
    assert sum(level["win_share"] for level in report["players"].values()) == pytest.approx(1)


def test_text_has_timings_and_one_game_has_no_interval(printed):
    heading, columns, simple, *_ = printed(as_json=False, games=1).out.splitlines()
    assert heading.startswith("khval target=6 ten=low")
    assert "CPU" in columns
    assert "[" not in simple
    assert float(simple.split()[-1]) > 0


def test_the_table_turns_and_pairs_stay_pairs():
    assert Contest("khval", {}, tuple("abab"), 1, 1).seatings == (tuple("abab"), tuple("baba"))
    assert len(Contest("khval", {}, tuple("abbb"), 1, 1).seatings) == 4


def test_turns_of_the_table_share_a_deal():
    # These two levels play alike and without chance, so changing seats must change the scores over exactly.
    contest = Contest("khval", {"target": "6"}, ("simple", "cautious") * 2, 5, 1)
    first, second, third = (
        [each[level].score for level in contest.players] for each in map(contest.play, range(3))
    )
    assert first == second[::-1]
    assert third not in (first, second)


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"game_name": "whist"}, "no game 'whist'.*khval"),
        ({"options": ["target"]}, "name=value"),
        ({"options": ["target=7\n"]}, "6, 12"),
        ({"options": ["colour=red"]}, "no option"),
        ({"options": ["target=6", "target=12"]}, "two different values"),
        ({"players": ["simple"] * 3}, "3 players"),
        ({"players": []}, "0 players"),
        ({"players": ["simple", "", "simple", "simple"]}, "no player ''.*random"),
        ({"games": 0}, "--games"),
        ({"games": 10**12}, "--games"),
        ({"effort": 0}, "--effort"),
        ({"effort": float("nan")}, "--effort"),
        ({"effort": float("inf")}, "--effort"),
    ],
)
def test_bad_input_fails_in_one_line(changes, told):
    with pytest.raises(FatalError, match=told) as failure:
        arena(**ASKED | changes)
    assert "\n" not in str(failure.value)


def test_the_interval_of_a_mean_is_students():
    # The mean is 3, its standard error is the root of a half, and t is 2.776 at four degrees of freedom.
    assert mean_of([1, 2, 3, 4, 5], 1).interval == pytest.approx((1.037, 4.963), abs=0.01)


@pytest.mark.parametrize("estimate", [mean_of, share_of])
def test_a_deal_that_decides_all_its_games_counts_once(estimate):
    deals = [1, 0, 0, 1, 1, 0, 1, 1, 1, 0]
    fourfold = estimate([won for won in deals for _ in range(4)], 4)
    assert fourfold.interval == pytest.approx(estimate(deals, 1).interval)


def test_a_clean_sweep_still_leaves_doubt():
    low, high = share_of([1] * 40, 2).interval
    assert 0.75 < low < 0.9
    assert high == 1


def test_intervals_cover_the_truth_when_the_deal_matters_most():
    rng, covered = Random(1), 0
    for _ in range(400):
        luck = [rng.choice((0.05, 0.75)) for _ in range(30)]
        low, high = share_of([rng.random() < chance for chance in luck for _ in range(4)][:-1], 4).interval
        covered += low <= 0.4 <= high
    assert 0.93 <= covered / 400 <= 0.99


def test_it_starts_without_aiogram():
    check = "import sys, bot.cli.arena; sys.exit('aiogram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
