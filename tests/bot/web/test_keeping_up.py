"""An open screen keeps up with what happens elsewhere, and offers only what can be done."""

import re

import pytest

from bot.web.connection import RECHECK_SECONDS
from bot.web.rendering import words
from games.catalog import GAMES
from tests.bot.stories.club import find, posts, story
from tests.bot.stories.test_friends import seated
from tests.bot.stories.words import button, says
from tests.bot.web.test_screens import (
    after_a_match,
    at_home,
    in_a_lobby,
    opened,
)
from tests.simulation.pages import LIVE


@story(**LIVE)
async def test_an_open_result_drops_the_name_of_someone_forgotten_since(club):
    host, guest = await after_a_match(club)
    assert "Борис" in host.text
    await club.press(guest.person, posts(guest.person.dm)[-1], f"f:{guest.person.id}")
    await club.wait(RECHECK_SECONDS)
    assert host.screen == "result" and "Борис" not in host.text


@story(**LIVE)
async def test_a_rematch_is_dealt_to_someone_who_has_come_back_from_the_review_to_wait(club):
    host, guest = await after_a_match(club)
    await guest.tap("again")
    await guest.tap("review")
    await guest.go(guest.controls()[-1]["go"])
    assert says(guest.text, "app-waiting-for-others")
    await host.tap("again")
    assert (host.screen, guest.screen) == ("table", "table")


@story(**LIVE)
async def test_home_shows_that_a_friend_has_asked_for_a_rematch(club):
    host, guest = await after_a_match(club)
    outsider = await at_home(club, "Чужой")
    await host.tap("home")
    await guest.tap("again")
    rematch = f"table/{club.table(guest.person).id}"
    await outsider.go("home")
    assert host.controls(go=rematch) and not outsider.controls(go=rematch)
    await host.go(rematch)
    await host.tap("join")
    assert (host.screen, guest.screen) == ("table", "table")


@pytest.mark.parametrize("game", GAMES)
@story(**LIVE)
async def test_a_result_keeps_the_score_that_the_table_gave_deal_by_deal(club, game):
    page = await at_home(club)
    await page.tap("solo", subject=game)
    await page.ask(type="do", deed="pause")
    score = await page.ask(type="ask", panel="score")
    await club.say(page.person, page.person.dm, "/stop")
    assert page.screen == "result" and words(score["text"]) in page.html
    assert ("<table>" in page.html) == ("sheet" in score)


@story(**LIVE)
async def test_a_player_who_is_found_to_have_left_the_group_plays_no_more(club):
    group, people = await club.gather(3)
    await club.match(group, people, "khval clock=off")
    page = await opened(club, people[0], f"table/{club.table(group).id}")
    del group.members[page.person.id]
    assert says((await page.ask(type="do", deed="pause"))["text"], "members-only")
    assert club.table(group).seats[page.frame["seat"]].left


@story(**LIVE)
async def test_a_refusal_in_the_app_names_no_command(club):
    page = await at_home(club)
    await page.tap("solo", subject="durak")
    ended = page.frame["table"]
    await page.ask(type="do", deed="stop")
    await page.go("home")
    await page.tap("solo", subject="khval")
    await page.ask(type="do", deed="pause")
    answers = [await page.ask(type="do", deed="pause")]
    await page.go(f"table/{ended}")
    answers.append(await page.tap("again"))
    assert not any(answer["ok"] or "/" in answer["text"] for answer in answers)


@story(**LIVE)
async def test_a_closed_lobby_is_not_said_to_be_another_groups(club):
    page = await at_home(club)
    await page.tap("friends", subject="durak")
    await club.say(page.person, page.person.dm, "/stop")
    assert page.screen == "home" and says(page.text, "app-instead-table-closed")


@story(**LIVE)
async def test_only_the_seated_are_offered_an_objection_to_closing_a_lobby(club):
    group, people = await club.gather(3)
    await club.lobby(group, people[:2], "khval")
    seated_page, onlooker = [await opened(club, each, f"table/{club.table(group).id}") for each in people[1:]]
    await club.say(people[0], group, "/stop")
    assert onlooker.screen == "lobby" and not onlooker.controls(action="play-on")
    assert (await seated_page.tap("play-on"))["ok"]


@story(**LIVE)
async def test_being_forgotten_closes_the_app_on_any_screen(club):
    page = await at_home(club)
    await club.press(page.person, posts(page.person.dm)[-1], f"f:{page.person.id}")
    assert not page.is_open and not page.heard[-1]["passes"]


@story(**LIVE)
async def test_a_voided_match_keeps_its_winner_and_loses_its_ratings_on_an_open_page(club):
    group, people = await club.gather(2)
    await club.match(group, people, "doubt")
    session = club.sessions.of(group.id)[0]
    await club.play_out(group, people)
    page = await opened(club, people[0], f"table/{session.table.id}")
    headline = re.search("<h2>(.*?)</h2>", page.html)[1]
    assert session.table.ending.winners and 'class="figure"' in page.html
    await club.parts.voiding.void(session.table.id)
    await club.wait(RECHECK_SECONDS + 1)
    assert f"<h2>{headline}</h2>" in page.html and 'class="figure"' not in page.html


@story(**LIVE)
async def test_a_deal_brings_a_guest_from_the_rules_to_the_table(club):
    host, guest = await in_a_lobby(club)
    reading = await opened(club, guest.person, f"rules/holdem/{club.table(host.person).id}")
    assert reading.screen == "rules"
    await host.tap("deal")
    await club.wait(1)
    assert reading.all_of("table")


@story(**LIVE)
async def test_a_friends_lobby_in_the_chat_opens_the_app_and_a_removed_guest_is_told_why(club):
    (host, guest), _ = await seated(club, "Аня", "Борис")
    table = club.table(host)
    assert table.id in find(posts(guest.dm)[-1], button("button-live")).web_app
    page, hosts = [await opened(club, each, f"table/{table.id}") for each in (guest, host)]
    await hosts.tap("free", argument=str(guest.id))
    await club.wait(1)
    assert page.screen == "home" and says(page.html, "you-were-freed")


@story(**LIVE)
async def test_a_watcher_can_book_the_next_match(club):
    group, (*players, watcher) = await club.gather(3)
    await club.match(group, players, "durak")
    page = await opened(club, watcher, f"table/{club.table(group).id}")
    (offered,) = page.all_of("table")[-1]["deeds"]
    await page.ask(type="do", deed=offered["deed"])
    await club.wait(1)
    assert club.table(group).queue == (watcher.id,) and "deeds" not in page.all_of("table")[-1]


@story(**LIVE)
async def test_home_shows_a_roll_call_to_those_whom_it_waits_for(club):
    group, people = await club.gather(2)
    await club.lobby(group, people, "khval at=20:00")
    await club.say(people[0], group, "/deal")
    pages = [await opened(club, each) for each in people]
    assert ["awaits" in page.html for page in pages] == [False, True]
