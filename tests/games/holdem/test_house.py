"""52 cards, rebuys and latecomers, beyond the rule book's cases."""

from dataclasses import replace
from random import Random

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import voice
from games.engine.record import Fault, Record, first_state, replay
from games.engine.shuffle import Shoe, decks_from, draw_for_dealer
from games.engine.voice import Refusal
from games.holdem import HOLDEM
from games.holdem.rebuys import may_buy, with_latecomer
from tests.games.contract import LONG_NAMES, check_buttons, check_screens, check_storage
from tests.games.holdem.hands import after, any_move, dealt, plain_decks
from tests.games.holdem.test_rules import conserved


def busted(**options):
    """Seat 1 has lost its chips to seat 0, and seat 2 has folded."""
    match = dealt([1000] * 3, ["As Ac", "7d 6h"], "Kd Qc 9h 9s Jd", rebuy="on", **options)
    return after(match, "fold, bet 1000, call")


def look_at(match, seats):
    for language in LANGUAGES:
        for seat in seats:
            check_screens(HOLDEM, match, voice(language, LONG_NAMES[: len(match.private)]), seat)


@pytest.mark.parametrize("seed", range(8))
def test_a_match_whose_seats_grow_replays_from_its_record(seed):
    rng = Random(seed)
    options = {"rebuy": "on", "deck": rng.choice(("36", "52")), "stack": "200", "hands": "10"}
    secret, most = rng.randbytes(32), HOLDEM.seat_counts(options)[-1]
    shoe, dealer, moves = Shoe(decks_from(secret)), draw_for_dealer(secret, 2).dealer, []
    match = with_latecomer(HOLDEM.rules.start(HOLDEM.setup(2, dealer, options), shoe))
    while (before := match.public).asked is not None:
        if len(match.private) < most and rng.random() < 0.2:
            match = with_latecomer(match)
        others = HOLDEM.rules.turn(match.public).others
        is_buy = others and rng.random() < 0.3
        seat, move = (rng.choice(others), "buy") if is_buy else (before.asked, any_move(match, rng))
        earlier, match = match, HOLDEM.play(match, seat, move, shoe)
        moves.append(f"{seat} {move}")
        conserved(match)
        say = voice(rng.choice(LANGUAGES), LONG_NAMES[: len(match.private)])
        assert HOLDEM.screens.retell(earlier.public, seat, move, match.public, say)
        if is_buy or match.public.undecided:
            check_storage(HOLDEM, match)
            look_at(match, [seat])
        if match.public.undecided:
            check_buttons(HOLDEM, match, shoe, rng, say)
    players, decks = LONG_NAMES[: len(match.private)], tuple(map(" ".join, shoe.drawn.values()))
    record = Record(
        "holdem", players, dealer, decks, tuple(moves), options, secret.hex(), late=len(players) - 2
    )
    record = Record.from_json(record.as_json())
    assert list(replay(HOLDEM, record, first_state(HOLDEM, record)))[-1][2] == match
    assert sum(HOLDEM.rules.standings(match).chips) == 0


@pytest.mark.parametrize(
    "change",
    [
        *({"late": late} for late in (-1, 1.0, "1", True, None, 3, 4, 99)),
        {"dealer": 3},
        {"options": {}},
        {"players": list("abcdefg")},
    ],
    ids=str,
)
def test_a_record_with_impossible_latecomers_is_at_fault(change):
    decks = [" ".join(busted().public.ranking.pack)]
    sound = Record("holdem", tuple("abcd"), 0, tuple(decks), (), {"rebuy": "on"}, late=1).as_json()
    assert first_state(HOLDEM, Record.from_json(sound)).public.stacks == (1000, 1000, 1000, 0)
    with pytest.raises(Fault) as fault:
        first_state(HOLDEM, Record.from_json(sound | change))
    assert fault.value.move is None and all(voice(each).tell(fault.value.reason) for each in LANGUAGES)


def test_a_buy_leaves_the_decision_of_the_seat_that_is_betting():
    match = busted()
    asked, bought = match.public.asked, HOLDEM.play(match, 1, "buy", plain_decks)
    assert HOLDEM.decision(match.view(asked)) == HOLDEM.decision(bought.view(asked))
    assert HOLDEM.rules.standings(match).out == (1,) and not HOLDEM.rules.standings(bought).out


@pytest.mark.parametrize("move", ["fold", "check", "call", "bet 40", "stand"])
def test_a_seat_that_may_buy_may_do_nothing_else(move):
    with pytest.raises(Refusal, match="not-your-turn"):
        HOLDEM.play(busted(), 1, move, plain_decks)


def test_computers_buy_unless_the_blinds_have_outgrown_the_stack_and_never_for_someone_absent():
    match = busted(hands="all")
    late = replace(match, public=replace(match.public, played=50))
    moves = {name: mind.move(match.view(1), Random(1), 1) for name, mind in HOLDEM.minds.items()}
    assert {name for name, move in moves.items() if move != "buy"} == {"cautious", "keeper"}
    assert may_buy(late.public, 1) and not HOLDEM.cut_ins(late.view(1))
    advice = [HOLDEM.advise(each.view(1), Random(1), 1).key for each in (match, late)]
    assert advice == ["holdem-advice-buy", "holdem-advice-stand"]
    assert not HOLDEM.coach.choices(match.view(1))


def test_a_latecomer_who_was_never_dealt_in_is_behind_even_those_who_lost():
    standings = HOLDEM.rules.standings(HOLDEM.play(with_latecomer(busted()), 3, "buy", plain_decks))
    assert (standings.chips, standings.places, standings.unplaced) == (
        (1000, -1000, 0, 0),
        (1, 3, 2, 4),
        (3,),
    )


@pytest.mark.parametrize("board", ["As Ks Qs Js Ts", "2c 7d 9h Js Kc"])
def test_nine_all_ins_of_different_sizes_fit_every_screen(board):
    match = dealt([1900, 2000, *range(1100, 1800, 100)], board=board, deck="52", stack="2000")
    while not match.public.played:
        match = after(match, HOLDEM.minds["all-in"].move(match.view(match.public.asked), Random(1), 1))
        look_at(match, [1])
