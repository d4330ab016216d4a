import pytest

from bot.text.words import voice
from games.bluffing.groups import in_order
from games.doubt.pack import pack_for
from games.doubt.screens import hand, tap
from games.engine.screen import Moved
from games.engine.voice import Refusal
from tests.games.contract import LONG_NAMES, check_fits
from tests.games.doubt.tables import NAMES, dealt, played

SAY = voice("ru", NAMES)
OTHERS = (...,) * 5


def card_buttons(view, draft=()):
    return [button for row in hand(view, draft, SAY).buttons for button in row if button.choice[0] in "+-"]


def tapped(view, *choices, draft=()):
    for choice in choices:
        draft = tap(view, draft, choice).draft
    return draft


def refusal(view, draft, choice):
    with pytest.raises(Refusal) as refused:
        tap(view, draft, choice)
    return refused.value.reason.key


def holding(count):
    """Seat 1 has so many of the 104 cards, and a claim to answer."""
    cards = in_order(pack_for(6).cards)[:count]
    return played(dealt("2h 2h", " ".join(cards), *OTHERS[1:]), "0 lay A 2h")


def test_quick_taps_on_one_drawing_all_count():
    view = dealt("As Ah 7c 6d", ...).view(0)
    draft = tapped(view, *(button.choice for button in card_buttons(view)[:3]))
    assert tap(view, draft, "as:A").move == "lay A As Ah 7c"


def test_a_repeated_tap_changes_nothing_and_the_redrawn_button_unpicks():
    view = dealt("As Ah", ...).view(0)
    pick = card_buttons(view)[0].choice
    draft = tapped(view, pick)
    assert tapped(view, pick, draft=draft) == draft
    unpick = card_buttons(view, draft)[0].choice
    assert tapped(view, unpick, unpick, draft=draft) == ()


def test_two_identical_cards_are_picked_separately():
    match = dealt("Ah Ah 2c", *OTHERS)
    view = match.view(0)
    first, second, _ = card_buttons(view)
    assert first.label == second.label
    assert tap(view, tapped(view, second.choice), "as:A").move == "lay A Ah"
    both = tap(view, tapped(view, first.choice, second.choice), "as:A").move
    assert played(match, f"0 {both}").private[0].cards == ("2c",)


def test_cards_are_picked_ahead_but_laid_only_in_turn():
    match = dealt("As 6c", "Kh 7d", ...)
    draft = tapped(match.view(1), "+Kh1")
    assert refusal(match.view(1), draft, "as:K") == "not-your-turn"
    assert tap(played(match, "0 lay A As").view(1), draft, "as:K").move == "lay K Kh"


def test_a_pick_outlasts_taking_the_pile_with_its_twin_in_it():
    match = dealt("Ah 2c", "Ah 7d", *OTHERS[1:])
    draft = tapped(match.view(1), "+Ah1")
    view = played(match, "0 lay A Ah", "1 doubt").view(1)
    assert view.own.cards == ("Ah", "Ah", "7d")
    assert tap(view, draft, "as:K").move == "lay K Ah"


def test_a_card_that_has_left_the_hand_cannot_be_picked_and_drops_out_of_the_draft():
    match = dealt("As Ah 6c", ...)
    draft = tapped(match.view(0), "+As1")
    view = played(match, "0 lay A As", "1 lay K Ks").view(0)
    assert refusal(view, (), "+As1") == "stale-tap"
    assert refusal(view, draft, "as:Q") == "bluffing-pick-first"


@pytest.mark.parametrize(("seats", "most"), [(2, 4), (6, 8)])
def test_no_more_can_be_picked_than_can_be_laid(seats, most):
    view = dealt(*(...,) * seats).view(0)
    choices = [button.choice for button in card_buttons(view)]
    draft = tapped(view, *choices[:most])
    assert refusal(view, draft, choices[most]) == "bluffing-too-many-picked"
    assert isinstance(tap(view, draft, "as:A"), Moved)


def test_no_card_moves_when_it_is_picked_or_when_claims_come_and_go():
    def from_bottom(match, draft):
        rows = hand(match.view(2), draft, SAY).buttons[::-1]
        return [[button.choice.lstrip("+-") for button in row] for row in rows]

    match = dealt("As 6c", "Kh 7d", ..., ...)
    before = from_bottom(match, ())
    draft = tapped(match.view(2), card_buttons(match.view(2))[3].choice)
    for moves in (["0 lay A As"], ["0 lay A As", "1 lay K Kh"], ["0 lay A As", "1 doubt"]):
        assert from_bottom(played(match, *moves), draft)[: len(before)] == before


@pytest.mark.parametrize("count", [1, 25, 26, 42, 43, 57, 84, 85, 98])
def test_every_card_of_a_long_hand_is_on_one_page_and_the_pages_are_of_one_height(count):
    view = holding(count).view(1)
    tabs = [b.choice for row in hand(view, (), SAY).buttons for b in row if b.choice.startswith("page")]
    drafts = [tapped(view, tab) for tab in tabs] or [()]
    labels = [button.label for draft in drafts for button in card_buttons(view, draft)]
    assert labels == [SAY.card(card) for card in view.own.cards]
    screens = [hand(view, draft, voice("ru", LONG_NAMES)) for draft in drafts]
    assert len({len(screen.buttons) for screen in screens}) == 1
    for screen in screens:
        check_fits(screen)


def test_a_group_is_picked_across_pages():
    view = holding(98).view(1)
    draft = tapped(view, "+Ks1", "page4", "+3c2")
    assert "-3c2" in [button.choice for button in card_buttons(view, draft)]
    assert "К♠️ 3♣️" in hand(view, draft, SAY).text
    assert tap(view, draft, "as:K").move == "lay K Ks 3c"
