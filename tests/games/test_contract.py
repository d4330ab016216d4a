"""The contract notices a game that breaks it."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from games.khval import KHVAL, rules
from tests.games.contract import Probe, check_contract
from tests.games.khval.test_rules import conserved, unseen

SETUP = KHVAL.setup(4, 0, {"target": "6"})


def test_a_probe_that_finds_nothing_to_compare_fails():
    with pytest.raises(AssertionError, match="hardly been put to the test"):
        check_contract(KHVAL, SETUP, Probe(conserved, lambda state, seat: []))


def test_a_public_part_that_depends_on_hidden_cards_fails():
    def start(setup, decks):
        match = rules.start(setup, decks)
        tell = sum(place * ord(card[0]) * ord(card[1]) for place, card in enumerate(sum(match.private, ())))
        return replace(
            match, public=replace(match.public, suits=(*match.public.suits, *[""] * (tell % 1000)))
        )

    leaky = replace(KHVAL, rules=SimpleNamespace(**vars(rules) | {"start": start}))
    with pytest.raises(AssertionError, match="a view tells an unseen card"):
        check_contract(leaky, SETUP, Probe(conserved, unseen))
