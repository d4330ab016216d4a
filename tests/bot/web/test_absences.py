"""Pages that draw nothing, that come back too late, or that bring old launch data."""

import pytest

from bot.base.tasks import now
from bot.playground.mini_apps import launch_data
from bot.playground.telegram import TOKEN
from bot.tables.table import DAY
from games.catalog import GAMES
from tests.bot.stories.club import story
from tests.bot.web.test_two_windows import move, on_turn_with_page, opened, shown_in, timed_out
from tests.simulation.pages import LIVE, Page

QUICK = "holdem hands=5 stack=200"


async def open_blind_pages(club, person, until):
    """A new one every three seconds, so that there is always one that has not had its ten. Gives how long."""
    began, table = now(), club.sessions.of(person.id)[0].table
    for tick in range(600):
        if until():
            return now() - began
        if tick % 30 == 0:
            Page(club, person, table.id, draws=False)
        await club.wait(0.1)
    pytest.fail("the pages have kept their person for a minute")


@story(**LIVE)
async def test_the_dm_takes_a_turn_over_however_many_pages_fail_to_draw_it(club):
    _, page = await on_turn_with_page(club, "khval clock=20", draws=False)
    assert 8 < await open_blind_pages(club, page.person, lambda: club.on_turn([page.person])) < 11
    assert 19 < await open_blind_pages(club, page.person, lambda: timed_out(club)) < 26


@story(**LIVE)
async def test_the_dm_takes_over_off_turn_too(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=off")
    mover = await club.turn(people)
    person = people[people.index(mover) - 1]
    await opened(club, person, draws=False)
    before = shown_in(person.dm)
    await club.move(mover)
    assert await open_blind_pages(club, person, lambda: shown_in(person.dm) != before) < 11


@story(**LIVE)
async def test_a_page_that_draws_wins_its_person_back(club):
    _, blind = await on_turn_with_page(club, "khval clock=off", draws=False)
    await open_blind_pages(club, blind.person, lambda: club.on_turn([blind.person]))
    page = await opened(club, blind.person)
    *earlier, (hand, edits) = shown_in(page.person.dm)
    assert (await move(club, page))["ok"]
    await club.wait(30)
    # The one edit ends the turn that the chat had shown.
    assert page.is_open and shown_in(page.person.dm) == [*earlier, (hand, edits + 1)]


@story(**LIVE)
async def test_blind_pages_beside_one_that_draws_change_nothing(club):
    _, page = await on_turn_with_page(club, "khval clock=off")
    before, began = shown_in(page.person.dm), now()
    await open_blind_pages(club, page.person, lambda: now() > began + 30)
    assert shown_in(page.person.dm) == before


@story(**LIVE)
async def test_a_page_that_comes_back_after_the_match_gets_the_result_that_it_missed(club):
    group, (*people, watcher) = await club.gather(3)
    await club.match(group, people, QUICK)
    table = club.table(group).id
    stayed = Page(club, watcher, table)
    await club.play_out(group, people)
    await club.restart()
    player, member = Page(club, people[1], table), Page(club, watcher, table)
    await club.wait(1)
    assert [page.screen for page in (stayed, player, member)] == ["result"] * 3
    assert "Аня" in stayed.text and member.html == stayed.html
    assert player.controls(action="review") and not member.controls(action="review")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seconds", [0.1, 30], ids=["while its result is posted", "later"])
@story(**LIVE)
async def test_a_stopped_match_is_shown_as_stopped(club, game, seconds):
    group, people = await club.gather(2)
    await club.match(group, people, game)
    table = club.table(group).id
    club.telegram.say(club.admin, group, "/stop")
    await club.until(lambda: not club.tables(group))
    await club.wait(seconds)
    page = Page(club, people[0], table)
    await club.wait(1)
    assert page.screen == "result" and "остановлена" in page.text


@story(**LIVE)
async def test_an_ended_match_tells_outsiders_no_more_than_a_table_that_never_was(club):
    group, (*people, leaver) = await club.gather(3)
    await club.match(group, people, QUICK)
    table, stranger = club.table(group).id, club.telegram.add_person("Чужой")
    await club.play_out(group, people)
    club.telegram.leave_group(leaver, group)
    await club.wait()
    pages = [Page(club, *each) for each in ((stranger, "x"), (stranger, table), (leaver, table))]
    await club.wait(1)
    assert pages[0].screen == "home"
    assert [page.heard for page in pages] == [pages[0].heard] * 3


@pytest.mark.parametrize(
    ("language", "ways"),
    [
        ("ru", ("кнопками в чате", "перезапустите Telegram")),
        ("en", ("buttons in the chat", "restart Telegram")),
    ],
)
@story(**LIVE)
async def test_old_launch_data_is_refused_with_a_way_out(club, language, ways):
    group, people = await club.gather(2, language=language)
    await club.match(group, people)
    page = await opened(club, people[0], launch=launch_data(TOKEN, people[0], club.wall_clock() - 3 * DAY))
    (refusal,) = page.heard
    assert all(way in refusal["text"] for way in ways) and not refusal["passes"]
    await club.move(await club.turn(people))
    assert club.rows("SELECT 1 FROM moves WHERE made_by = 'person'")
