"""Nobody stalls a table or is rated unfairly: by pausing, by the order of /stop, or by the bot's downtime."""

from itertools import permutations

import pytest

from bot.tables import play
from bot.tables.table import DAY, HOUR
from games.engine.voice import Refusal
from tests.bot.stories.club import count_with_games, find, labels, offered, posts, results, story
from tests.bot.stories.words import button, says


def timed_out(club):
    return len(club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'"))


def warnings(chat):
    return [message for message in posts(chat) if "✋" in message.text and len(labels(message)) == 2]


async def under_way(club, count=4, command="holdem hands=50 limit=fixed stack=2000 clock=off"):
    group, people = await club.gather(count)
    await club.match(group, people, command)
    await club.play(people, lambda: club.table(group).standings.under_way)
    return group, people


async def down_for(club, seconds, gently=True):
    await (club.stop() if gently else club.kill())
    await club.wait(seconds)
    club.start()
    await club.wait()


@pytest.mark.parametrize(("away", "back"), [("/pause", "/resume"), ("/leave", "/join")])
@story()
async def test_a_turn_ends_however_often_it_is_interrupted(club, away, back):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem clock=60")
    mover = await club.turn(people)
    for _ in range(4):
        club.telegram.say(mover, mover.dm, away)
        await club.wait(0.3)
        club.telegram.say(mover, mover.dm, back)
        await club.wait(20)
    assert timed_out(club) == 1


@story()
async def test_a_pause_costs_no_time(club):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem clock=60")
    await club.say(people[0], group, "/pause")
    await club.wait(600)
    await club.say(people[1], group, "/resume")
    await club.wait(35)
    assert not timed_out(club)
    await club.wait(15)
    assert timed_out(club) == 1


@story()
async def test_whoever_has_left_can_neither_pause_nor_resume(club):
    group, (anya, boris, _) = await club.gather(3)
    await club.match(group, [anya, boris], "khval clock=off")
    await club.say(anya, group, "/leave")
    assert says(await club.say(anya, group, "/pause"), "come-back-first")
    await club.say(boris, group, "/pause")
    assert says(await club.say(anya, group, "/resume"), "come-back-first")
    assert club.table(group).halt.paused


@pytest.mark.parametrize("gently", [True, False])
@story(refusals=True)
async def test_a_restart_gives_back_only_the_time_that_it_took(club, long_polls, gently):
    group, people = await club.gather(2)
    await club.match(group, people, f"holdem clock={4 * HOUR}")
    for _ in range(3):
        await club.wait(1.3 * HOUR)
        await down_for(club, 5 * HOUR, gently)
    assert not timed_out(club)
    await club.wait(0.4 * HOUR)
    assert timed_out(club) == 1


@story(refusals=True)
async def test_a_slow_stop_and_an_overdue_seat_outlast_restarts(club, long_polls):
    group, people = await club.gather(3)
    table = await club.match(group, people, "holdem clock=off")
    await club.wait(HOUR)
    await club.say(people[0], group, "/stop")
    await club.wait(0.6 * DAY)
    await down_for(club, 60)
    await club.wait(0.4 * DAY - HOUR / 2)
    assert says(table.text, "seat-overdue") and len(warnings(group)) == 1
    await club.wait(HOUR)
    assert results(group) and not warnings(group)


@pytest.mark.parametrize("dealt", [True, False])
@story(refusals=True)
async def test_downtime_is_nobodys_idleness(club, long_polls, dealt):
    group, people = await club.gather(2)
    await (club.match if dealt else club.lobby)(group, people, "holdem clock=off")
    await down_for(club, 8 * DAY)
    await club.wait(3 * HOUR)
    assert club.table(group).dealt == dealt


@pytest.mark.parametrize("error", [-30 * DAY, 365 * DAY])
@story(refusals=True, errors=True)
async def test_a_lobby_lasts_its_hour_whatever_the_date_does(club, long_polls, error):
    group, people = await club.gather(1)
    await club.lobby(group, people)
    club.clock_error = error
    await club.wait(HOUR / 2)
    await down_for(club, 1)
    await club.wait(HOUR / 2 - 120)
    assert club.sessions.of(group.id)
    await club.wait(180)
    assert not club.sessions.of(group.id)


@pytest.mark.parametrize(("first", "second"), [(365 * DAY, 0), (0, -30 * DAY)])
@story(errors=True)
async def test_the_last_match_and_the_week_do_not_rest_on_a_wrong_date(club, first, second):
    group, people = await club.gather(2)
    for club.clock_error, game in ((first, "holdem hands=5"), (second, "holdem hands=10")):
        await club.match(group, people, f"{game} limit=fixed")
        await club.play_out(group, people)
    await club.say(people[0], group, "/export")
    assert b'"hands": "10"' in posts(people[0].dm)[-1].document.data
    assert count_with_games(await club.say(people[0], group, "/stats week"), 2) == 2


@pytest.mark.parametrize("by_button", [False, True])
@story(refusals=True)
async def test_an_update_that_comes_again_after_a_kill_acts_once(club, by_button):
    group, (anya,) = await club.gather(1)
    lobby = await club.lobby(group, [anya])
    await (club.tap(anya, lobby, button("button-addbot")) if by_button else club.say(anya, group, "/addbot"))
    await club.kill()
    club.telegram.repeat_update()
    await club.restart()
    assert len(club.table(group).seats) == 2


@story(refusals=True)
async def test_commands_sent_during_downtime_are_no_flood(club):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem")
    await club.stop()
    for _ in range(20):
        club.telegram.say(people[0], group, "/score")
        await club.wait(540)
    club.telegram.say(people[0], group, "/pause")
    await club.restart()
    await club.wait(60)
    assert club.table(group).halt.paused and not any(says(each.text, "too-fast") for each in posts(group))


@story()
async def test_if_all_ask_to_stop_it_is_unrated_in_any_order(club):
    group, people = await under_way(club)
    for order in permutations(people):
        table = club.table(group)
        for person in order:
            table = play.ask_to_stop(table, person.id, admin=person is people[0])
        assert table.ending.reason == "agreed"
    for person in people:
        await club.say(person, group, "/stop")
    assert says(results(group)[-1].text, "result-not-counted") and not club.rows("SELECT 1 FROM ratings")


@pytest.mark.parametrize("impatient", [False, True])
@story()
async def test_a_majority_ends_play_and_the_rest_decide_only_the_rating(club, impatient):
    group, people = await under_way(club, 3, "holdem hands=50 limit=fixed stack=2000 clock=300")
    mover, moves = await club.turn(people), club.table(group).moves
    hand = club.hand(mover)
    old_move = (offered(hand, button("holdem-fold")) or offered(hand, button("holdem-check")))[0].data
    for person in people[:2]:
        await club.say(person, group, "/stop")
    assert says((await club.press(mover, hand, old_move)).text, "table-is-stopping")
    with pytest.raises(Refusal):
        play.play_on(club.table(group), people[2].id)
    (warning,) = warnings(group)
    assert says(warning.text, "stop-carried", names="Вера") and club.table(group).moves == moves
    await (club.tap(people[2], warning, button("button-count-it")) if impatient else club.wait(120))
    await club.wait()
    assert says(results(group)[-1].text, "result-ratings") and not warnings(group)


@pytest.mark.parametrize("restart", [False, True])
@story(refusals=True)
async def test_a_settled_stop_is_withdrawn_and_a_late_tap_opens_no_other(club, restart):
    group, (anya, boris, vera) = await club.gather(3)
    await club.match(group, [anya, boris, vera], "holdem clock=300")
    await club.say(anya, group, "/stop")
    if restart:
        await club.restart()
    (warning,) = warnings(vera.dm)
    late = find(warning, button("button-stop")).data
    await club.tap(boris, warnings(group)[0], button("button-play-on"))
    assert not any(warnings(chat) for chat in (group, boris.dm, vera.dm))
    assert says((await club.press(vera, warning, late)).text, "nobody-is-stopping")
    assert not club.table(group).halt.stoppers


@story()
async def test_a_warning_keeps_its_stakes_true(club):
    group, people = await club.gather(3)
    await club.match(group, people, "holdem hands=50 limit=fixed clock=off")
    await club.say(people[0], group, "/stop")
    (warning,) = warnings(group)
    assert says(warning.text, "stop-stakes-soon")
    await club.play(people, lambda: club.table(group).standings.under_way)
    await club.wait(10)
    assert says(warning.text, "stop-stakes")


@pytest.mark.parametrize("command", ["/pause", "/stop"])
@story()
async def test_the_question_which_table_goes_once_it_is_answered(club, command):
    group, people = await club.gather(2, forum=True)
    for topic in (1, 2):
        await club.match(group, people, "holdem clock=300", topic=topic)
    await club.say(people[0], people[0].dm, command)
    question = posts(people[0].dm)[-1]
    await club.tap(people[0], question, "Семья 2")
    table = club.sessions.of(group.id)[1].table
    assert not question.exists and (table.halt.paused or table.halt.stoppers)


@story()
async def test_rules_and_the_computers_level_are_remembered_only_by_a_deal(club):
    group, (anya,) = await club.gather(1)

    async def stopped(command, *then):
        await club.lobby(group, [anya], command)
        table = club.table(group)
        for words in (*then, "/stop"):
            await club.say(anya, group, words)
        return table.terms.options["ten"], table.terms.options["target"], table.terms.level

    await stopped("khval", "/deal")
    old_result = results(group)[-1]
    await stopped("khval ten=high", "/addbot simple", "/deal")
    await club.tap(anya, old_result, button("button-set-up"))
    await club.say(anya, group, "/stop")
    await stopped("khval target=12")
    assert await stopped("khval") == ("high", "6", "simple")
