from random import Random

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import voice
from games.raspisnoy import GEORGIAN, RASPISNOY, ROTATING, RUSSIAN, rules
from games.raspisnoy.advice import advise
from games.raspisnoy.computer import simple_move
from games.raspisnoy.masks import encoded, numbering
from games.raspisnoy.model import model_of
from games.raspisnoy.reasons import Purpose
from games.raspisnoy.strong import strong_move
from tests.games.contract import size
from tests.games.raspisnoy.positions import DECKS, after, dealt, on_clock, whole_match

SHORT = {"cap": "5", "specials": "once"}
TABLES = pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        (RASPISNOY, 3, SHORT),
        (RASPISNOY, 4, {**SHORT, "deck": "54", "follow": "either", "ruff": "on"}),
        (RASPISNOY, 9, {"specials": "once"}),
        (GEORGIAN, 2, {"deck": "54"}),
        (ROTATING, 3, SHORT),
        (ROTATING, 4, {**SHORT, "rotation": "trick", "ruff": "on"}),
        (RUSSIAN, 6, {"defence": "on", "cut": "on"}),
    ],
)


def simple(match):
    return simple_move(on_clock(match), Random(0), 1)


def strong(match):
    return strong_move(on_clock(match), Random(0), 0.02)


def in_play(states):
    return [(at, state) for at, state in enumerate(states) if state.public.phase == "play"]


@TABLES
def test_what_is_advised_is_true_of_any_play(game, seats, options):
    states = whole_match(game, seats, "random", **options)
    for at, match in in_play(states):
        view, later = on_clock(match), states[at + 1].public
        play = (later.plays or later.last_trick.plays)[-1]
        trick = states[at + seats - len(match.public.plays)].public.last_trick
        if (why := Purpose(view, play).reason.name) in ("sure", "duck"):
            assert (trick.winner == view.seat) == (why == "sure")
        moves = [encoded(match.public.house.deck, each) for each in trick.plays]
        assert trick.plays[model_of(match.public).standing(moves)[0]].seat == trick.winner


@TABLES
def test_strong_moves_are_legal_repeatable_and_explained(game, seats, options):
    for match in whole_match(game, seats, "random", **options)[:-1:11]:
        view = on_clock(match)
        move = strong_move(view, Random(1), 0.002)
        assert move in rules.legal_moves(view)
        assert move == strong_move(view, Random(1), 0.002)
        words = advise(view, Random(1), 0.002)
        assert all(size(voice(language).tell(words)) <= 200 for language in LANGUAGES)


@pytest.mark.parametrize(
    ("hand", "bid", "move"),
    [
        ("Ac 6c", 0, "6c"),
        ("Ac 6c", 1, "Ac"),
        ("Ac 7s", 0, "7s low"),
        ("6c 7s", 2, "7s high"),
        ("Kd 6d", 0, "Kd"),
    ],
)
def test_simple_plays_to_its_bid_and_uses_the_joker_both_ways(hand, bid, move):
    assert simple(after(dealt("9c 8d", hand, bids=(1, bid)), "9c")) == f"play {move}"


@pytest.mark.parametrize(("kind", "move"), [("misere", "8c"), ("golden", "Ac")])
def test_simple_ducks_in_the_misere_and_takes_in_the_golden_deal(kind, move):
    assert simple(after(dealt("9c 8d 7d", "Ac 8c 6c", kind=kind), "9c")) == f"play {move}"


def test_simple_counts_its_tricks():
    def bid_with(*cards):
        rest = [card for card in numbering("36-7s") if card not in (*cards, "8h")]
        deck = [card for pair in zip(cards, rest, strict=False) for card in pair] + ["8h", *rest[8:]]
        return simple(rules.start(GEORGIAN.setup(2, 1, {}), lambda index, pack: tuple(deck)))

    assert bid_with("7s", "Ah", "Kh", "Qh", "Jh", "Th", "Ad", "Ac") == "bid 8"
    assert bid_with("6s", "8s", "6c", "7c", "8c", "6d", "7d", "8d") in ("bid 0", "bid 1")


def test_pass_bids_only_when_the_dealers_rule_makes_it():
    results = whole_match(RUSSIAN, 3, "pass")[-1].public.results
    assert {bid for result in results for bid in result.bids} == {0, None}
    match = after(rules.start(RASPISNOY.setup(2, 1, {}), DECKS), "bid 1")
    assert RASPISNOY.minds["pass"].move(on_clock(match), Random(0), 1) == "bid 1"


def test_strong_gives_up_its_own_bid_when_that_wins_the_match():
    match = after(dealt("9c", "7s", bids=(1, 0)), "9c")
    assert simple(match) == "play 7s low"
    assert rules.standings(after(match, strong(match).removeprefix("play "))).leaders == (1,)
