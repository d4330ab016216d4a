"""A poker night: 52 cards, rebuys, and latecomers who take a free chair."""

import asyncio
from dataclasses import replace

import pytest

from bot.services.records import played_again
from bot.telegram.buttons import FORGET
from bot.telegram.parsing.games import game_and_options
from tests.bot.stories.club import find, offered, posts, results, story
from tests.bot.stories.test_durak_house import played_in_both_windows
from tests.bot.stories.test_friends import follow, seated, strangers
from tests.bot.stories.test_tournaments import begin
from tests.bot.stories.words import button, says
from tests.bot.web.test_screens import opened
from tests.games.holdem.hands import dealt
from tests.simulation.fingers import game_buttons
from tests.simulation.pages import LIVE

NIGHT = "holdem rebuy=on hands=5 clock=300"
CHAIR = button("button-take-chair")


async def night(club, playing, waiting, command=NIGHT):
    group, people = await club.gather(playing + waiting)
    board = await club.match(group, people[:playing], command)
    return group, board, people, club.sessions.of(group.id)[0]


async def choose(club, person, *choices):
    for choice in choices:
        hand = club.hand(person)
        tap = await club.press(person, hand, game_buttons(hand)[choice].data)
    return tap


async def about_to_bust(club, count):
    """Each has a full stack, and the second seat has the worst cards."""
    group, _board, people, session = await night(club, count, 0)
    match = dealt([1000] * count, ["As Ac", "7d 6h"], "Kd Qc 9h 9s Jd", rebuy="on", hands="5")
    await session.change(lambda table: replace(table, state=match))
    await club.wait()
    return group, people, session


async def bust(club, people):
    if len(people) == 3:
        await choose(club, people[2], "fold")
    await choose(club, await club.turn(people), "all-in", "sure")
    await choose(club, await club.turn(people), "call")


@pytest.mark.parametrize(("typed", "count"), [("техасский, 5 раздач", 9), ("холдем с докупкой stack=200", 3)])
@story(**LIVE)
async def test_each_house_rule_is_played_to_its_end_in_both_windows(club, typed, count):
    group, _board, people, session = await night(club, count, 0, typed)
    result = await played_in_both_windows(club, group, people)
    assert len(session.table.people) == count and session.table.ending.reason == "finished"
    assert ("6+" in result.text) == (count == 3)
    assert not club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'")


@story()
async def test_seven_are_told_why_36_cards_will_not_do(club):
    group, people = await club.gather(7)
    lobby = await club.lobby(group, people, "texas")
    await club.press(people[0], lobby, f"t:{club.table(group).id}:term:deck=36")
    assert says(lobby.text, "holdem-too-many-for-36", count=7)


@story(refusals=True, **LIVE)
async def test_latecomers_sit_by_command_and_button_outlast_a_restart_and_are_rated(club):
    group, board, people, session = await night(club, 2, 2, NIGHT + " limit=fixed")
    on_turn = await club.turn(people)
    old_buttons = club.hand(on_turn), game_buttons(club.hand(on_turn))["call"].data
    assert says(await club.say(people[2], group, "/join"), "holdem-entered")
    assert says((await club.tap(people[3], board, CHAIR)).text, "holdem-entered")
    assert says(club.hand(people[3]).text, "holdem-entered")
    assert says(await club.say(people[2], group, "/join"), "already-playing")
    await club.press(on_turn, *old_buttons)
    assert session.table.moves == 3
    await club.restart()
    session = club.sessions.of(group.id)[0]
    result = await played_in_both_windows(club, group, people[::-1])
    table = session.table
    assert table.late == 2 and len(table.ending.changes) == 4
    assert (await played_again(club.running.services.database, table.id)).state == table.state
    await club.tap(people[3], result, button("button-again"))
    assert len(club.table(group).gathering.company) == 4 and not club.table(group).late


@story()
async def test_of_two_who_want_the_last_chair_one_is_booked_and_told_why(club):
    _group, board, people, session = await night(club, 5, 2)
    data = find(board, CHAIR).data
    taps = await asyncio.gather(*(club.press(person, board, data) for person in people[5:]))
    assert says(taps[0].text, "holdem-entered")
    assert says(taps[1].text, "no-free-chair") and says(taps[1].text, "booked")
    assert len(session.table.seats) == 6 and session.table.queue == (people[6].id,)
    assert not offered(board, CHAIR)


@story()
async def test_nobody_comes_in_during_the_last_hand_or_without_rebuys(club):
    group, board, people, session = await night(club, 2, 1, NIGHT + " limit=fixed")
    await club.play(people, lambda: session.table.public.played == 4)
    assert says(await club.say(people[2], group, "/join"), "holdem-too-late-to-buy")
    group, board, people, session = await night(club, 2, 1, "holdem")
    assert says(await club.say(people[2], group, "/join"), "booked") and not offered(board, CHAIR)


@story()
async def test_someone_who_has_never_pressed_start_gets_the_chair_by_the_link(club):
    group, people = await club.gather(3, started=False)
    for person in people[:2]:
        await club.say(person, person.dm, "/start")
    await club.match(group, people[:2], NIGHT)
    assert says(await club.say(people[2], group, "/join"), "press-start-for-chair")
    payload = posts(group)[-1].buttons[0][0].url.partition("start=")[2]
    assert says(await follow(club, people[2], payload), "holdem-entered")
    assert people[2].id in club.table(group).playing and not club.table(group).queue


@story()
async def test_a_friends_link_seats_a_latecomer(club):
    people, token = await seated(club, "Аня", "Борис", game=NIGHT)
    await club.say(people[0], people[0].dm, "/deal")
    (vera,) = strangers(club, "Вера")
    assert says(await follow(club, vera, token), "holdem-entered")
    result = await club.play_out(vera.dm, [*people, vera])
    assert "Вера" in result.text and not says(result.text, "result-unplaced")


@story(**LIVE)
async def test_the_app_lists_the_match_and_a_watcher_takes_the_chair(club):
    group, people = await club.gather(3)
    await club.lobby(group, people, NIGHT)
    await club.say(people[2], group, "/leave")
    await club.say(people[0], group, "/deal")
    page, table = await opened(club, people[2]), club.table(group)
    assert "есть свободное место" in page.text
    await page.go(f"table/{table.id}")
    (offer,) = page.frame["deeds"]
    assert says((await page.ask(type="do", deed=offer["deed"]))["text"], "holdem-entered")
    await club.wait(1)
    assert page.frame["seat"] == 2 and "deeds" not in page.frame


@pytest.mark.parametrize("how", ["stays", "leaves", "is forgotten"])
@story()
async def test_a_latecomer_who_was_never_dealt_in_has_no_place(club, how):
    group, _board, people, session = await night(club, 2, 1, NIGHT + " limit=fixed")
    await club.play(people, lambda: session.table.public.played == 1)
    await club.say(people[2], group, "/join")
    if how == "leaves":
        await club.say(people[2], group, "/leave")
    elif how == "is forgotten":
        await club.press(people[2], club.hand(people[2]), f"{FORGET}:{people[2].id}")
        assert people[2].id not in session.table.people
    await club.say(club.admin, group, "/stop")
    text, table = results(group)[-1].text, session.table
    assert says(text, "result-unplaced") and not says(text, "result-deserters")
    assert [each.seat for each in table.ending.changes] == [0, 1] and sum(table.ending.points) == 100
    assert club.rows("SELECT seat FROM results WHERE counts ORDER BY seat") == [(0,), (1,)]
    assert await played_again(club.running.services.database, table.id)


@pytest.mark.parametrize("how", ["button", "join", "leave and join", "ahead"])
@story()
async def test_every_way_to_rebuy(club, how):
    group, people, session = await about_to_bust(club, 3)
    if how == "ahead":
        await choose(club, people[1], "~buy 0", "~-buy 0", "~call 0.0 20", "~buy 0")
        assert session.table.seats[1].premove
    await bust(club, people)
    if how == "button":
        await choose(club, people[1], "buy")
    elif how != "ahead":
        await club.say(people[1], group, "/leave" if "leave" in how else "/score")
        assert says(await club.say(people[1], group, "/join"), "holdem-entered")
    occupant = session.table.seats[1]
    assert session.table.public.careers[1].is_buying
    assert occupant.present and not occupant.wish and not occupant.deserted


@pytest.mark.parametrize("answer", ["buy", "stand", "silence", "ahead"])
@story()
async def test_the_last_to_be_knocked_out_is_asked(club, answer):
    group, people, session = await about_to_bust(club, 2)
    if answer == "ahead":
        await choose(club, people[1], "~buy 0")
    await bust(club, people)
    if answer != "ahead":
        assert says(club.hand(people[1]).text, "holdem-will-you-buy", count=3)
        await (club.wait(320) if answer == "silence" else choose(club, people[1], answer))
    assert session.table.standings.scores == (2000, 1000 if answer in ("buy", "ahead") else 0)
    assert bool(results(group)) == (answer in ("stand", "silence"))
    assert not session.table.seats[1].deserted


@story()
async def test_computers_rebuy_while_other_computers_play(club):
    group, people = await club.gather(1)
    await club.lobby(group, people, "holdem rebuy=on stack=200 blind=50 hands=20")
    for command in ["/addbot simple"] * 4 + ["/deal"]:
        await club.say(people[0], group, command)
    session = club.sessions.of(group.id)[0]
    await club.play_out(group, people)
    careers = session.table.public.careers
    assert any(career.buys for career in careers[1:])
    assert all(
        career.buys == 3 or career.last_hand >= session.table.public.played - 1 for career in careers[1:]
    )


@story()
async def test_a_tournaments_table_takes_no_latecomer(club):
    group, people, _board = await begin(club, 4, f"{NIGHT} rounds=1")
    await club.press(club.admin, posts(group)[-1], f"t:{club.table(group).id}:join:")
    assert len(club.table(group).seats) == len(people)
    assert not any(offered(message, CHAIR) for message in posts(group))


@pytest.mark.parametrize("typed", ["покер на 52 карты", "покер на 52 картах", "poker with 52 cards"])
def test_poker_with_the_full_deck_is_texas(typed):
    assert game_and_options(typed) == ("holdem", {"deck": "52"})
