"""Nothing hangs a tournament, and nothing counts twice in it."""

import re

import pytest

from bot.base.tasks import now
from tests.bot.stories.club import posts, results, story
from tests.bot.stories.words import button, says, words

SHORT = "holdem hands=5 limit=fixed"


async def begin(club, count, command=f"{SHORT} rounds=2"):
    group, people = await club.gather(count)
    await club.say(people[0], group, f"/tournament {command}")
    board = posts(group)[-1]
    for person in people[1:]:
        await club.tap(person, board, button("button-sign-up"), wait=0)
    await club.say(people[0], group, "/deal")
    return group, people, board


def final(chat):
    return next((each for each in results(chat) if says(each.text.splitlines()[0], "tournament-title")), None)


def in_second_round(board):
    return says(board.text, "tournament-round", number=2, count=2)


def points(board):
    return {name: int(count) for name, count in re.findall(r"^\d+\. (\S+) — (\d+)", board.text, re.MULTILINE)}


def stored_points(club):
    totals = "SELECT name, SUM(points) FROM results JOIN people ON id = person GROUP BY name"
    return dict(club.rows(totals))


@pytest.mark.parametrize("mishap", ["nothing", "restarts", "upgrade"])
@story(refusals=True)
async def test_every_round_counts_once(club, mishap):
    group, people, _ = await begin(club, 9)
    await club.play_all(people, lambda: any(table.moves > 8 for table in club.tables(group)))
    if mishap == "upgrade":
        group = club.telegram.upgrade(group)
    while mishap == "restarts" and not final(group):
        await club.restart()
        until = now() + 20
        await club.play_all(people, lambda until=until: now() > until)
    await club.play_all(people, lambda: final(group))
    await club.wait(60)

    board = next(each for each in posts(group) if words("tournament-title").match(each.text))
    assert says(board.text.splitlines()[0], "tournament-finished")
    assert club.rows("SELECT DISTINCT COUNT(*) FROM results GROUP BY person") == [(2,)]
    assert points(board) == stored_points(club)
    assert sum(says(each.text, "tournament-won") for each in results(group)) == 1
    assert not club.rows("SELECT * FROM tournaments")


@story()
async def test_a_no_show_and_a_leaver_are_placed_last_and_sit_out(club):
    group, people, board = await begin(club, 5)
    await club.say(people[3], group, "/leave")
    await club.play_all(people[:3], lambda: in_second_round(board) and club.tables(group))
    assert club.table(group).people.keys() == {person.id for person in people[:3]}
    assert len(words("tournament-sits-out").findall(board.text)) == 2
    await club.play_all(people[:3], lambda: final(group))
    assert max(points(board)[name] for name in ("Глеб", "Даша")) < 25


@pytest.mark.parametrize("how", ["nobody moves", "/pause"])
@story()
async def test_a_table_that_is_stuck_is_closed(club, how):
    group, people, _ = await begin(club, 4, "khval rounds=1")
    if how == "/pause":
        await club.say(people[1], group, how)
    (session,) = club.sessions.of(group.id)
    result = await club.until(lambda: final(group), seconds=1800)
    assert session.table.ending.reason == "expired" and not club.tables(group)
    assert says(result.text, "tournament-finished") and not says(result.text, "tournament-won")
    assert not club.rows("SELECT * FROM titles") and not club.rows("SELECT * FROM tournaments")


@story()
async def test_only_its_opener_or_an_admin_stops_it_and_then_there_is_no_cup(club):
    group, people, board = await begin(club, 8)
    assert says((await club.tap(people[1], board, button("button-stop-tournament"))).text, "organiser-only")
    await club.tap(club.admin, board, button("button-stop-tournament"))
    await club.tap(club.admin, posts(group)[-1], button("button-stop-tournament"), wait=30)
    assert says(final(group).text, "tournament-stopped")
    assert not club.tables(group) and not club.rows("SELECT * FROM titles")


@story(refusals=True)
async def test_a_latecomer_is_dealt_in_next_round_unless_they_cannot_be_sent_a_hand(club):
    group, people, board = await begin(club, 4)
    late, stranger = (club.telegram.add_person(name) for name in ("Поздняя", "Новичок"))
    club.telegram.say(late, late.dm, "/start")
    for person in (late, stranger):
        club.telegram.join_group(person, group)
        await club.tap(person, board, button("button-sign-up"))
    await club.play_all(people, lambda: in_second_round(board) and club.tables(group))
    assert club.table(group).people.keys() == {person.id for person in (*people, late)}


@story()
async def test_computers_fill_the_gaps_in_a_game_of_pairs(club):
    group, _, board = await begin(club, 6, "khval")
    assert [(len(table.people), len(table.seats)) for table in club.tables(group)] == [(3, 4), (3, 4)]
    assert board.text.count("🤖") == 2


@pytest.mark.parametrize(
    ("typed", "key", "arguments"),
    [
        ("khval rounds=0", "bad-rounds", {"count": 10}),
        ("khval rounds=много", "bad-rounds", {"count": 10}),
        ("khval clock=off", "tournament-needs-clock", {}),
    ],
)
@story()
async def test_bad_terms_are_refused(club, typed, key, arguments):
    group, people = await club.gather(1)
    assert says(await club.say(people[0], group, f"/tournament {typed}"), key, **arguments)


@story()
async def test_three_are_too_few(club):
    group, _, _ = await begin(club, 3)
    assert says(posts(group)[-1].text, "too-few-entrants", count=4) and not club.tables(group)


@story()
async def test_forgetting_reaches_a_tournament_its_cup_and_its_tables(club):
    group, people, board = await begin(club, 4, f"{SHORT} rounds=1")
    await club.play_all(people, lambda: final(group))
    await club.wait()
    champion = next(each for each in people if each.first_name in final(group).text.splitlines()[0])
    await club.say(club.admin, group, f"/tournament {SHORT}")
    board = posts(group)[-1]
    for person in people:
        await club.tap(person, board, button("button-sign-up"), wait=0)
    await club.say(club.admin, group, "/deal")
    await club.say(champion, champion.dm, "/forget")
    await club.tap(champion, posts(champion.dm)[-1], button("button-erase"))
    stored = "\n".join(club.disk.sql.iterdump())
    assert champion.first_name not in stored + board.text
    assert not re.search(rf"\b{champion.id}\b", stored)
