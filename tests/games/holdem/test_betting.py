from itertools import chain

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import voice
from games.engine.voice import Refusal
from games.holdem import HOLDEM
from tests.games.holdem.hands import after, bets, dealt, on_the_flop


def refusal(match, move):
    with pytest.raises(Refusal) as caught:
        after(match, move)
    assert all(voice(language).tell(caught.value.reason) for language in LANGUAGES)
    return caught.value.reason.key


def test_after_a_bet_of_100_and_an_all_in_of_140_the_next_raise_is_to_240():
    match = after(on_the_flop([1000, 140, 1000]), "bet 100, bet 140")
    assert bets(match) == (240, 1000)
    assert refusal(match, "bet 239") == "holdem-bet-between"


def test_a_short_all_in_and_a_call_do_not_let_the_raiser_raise_again():
    match = after(on_the_flop([1000, 1000, 250]), "bet 100, bet 200, bet 250, call")
    assert (match.public.asked, bets(match)) == (1, None)
    assert refusal(match, "bet 400") == "holdem-not-reopened"


def test_two_short_all_ins_that_add_up_let_the_raiser_raise_to_2200():
    match = on_the_flop([5000, 5000, 5000, 1300, 1700])
    match = after(match, "bet 500, bet 1000, call, bet 1300, bet 1700, call")
    assert (match.public.asked, bets(match)) == (1, (2200, 5000))


def test_pot_limit_over_a_pot_of_100_and_a_bet_of_50_the_most_is_250():
    assert bets(after(on_the_flop([1000, 1000], limit="pot", blind="50"), "bet 50")) == (100, 250)


@pytest.mark.parametrize(("seats", "most"), [(3, 35), (2, 30)])
def test_pot_limit_over_blinds_of_5_and_10(seats, most):
    assert bets(dealt([1000] * seats, limit="pot", blind="10")) == (20, most)


@pytest.mark.parametrize(("all_in", "raised"), [(15, 35), (10, 30), (9, 20)])
def test_fixed_limit_counts_an_all_in_from_half_a_unit(all_in, raised):
    match = after(on_the_flop([all_in, 1000, 1000], limit="fixed"), f"bet {all_in}")
    assert bets(match) == (raised, raised)


def test_fixed_limit_doubles_the_unit_on_the_turn_and_allows_five_bets():
    match = after(on_the_flop([1000, 1000], limit="fixed"), "check, check")
    match = after(match, "bet 40, bet 80, bet 120, bet 160, bet 200")
    assert refusal(match, "bet 240") == "holdem-capped"
    assert bets(after(match, "call")) == (40, 40)


def test_the_big_blind_is_asked_though_nobody_raised():
    match = after(dealt([1000] * 3), "call, call")
    assert (match.public.asked, bets(match)) == (1, (40, 1000))
    assert refusal(match, "call") == refusal(match, "fold") == "holdem-check-is-free"


def test_a_limper_may_not_raise_a_short_all_in():
    match = after(dealt([1000, 30, 1000]), "call, call, bet 30")
    assert refusal(match, "bet 50") == "holdem-not-reopened"


def test_a_short_big_blind_leaves_the_price_and_its_pot_small():
    match = dealt([1000, 7, 1000], ["6s 7c", "As Ac", "6d 8c"], "Ah Kd Qc 9s 9h")
    assert match.public.betting.owed(2) == 20
    assert after(match, "call, fold").public.stacks == (990, 21, 996)


def test_with_two_players_the_button_acts_first_and_then_last():
    match = dealt([1000, 1000])
    assert match.public.asked == match.public.button == 1
    assert after(match, "call, check").public.asked == 0


@pytest.mark.parametrize(
    "move", ["", "bet", "bet -40", "bet 40.0", "bet ٤٠", "bet 40 40", "raise 40", "Call"]
)
def test_a_malformed_move_is_refused(move):
    with pytest.raises(Refusal, match="malformed-move"):
        HOLDEM.play(dealt([1000, 1000]), 1, move, None)


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    match = dealt([1000] * 4, ["6c 7d", "6d 7c", "6h 7h", "8c 8d"], "As Ks Qs Js Ts", blind="10")
    match = after(match, "call, call, fold, check" + ", check" * 9)
    assert match.public.stacks == (995, 1002, 1002, 1001)


def test_each_all_in_closes_a_pot_and_the_uncalled_rest_comes_back():
    match = dealt([100, 300, 900, 500], ["As Ac", "Ks Kc", "6d 7c", "Qs Qc"], "Ah Kd Qh 9s 8c")
    table = after(match, "bet 900, call, call, call").public
    assert [(pot.chips, pot.seats) for pot in table.results[-1].pots] == [
        (400, (0,)),
        (600, (1,)),
        (400, (3,)),
    ]
    assert table.stacks == (400, 600, 400, 400)


def test_the_biggest_pot_is_what_was_won_without_the_uncalled_bet():
    match = after(dealt([1000, 1000]), "bet 60, bet 1000, fold, call, check, bet 20, fold")
    assert HOLDEM.rules.standings(match).figures == ({"biggest-pot": 120}, {"biggest-pot": 40})


def test_of_those_who_are_out_the_later_and_then_the_richer_is_ahead():
    match = dealt([300, 200, 1000, 200], ["6s 7c", "6d 7h", "As Ac", "6h 7d"], "Ah Ad Kc Qs Jh")
    assert HOLDEM.rules.standings(after(match, "bet 1000, call, call, call")).places == (2, 3, 1, 3)
    match = dealt([500, 40, 1000], ["6s 7c", "6d 7h", "As Ac"], "Ah Ad Kc Qs Jh")
    aces_again = dealt([1000, 1000], ["As Ac", "6d 7h"], "Ah Ad Kc Qs Jh")
    deck = (*chain(*zip(*aces_again.private, strict=True)), *aces_again.hidden)
    match = after(match, "bet 1000, call, fold, call", lambda index, pack: deck)
    standings = HOLDEM.rules.standings(match)
    assert (standings.scores, standings.places, standings.out) == ((0, 0, 1540), (3, 2, 1), (0, 1))
