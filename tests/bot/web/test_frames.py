"""What a frame offers and shows, and the chat's screens where they share it."""

from dataclasses import replace

import pytest

from bot.sessions.state import SessionState
from bot.tables import play, substitutes
from bot.text.names import voice_at
from bot.views.seat import seat_view
from bot.web.snapshot import snapshot
from games.tricks.pairs import ALL_POINTS
from tests.bot.web.mounted import frame_of, tables


def deeds(table, seat):
    """Those on the table, and those in the menu."""
    offered = frame_of(table, seat)["hand"]["deeds"]
    return tuple(
        [each["deed"] for each in offered if each.get("is_asked", False) == kind] for kind in (True, False)
    )


def test_the_menu_has_what_may_be_begun_and_the_table_what_is_asked():
    table = tables("khval 4")[0]
    mover = table.turn.seat
    one, other = (mover + 1) % 4, (mover + 2) % 4
    assert deeds(table, mover) == ([], ["pause", "leave", "stop"])
    assert deeds(table, one) == ([], ["pause", "leave", "stop", "absent"])
    assert deeds(play.pause(table, one + 1), other) == (["resume"], ["leave", "stop"])
    assert deeds(play.leave(table, one + 1), one) == (["come-back"], ["stop"])
    stopping = play.ask_to_stop(table, one + 1, False)
    assert [deeds(stopping, seat)[0] for seat in (one, other)] == [["play-on"], ["play-on", "stop"]]
    assert deeds(stopping.with_halt(stop_carried=True), other) == (["count-it", "stop"], ["leave"])
    called = substitutes.call_absent(table, one + 1, False)
    assert [deeds(called, seat)[0] for seat in (mover, one, other)] == [[], [], ["absent"]]
    assert deeds(table.with_halt(is_closing=True, paused=True), one)[0] == ["keep-open"]


def test_nothing_is_dimmed_for_a_seat_that_may_throw_in_but_is_not_awaited():
    seen = [frame_of(table, seat)["hand"] for table in tables("durak 4")[:60] for seat in range(4)]
    idle = [hand["cards"] for hand in seen if not hand["is_awaited"]]
    assert any("playable" in card for cards in idle for card in cards)
    assert not any("dimmed" in card for cards in idle for card in cards)


def test_every_card_of_durak_is_somewhere_on_the_cloth():
    for table in tables("durak 3")[:80]:
        felt = frame_of(table)["felt"]
        held = sum(chair["holds"] for chair in felt["chairs"])
        assert felt["stock"] + felt["discard"] + len(felt["centre"]) + held == 36


@pytest.mark.parametrize("game", ["khval", "belka"])
def test_a_seat_shows_its_own_points_and_a_pairs_tricks_their_sum(game):
    def figure(note):
        return next(int(word) for word in note.split() if word.isdecimal())

    for table in tables(f"{game} 4")[:32:4]:
        felt = frame_of(table)["felt"]
        own = [figure(chair["note"]) for chair in felt["chairs"]]
        totals = [figure(each["note"]) for each in felt["pair_tricks"]]
        assert totals == [own[0] + own[2], own[1] + own[3]] == [table.public.taken(pair) for pair in (0, 1)]


@pytest.mark.parametrize("game", ["khval", "belka"])
def test_a_deals_result_gives_the_winners_points_alone_so_it_has_no_order_to_mistake(game):
    match = tables(f"{game} 4")
    table = next(each for each in match if each.public.results)
    result = table.public.results[0]
    taken = max(result.taken, ALL_POINTS - result.taken)
    for seat in range(4):
        told = frame_of(table, seat)["caption"].splitlines()[-1]
        assert f" {taken} " in told and f" {ALL_POINTS - taken} " not in told


def test_a_card_that_waits_to_be_confirmed_is_marked_in_every_window():
    table = next(
        each
        for each in tables("durak 2")
        if any("playable" in card for card in frame_of(each)["hand"]["cards"]) and each.public.bout.unbeaten
    )
    seat, say = table.turn.seat, voice_at(table)
    hand = table.game.screens.hand(table.view(seat), (), say)
    held = next(each for each in hand.cards if each.playable)
    for choice in (held.choice, f"beat {table.public.bout.unbeaten[0]} {held.card}"):
        state = replace(SessionState(table), unconfirmed={seat: choice})
        view = seat_view(state, hand, say)
        assert say.card(held.card) in view.question
        assert [face.picked for face in view.hand.picture.cards] == [each == held for each in hand.cards]
        assert [key.choice for row in view.hand.card_rows for key in row if "✓" in key.label] == [held.choice]
        cards = snapshot(state, seat + 1, None)["hand"]["cards"]
        assert [card["choice"] for card in cards if "picked" in card] == [f"!{choice}"]
