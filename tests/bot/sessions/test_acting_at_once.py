"""Turns in which other seats may act, and stamps that belong to a seat."""

import pytest

from tests.bot.sessions.scramble import SCRAMBLE
from tests.bot.stories.club import story
from tests.bot.stories.words import says
from tests.bot.swapping import swap_in
from tests.simulation.fingers import game_buttons, next_taps
from tests.simulation.witness import cards_in


@pytest.fixture
def scramble(monkeypatch):
    swap_in(monkeypatch, SCRAMBLE)


def first_card(club, person):
    return next(iter(game_buttons(club.hand(person)).values())).data


@story()
async def test_taps_made_at_once_all_count_while_they_are_legal(club, scramble):
    group, people = await club.gather(4)
    await club.match(group, people, "doubt")
    shown = {person: first_card(club, person) for person in people}
    taps = [club.telegram.tap(person, club.hand(person), shown[person]) for person in people[1:]]
    await club.wait(0.5)
    assert [tap.text for tap in taps[:2]] == [None, None] and says(taps[2].text, "claim-closed")
    assert all(cards_in(club.hand(each).text) >= {shown[people[1]][-2:]} for each in people)
    await club.press(people[0], club.hand(people[0]), shown[people[0]])
    assert (club.table(group).moves, club.table(group).public.round) == (3, 1)
    assert "устарела" in (await club.press(people[3], club.hand(people[3]), shown[people[3]])).text


@story(refusals=True)
async def test_ones_own_move_stales_ones_buttons_and_a_restart_stales_none(club, scramble):
    group, (anya, boris, vera) = await club.gather(3)
    await club.match(group, [anya, boris, vera], "doubt")
    twice, waiting = first_card(club, boris), first_card(club, vera)
    await club.press(boris, club.hand(boris), twice)
    await club.restart()
    assert "устарела" in (await club.press(boris, club.hand(boris), twice)).text
    await club.press(vera, club.hand(vera), waiting)
    assert len(club.table(group).public.thrown) == 2


@story()
async def test_others_moves_do_not_wind_the_clock_up_again(club, scramble):
    group, (anya, boris) = await club.gather(2)
    await club.match(group, [anya, boris], "doubt clock=30")
    await club.wait(10)
    await club.press(boris, club.hand(boris), first_card(club, boris), wait=16)
    assert club.rows("SELECT substr(move, 1, 1), made_by FROM moves WHERE number") == [
        ("1", "person"),
        ("0", "clock"),
    ]


@story()
async def test_where_seats_take_turns_a_card_from_before_ones_turn_is_stale(club):
    group, people = await club.gather(4)
    await club.match(group, people)
    first = people.index(await club.turn(people))
    second, third = people[(first + 1) % 4], people[(first + 2) % 4]
    early = {person: first_card(club, person) for person in (second, third)}
    await club.move(people[first])
    assert "устарела" in (await club.press(second, club.hand(second), early[second])).text
    assert "Сейчас ходит" in (await club.press(third, club.hand(third), early[third])).text
    await club.press(second, club.hand(second), next_taps(club.hand(second), club.rng)[0])
    assert club.table(group).moves == 2
