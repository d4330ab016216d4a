import re
from dataclasses import replace

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import has_words, voice
from games.engine.screen import Drafted
from games.engine.voice import Refusal, plain
from games.raspisnoy import GEORGIAN, RASPISNOY, ROTATING, RUSSIAN, rules, screens
from games.raspisnoy.sheet import LINE
from tests.games.contract import LONG_NAMES, TEXT_ROOM, check_fits, size
from tests.games.raspisnoy.positions import DECKS, after, dealt, on_clock, whole_match

SAY = voice("en", ("Ann", "Bob", "Cat", "Dan"))


def hand(match, draft=()):
    return screens.hand(on_clock(match), draft, SAY)


def labels(screen):
    return [[button.label for button in row] for row in screen.buttons]


def press(match, draft, label):
    (button,) = (button for row in hand(match, draft).buttons for button in row if button.label == label)
    return screens.tap(on_clock(match), draft, button.choice)


def grid(text):
    return [
        line for block in re.findall("<pre>(.*?)</pre>", text, re.DOTALL) for line in plain(block).split("\n")
    ]


def test_a_bid_is_one_tap_and_the_forbidden_one_says_why():
    match = after(rules.start(RASPISNOY.setup(2, 1, {}), DECKS), "bid 0")
    assert labels(hand(match))[0] == ["Pass", "🚫1"]
    assert press(match, (), "Pass").move == "bid 0"
    with pytest.raises(Refusal) as caught:
        after(match, press(match, (), "🚫1").move)
    assert "may not bid 1" in SAY.tell(caught.value.reason)
    assert SAY.tell(caught.value.reason) in hand(match).text


@pytest.mark.parametrize(("bids", "balance"), [((2, 1), "overbid by 1"), ((1, 0), "underbid by 1")])
def test_the_hand_shows_the_deal_the_trump_and_everyones_progress(bids, balance):
    text = plain(hand(after(dealt("Ac 6d", "6c 7d", bids=bids), "Ac", "6c")).text)
    for part in ("Deal 1 of 1", "Trump ♥️", f"Ann: {bids[0]}/1", f"Bob, dealer: {bids[1]}/0", balance):
        assert part in text


@pytest.mark.parametrize(("bid", "lost"), [(3, True), (2, False)])
def test_a_bid_that_can_no_longer_be_made_is_called_lost(bid, lost):
    match = after(dealt("6c 6d 7d", "Ac Ad Kd", bids=(bid, 2)), "6c", "Ac", "Ad")
    for words in (hand(match).text, hand(match).caption):
        assert ("bid is lost" in words, "You need" in words) == (lost, not lost)


def test_a_deals_first_trick_does_not_pass_off_the_last_deals_as_its_own():
    matches = whole_match(RUSSIAN, 3)
    fresh = [each for each in matches[:-1] if each.public.number == 2][:4]
    for match in fresh:
        assert "Last trick" not in hand(match).text + hand(match).picture.felt.past_note


def test_cards_are_sorted_and_the_legal_ones_coloured():
    match = after(dealt("9c 6d 7d 8d", "6c Ah 7s Kc"), "9c")
    assert [(button.label, button.style) for button in hand(match).buttons[0]] == [
        ("7♠️🃏", "success"),
        ("A♥️", None),
        ("K♣️", "success"),
        ("6♣️", "success"),
    ]


def test_a_led_joker_asks_above_the_cards_and_has_a_way_back():
    match = dealt("7s 6d", "Ac 6c")
    draft = press(match, (), "7♠️🃏").draft
    assert labels(hand(match, draft))[-1:] == labels(hand(match))
    assert press(match, draft, "⬇️♣️").move == "play 7s low c"
    assert press(match, draft, "↩️ Back") == Drafted(())
    assert press(match, draft, "6♦️").move == "play 6d"


def test_a_joker_in_following_names_no_suit():
    match = after(dealt("Ac 6c", "7s 6d"), "Ac")
    assert labels(hand(match, ("7s",)))[:-1] == [["⬆️ High", "⬇️ Low"], ["↩️ Back"]]


def test_high_trumps_are_not_offered_in_the_rotating_game():
    high, low, *_ = labels(hand(dealt("7s 6d", "Ac 6c", game=ROTATING), ("7s",)))
    assert "⬆️♥️" not in high and "⬇️♥️" in low


def test_a_declaration_outlives_its_draft_and_a_draft_its_turn():
    match = dealt("7s 6d", "Ac 6c")
    assert screens.tap(on_clock(match), (), "play 7s high c").move == "play 7s high c"
    for moved_on in (after(match, "6d"), after(match, "7s high c", "Ac")):
        assert screens.hand(moved_on.view(0), ("7s",), SAY) == screens.hand(moved_on.view(0), (), SAY)


def test_the_seven_of_spades_offers_its_crown_only_where_it_may_wear_it():
    match = dealt("7s 6d", "Ac 6c", game=RUSSIAN)
    draft = press(match, (), "7♠️👑").draft
    assert press(match, draft, "👑 Highest cards").move == "play 7s high"
    assert press(match, draft, "As a plain card").move == "play 7s"
    assert press(after(dealt("Ac 6c", "7s 6d", game=RUSSIAN), "Ac"), (), "7♠️👑").move == "play 7s"


@pytest.mark.parametrize(
    ("game", "lead", "demand"),
    [
        (RASPISNOY, "7s high c", "your highest ♣️"),
        (RASPISNOY, "7s low c", "lowest ♣️"),
        (RUSSIAN, "7s high", "rank"),
    ],
)
def test_whoever_answers_a_declared_lead_is_told_what_it_demands(game, lead, demand):
    assert demand in hand(after(dealt("7s 6d", "Ac 6c", game=game), lead)).text


@pytest.mark.parametrize(
    ("game", "kind", "bids", "told"),
    [
        (RASPISNOY, "plain", (1, 1), ("+10. Bid 1, took 1: exact", "−10. Bid 1, took 0: too few")),
        (RASPISNOY, "plain", (0, 0), ("+1. Bid 0, took 1: too many", "+5. Bid 0, took 0: a pass")),
        (GEORGIAN, "plain", (1, 1), ("+100. Bid 1, took 1: exact, 50", "0. Bid 1, took 0: a miss")),
        (RASPISNOY, "misere", None, ("−10. One trick at −10", "0. No tricks")),
    ],
)
def test_a_player_sees_how_their_points_came_about(game, kind, bids, told):
    match = after(dealt("Ac", "6c", game=game, kind=kind, bids=bids), "Ac", "6c")
    for seat, words in enumerate(told):
        assert words in plain(screens.hand(match.view(seat), (), SAY).text)


def test_a_special_deal_keeps_its_rule_beside_the_last_result_and_a_jokers_demand():
    match = next(each for each in whole_match(RASPISNOY, 3, cap="3") if each.public.deal.kind == "golden")
    assert "+20 a trick" in hand(match).caption and "Last deal" in hand(match).caption
    match = after(dealt("7s 6c", "Ad 8c", kind="golden"), "7s high d")
    assert "+20 a trick" in hand(match).caption and "demands" in hand(match).caption


def test_the_dark_deal_shows_no_card_or_trump():
    states = whole_match(ROTATING, 2, **ROTATING.quick)
    match = next(state for state in states if state.public.deal.kind == "dark")
    # The last trick of the deal before is no secret.
    match = replace(match, public=replace(match.public, last_trick=None))
    shown = hand(match), screens.table(match.public, SAY), screens.peek(on_clock(match), SAY)
    assert not set("♠♣♦♥") & set(repr(shown))
    assert shown[1].picture.trump is None


def test_a_blind_bid_changes_nothing_that_the_others_see_until_it_is_scored():
    start = next(state for state in whole_match(RUSSIAN, 2) if state.public.deal.kind == "blind")
    first = rules.turn(start.public).seat
    one, other = after(start, "bid 1"), after(start, "bid 4")
    assert screens.retell(start.public, first, "bid 4", other.public, SAY).endswith("bids in secret")
    assert "4/0" in screens.hand(other.view(first), (), SAY).text
    while one.public.deal.kind == "blind":
        assert one.view(1 - first) == other.view(1 - first)
        move = rules.legal_moves(on_clock(one))[-1].removeprefix("play ")
        one, other = after(one, move), after(other, move)
    assert screens.score(other.public, SAY).picture.rows[start.public.number].cells[first].detail[0] == "4"


def test_the_sheet_has_every_deal_and_marks_the_current_one():
    match = next(state for state in whole_match(RUSSIAN, 2) if state.public.number == 2)
    screen = screens.score(match.public, SAY)
    rows, result = screen.picture.rows, match.public.results[1]
    assert [row.current for row in rows] == [number == 2 for number in range(16)]
    written = [f"{result.bids[1]}/{result.taken[1]}", str(result.totals[1]).replace("-", "−")]
    assert [rows[1].cells[1].detail, rows[1].cells[1].total] == written
    assert grid(screen.text)[2].split("│")[2].replace("·", " ").split() == written
    assert grid(screen.text)[3].startswith("▸3")
    assert "To come: 4, 5, 6, 6, 5, 4, 3, 2, 1, No trump, Blind, Minimum, Maximum" in screen.text


@pytest.mark.parametrize(
    ("seats", "drawn", "written"), [(2, "Maximum", "Maximum"), (4, "Maximum", "Max"), (6, "Max", "Maximum")]
)
def test_special_deals_are_named_in_full_where_there_is_room(seats, drawn, written):
    screen = screens.score(whole_match(RUSSIAN, seats)[-1].public, voice("en", LONG_NAMES[:seats]))
    assert screen.picture.rows[-1].label == drawn
    assert grid(screen.text)[-1].split("│")[0].strip() == written


def test_a_wiped_total_is_told_and_marked():
    def decks(index, pack):
        return ("6s", "7s", *pack[2:])

    match = after(rules.start(RUSSIAN.setup(2, 0, {"cut": "on"}), decks), "cut 1", decks=decks)
    assert "is wiped" in screens.table(match.public, SAY).caption
    assert screens.score(match.public, SAY).picture.rows[0].cells[1].total == "0*"


@pytest.mark.parametrize(("seats", "whole"), [(2, True), (4, True), (10, False)])
def test_the_longest_matches_fit_telegram_and_a_phone(seats, whole):
    states = whole_match(RASPISNOY, seats, "random", deck="54")
    for language in LANGUAGES:
        say = voice(language, LONG_NAMES[:seats])
        for match in states[:-1:97]:
            check_fits(screens.score(match.public, say))
            check_fits(screens.table(match.public, say))
            check_fits(screens.hand(on_clock(match), (), say))
        largest = max(states, key=lambda match: len(match.private[0].cards))
        assert size(screens.peek(largest.view(0), say)) <= 200
        last = screens.score(states[-1].public, say)
        assert size(last.text) <= TEXT_ROOM
        assert max(map(len, grid(last.text))) <= LINE + 1
        assert (len(grid(last.text)) >= (1 + len(last.picture.rows)) * last.text.count("<pre>")) == whole


@pytest.mark.parametrize("game", [RASPISNOY, GEORGIAN, ROTATING, RUSSIAN])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_open_with_five_lines_and_come_in_short_pages(game, language):
    keys = [key for page in range(1, 9) if has_words(key := f"{game.id}-rules-{page}")]
    pages = [voice(language)(key) for key in keys]
    assert len(pages[0].splitlines()) == 5
    assert max(map(size, pages)) < 1000
