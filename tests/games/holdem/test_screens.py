from random import Random

import pytest

from bot.text.words import voice
from games.engine.screen import Drafted, Moved, Told
from games.engine.voice import Refusal, plain
from games.holdem import HOLDEM
from tests.games.holdem.hands import after, any_move, dealt, on_the_flop

SAY = voice("en", ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay"))
SCREENS = HOLDEM.screens


def labels(match, draft=(), seat=None):
    view = match.view(match.public.asked if seat is None else seat)
    return [[button.label for button in row] for row in SCREENS.hand(view, draft, SAY).buttons]


def press(match, *pressed):
    """What the last of these buttons comes to."""
    view, draft = match.view(match.public.asked), ()
    for label in pressed:
        buttons = (button for row in SCREENS.hand(view, draft, SAY).buttons for button in row)
        tapped = SCREENS.tap(view, draft, next(button.choice for button in buttons if button.label == label))
        draft = tapped.draft if isinstance(tapped, Drafted) else draft
    return tapped


def test_the_hand_shows_all_that_a_decision_needs():
    match = after(on_the_flop([500, 700], ["6s 7c", "Ah Kd"], "Ks 9c 9d"), "bet 30")
    text = plain(SCREENS.hand(match.view(1), (), SAY).text)
    for part in (
        "Ann · 470 · bet 30",
        "Bob 🔘 · 700",
        "K♠️ 9♣️ 9♦️",
        "Pot 70",
        "A♥️ K♦️",
        "kings and nines",
        "30 to call (you have 700)",
    ):
        assert part in text
    assert labels(match) == [
        ["−20", "½ pot", "Pot", "All-in", "+20"],
        ["Fold", "Call 30", "Raise to 60"],
        ["Hand ranking"],
    ]
    assert labels(match, seat=0) == [["Hand ranking"]]


def test_each_limit_offers_only_its_own_sizes():
    assert labels(dealt([1000] * 3, limit="pot"))[0] == ["−20", "½ pot", "Pot", "+20"]
    assert labels(dealt([1000] * 3, limit="fixed"))[0] == ["Fold", "Call 20", "Raise to 40"]


def test_a_bet_is_sized_and_then_made():
    assert press(dealt([1000] * 3), "Pot", "+20", "+20", "−20", "Raise to 90").move == "bet 90"


def test_a_button_that_lags_behind_the_draft_bets_nothing():
    with pytest.raises(Refusal, match="holdem-size-changed"):
        SCREENS.tap(dealt([1000] * 3).view(2), ("70",), "bet 40")


@pytest.mark.parametrize(("stack", "label"), [(1000, "All-in"), (30, "All-in 30")])
def test_all_in_asks_once_more(stack, label):
    match = dealt([1000, 1000, stack])
    assert labels(match, press(match, label).draft) == [["Yes, all-in"], ["Back"], ["Hand ranking"]]
    assert press(match, label, "Yes, all-in").move == f"bet {stack}"
    assert labels(match, press(match, label, "Back").draft) == labels(match)
    with pytest.raises(Refusal, match="stale-tap"):
        SCREENS.tap(match.view(2), (), "sure")


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
def test_whatever_the_buttons_come_to_is_legal(limit):
    rng, made = Random(limit), 0
    for _ in range(15):
        match = dealt([rng.randint(21, 400) for _ in range(4)], limit=limit)
        while not match.public.played:
            view, draft = match.view(match.public.asked), ()
            for _ in range(5):
                button = rng.choice([one for row in SCREENS.hand(view, draft, SAY).buttons for one in row])
                try:
                    tapped = SCREENS.tap(view, draft, button.choice)
                except Refusal:
                    assert button.choice in ("less", "more")
                    continue
                draft = tapped.draft if isinstance(tapped, Drafted) else draft
                if isinstance(tapped, Moved):
                    made += after(match, tapped.move) != match
            match = after(match, any_move(match, rng))
    assert made > 100


@pytest.mark.parametrize(
    ("straight", "order"), [("low", "Three of a kind (!)\nStraight"), ("high", "Straight\nThree")]
)
def test_the_ranking_is_one_tap_away_for_anyone(straight, order):
    told = SCREENS.tap(dealt([1000] * 3, straight=straight).view(0), (), "ranking")
    assert isinstance(told, Told)
    assert order in SAY.tell(told.note)


def test_a_showdown_names_the_live_hands_and_each_pot_and_hides_the_folded():
    match = dealt([100, 300, 900, 500], ["As Kc", "Ac Qd", "6d 6c", "7s 7c"], "Ah 9d Jh 8s Kh")
    match = after(match, "bet 900, fold, call, call")
    table = SCREENS.table(match.public, SAY)
    for text in map(plain, (table.text, table.caption, SCREENS.hand(match.view(0), (), SAY).text)):
        assert "Ann: A♠️ K♣️ — two pair, aces and kings" in text
        assert "Main pot of 300 goes to Ann" in text
        assert "Side pot of 400 goes to Bob" in text
        assert "7♣️" not in text
    assert HOLDEM.rules.turn(match.public).pause >= 5


def test_a_showdown_is_in_the_picture_with_every_live_hand():
    match = dealt([100, 300, 900, 500], ["As Kc", "Ac Qd", "6d 6c", "7s 7c"], "Ah 9d Jh 8s Kh")
    match = after(match, "bet 900, fold, call, call")
    for felt in (SCREENS.table(match.public, SAY).picture, SCREENS.hand(match.view(3), (), SAY).picture.felt):
        assert sorted(shown.seat for shown in felt.showdown) == [0, 1, 2]


def test_a_bet_that_nobody_can_match_is_in_no_pot():
    match = after(dealt([980, 900, 1120]), "bet 1120, call")
    text = plain(SCREENS.hand(match.view(1), (), SAY).text)
    assert "Main pot of 1,820: Ann, Bob and Cat\nSide pot of 160: Ann and Cat\nYou hold" in text


def test_the_steps_of_a_bet_suit_a_short_stack_in_a_big_pot():
    match = after(dealt([2360, 2360]), "bet 2000, call")
    assert ["−40", "All-in", "+40"] in labels(match)


def test_a_showdown_tells_the_kicker_that_decided():
    match = after(dealt([500, 900], ["As Qc", "Ac Jd"], "Ah Kd 9h 7s 6h"), "bet 900, call")
    assert "a pair of aces, kickers king and queen" in SCREENS.table(match.public, SAY).text


def test_a_hand_won_unseen_shows_no_cards():
    text = SCREENS.table(after(dealt([1000, 1000]), "fold").public, SAY).text
    assert "Ann takes 20 — no showdown" in text
    assert not set("♠♣♦♥") & set(text)


def two_winners(**options):
    match = dealt([920, 970, 970], ["Ks Kc", "Ac Qd", "6d 7c"], "Kh 9d 9h Js 8s", **options)
    return after(match, "bet 970, call, call")


def test_each_winner_is_named_with_their_own_hand():
    match = two_winners()
    told = "Ann takes 2,760 — full house, kings over nines; Bob takes 100 — a pair of nines"
    hand = SCREENS.hand(match.view(0), (), SAY)
    for text in (hand.text, hand.caption, hand.picture.felt.sweep.note, SCREENS.ending(match.public, SAY)):
        assert told in plain(text)


def test_the_winner_of_a_side_pot_is_still_named_once_the_showdown_has_gone():
    felt = SCREENS.table(after(two_winners(), "call, check").public, SAY).picture
    assert not felt.showdown
    assert felt.past_note == "Last pot: Ann — full house; Bob — a pair"


def test_each_winner_has_the_cards_of_their_own_hand_lit():
    felt = SCREENS.table(two_winners().public, SAY).picture
    lit = {shown.seat: [face.card for face in shown.cards if face.lit] for shown in felt.showdown}
    assert lit == {0: ["Ks", "Kc"], 1: ["Ac", "Qd"], 2: []}
    assert [face.lit for face in felt.sweep.by_seat[1]] == [True, True]


def test_those_who_split_a_pot_share_the_name_of_their_hand():
    match = after(dealt([500, 500], ["As 6c", "Ac 6d"], "Ah Kd Qh 9s 8h"), "bet 500, call")
    assert "Ann takes 500, Bob takes 500 — a pair of aces" in SCREENS.hand(match.view(0), (), SAY).caption
