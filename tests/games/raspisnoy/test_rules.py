"""The clauses of the rule book."""

import pytest

from games.engine.cards import PACK_36
from games.engine.record import Fault, Record, first_state
from games.engine.shuffle import Shoe
from games.engine.voice import Refusal
from games.raspisnoy import GEORGIAN, RASPISNOY, ROTATING, RUSSIAN, rules
from games.raspisnoy.schedule import points
from games.raspisnoy.variants import house_for
from tests.games.raspisnoy.positions import DECKS, after, dealt, on_clock, whole_match


def schedule(game, seats, **options):
    deals = house_for(game.setup(seats, 0, options)).schedule
    return " ".join(f"{deal.size}{'' if deal.kind == 'plain' else deal.kind}" for deal in deals)


def offered(match):
    return {move.removeprefix("play ") for move in rules.legal_moves(on_clock(match))}


def refusal(match, move):
    with pytest.raises(Refusal) as caught:
        after(match, move)
    return caught.value.reason.key


def test_the_largest_hand_is_dealt_once_by_each_and_the_specials_come_in_blocks():
    specials = "3dark 3dark 3golden 3golden 3misere 3misere 3notrump 3notrump"
    assert schedule(RASPISNOY, 2, cap="3") == f"1 2 3 3 2 1 {specials}"


def test_a_cap_above_what_the_deck_allows_changes_nothing():
    assert schedule(ROTATING, 10, cap="9", specials="off") == f"1 2 {'3 ' * 10}2 1"


@pytest.mark.parametrize(("seats", "opening"), [(2, 8), (3, 8), (4, 8), (5, 7), (6, 6)])
def test_the_georgian_schedule(seats, opening):
    assert schedule(GEORGIAN, seats) == f"{opening} 9 9 9 9 8 7 6 5 4 3 2 1 9 9 9 9"


def test_the_russian_schedule():
    assert schedule(RUSSIAN, 3) == "1 2 3 4 5 6 6 6 5 4 3 2 1 6notrump 6blind 6least 6most"


@pytest.mark.parametrize(
    ("seats", "chosen", "used"), [(4, "36-6s", "36-6s"), (5, "36", "54"), (5, "52", "52"), (6, "52", "54")]
)
def test_a_deck_too_small_for_nine_cards_is_replaced(seats, chosen, used):
    assert house_for(GEORGIAN.setup(seats, 0, {"deck": chosen})).deck == used


@pytest.mark.parametrize(
    ("miss", "bid", "taken", "gain"),
    [
        *[("short", 3, 3, 30), ("short", 0, 0, 5), ("short", 1, 3, 3), ("short", 3, 1, -20)],
        *[("taken", 3, 3, 200), ("taken", 0, 0, 50), ("taken", 3, 1, 10), ("taken", 0, 2, 20)],
        *[("bid", 2, 2, 150), ("bid", 3, 1, 30), ("bid", 0, 2, 0)],
    ],
)
def test_the_score_of_a_bid(miss, bid, taken, gain):
    assert points("plain", miss, bid, taken) == gain


@pytest.mark.parametrize("game", [RASPISNOY, GEORGIAN, RUSSIAN])
def test_the_promised_length_is_exact(game):
    options = {"cut": "on"} if game is RUSSIAN else game.quick
    states = whole_match(game, 3, **options)
    length = rules.length(game.setup(3, 0, options))
    assert (length.deals, length.moves) == (len(states[-1].public.results), len(states) - 1)


@pytest.mark.parametrize(
    ("lead", "hand", "follow", "legal"),
    [
        ("9c", "Ac 6c 8h", "suit", {"Ac", "6c"}),
        ("9c", "Ac 8d 8h", "either", {"Ac", "8h"}),
        ("9c", "Ad 8d 8h", "either", {"8h"}),
        ("9c", "Ad 8d 8s", "suit", {"Ad", "8d", "8s"}),
        ("9s", "7s 8d 8c", "suit", {"7s high", "7s low", "8d", "8c"}),
        ("9c", "7s 8d 8c", "suit", {"7s high", "7s low", "8c"}),
    ],
)
def test_what_answers_a_plain_lead(lead, hand, follow, legal):
    assert offered(after(dealt(f"{lead} Kd Qd", hand, follow=follow), lead)) == legal


@pytest.mark.parametrize(
    ("lead", "legal"),
    [
        ("high c", {"Ac", "X2 high", "X2 low"}),
        ("low c", {"Ac", "6c", "8h", "X2 high", "X2 low"}),
        ("high d", {"8h", "X2 high", "X2 low"}),
    ],
)
def test_what_answers_a_joker_even_with_follow_either(lead, legal):
    match = dealt("X1 2d 3d 4d", "Ac 6c 8h X2", deck="54", follow="either")
    assert offered(after(match, f"X1 {lead}")) == legal


@pytest.mark.parametrize(
    ("ruff", "moves", "winner"),
    [
        ("off", ("X1 high c", "2h", "2c"), 0),
        ("on", ("X1 high c", "2h", "2c"), 1),
        ("on", ("X1 high h", "2h", "2c"), 0),
        ("on", ("X1 high c", "2h", "X2 high"), 2),
        ("off", ("X1 high c", "2h", "X2 high"), 2),
        ("off", ("X1 low s", "2s", "X2 low"), 1),
        ("off", ("X1 low h", "2h", "2c"), 1),
        ("off", ("X1 low d", "2h", "X2 high"), 2),
    ],
)
def test_who_takes_a_trick_led_by_a_joker(ruff, moves, winner):
    match = after(dealt("X1 Ad", "2h 2s", "X2 2c", deck="54", ruff=ruff), *moves)
    assert match.public.last_trick.winner == winner


def test_a_low_joker_that_nobody_covers_wins_even_over_another():
    match = after(dealt("X1", "X2", "As", deck="54"), "X1 low c", "X2 low", "As")
    assert match.public.last_trick.winner == 0


def test_the_crown_takes_a_choice_among_equal_ranks():
    match = after(dealt("7s 6d 6c", "Kh Kd Qs", game=RUSSIAN), "7s high")
    assert offered(match) == {"Kh", "Kd"}
    assert after(match, "Kh").public.last_trick.winner == 0


def test_after_the_defence_the_rest_still_follow_the_suit_led():
    match = after(dealt("9c 6d", "7s Ac", "6c Ah", game=RUSSIAN, defence="on"), "9c")
    assert offered(match) == {"Ac", "7s high"}
    assert offered(after(match, "7s high")) == {"6c"}


def test_only_the_rotating_game_bars_a_high_joker_in_trumps():
    assert "7s high h" in offered(dealt("7s", "6c"))
    assert {"7s high h", "7s low h"} & offered(dealt("7s", "6c", game=ROTATING)) == {"7s low h"}
    assert len(offered(dealt("7s", "6c", game=ROTATING, rotation="trick", trump=None))) == 8


def test_a_trump_of_one_trick_must_be_played_like_any_other():
    match = dealt("9c 6s", "6d Ah", game=ROTATING, rotation="trick", trump=None)
    assert offered(after(match, "9c")) == {"6d"}
    match = dealt("9c 6s", "6d Ah", game=ROTATING, rotation="trick", trump=None, kind="notrump")
    assert offered(after(match, "9c")) == {"6d", "Ah"}


def test_the_ring_turns_on_the_suit_that_a_joker_named():
    def decks(index, pack):
        return ("7s", *(card for card in pack if card != "7s"))

    match = ROTATING.rules.start(ROTATING.setup(2, 1, {}), decks)
    assert after(match, "bid 0", "bid 0", "7s low d", "6s", decks=decks).public.trump == "h"


@pytest.mark.parametrize(
    ("hands", "moves", "key"),
    [
        (("9c 6d", "Ac 6h"), ("9c", "6h"), "raspisnoy-must-follow"),
        (("9c 6d", "Ad 6h"), ("9c", "Ad"), "raspisnoy-must-trump"),
        (("7s 6d", "Ac 6c"), ("7s high c", "6c"), "raspisnoy-must-play-top"),
        (("7s 6d", "Ac 6c"), ("7s high",), "raspisnoy-declare-leading"),
        (("7s 6d", "Ac 6c"), ("6d high",), "raspisnoy-not-a-joker"),
        (("9c 6d", "7s 6c"), ("9c", "7s"), "raspisnoy-declare-following"),
        (("9c 6d", "7s 6c"), ("Ah",), "card-not-held"),
        (("9c 6d", "7s 6c"), ("X1 high c",), "malformed-move"),
        (("9c 6d", "7s 6c"), ("bid 1",), "raspisnoy-wrong-phase"),
    ],
)
def test_a_refusal_names_the_rule(hands, moves, key):
    assert refusal(after(dealt(*hands), *moves[:-1]), moves[-1]) == key


@pytest.mark.parametrize(
    "move", ["bid", "bid -1", "bid +1", "bid ١", "bid 1 1", "bid 1.0", "bid " + "9" * 5000]
)
def test_a_bid_is_a_plain_number(move):
    assert refusal(rules.start(RASPISNOY.setup(2, 0, {}), DECKS), move) == "malformed-move"


def test_the_dark_deal_shows_nothing_until_the_last_bid():
    dark = [
        state for state in whole_match(RASPISNOY, 3, **RASPISNOY.quick) if state.public.deal.kind == "dark"
    ]
    for state in dark[:3]:
        assert (state.public.turned, state.public.trump) == (None, None)
        assert not any(hand.cards for hand in state.private)
    assert dark[3].public.turned
    assert [len(hand.cards) for hand in dark[3].private] == [3, 3, 3]


def test_the_cut_and_the_deal_each_take_a_deck():
    shoe = Shoe(DECKS)
    match = after(rules.start(RUSSIAN.setup(3, 0, {"cut": "on"}), shoe), "cut 5", decks=shoe)
    assert (match.public.cut.seat, match.public.cut.card) == (2, shoe.drawn[0][5])
    assert match.private[1].cards == shoe.drawn[1][:1]


def test_a_deal_needs_its_deck_before_the_cut():
    record = Record("russian", ("a", "b"), 0, (" ".join(PACK_36),), (), {"cut": "on"})
    with pytest.raises(Fault):
        first_state(RUSSIAN, record)


def test_only_a_last_card_without_a_choice_is_forced():
    assert rules.forced(on_clock(dealt("9c", "7s"))) == "play 9c"
    assert rules.forced(on_clock(after(dealt("9c", "7s"), "9c"))) is None
    assert rules.forced(on_clock(after(dealt("9c 6d", "Ac 6h"), "9c"))) is None
    assert rules.forced(on_clock(dealt("7s", "9c", game=RUSSIAN))) is None
    assert rules.forced(on_clock(after(dealt("9c", "7s", game=RUSSIAN), "9c"))) == "play 7s"
    assert rules.forced(on_clock(rules.start(RASPISNOY.setup(2, 0, {}), DECKS))) is None


@pytest.mark.parametrize(("kind", "bids", "hits"), [("plain", (1, 1), [1, 0]), ("golden", None, [0, 0])])
def test_a_bid_that_is_hit_is_a_feat(kind, bids, hits):
    match = after(dealt("Ac", "6c", kind=kind, bids=bids), "Ac", "6c")
    assert [figures["bids-hit"] for figures in rules.standings(match).figures] == hits
