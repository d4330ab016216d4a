from dataclasses import replace
from random import Random

import pytest

from games.durak import DURAK
from games.engine.record import Fault, Record, first_state, replay
from games.engine.selfplay import play_on
from games.engine.shuffle import Shoe, decks_from, draw_for_dealer
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups


@pytest.mark.parametrize(("game", "case"), cases(DURAK))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    table = match.public
    assert sorted([*sum(match.private, ()), *match.hidden, *table.bout.cards, *table.beaten_off]) == sorted(
        table.pack
    )
    assert all(set(known) <= set(hand) for known, hand in zip(table.known, match.private, strict=True))


def unseen(match, seat):
    """Where a trump lies may have decided who began."""
    table = match.public
    cards = [
        *match.hidden,
        *(card for other, hand in enumerate(match.private) if other != seat for card in hand),
    ]
    return [card for card in cards if card[1] != table.trump and card not in sum(table.known, ())]


@pytest.mark.parametrize(("game", "setup"), setups(DURAK))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))


@pytest.mark.parametrize("deck", ["24", "52"])
def test_every_deck_of_a_series_follows_from_the_secret(deck):
    secret, options = b"a series", {"deck": deck, "deals": "3"}
    shoe, dealer = Shoe(decks_from(secret)), draw_for_dealer(secret, 2).dealer
    start = DURAK.rules.start(DURAK.setup(2, dealer, options), shoe)
    played = list(play_on(DURAK, start, shoe, ["simple"] * 2, Random(1)))
    decks = tuple(" ".join(each) for each in shoe.drawn.values())
    moves = tuple(f"{seat} {move}" for seat, move, _ in played)
    record = Record("durak", ("А", "Б"), dealer, decks, moves, options, secret.hex())
    assert len(set(decks)) == 3
    assert list(replay(DURAK, record, first_state(DURAK, record))) == played
    with pytest.raises(Fault, match="record-deck-not-from-secret"):
        list(replay(DURAK, replace(record, decks=(*decks[:2], decks[0])), start))
