from itertools import islice
from random import Random

import pytest

from bot.text.words import voice
from games.belka import BELKA
from games.belka.rules import PACK, legal_cards
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.tricks.play import plays_so_far
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups


@pytest.mark.parametrize(("game", "case"), cases(BELKA))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    played = [play.card for play in plays_so_far(match.public)]
    assert sorted([*played, *sum(match.private, ())]) == sorted(PACK)


def unseen(match, seat):
    """In the first deal that includes the jack of clubs."""
    cards = (card for other, hand in enumerate(match.private) if other != seat for card in hand)
    return [card for card in cards if card != "Jc" or not match.public.results]


@pytest.mark.parametrize(("game", "setup"), setups(BELKA))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))


@pytest.mark.parametrize("seed", range(4))
def test_the_first_holder_is_told_only_by_playing_the_jack_and_strong_keeps_held_aces(seed):
    decks, say = decks_from(bytes([seed])), voice("ru", tuple("АБВГ"))
    start = BELKA.rules.start(BELKA.setup(4, seed, {"aces": "held"}), decks)
    for _, _, match in islice(play_on(BELKA, start, decks, ["strong"] * 4, Random(seed), 0.005), 31):
        is_held = "Jc" in sum(match.private, ())
        assert ("Личные масти" not in BELKA.screens.table(match.public, say).text) == is_held
        view = match.view(BELKA.rules.turn(match.public).seat)
        assert BELKA.advise(view, Random(1), 0.005).arguments["card"] in legal_cards(view)
