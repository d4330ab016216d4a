from dataclasses import replace
from random import Random

import pytest

from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.verish import VERISH
from games.verish.odds import truth_chance
from games.verish.rules import Habits
from tests.games.verish.tables import on_turn, played

HANDS = "Ks Kc 7h 8h Js, Kd Kh 9s 6s Jc, Qs Qc 9c Ts Td"


def move(mind, view):
    return VERISH.minds[mind].move(view, Random(1), 1)


def advice(view):
    return VERISH.advise(view, Random(1), 1)


def with_habits(view, seat, **seen):
    habits = tuple(Habits(**seen) if each == seat else Habits() for each in range(3))
    return replace(view, public=replace(view.public, habits=habits))


@pytest.mark.parametrize("mind", ["simple", "strong", "cautious", "keeper"])
def test_the_plain_cases_are_played_right(mind):
    assert move(mind, on_turn(played("Ks Kc, 7h 8h"))) == "lay K Ks Kc"
    assert move(mind, on_turn(played("Ks, Kc 8h", "lay K Ks"))) == "doubt"
    assert move(mind, on_turn(played("7s 7c Qs, Kc Kh Kd 8h 9h", "lay K 7s 7c"))) == "doubt"


def test_cards_that_were_seen_to_leave_are_counted():
    view = on_turn(played(HANDS, "lay K Ks Kc", "believe", "lay 9 9s", "lay 9 9c", "believe", "lay K 7h"))
    assert truth_chance(view) == 0
    assert (advice(view).key, advice(view).arguments["known"]) == ("verish-advice-counted", 4)


def test_a_known_liar_is_trusted_less():
    view = on_turn(played(HANDS, "lay Q 7h"))
    liar, honest = with_habits(view, 0, lies=(5, 0)), with_habits(view, 0, truths=(5, 0))
    assert truth_chance(liar) < truth_chance(view) < truth_chance(honest)


def test_strong_bluffs_a_believer_and_tells_a_doubter_the_truth():
    view = on_turn(played(HANDS))
    assert advice(with_habits(view, 1, believed=10)).key == "verish-advice-bluff"
    assert advice(with_habits(view, 1, doubted=10)).key == "verish-advice-truth"


@pytest.mark.parametrize("mind", VERISH.minds)
def test_a_hand_made_wholly_of_fours_is_played_legally(mind):
    match = played("Ks Kc Kd Kh, 7h 8h 9h")
    assert VERISH.play(match, 0, move(mind, match.view(0)), None).public.pile


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("rival", ["simple", "always-doubt", "always-believe", "always-add", "never-bluff"])
def test_strong_wins_more_than_its_share(rival, seats):
    games, wins = 60, 0
    for seed in range(games):
        rng = Random(seed)
        decks = decks_from(rng.randbytes(32))
        match = VERISH.rules.start(VERISH.setup(seats, seed % seats, VERISH.quick), decks)
        *_, (_, _, end) = play_on(VERISH, match, decks, ["strong", *[rival] * (seats - 1)], rng)
        wins += VERISH.rules.standings(end).leaders == (0,)
    assert wins > games / seats
