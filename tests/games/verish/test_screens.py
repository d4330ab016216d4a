from dataclasses import replace

import pytest

from bot.text.words import voice
from games.engine.voice import Refusal
from games.verish import VERISH, screens
from tests.games.verish.tables import NAMES, on_turn, played

SAY = voice("ru", NAMES[:3])
HANDS = "Ks Kc 7h 8h, Kd Kh 9s 6s, Qs Qc 9c"


def actions(view):
    return [button.choice for row in screens.hand(view, (), SAY).actions for button in row]


def test_the_opener_may_name_any_rank_but_a_four_that_has_left():
    match = played(HANDS, fours="AT")
    assert actions(match.view(0)) == [f"as:{rank}" for rank in "KQJ9876"]
    assert SAY("verish-fours", ranks="Т, 10") in screens.table(match.public, SAY).picture.subtitle


def test_only_the_next_player_may_answer_or_add():
    match = played(HANDS, "lay K Ks")
    assert [actions(match.view(seat)) for seat in range(3)] == [[], ["believe", "doubt", "as:K"], []]


def test_one_to_three_cards_are_picked_and_then_named():
    view, draft = played(HANDS).view(0), ()
    with pytest.raises(Refusal, match="pick-first"):
        screens.tap(view, draft, "as:K")
    for choice in ("+7h1", "+Ks1", "+Kc1"):
        draft = screens.tap(view, draft, choice).draft
    with pytest.raises(Refusal, match="too-many-picked"):
        screens.tap(view, draft, "+8h1")
    assert screens.tap(view, draft, "as:Q").move == "lay Q Ks Kc 7h"


@pytest.mark.parametrize(
    ("group", "answer", "taker"),
    [("Kd", "believe", None), ("9s", "believe", 2), ("Kd", "doubt", 2), ("9s", "doubt", 1)],
)
def test_a_reveal_shows_the_newest_group_alone_and_where_the_pile_goes(group, answer, taker):
    table = screens.table(played(HANDS, "lay K 7h", f"lay K {group}", answer).public, SAY)
    sweep = table.picture.sweep
    assert (sweep.taker, [(face.card, face.lit) for face in sweep.centre]) == (
        taker,
        [(group, group == "9s")],
    )
    assert SAY("verish-answered", who=2, answer=answer) in table.text
    assert SAY.card(group) in table.text and SAY.card("7h") not in table.text


def test_a_four_made_by_the_pile_is_told():
    table = screens.table(played(HANDS, "lay K Ks Kc", "doubt").public, SAY)
    assert SAY("verish-fours-made", ranks="К") in table.text


def test_a_last_group_is_pointed_out_and_its_player_is_then_shown_as_out():
    hands = "Ks, Kd 9s, Qs Qc"
    assert screens.hand(on_turn(played(hands, "lay K Ks")), (), SAY).prompt == SAY(
        "verish-prompt-last-chance"
    )
    table = screens.table(played(hands, "lay K Ks", "lay K Kd").public, SAY)
    assert [chair.dimmed for chair in table.picture.chairs] == [True, False, False]
    assert SAY("verish-out", names="Аня") in table.text


def test_each_ending_is_explained():
    first = SAY("verish-first-out", who=0)
    late = played("Ks, Kd", "lay K Ks", "lay K Kd").public
    assert screens.ending(late, SAY).splitlines() == [first, SAY("verish-loser", who=1, count=0)]
    both_out = played("Ks, Kd Kc Kh", "lay K Ks", "doubt").public
    assert screens.ending(both_out, SAY) == first
    stubborn = replace(played(HANDS).public, answers=100)
    assert screens.ending(stubborn, SAY) == SAY("verish-limit-reached", count=100)


def test_a_bluff_is_carried_once_it_is_believed_or_laid_on():
    def figures(*moves):
        return VERISH.rules.standings(played(HANDS, "lay K 7h", *moves)).figures

    replies = ((), ("doubt",), ("believe",), ("lay K Kd",))
    assert [figures(*each)[0]["bluffs-carried"] for each in replies] == [0, 0, 1, 1]
    assert [figures(*each)[1]["right-answers"] for each in replies] == [0, 1, 0, 0]


def test_the_taker_of_a_pile_does_not_learn_who_laid_what():
    one = played("7h As, 8h Ac, Qs Qc, 9s 9c", "lay K 7h", "lay K 8h", "lay K Qs", "believe")
    other = played("8h As, 7h Ac, Qs Qc, 9s 9c", "lay K 8h", "lay K 7h", "lay K Qs", "believe")
    assert one.view(3) == other.view(3)
