"""A token that another program has set up in its own way: taps with no message, and several usernames."""

import pytest

from bot.playground.wire import ServerError
from tests.bot.stories.club import find, posts, story
from tests.bot.stories.words import button, says


def keep_inline(club):
    club.telegram.callback_query_mode = "inline"
    club.telegram.mischief = lambda method, params: ServerError() if method == "setMySettings" else None


@story()
async def test_the_first_tap_with_no_message_works_and_mends_the_token(club):
    group, (anya, boris) = await club.gather(2)
    lobby = await club.lobby(group, [anya], "durak")
    assert not club.telegram.calls["setMySettings"]
    club.telegram.callback_query_mode = "inline"
    await club.tap(boris, lobby, button("button-join"))
    assert boris.id in club.table(group).people
    assert club.telegram.callback_query_mode == "default"
    assert (await club.parts.chats.get(group.id)).title == "Семья"


@story()
async def test_a_menus_tap_with_no_message_is_asked_for_again(club):
    group, (anya,) = await club.gather(1)
    club.telegram.callback_query_mode = "inline"
    hello = posts(group)[-1]
    first = await club.tap(anya, hello, button("khval-name"))
    assert says(first.text, "tap-again") and not club.tables(anya)
    await club.tap(anya, hello, button("khval-name"))
    assert club.table(group).game_id == "khval"


@story()
async def test_a_match_is_played_out_even_if_the_token_cannot_be_mended(club, caplog):
    group, people = await club.gather(2)
    keep_inline(club)
    assert says((await club.tap(people[0], posts(group)[-1], button("khval-name"))).text, "tap-has-no-chat")
    await club.match(group, people, "holdem hands=5 limit=fixed")
    await club.play_out(group, people)
    assert not club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'")
    assert "callback_query_mode" in caplog.text and club.telegram.calls["setMySettings"] < 20


@story()
async def test_a_tap_with_no_message_seats_no_stranger(club):
    group, (anya,) = await club.gather(1)
    lobby = await club.lobby(group, [anya], "durak")
    stranger = club.telegram.add_person("Гость")
    await club.say(stranger, stranger.dm, "/start")
    keep_inline(club)
    tap = await club.press(stranger, posts(stranger.dm)[-1], find(lobby, button("button-join")).data)
    assert tap.text and list(club.table(group).people) == [anya.id]


@pytest.mark.parametrize("words", ["/new@Cards durak", "/NEW@cards, durak", "/new durak @cards"])
@story()
async def test_a_command_reaches_the_bot_by_any_of_its_names(club, words):
    club.telegram.usernames.append("cards")
    await club.restart()
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, words)
    assert club.table(group).game_id == "durak"


@story()
async def test_a_mention_of_a_second_name_is_answered_and_a_longer_name_is_not_ours(club):
    club.telegram.usernames.append("cards")
    await club.restart()
    group, (anya,) = await club.gather(1)
    assert await club.say(anya, group, "@cards хвал")
    await club.say(anya, anya.dm, "/new@cards_bot durak")
    assert not club.tables(anya)
