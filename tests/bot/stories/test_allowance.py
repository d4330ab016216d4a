"""Play inside a DM's sustained allowance, and what happens when Telegram closes a DM all the same."""

import pytest

from bot.base.tasks import now
from bot.playground.wire import Flood
from tests.benchmarks.allowance import CallLog
from tests.benchmarks.crowd import Crowd
from tests.bot.stories.club import offered, posts, story
from tests.bot.stories.test_hands import solo
from tests.bot.stories.words import button, says
from tests.simulation.fingers import game_buttons


async def play_for(club, people, seconds, thought):
    deadline = now() + seconds
    while now() < deadline:
        person = club.on_turn(people)
        await (club.move(person, wait=thought) if person else club.wait(0.1))


def flood_once(club, person, seconds):
    floods = [Flood(seconds)]
    club.telegram.mischief = lambda method, params: (
        floods.pop() if floods and str(params.get("chat_id")) == str(person.id) else None
    )


@pytest.mark.parametrize("game", ["khval target=12", "georgian"])
@story()
async def test_a_solo_game_keeps_to_twenty_calls_a_minute(club, game):
    calls = CallLog(club.telegram)
    person = await solo(club, game)
    await play_for(club, [person], 300, thought=4)
    assert club.table(person.dm).moves > 100
    assert calls.busiest([person.id]) <= 20


async def brisk_table(club):
    group, people = await club.gather(4)
    await club.lobby(group, people, "raspisnoy cap=none specials=full")
    Crowd(club.telegram, {club.table(group).id: group}, thinking=False)
    await club.say(people[0], group, "/deal")
    return group


@story()
async def test_a_brisk_table_is_never_refused_and_never_freezes(club):
    calls = CallLog(club.telegram)
    group = await brisk_table(club)
    for _minute in range(6):
        before = club.table(group).moves
        await club.wait(60)
        assert club.table(group).moves - before >= 60
    people = club.table(group).people
    assert calls.busiest(people) <= 20


@story(dm_calls_per_minute=0, refusals=True)
async def test_without_the_allowance_the_stand_in_bans_such_a_table(club):
    await brisk_table(club)
    await club.until(lambda: any(refusal.code == 429 for refusal in club.telegram.refusals), 200)


@pytest.mark.parametrize("command", ["/help", "/stop"])
@story()
async def test_a_command_in_a_brisk_group_is_answered_within_two_slots(club, command):
    group, people = await club.gather(4)
    await club.match(group, people)
    await play_for(club, people, 20, thought=1.2)
    asked = club.telegram.say(people[0], group, command)
    await play_for(club, people, 2 * club.settings.group_gap_seconds - 1.3, thought=1.2)
    assert posts(group)[-1].id > asked.id


@story(refusals=True)
async def test_a_stop_counts_down_from_when_its_warning_shows(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=300")
    flood_once(club, group, 100)
    asked = club.telegram.say(people[0], group, "/stop")
    await club.until(lambda: posts(group)[-1].id > asked.id, 120)
    await club.wait(115)
    assert club.sessions.of(group.id)
    await club.wait(10)
    assert not club.sessions.of(group.id)


@story(refusals=True)
async def test_a_player_cut_off_by_a_flood_can_have_the_computer_move(club):
    group, people = await club.gather(4)
    table = await club.match(group, people, "georgian")
    state = club.table(group)
    victim = next(each for each in people if state.people[each.id] == (state.on_clock + 1) % 4)
    flood_once(club, victim, 240)
    await club.move(await club.turn(people), wait=7)
    assert says(table.text, "seat-cut-off", who=victim.name, time="4 мин")
    await club.tap(next(each for each in people if each is not victim), table, button("button-proxy"))
    assert club.table(group).moves == 1
    await club.tap(victim, table, button("button-proxy"))
    after = club.table(group)
    assert after.moves == 2 and after.seats[after.people[victim.id]].missed_moves == 0
    assert club.rows("SELECT made_by FROM moves WHERE number = 2") == [("proxy",)]


@story(refusals=True)
async def test_the_note_of_a_flood_goes_when_the_hand_arrives(club):
    group, people = await club.gather(2)
    table = await club.match(group, people, "holdem")
    mover = await club.turn(people)
    flood_once(club, next(each for each in people if each is not mover), 90)
    await club.press(mover, club.hand(mover), game_buttons(club.hand(mover))["call"].data)
    assert offered(table, button("button-proxy"))
    await club.wait(95)
    assert not offered(table, button("button-proxy")) and club.table(group).moves == 1


@story(refusals=True)
async def test_a_claim_does_not_wait_for_a_doubter_who_is_cut_off(club):
    group, people = await club.gather(3)
    await club.match(group, people, "doubt")
    state = club.table(group)
    flood_once(club, next(each for each in people if state.people[each.id] == (state.on_clock + 2) % 3), 240)
    await club.move(await club.turn(people))
    await club.move(await club.turn(people), wait=15)
    assert club.table(group).moves == 2
