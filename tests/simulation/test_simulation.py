"""A short run of the simulation, and proof that it notices when the bot is broken."""

import asyncio
from dataclasses import replace

import pytest

from bot.services.talk import Talk
from bot.sessions.session import GameSession
from bot.sessions.timers import Timers
from bot.sessions.windows import Said
from bot.store import handled, ledger
from bot.store import tables as stored
from bot.tables.stamps import stamp
from bot.telegram.window import drawing
from bot.telegram.window.chat_window import ChatWindow
from bot.text.names import voice_at
from bot.web.page_window import PageWindow
from tests.simulation.evening import simulate


@pytest.mark.parametrize(("seed", "tables"), [(0, 4), (1, 8)])
def test_every_table_ends_well(seed, tables):
    counts = simulate(seed, tables)
    assert counts["matches"] >= tables and counts["ended: finished"] and counts["spoiled call"]
    assert counts["remarks heard"]


def test_a_seed_repeats_its_run():
    assert simulate(2, tables=2) == simulate(2, tables=2)


def show_a_hand_to_the_group(patch):
    def in_group(state, *rest, real=drawing.in_group):
        screen, table = real(state, *rest), state.table
        slip = table.game.screens.peek(table.view(0), voice_at(table)) if table.in_play else ""
        return replace(screen, caption=screen.caption + slip * (table.moves == 3))

    patch.setattr(drawing, "in_group", in_group)


def ignore_stamps(patch):
    async def act(session, person, stamped, choice, real=GameSession.act):
        return await real(
            session, person, stamp(session.table, "decision") if stamped[0] == "d" else stamped, choice
        )

    patch.setattr(GameSession, "act", act)


def show_a_hand_to_the_next_page(patch):
    def draw(window, sender, real=PageWindow.draw):
        table = window._session.table
        return real(window, sender) | {"notes": table.game.screens.peek(table.view(0), voice_at(table))}

    patch.setattr(PageWindow, "draw", draw)


def lose_moves(patch):
    async def add_entry(transaction, table, entry, real=stored.add_entry):
        if entry.number != 9:
            await real(transaction, table, entry)

    patch.setattr(stored, "add_entry", add_entry)


def count_results_twice(patch):
    async def count(*arguments, real=ledger.add_to_sums):
        await real(*arguments)
        await real(*arguments)

    patch.setattr(ledger, "add_to_sums", count)


def forget_what_was_handled(patch):
    patch.setattr(handled, "KEPT", 0)


def start_clocks_unseen(patch):
    def has_shown(window, person):
        return asyncio.ensure_future(asyncio.sleep(0, True))

    def mark_hand(window, person, urgency, *, afresh=False, real=ChatWindow.mark_hand):
        if afresh or window._state.table.moves != 7:
            real(window, person, urgency, afresh=afresh)

    patch.setattr(ChatWindow, "has_shown", has_shown)
    patch.setattr(ChatWindow, "mark_hand", mark_hand)


def leave_the_group_behind(patch):
    def mark(window, live_message, urgency, afresh=False, real=ChatWindow._mark):
        return (
            None
            if live_message.place.chat < 0 and window._state.table.halt.paused
            else real(window, live_message, urgency, afresh)
        )

    patch.setattr(ChatWindow, "_mark", mark)


def let_computers_sleep(patch):
    async def take_turn(timers, real=Timers._take_turn):
        if timers._committer.table.moves != 5:
            await real(timers)

    patch.setattr(Timers, "_take_turn", take_turn)


def talk_at_every_table(patch):
    def say(talk, asker, session, text):
        for other in talk._sessions:
            for person in list(other.table.people)[:1]:
                other.windows.show(Said(person, text))

    patch.setattr(Talk, "say", say)


def store_what_is_said(patch):
    async def offer_bet(talk, person, text):
        await talk._preferences._people.change(person, surname=text)

    patch.setattr(Talk, "offer_bet", offer_bet)


# Few seeds meet these faults, so one that has is tried first.
LIKELY_SEEDS = {
    show_a_hand_to_the_next_page: 5,
    forget_what_was_handled: 8,
    ignore_stamps: 1,
    start_clocks_unseen: 6,
    leave_the_group_behind: 6,
}


@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        (show_a_hand_to_the_group, "leaked"),
        (show_a_hand_to_the_next_page, "leaked"),
        (ignore_stamps, "meant for another"),
        (lose_moves, "lost or doubled|are stored"),
        (count_results_twice, "counts twice"),
        (forget_what_was_handled, "acted twice"),
        (start_clocks_unseen, "timed out after being shown"),
        (leave_the_group_behind, "does not show the truth"),
        (let_computers_sleep, "stuck"),
        (talk_at_every_table, "away from its table"),
        (store_what_is_said, "remark was stored"),
    ],
)
def test_a_broken_bot_is_caught(monkeypatch, sabotage, complaint):
    sabotage(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in dict.fromkeys((LIKELY_SEEDS.get(sabotage, 0), *range(20))):
            simulate(seed, tables=4)
