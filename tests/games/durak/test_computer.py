from functools import cache
from random import Random

import pytest

from games.durak import DURAK
from games.durak.masks import mask_of, numbering
from games.durak.moves import legal_moves
from games.durak.playout import Playout
from games.durak.rules import durak_of
from games.engine.cards import PACK_36
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.games.durak.positions import position
from tests.games.search.tables import steps


@cache
def value(match, seat):
    """By trying everything under the real rules: 1 if the seat escapes, and -1 if it is the дурак."""
    mover = DURAK.rules.turn(match.public).seat
    if mover is None:
        return {None: 0, seat: -1}.get(durak_of(match.public), 1)
    values = (value(DURAK.play(match, mover, move, None), seat) for move in legal_moves(match.view(mover)))
    return max(values) if mover == seat else min(values)


@pytest.mark.parametrize("seed", range(30))
def test_strong_never_lets_a_two_handed_ending_slip(seed):
    rng = Random(seed)
    cards = rng.sample([card for card in PACK_36 if card[0] in "6789"], 6)
    has_transfers = len({card[0] for card in cards}) > 3
    match = position(" ".join(cards[:3]), " ".join(cards[3:]), transfers=has_transfers)
    for seat, _, after in play_on(
        DURAK, match, None, ["strong", "random"][:: 1 if seed % 2 else -1], rng, 0.01
    ):
        assert seat == seed % 2 or value(after, seat) == value(match, seat)
        match = after


@pytest.mark.parametrize("seed", range(20))
def test_a_playout_for_two_ends_as_the_real_game_between_simple_players_does(seed):
    decks = decks_from(bytes([seed]))
    match = DURAK.rules.start(DURAK.setup(2, 0, {}), decks)
    first, *_, last = (after for *_, after in play_on(DURAK, match, decks, ["simple"] * 2, Random(1)))
    table = first.public
    hands = [mask_of(hand, table.trump) for hand in first.private]
    stock = [numbering(table.trump)[card] for card in reversed(first.hidden)]
    assert Playout(table, table.bout, hands, stock).durak() == durak_of(last.public)


def test_advice_says_when_the_win_is_certain():
    advice = DURAK.advise(position("6s Ah", "7s Kh").view(0), Random(1), 0.01)
    assert (advice.arguments["card"], advice.arguments["reason"]) == ("Ah", "wins")


def test_every_reason_is_true_of_any_legal_move():
    met = set()
    for step in (step for table in ("durak 2", "durak 3 transfer=on", "durak 5") for step in steps(table)):
        table, moves = step.before.public, legal_moves(step.view)
        for move in moves if table.stock else ():
            advice, card = DURAK.coach.explain(step.view, move, Random(1), 0), move[-2:]
            others = [each[-2:] for each in moves if each not in ("take", "pass")]
            reason, spared = advice.arguments.get("reason", "keeps"), advice.arguments.get("spared")
            assert {
                "only": moves == [move],
                "keeps-trumps": card not in others and all(each[1] == table.trump for each in others),
                "keeps": spared in others and spared != card,
                "transfer": move.startswith("transfer"),
                "no-new-rank": card[0] in {each[0] for each in table.bout.cards},
                "pair": sum(each[0] == card[0] for each in step.view.own) > 1 and table.bout.room > 1,
                "cheapest": card in others
                and all(table.price(each)[:2] >= table.price(card)[:2] for each in others),
            }["cheapest" if reason == "unload" else reason]
            met.add(reason)
    assert len(met) == 8
