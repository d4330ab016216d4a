"""Whoever may not look, or says what no page says, is refused at once and changes nothing."""

import json
from contextlib import suppress

import pytest
from aiogram.utils.web_app import check_webapp_signature
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.playground.chats import Account
from bot.playground.mini_apps import launch_data
from bot.playground.telegram import TOKEN
from bot.web import gateway as gateway
from bot.web.init_data import read_init_data
from bot.web.protocol import read_message
from games.engine.voice import Refusal
from tests.bot.stories.club import posts, story
from tests.bot.stories.words import says
from tests.bot.web.test_two_windows import move, on_turn_with_page, opened
from tests.simulation.pages import LIVE, Page

LAUNCHES = {
    "another bot's": lambda club, person: launch_data("1:another", person, club.wall_clock()),
    "a day old": lambda club, person: launch_data(TOKEN, person, club.wall_clock() - 86_401),
    "of another person": lambda club, person: launch_data(TOKEN, club.admin, club.wall_clock()).replace(
        str(club.admin.id), str(person.id)
    ),
    "with a second user": lambda club, person: (
        launch_data(TOKEN, club.admin, club.wall_clock()) + f'&user={{"id":{person.id}}}'
    ),
    "with no user": lambda club, person: launch_data(TOKEN, person, club.wall_clock(), user=""),
    "with a hash in Cyrillic": lambda club, person: f'user={{"id":{person.id}}}&auth_date=1&hash=хеш',
}


@pytest.mark.parametrize("kind", LAUNCHES)
@story(**LIVE)
async def test_bad_launch_data_opens_nothing(club, kind):
    group, people = await club.gather(2)
    await club.match(group, people)
    page = await opened(club, people[0], launch=LAUNCHES[kind](club, people[0]))
    assert [message["type"] for message in page.heard] == ["refused"] and not page.is_open


@story(**LIVE)
async def test_an_empty_field_is_no_fault_and_the_start_parameter_names_the_table(club):
    group, (*people, watcher) = await club.gather(3)
    await club.match(group, people)
    launch = launch_data(TOKEN, watcher, club.wall_clock(), chat_type="", start_param=club.table(group).id)
    pages = Page(club, watcher, launch=launch), Page(club, people[1])
    await club.wait(1)
    assert [page.screen for page in pages] == ["table", "home"] and pages[0].frame["seat"] is None


@story(**LIVE)
async def test_a_stranger_learns_nothing_and_a_watcher_cannot_move(club):
    group, player = await on_turn_with_page(club)
    table, stranger = club.table(group), club.telegram.add_person("Чужой")
    outside, lost, watching = (
        Page(club, *each) for each in ((stranger, table.id), (stranger, "x"), (club.admin, table.id))
    )
    await club.wait(1)
    assert outside.heard == lost.heard and says(outside.text, "live-no-table")
    assert watching.frame["hand"] is None
    card = next(card for card in player.frame["hand"]["cards"] if card.get("playable"))
    assert not (await watching.act(card))["ok"]
    for request in (
        {"type": "do", "deed": "resume"},
        {"type": "react", "reaction": 1},
        {"type": "ask", "panel": "advice"},
    ):
        assert not (await watching.ask(**request))["ok"]
    assert club.table(group) == table


@pytest.mark.parametrize("how", ["leaves", "leaves unannounced", "is forgotten", "stays a day"])
@story(**LIVE)
async def test_a_watcher_loses_the_table(club, how):
    group, (*people, watcher) = await club.gather(3)
    await club.match(group, people, "khval clock=off")
    page = Page(club, watcher, club.table(group).id)
    await club.wait(1)
    assert page.frame
    if how == "leaves":
        club.telegram.leave_group(watcher, group)
    elif how == "leaves unannounced":
        del group.members[watcher.id]
    elif how == "stays a day":
        club.clock_error = 86_400
    else:
        await club.press(watcher, posts(watcher.dm)[-1], f"f:{watcher.id}", wait=0)
    seconds = 61 if how in ("leaves unannounced", "stays a day") else 1
    if how.startswith("leaves"):
        await club.until(lambda: page.screen == "home", seconds)
        assert says(page.text, "live-no-table")
    else:
        await club.until(lambda: not page.is_open, seconds)
        assert page.heard[-1]["type"] == "refused" and not page.heard[-1]["passes"]


@story(**LIVE)
async def test_a_player_who_is_forgotten_loses_the_page_and_the_match_goes_on(club):
    group, page = await on_turn_with_page(club)
    moves = club.table(group).moves
    await club.press(page.person, posts(page.person.dm)[-1], f"f:{page.person.id}")
    assert not page.is_open and club.table(group).moves > moves


@story(**LIVE)
async def test_a_doubled_or_stale_move_is_made_once(club):
    group, page = await on_turn_with_page(club)
    hand, moves = page.frame["hand"], club.table(group).moves
    assert (await move(club, page))["ok"]
    for card in hand["cards"]:
        assert not (await page.act(card))["ok"]
    assert club.table(group).moves == moves + 1


@story(errors=True, **LIVE)
async def test_a_move_that_cannot_be_stored_is_refused_in_words(club):
    _, page = await on_turn_with_page(club)
    club.disk.full = True
    assert "Не получилось сохранить" in (await move(club, page))["text"]
    club.disk.full = False
    assert (await move(club, page))["ok"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 5000,
        b"\xff",
        '{"type":"act","id":1,"stamp":"d1"}',
        '{"type":"act","id":1,"stamp":"d1","choice":"\\ud800"}',
        '{"type":"act","id":true,"stamp":"d1","choice":"Ah"}',
        '{"type":"react","id":1,"reaction":6}',
        '{"type":"do","id":1,"deed":"forget"}',
        '{"type":"hello","launch":""}',
    ],
    ids=range(9),
)
@story(**LIVE)
async def test_a_malformed_message_closes_the_socket(club, text):
    group, page = await on_turn_with_page(club)
    table = club.table(group)
    page.say_raw(text)
    await club.wait(0.2)
    assert not page.is_open and page.heard[-1]["type"] == "refused" and club.table(group) == table


@story(**LIVE)
async def test_a_flood_of_messages_or_of_pages_is_cut_short(club):
    _, page = await on_turn_with_page(club)
    others = [await opened(club, page.person) for _ in range(gateway.MOST_PAGES + 1)]
    assert [each.is_open for each in (page, *others)] == [True] * gateway.MOST_PAGES + [False] * 2
    for _ in range(500):
        others[0].say(type="beat")
    await club.wait(0.1)
    assert not others[0].is_open


@story(**LIVE)
async def test_silent_sockets_shut_nobody_out(club):
    class Silent:
        async def receive(self):
            await club.wait(1000)

    _, page = await on_turn_with_page(club)
    flood = [club.within_life(club.running.gateway.serve(Silent())) for _ in range(gateway.MOST_UNKNOWN * 2)]
    assert (await opened(club, page.person)).frame
    assert sum(not each.done() for each in flood) <= gateway.MOST_UNKNOWN
    await club.wait(gateway.HELLO_SECONDS)
    assert all(each.done() for each in flood)


_WORDS = st.sampled_from(
    ["hello", "go", "say", "act", "do", "ask", "react", "drawn", "beat", "resume", "score", "d1"]
)
_VALUES = st.recursive(
    _WORDS | st.text() | st.integers() | st.floats() | st.booleans() | st.none(), st.lists, max_leaves=3
)
_KEYS = st.sampled_from(["id", "stamp", "choice", "deed", "panel", "reaction", "frame", "launch", "at", "to"])
_OBJECTS = st.builds(
    lambda kind, rest: {"type": kind} | rest, _WORDS, st.dictionaries(_KEYS, _VALUES, max_size=3)
)


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.binary() | st.text() | _OBJECTS.map(json.dumps))
def test_the_parser_gives_back_what_was_said_or_refuses(text):
    with suppress(Refusal):
        assert read_message(text).model_dump(exclude_unset=True) == json.loads(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.text("user=hash&%dD80{}:id1"))
def test_no_text_passes_for_launch_data(text):
    with pytest.raises(Refusal):
        read_init_data(text, TOKEN)


def test_launch_data_is_signed_as_aiogram_checks_it():
    person = Account(7, "Аня & Co")
    assert check_webapp_signature(TOKEN, launch_data(TOKEN, person, 1_800_000_000))
    assert read_init_data(launch_data(TOKEN, person, 1_800_000_000), TOKEN).person.id == 7
