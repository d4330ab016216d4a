from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import voice
from games.engine.cards import PACK_36
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.engine.state import View, put
from games.holdem import HOLDEM
from games.holdem.betting import FLOP
from games.holdem.computer import chance_against_one
from games.holdem.ranges import equity, likelihoods, read_ranges
from games.holdem.ranking import code_of
from games.holdem.sizing import presets
from games.holdem.strength import starting_chance
from games.holdem.strong import decide
from games.holdem.styles import style_of
from games.holdem.table import Career, Habits
from tests.games.holdem.hands import after, any_move, dealt, on_the_flop

EFFORT = 0.02
WILD = Career(preflop=Habits(8, 8, 8, 0), postflop=Habits(8, 8, 4, 0))
ALWAYS_CALLS = Career(preflop=Habits(10, 0, 8, 0), postflop=Habits(20, 0, 10, 0))


def verbs(mind, match, times=12):
    view = match.view(match.public.asked)
    return Counter(HOLDEM.minds[mind].move(view, Random(seed), EFFORT).split()[0] for seed in range(times))


def with_career(match, seat, career):
    return replace(match, public=replace(match.public, careers=put(match.public.careers, seat, career)))


def on_the_river(holes, board):
    return after(on_the_flop([1000] * len(holes), holes, board), "check, " * 2 * len(holes))


@pytest.mark.parametrize("mind", ["cautious", "keeper"])
def test_a_stand_in_never_stakes_a_chip(mind):
    assert set(verbs(mind, dealt([1000, 1000], ["6s 7c", "As Ac"]))) == {"fold"}
    assert set(verbs(mind, on_the_flop([1000, 1000], ["As Ks"], "Qs Js Ts"))) == {"check"}


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
def test_every_mind_makes_legal_moves_to_the_end(limit):
    decks, minds = decks_from(limit.encode()), ["strong", "all-in", "call", "simple", "random", "strong"]
    match = HOLDEM.rules.start(HOLDEM.setup(6, 0, {"limit": limit, "hands": "5"}), decks)
    *_, (_, _, last) = play_on(HOLDEM, match, decks, minds, Random(1), EFFORT)
    assert last.public.over


@pytest.mark.parametrize("mind", ["simple", "strong"])
def test_the_price_decides_a_call(mind):
    flop = on_the_flop([2000, 2000], ["6s 7c", "Kh 9d"], "As 9c Qd", blind="50")
    assert set(verbs(mind, after(flop, "bet 2000"))) == {"fold"}
    cheap = after(dealt([520, 2000], ["6s 7c", "Kh 9d"], "As 9c Qd"), "bet 500, call, bet 20")
    assert set(verbs(mind, cheap)) == {"call"}


def test_simple_sometimes_bluffs():
    assert 3 < verbs("simple", on_the_river(["6s 7c", "Kh 9d"], "As Qc Kd 9h Jh"), 100)["bet"] < 25


def test_strong_raises_with_the_best_possible_hand():
    match = after(on_the_river(["6s 7c", "Ah Kh"], "Qh Jh Th 9s 6d"), "bet 40")
    assert set(verbs("strong", match)) == {"bet"}


def test_strong_does_not_fold_a_board_that_everyone_splits():
    match = after(on_the_river(["6s 7c", "6d 7d", "6c 8d"], "Ah Kh Qh Jh Th"), "bet 1000, call")
    assert set(verbs("strong", match)) == {"call"}
    assert decide(match.view(2), Random(1), EFFORT).chance == pytest.approx(1 / 3)


def test_strong_bluffs_but_not_someone_who_always_calls():
    match = after(on_the_river(["Kh 9d", "6s 7c"], "As Qc Kd 9h Jh"), "check")
    assert verbs("strong", match)["bet"]
    assert set(verbs("strong", with_career(match, 0, ALWAYS_CALLS))) == {"check"}


def test_strong_calls_lighter_against_someone_who_is_always_all_in():
    match = after(dealt([1000, 1000], ["Kh Td"]), "bet 1000")
    assert decide(match.view(0), Random(1), 1).move == "fold"
    assert decide(with_career(match, 1, WILD).view(0), Random(1), 1).move == "call"


def test_a_bet_suggests_a_good_hand_and_a_check_a_poor_one():
    flop = on_the_flop([1000, 1000], board="Ks 9c 6d")
    holdings = [code_of(["Kh", "9d"]), code_of(["Qh", "7c"])]
    good, poor = likelihoods(after(flop, "bet 40").public, 0, holdings)
    assert good > 2 * poor
    good, poor = likelihoods(after(flop, "check").public, 0, holdings)
    assert poor > 2 * good


def test_equity_against_an_unread_range_is_exact_on_the_turn():
    turn = after(on_the_flop([1000, 1000], ["Ah Th"], "Kh 9h 6d 7c"), "check, check")
    view = View(0, replace(turn.public, actions=()), turn.private[0])
    value, halves = view.public.ranking.value_of, []
    deck = set(PACK_36) - {*view.own, *view.public.board}
    for river in deck:
        board = (*view.public.board, river)
        ours = value(board + view.own)
        halves += [
            (ours > theirs) + (ours >= theirs)
            for two in combinations(deck - {river}, 2)
            for theirs in [value(board + two)]
        ]
    found = equity(read_ranges(view, 465), [1], view.public.betting.street)
    assert found == pytest.approx(sum(halves) / len(halves) / 2)


@pytest.mark.parametrize("hole", ["As Ac", "Js Ts", "Kd 9c", "8h 6h", "7s 6c"])
def test_the_chart_of_starting_hands_is_true(hole):
    sampled = chance_against_one(dealt([1000, 1000], [hole]).view(0), Random(1), 4000)
    assert starting_chance(*hole.split()) == pytest.approx(sampled, abs=0.025)


@pytest.mark.parametrize("hole", ["Ad Ah", "Th Jh", "9c Kd", "6d 8d", "7h 6s"])
def test_equity_before_the_flop_is_that_of_the_chart(hole):
    view = dealt([1000, 1000], [hole]).view(0)
    found = equity(read_ranges(view, 465), [1], view.public.betting.street)
    assert found == pytest.approx(starting_chance(*hole.split()), abs=0.012)


def test_advice_is_the_strong_move_with_a_reason_that_its_figures_bear_out():
    rng, kinds = Random(3), set()
    for seed in range(20):
        cards = rng.sample(PACK_36, 13)
        holes = [" ".join(cards[at : at + 2]) for at in range(5, 9 + 2 * (seed % 3), 2)]
        match = dealt([rng.randint(30, 900) for _ in holes], holes, " ".join(cards[:5]))
        while not match.public.played:
            kinds.add(check_advice(match.view(match.public.asked), seed))
            match = after(match, any_move(match, rng))
    assert kinds >= {"fold", "call", "check", "value", "bluff"}


def check_advice(view, seed):
    move, advice = HOLDEM.minds["strong"].move(view, Random(seed), 0), HOLDEM.advise(view, Random(seed), 0)
    kind, figures = advice.key.removeprefix("holdem-advice-"), advice.arguments
    assert all(len(voice(language).tell(advice)) <= 200 for language in LANGUAGES)
    if kind in ("value", "bluff", "build"):
        assert move == f"bet {figures['chips']}"
        assert figures["chips"] in presets(view.public.betting, view.seat).values()
        assert (kind == "value") == (figures["chance"] > 100 / len(view.public.betting.live))
    else:
        assert move == kind.split("-")[0]
    if kind in ("call", "fold"):
        assert (
            figures["chance"] >= figures["odds"] if kind == "call" else figures["chance"] <= figures["odds"]
        )
    return kind


def careers_after(rival, hands):
    """The rival's, in seat 1, after so many hands against someone who only checks and calls."""
    decks = decks_from(b"habits")
    match = HOLDEM.rules.start(HOLDEM.setup(2, 0, {"stack": "2000"}), decks)
    minds = ["cautious" if rival == "all-in-or-fold" else "call", rival]
    for *_, match in play_on(HOLDEM, match, decks, minds, Random(1)):  # noqa: B020
        if match.public.played == hands:
            break
    return match.public.careers[1]


@pytest.mark.parametrize(
    ("rival", "noticed"),
    [
        ("min-bet", {"stabs", "least", "lurks"}),
        ("all-in-or-fold", {"shoves"}),
        ("simple", set()),
        ("call", {"lurks"}),
    ],
)
def test_a_fixed_habit_is_noticed_within_a_match_and_no_other(rival, noticed):
    reflexes = style_of(careers_after(rival, 16), FLOP).reflexes
    assert {name for name, chance in reflexes._asdict().items() if chance > 0.5} == noticed


def test_a_bet_out_of_habit_says_nothing_of_the_hand():
    match = after(on_the_flop([1000, 1000], board="Ks 9c 6d"), "check, bet 20")
    holdings = [code_of(["Kh", "9d"]), code_of(["Qh", "7c"])]
    good, poor = likelihoods(match.public, 1, holdings)
    assert good > 2 * poor
    good, poor = likelihoods(with_career(match, 1, careers_after("min-bet", 16)).public, 1, holdings)
    assert good < 1.3 * poor
