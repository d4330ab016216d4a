from dataclasses import replace

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import voice
from games.doubt import DOUBT, screens
from games.engine.screen import Waived
from games.engine.voice import Refusal, plain
from tests.games.contract import LONG_NAMES, check_screens, size
from tests.games.doubt.tables import NAMES, dealt, played

SAY = voice("ru", NAMES)
DEAL = dealt("As Ah 7c 6d", "Ks Kh 8c", "Qs 9c", "Js Tc", ...)


def choices(screen):
    return {button.choice: button for row in screen.buttons for button in row}


def all_that_is_shown(match, seats, say):
    table = match.public
    own = [(screens.hand(match.view(seat), (), say), screens.peek(match.view(seat), say)) for seat in seats]
    return screens.table(table, say), screens.score(table, say), DOUBT.rules.turn(table), own


def texts(match):
    """The table, its caption, and every hand."""
    table = screens.table(match.public, SAY)
    hands = (screens.hand(match.view(seat), (), SAY).text for seat in range(match.public.seats))
    return [plain(text) for text in (table.text, table.caption, *hands)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("later", [(), ("1 lay K Ks",), ("1 lay K Ks", "2 doubt"), ("1 lay K 8c", "3 doubt")])
def test_nothing_tells_a_bluff_from_the_truth(language, later):
    say = voice(language, NAMES)
    truth, half, bluff = (played(DEAL, f"0 lay A {cards}", *later) for cards in ("As Ah", "As 7c", "7c 6d"))
    # Whoever takes the pile sees it, of course.
    seats = [seat for seat in range(1, 5) if seat not in [pickup.taker for pickup in truth.public.pickups]]
    for other in (half, bluff):
        assert [other.view(seat) for seat in seats] == [truth.view(seat) for seat in seats]
        assert all_that_is_shown(other, seats, say) == all_that_is_shown(truth, seats, say)


def test_the_toast_for_a_lay_tells_neither_a_bluff_nor_a_wrong_rank():
    view = played(DEAL, "0 lay A As").view(1)
    truth, bluff = (screens.tap(view, (pick,), "as:K").toast for pick in ("Ks1", "8c1"))
    assert truth == bluff
    assert screens.tap(view, ("Ks1",), "as:9").toast.key == truth.key


def test_the_doubt_button_is_on_the_table_and_every_other_hand_for_one_claim():
    match = played(DEAL, "0 lay A As")
    assert choices(screens.table(match.public, SAY))["doubt"].lasts == "claim"
    offered = [choices(screens.hand(match.view(seat), (), SAY)).get("doubt") for seat in range(5)]
    assert [button and button.lasts for button in offered] == [None, *["claim"] * 4]
    assert not screens.table(played(match, "2 doubt").public, SAY).buttons


def test_claims_never_share_a_number():
    moves = ["0 lay A As", "2 doubt", "1 lay K Ks", "2 lay 9 9c", "3 lay Q Js", "4 lay J Ac"]
    claims = [DOUBT.rules.turn(played(DEAL, *moves[: at + 1]).public).claim for at in range(len(moves))]
    assert [claim and claim.number for claim in claims] == [1, None, 2, None, 3, 4]
    assert claims[2].seats == (2, 3, 4, 0)


@pytest.mark.parametrize("choice", ["doubt", "believe"])
@pytest.mark.parametrize(
    ("moves", "seat", "key"),
    [
        ((), 1, "doubt-nothing-to-doubt"),
        (("0 lay A As",), 0, "doubt-own-group"),
        (("0 lay A As", "1 doubt"), 2, "doubt-nothing-to-doubt"),
    ],
)
def test_only_an_open_claim_of_another_seat_can_be_answered(choice, moves, seat, key):
    with pytest.raises(Refusal) as refused:
        screens.tap(played(DEAL, *moves).view(seat), (), choice)
    assert refused.value.reason.key == key


def test_believing_is_no_move():
    assert isinstance(screens.tap(played(DEAL, "0 lay A As").view(3), (), "believe"), Waived)


def test_a_reveal_is_shown_in_full_and_stays_through_the_next_claim():
    match = played(DEAL, "0 lay A 7c", "1 lay K Ks 8c", "3 doubt")
    for shown in (match, played(match, "2 lay Q Qs")):
        for text in texts(shown):
            assert "Сомневается Глеб\nБорис: «2 короля» — К♠️ 8♣️\nБлеф! Борис: +3 карты" in text
            assert "7♣️" not in text
        felt = screens.table(shown.public, SAY).picture
        assert [(card.index, card.lit) for card in felt.past_cards] == [("К", False), ("8", True)]
    assert "Блеф" not in texts(played(match, "2 lay Q Qs", "3 lay J Js", "4 lay T Ts"))[0]


def test_the_cards_offered_with_a_wrong_rank_stay_unseen():
    one, other = (played(DEAL, "0 lay A As", f"1 lay Q {cards}") for cards in ("Ks", "Kh 8c"))
    assert one == other
    assert "Борис: «Д» — не по порядку\nОшибка! Борис: +1 карта" in texts(one)[0]


def test_only_the_bot_that_tracks_the_rank_names_the_rank_that_is_due():
    match = played(DEAL, "0 lay A As")
    later = replace(match, public=replace(match.public, groups_laid=4))
    assert screens.hand(match.view(1), (), SAY) == screens.hand(later.view(1), (), SAY)
    assert screens.table(match.public, SAY) == screens.table(later.public, SAY)
    assert sum(choice.startswith("as:") for choice in choices(screens.hand(match.view(1), (), SAY))) == 9

    auto = replace(match, public=replace(match.public, auto=True))
    assert "Ваши ходы: короли, потом " in screens.hand(auto.view(1), (), SAY).text
    assert "На очереди короли" in screens.table(auto.public, SAY).text
    assert [choice for choice in choices(screens.hand(auto.view(1), (), SAY)) if "as:" in choice] == ["as:K"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_reveal_and_the_rules_fit(language):
    tens = "Ts Ts Tc Tc Td Td Th Th"
    match = played(dealt(f"{tens} 2c", *(...,) * 11), f"0 lay A {tens}", "11 doubt")
    match = played(match, f"1 lay K {' '.join(match.private[1].cards[:7])}")
    say = voice(language, LONG_NAMES)
    check_screens(DOUBT, replace(match, public=replace(match.public, groups_laid=470)), say, 0)
    assert say("doubt-rules-1").count("\n") == 4
    assert all(size(say(f"doubt-rules-{page}")) < 1500 for page in range(1, 6))
