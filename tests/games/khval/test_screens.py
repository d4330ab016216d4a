from dataclasses import replace
from itertools import islice

import pytest

from bot.text.words import voice
from games.engine.voice import plain
from games.khval import KHVAL
from games.tricks.play import Play, Trick
from tests.bot.pictures.frames import states

SAY = voice("en", ("Ann", "Bob", "Cat", "Dan"))
MATCHES = list(islice(states(KHVAL, 4), 40))


def hand_on_turn(match):
    return KHVAL.screens.hand(match.view(KHVAL.rules.turn(match.public).seat), (), SAY)


def test_a_last_card_plays_itself_and_no_other():
    for match in MATCHES:
        view = match.view(KHVAL.rules.turn(match.public).seat)
        cards = [held.card for held in hand_on_turn(match).cards]
        assert KHVAL.forced(view) == (f"play {cards[0]}" if len(cards) == 1 else None)


def test_each_pair_is_told_what_it_needs():
    needs = [plain(hand_on_turn(match).caption).splitlines()[0][-2:] for match in MATCHES[:2]]
    assert sorted(needs) == ["60", "61"]


@pytest.mark.parametrize(("has_khval", "is_lost"), [(True, True), (False, False)])
def test_sixty_grains_against_a_pair_lose_the_deal_only_for_the_khval(has_khval, is_lost):
    match = MATCHES[0]
    seat = (match.public.holder + (not has_khval)) % 4
    tricks = tuple(
        Trick(tuple(Play(at, rank + suit) for at, suit in enumerate("scdh")), winner=(seat + 1) % 4)
        for rank in "AK"
    )
    view = replace(match, public=replace(match.public, tricks=tricks)).view(seat)
    assert ("khval-tip-lost" in [tip.key for tip in KHVAL.lessons.tips(view)]) == is_lost
    assert ("lost" in plain(KHVAL.screens.hand(view, (), SAY).caption)) == is_lost


def test_trumps_are_marked_and_the_mother_apart_from_them():
    dealt = [held for match in MATCHES[:4] for held in hand_on_turn(match).cards]
    assert {held.card for held in dealt if held.trump} == {
        held.card for held in dealt if held.card[0] == "J" or held.card[1] == "c"
    }
    assert [held.card for held in dealt if held.mark or held.badge == "👑"].count("6c") == 1


def test_a_trump_keeps_its_star_in_the_trick():
    starred = set()
    for match in MATCHES[:36]:
        for chair in hand_on_turn(match).picture.felt.chairs:
            assert all(card.trump == ("J" in card.card or "c" in card.card) for card in chair.cards)
            starred |= {card.trump for card in chair.cards}
    assert starred == {False, True}


def test_personal_suits_are_named_once_they_are_known():
    match = MATCHES[-1]
    known = [(seat, suit) for seat, suit in enumerate(match.public.suits) if suit]
    assert known
    for seat, suit in known:
        assert f"{SAY.names[seat]} {SAY.suit(suit)}" in hand_on_turn(match).text


def test_each_score_says_what_it_counts():
    match = MATCHES[-1]
    table, ours = match.public, KHVAL.rules.turn(match.public).seat % 2
    hand, points = hand_on_turn(match), (table.score(ours), table.score(1 - ours))
    assert f"Grains: us {table.taken(ours)}, them {table.taken(1 - ours)}" in plain(hand.caption)
    assert "Match points: us {}, them {}".format(*points) in plain(hand.text)
    assert hand.picture.felt.title == "Khval · points {}:{}".format(*points)
    assert all("grain" in chair.note for chair in hand.picture.felt.chairs)
