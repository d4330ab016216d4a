"""An evening in a chat of fourteen: several tables, rematches, calls, and seats that change hands."""

import re
from datetime import UTC, datetime

import pytest

from bot.base.tasks import now
from tests.bot.stories.club import count_with_games, find, offered, posts, results, story
from tests.bot.stories.words import button, says, words
from tests.simulation.rig import EPOCH

SHORT = "holdem hands=5 limit=fixed"


def last(chat):
    return posts(chat)[-1]


def set_calendar(club, *moment):
    club.time_shift = datetime(*moment, tzinfo=UTC).timestamp() - EPOCH - now()


@story()
async def test_an_evening_for_fourteen(club):
    group, people = await club.gather(14)
    early, late = people[:4], people[4:13]
    await club.match(group, early, "khval target=6")
    await club.play(early, lambda: club.table(group).moves > 5)

    await club.match(group, late, "raspisnoy cap=3 specials=off")
    assert [len(table.people) for table in club.tables(group)] == [4, 9]
    listing = await club.say(people[13], group, "/tables")
    assert all(says(listing, "table-number", number=number) for number in (1, 2))
    assert says(listing, "khval-name") and says(listing, "raspisnoy-name")
    assert "Аня" in listing and "Нина" in listing
    await club.play_all(people, lambda: len(results(group)) == 2)

    await club.wait()
    result = next(each for each in results(group) if says(each.text, "raspisnoy-name"))
    await club.tap(late[0], result, button("button-again"))
    await club.say(people[13], group, "/join")
    for person in late[1:]:
        await club.tap(person, last(person.dm), button("button-accept"), wait=0)
    assert club.table(group).people.keys() == {person.id for person in people[4:]}
    await club.play_all(people, lambda: len(results(group)) == 3)

    await club.say(people[0], group, f"/tournament {SHORT} rounds=2")
    sheet = last(group)
    for person in people[1:]:
        await club.tap(person, sheet, button("button-sign-up"), wait=0)
    await club.tap(people[0], sheet, button("button-start-tournament"))
    assert sorted(len(table.people) for table in club.tables(group)) == [4, 5, 5]
    await club.play_all(people, lambda: len(results(group)) == 4)

    (final,) = (message.text for message in posts(group) if message.id > sheet.id)
    assert final.startswith("🏆") and says(final.splitlines()[0], "tournament-title")
    assert len(re.findall(r"^\d+\. ", sheet.text, re.MULTILINE)) == 14
    evening = await club.say(people[0], group, "/stats today")
    assert count_with_games(evening, 3) == 5 and count_with_games(evening, 4) == 9
    champion = results(group)[-1].text.splitlines()[0].split()[-1]
    assert re.search(f"{champion}.*🏆", await club.say(people[0], group, "/stats"))
    assert not club.tables(group)


@story()
async def test_a_fifth_table_is_refused_and_a_command_means_the_right_one(club):
    group, people = await club.gather(9)
    boards = [await club.match(group, people[at : at + 2], f"{SHORT} clock=off") for at in (0, 2, 4, 6)]
    assert len({board.text[0] for board in boards}) == 4
    assert says(await club.say(people[8], group, "/new khval"), "too-many-tables-here", count=4)

    await club.say(people[2], group, "/pause")
    assert [table.halt.paused for table in club.tables(group)] == [False, True, False, False]
    assert says(await club.say(people[8], group, "/join"), "which-table-here")
    await club.tap(people[8], last(group), words("table-number", number=3))
    await club.say(people[8], group, "/join", reply_to=boards[3])
    assert [bool(table.queue) for table in club.tables(group)] == [False, False, True, True]


@story()
async def test_a_lobby_that_talk_has_buried_is_posted_afresh_at_the_deal(club):
    group, people = await club.gather(2)
    lobby = await club.lobby(group, people)
    for _ in range(25):
        club.telegram.say(people[1], group, "а помните")
    assert says(await club.say(people[0], group, "/deal"), "khval-name")
    assert lobby.id not in group.messages


@story()
async def test_a_full_lobby_offers_the_queue_or_another_table(club):
    group, people = await club.gather(6)
    lobby = await club.lobby(group, people[:4])
    await club.tap(people[4], lobby, button("button-queue"))
    await club.tap(people[5], lobby, button("button-another"))
    full, other = club.tables(group)
    assert full.queue == (people[4].id,)
    assert (other.game_id, list(other.people)) == ("khval", [people[5].id])


@story()
async def test_a_rematch_keeps_the_pairs_whatever_the_order_of_accepting(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval target=6")
    seats = club.table(group).people
    await club.tap(people[3], await club.play_out(group, people), button("button-again"))
    invitations = [last(person.dm) for person in people[:3]]
    for person in (people[2], people[0], people[1]):
        await club.tap(person, last(person.dm), button("button-accept"))
    await club.say(people[3], group, "/deal")
    again = club.table(group).people
    assert len({(seats[person] - again[person]) % 2 for person in seats}) == 1
    assert not any(each.id in person.dm.messages for each, person in zip(invitations, people, strict=False))


@story()
async def test_asking_to_be_called_opens_the_bot_for_someone_who_has_never_started_it(club):
    group, (fan,) = await club.gather(1, started=False)
    await club.say(fan, group, "/tables")
    assert "?start=" in (await club.tap(fan, last(group), button("button-call-me"))).url


@story()
async def test_someone_who_asked_is_called_once_an_hour_at_most(club):
    group, (host, fan, other) = await club.gather(3)
    await club.say(fan, group, "/tables")
    await club.tap(fan, last(group), button("button-call-me"))

    async def is_called():
        await club.say(host, group, "/new khval")
        called = says(last(fan.dm).text, "call-new")
        assert not says(last(other.dm).text, "call-new")
        await club.say(host, group, "/stop")
        return called

    assert [await is_called(), await is_called()] == [True, False]
    await club.wait(3600)
    assert await is_called()


@story(refusals=True)
async def test_a_lobby_for_later_waits_through_a_restart_and_deals_when_all_are_there(club):
    set_calendar(club, 2027, 3, 5, 12)
    group, people = await club.gather(2)
    await club.say(club.admin, group, "/settings Москва")
    lobby = await club.lobby(group, people, "khval at=20:00")
    assert says(lobby.text, "starts-at", day="5 марта", time="20:00", zone="Москва")
    await club.restart()
    await club.wait(5 * 3600 - 300)
    assert not any(says(last(person.dm).text, "roll-call") for person in people)

    await club.wait(400)
    await club.tap(people[0], last(people[0].dm), button("button-ready"))
    assert club.table(group).in_lobby
    await club.tap(people[1], last(people[1].dm), button("button-ready"))
    assert club.table(group).in_play


@pytest.mark.parametrize("typed", ["at=25:00", "at=вечером"])
@story()
async def test_a_time_that_cannot_be_read_opens_nothing(club, typed):
    group, people = await club.gather(1)
    assert says(await club.say(people[0], group, f"/new khval {typed}"), "bad-time")
    assert not club.tables(group)


@story()
async def test_a_latecomer_takes_a_seat_that_was_left_by_consent_and_is_not_rated(club):
    group, (*players, late) = await club.gather(4)
    board = await club.match(group, players, SHORT)
    await club.say(players[2], group, "/leave")
    seat = find(board, button("button-take-over")).data
    for seated in (players[0], players[2]):
        assert says((await club.press(seated, board, seat)).text, "one-seat-each")

    await club.press(late, board, seat)
    await club.tap(players[0], board, button("button-admit"))
    assert club.hand(late) is None
    await club.tap(players[1], board, button("button-admit"))
    assert club.hand(late) and club.hand(players[2]) is None

    result = await club.play_out(group, [*players, late])
    assert says(result.text, "result-substitute", name="Вера", who="Глеб")
    leaderboard = await club.say(late, group, "/stats")
    assert "Глеб" not in leaderboard and "3. Вера" in leaderboard.replace("🥉", "3.")


@story(computer_delay_seconds=100)
async def test_a_latecomer_gets_a_full_clock_however_long_the_leaver_thought(club):
    group, (*players, late) = await club.gather(3)
    board = await club.match(group, players, SHORT)
    leaver = await club.turn(players)
    await club.wait(30)
    await club.say(leaver, group, "/leave")
    await club.tap(late, board, button("button-take-over"))
    stayer = next(each for each in players if each is not leaver)
    await club.tap(stayer, board, button("button-admit"), wait=55)
    assert club.on_turn([late]) and club.table(group).moves == 0


@story(doubt_pause_seconds=60)
async def test_a_move_that_the_leaver_made_early_is_not_played_for_the_latecomer(club):
    group, (*players, late) = await club.gather(4)
    board = await club.match(group, players, "doubt announce=auto clock=off")
    await club.move(await club.turn(players))
    leaver = await club.turn(players)
    await club.move(leaver)
    assert club.table(group).held
    await club.say(leaver, group, "/leave")
    await club.tap(late, board, button("button-take-over"))
    for person in (each for each in players if each is not leaver):
        await club.tap(person, board, button("button-admit"), wait=0)
    await club.wait(90)
    assert club.on_turn([late]) and club.table(group).moves == 1


@story()
async def test_one_no_keeps_a_latecomer_out(club):
    group, (*players, late) = await club.gather(4)
    board = await club.match(group, players, SHORT)
    await club.say(players[2], group, "/leave")
    await club.tap(late, board, button("button-take-over"))
    await club.tap(players[0], board, button("button-admit"))
    await club.tap(players[1], board, button("button-decline"))
    assert says(last(late.dm).text, "not-admitted")
    assert late.id not in club.table(group).people


@story()
async def test_most_of_the_others_or_an_admin_hand_an_absent_seat_to_the_computer(club):
    group, people = await club.gather(4)
    board = await club.match(group, people, "khval clock=3600")
    absent = await club.turn(people)
    others = [person for person in people if person is not absent]
    early = await club.tap(others[0], board, button("button-absent"))
    assert says(early.text, "too-soon-to-be-absent", time="15 мин")
    await club.wait(900)
    await club.tap(others[0], board, button("button-absent"))
    assert says(board.text, "absence-votes", count=1, needed=2)
    await club.tap(others[1], board, button("button-absent"))
    assert offered(last(absent.dm), button("button-come-back"))

    await club.tap(club.admin, board, button("button-absent"))
    assert sum(occupant.away for occupant in club.table(group).seats) == 2


@pytest.mark.parametrize(("hour", "is_silent"), [(16, True), (20, True), (3, False), (11, False)])
@story()
async def test_quiet_hours_are_in_the_readers_own_zone(club, hour, is_silent):
    group, (sleeper, other) = await club.gather(2)
    await club.say(sleeper, sleeper.dm, "/settings Asia/Vladivostok")
    await club.tap(sleeper, last(sleeper.dm), button("button-quiet-hours"))
    await club.tap(sleeper, last(sleeper.dm), "23")
    set_calendar(club, 2027, 3, 5, hour)
    lobby = await club.lobby(group, [other, sleeper], "khval clock=8h")
    assert says(lobby.text, "about-days")
    await club.say(other, group, "/deal")
    assert (club.hand(sleeper).silent, club.hand(other).silent) == (is_silent, False)
