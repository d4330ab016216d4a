"""Asking for a friends' table in one's own words, and waiting for a seat at it."""

import asyncio

import pytest

from bot.tables.table import HOUR
from tests.bot.stories.club import NAMES, posts, results, story
from tests.bot.stories.test_friends import (
    dealt,
    follow,
    forget,
    invite,
    last,
    seated,
    strangers,
)
from tests.bot.stories.words import button, says


@story()
async def test_a_link_that_is_pasted_to_the_bot_seats_its_sender(club):
    host, guest = strangers(club, "Аня", "Борис")
    token = await invite(club, host)
    await club.say(guest, guest.dm, f"https://t.me/{club.telegram.username}?start={token}\nСыграем?")
    assert guest.id in club.table(host.dm).people


@pytest.mark.parametrize("whom", ["друга", "@boris", "Friends", "с другом", "друга,", "with a friend"])
@story()
async def test_an_invitation_may_say_whom_it_is_for(club, whom):
    (host,) = strangers(club, "Аня")
    assert says(await club.say(host, host.dm, f"/invite {whom}"), "friends-menu")
    await invite(club, host, f"{whom} в белку")
    assert club.table(host.dm).game_id == "belka"


@pytest.mark.parametrize(
    ("words", "forms"),
    [
        ("play with a friend", []),
        ("хочу с другом в переводного дурака", ["on"]),
        ("в дурака с другом", ["off"]),
    ],
)
@story()
async def test_words_about_a_friend_open_only_the_game_that_they_name(club, words, forms):
    (host,) = strangers(club, "Аня")
    answer = await club.say(host, host.dm, words)
    assert [table.terms.options.get("transfer") for table in club.tables(host.dm)] == forms
    assert forms or says(answer, "friends-menu")


@story()
async def test_asking_for_another_game_is_no_invitation(club):
    (host,) = strangers(club, "Аня")
    await club.say(host, host.dm, "/new durak")
    await club.say(host, host.dm, "давай другую игру")
    assert club.table(host.dm).club.is_solo


@story()
async def test_of_two_who_take_the_last_seat_at_once_one_sits_and_one_queues(club):
    (host, *_), token = await seated(club, "Аня", "Борис", "Вера", game="belka")
    rivals = strangers(club, "Глеб", "Даша")
    answers = await asyncio.gather(*(follow(club, each, token) for each in rivals))
    table = club.table(host.dm)
    assert table.is_full and len(table.queue) == 1
    assert [says(each, "friends-table-full") for each in answers] == [
        each.id in table.queue for each in rivals
    ]


@story()
async def test_the_first_in_the_queue_is_given_a_freed_seat_and_shown_the_lobby(club):
    people, _ = await seated(club, *NAMES[:6], game="belka")
    await club.say(people[1], people[1].dm, "/leave")
    await club.wait(5)
    table = club.table(people[0].dm)
    assert people[4].id in table.people and table.queue == (people[5].id,)
    assert says(last(people[4]).text, "friends-host-deals")
    assert says(await club.say(people[5], people[5].dm, "/table"), "you-are-queued")


@story()
async def test_the_seat_of_someone_who_is_forgotten_goes_to_the_queue(club):
    people, _ = await seated(club, *NAMES[:5], game="belka")
    await forget(club, people[1])
    assert people[4].id in club.table(people[0].dm).people


@story()
async def test_a_seat_that_is_given_up_in_a_rematch_goes_to_the_queue_until_its_owner_is_back(club):
    (host, leaver, *others), token = await dealt(club, *NAMES[:4], game="belka")
    (late,) = strangers(club, "Даша")
    await follow(club, late, token)
    for person in (host, leaver, *others):
        await club.say(person, person.dm, "/stop")
    await club.tap(host, results(host.dm)[-1], button("button-set-up"))
    await club.say(host, host.dm, "/addbot")
    await follow(club, leaver, token)
    assert club.table(host.dm).queue == (late.id,)
    await club.say(leaver, leaver.dm, "/leave")
    assert late.id in club.table(host.dm).people
    for person in (*others, leaver):
        await follow(club, person, token)
    assert club.table(host.dm).queue == (late.id,)


@story()
async def test_during_a_match_the_link_books_the_next(club):
    people, token = await dealt(club, "Аня", "Борис")
    (late,) = strangers(club, "Вера")
    assert says(await follow(club, late, token), "booked")
    await club.play_out(people[0].dm, people)
    for person in people:
        await club.tap(person, results(person.dm)[-1], button("button-again"))
    assert club.hand(late) and len(club.table(late.dm).people) == 3


@story()
async def test_someone_who_has_booked_by_the_link_can_leave_the_queue(club):
    people, token = await dealt(club, "Аня", "Борис")
    (late,) = strangers(club, "Вера")
    await follow(club, late, token)
    assert says(await club.say(late, late.dm, "/leave"), "you-left")
    assert not club.table(people[0].dm).queue


@story()
async def test_a_host_who_has_waited_gets_a_new_message_when_a_friend_comes(club):
    (host,), token = await seated(club, "Аня")
    prompt, late = strangers(club, "Борис", "Вера")
    lobby = last(host)
    await follow(club, prompt, token)
    assert last(host).id == lobby.id
    await club.wait(HOUR)
    await follow(club, late, token)
    (renewed,) = posts(host.dm)
    assert renewed.id > lobby.id and "Вера" in renewed.text
