"""A lobby for later, and the zone in which its time was meant."""

import pytest

from tests.bot.stories.club import posts, story
from tests.bot.stories.test_evening import set_calendar
from tests.bot.stories.words import says


@pytest.mark.parametrize(("hour", "day"), [(12, 5), (18, 6)])
@story()
async def test_a_lobby_keeps_its_hour_when_the_zone_is_put_right(club, hour, day):
    set_calendar(club, 2027, 3, 5, hour)
    group, people = await club.gather(1)
    lobby = await club.lobby(group, people, "khval at=20:00")
    await club.say(club.admin, group, "/settings Казань")
    await club.wait()
    assert says(lobby.text, "starts-at", day=f"{day} марта", time="20:00", zone="Москва")


@story()
async def test_the_roll_is_called_at_that_hour_of_the_new_zone(club):
    set_calendar(club, 2027, 3, 5, 16)
    group, people = await club.gather(1)
    await club.lobby(group, people, "khval at=20:00")
    await club.say(club.admin, group, "/settings Москва")
    await club.wait(3600 - 300)
    assert not club.table(group).gathering.roll_call
    await club.wait(400)
    assert club.table(group).gathering.roll_call


@story()
async def test_a_private_lobby_follows_its_persons_zone(club):
    set_calendar(club, 2027, 3, 5, 12)
    _, (anya,) = await club.gather(1)
    await club.say(anya, anya.dm, "/new khval at=20:00")
    await club.say(anya, anya.dm, "/settings Омск")
    await club.wait()
    assert any(
        says(each.text, "starts-at", day="5 марта", time="20:00", zone="Омск") for each in posts(anya.dm)
    )


@story()
async def test_a_time_that_was_typed_with_its_zone_stays_in_it(club):
    set_calendar(club, 2027, 3, 5, 12)
    group, people = await club.gather(1)
    lobby = await club.lobby(group, people, "хвал в 20:00 мск")
    moment = club.table(group).gathering.starts_at
    await club.say(club.admin, group, "/settings Омск")
    assert says(lobby.text, "starts-at", day="5 марта", time="20:00", zone="Москва")
    assert club.table(group).gathering.starts_at == moment
