"""What a hand of Холдем was won with is drawn whole."""

from random import Random

import pytest

from bot.base.languages import COMPLETE
from bot.pictures import render
from bot.pictures.lettering import Type
from bot.text.words import voice
from games.holdem import HOLDEM
from games.holdem.ranking import Category
from tests.games.holdem.hands import after, dealt

NAMES = ("Александра", "Константин", "Екатерина", "Владислав", "Анастасия", "Святослав")


@pytest.fixture
def cut_short(monkeypatch):
    """The lines that have not fitted their room, but for names on their own."""
    found, cut = [], Type.cut

    def noting(kind, line, room):
        if kind.width(line) > room and not any(name.startswith(line.rstrip("…")) for name in NAMES):
            found.append(line)
        return cut(kind, line, room)

    monkeypatch.setattr(Type, "cut", noting)
    return found


def draw_all(match, language):
    say = voice(language, NAMES[: len(match.private)])
    render(HOLDEM.screens.table(match.public, say).picture)
    render(HOLDEM.screens.hand(match.view(0), (), say).picture)


def all_in(stacks, holes=(), board=""):
    match = dealt(stacks, holes, board)
    while not match.public.played:
        match = after(match, HOLDEM.minds["all-in"].move(match.view(match.public.asked), None, 1))
    return match


def on_to_the_flop(match):
    while not match.public.over and not match.public.board:
        match = after(match, HOLDEM.minds["call"].move(match.view(match.public.asked), None, 1))
    return match


@pytest.mark.parametrize("language", COMPLETE)
def test_a_full_house_and_a_pair_are_both_drawn_whole(cut_short, language):
    draw_all(all_in([920, 970, 970], ["Ks Kc", "Ac Qd", "6d 7c"], "Kh 9d 9h Js 8s"), language)
    assert not cut_short


@pytest.mark.parametrize("language", COMPLETE)
def test_no_hand_is_cut_short_at_any_table(cut_short, language):
    rng, met = Random(1), set()
    pack = [rank + suit for rank in "6789TJQKA" for suit in "scdh"]
    tables = [all_in([2000] * 6, ["6h 7h", "8s 8c"], "8h 9h Th 8d 6c")]
    for seats in [2, 3, 4, 5, 6] * 6:
        cards = rng.sample(pack, 2 * seats + 5)
        holes = [" ".join(cards[2 * seat : 2 * seat + 2]) for seat in range(seats)]
        tables.append(all_in(rng.sample(range(900, 2400, 10), seats), holes, " ".join(cards[-5:])))
    for match in tables:
        ranking, result = match.public.ranking, match.public.results[0]
        met |= {ranking.category(ranking.value_of(shown.cards + result.board)) for shown in result.shown}
        draw_all(match, language)
        draw_all(on_to_the_flop(match), language)
    assert met == set(Category)
    assert not cut_short
