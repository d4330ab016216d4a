"""Several companies in one group: each keeps its own rematch and queue, and outsiders keep out."""

import pytest

from bot.tables.table import DAY, HOUR
from tests.bot.stories.club import find, labels, posts, results, story
from tests.bot.stories.test_evening import SHORT, last
from tests.bot.stories.words import says
from tests.simulation.pages import LIVE, Page


async def stop(club, group, board):
    """Gives the result."""
    await club.say(club.admin, group, "/stop", reply_to=board)
    await club.wait(20)
    return results(group)[-1]


def ids(people):
    return {person.id for person in people}


@story()
async def test_two_companies_of_one_game_get_a_rematch_each(club):
    group, people = await club.gather(8)
    companies, rules = (people[:4], people[4:]), ("ten=high", "ten=low")
    boards = [
        await club.match(group, each, f"khval {rule}") for each, rule in zip(companies, rules, strict=True)
    ]
    before = club.tables(group)
    endings = [await stop(club, group, board) for board in boards]
    for seat in (3, 0, 2, 1):
        for company, ending in zip(companies, endings, strict=True):
            await club.tap(company[seat], ending, "Ещё раз")
    for company in companies:
        await club.say(company[0], group, "/deal")
    for was, again in zip(before, club.tables(group), strict=True):
        assert (again.people.keys(), again.terms.options) == (was.people.keys(), was.terms.options)
        assert len({(seat - again.people[person]) % 2 for person, seat in was.people.items()}) == 1


@story()
async def test_a_queue_waits_for_its_own_table(club):
    group, (*people, waiting) = await club.gather(7)
    poker = await club.match(group, people[:2], SHORT)
    belka = await club.match(group, people[2:], "belka")
    await club.tap(waiting, poker, "Я в следующую")
    endings = [await stop(club, group, board) for board in (poker, belka)]
    await club.tap(people[2], endings[1], "Ещё раз")
    assert club.table(group).people.keys() == {people[2].id} and not club.table(group).queue
    await club.tap(people[0], endings[0], "Ещё раз")
    assert club.tables(group)[1].people.keys() == {people[0].id, waiting.id}


@pytest.mark.parametrize("way", ["the queue", "/join", "its button"])
@story()
async def test_a_guest_never_keeps_one_of_the_company_out(club, way):
    group, (*company, guest) = await club.gather(5)
    board = await club.match(group, company, "belka")
    if way == "the queue":
        await club.tap(guest, board, "Я в следующую")
    ending = await stop(club, group, board)
    await club.tap(guest if way == "its button" else company[0], ending, "Настроить")
    if way == "/join":
        await club.say(guest, group, "/join")
    for person in company:
        await club.tap(person, ending, "Ещё раз")
    table = club.table(group)
    assert (table.people.keys(), table.queue) == (ids(company), (guest.id,))
    assert ("сыграть ещё раз" if way == "the queue" else "уступить") in last(guest.dm).text


def remove(club, person, group, is_announced):
    if is_announced:
        club.telegram.leave_group(person, group)
    else:
        del group.members[person.id]


@pytest.mark.parametrize(
    "way", ["come-back:", "join:", "resume:", "pause:", "stop:", "/join", "/pause", "/stop"]
)
@pytest.mark.parametrize("is_announced", [True, False])
@story()
async def test_someone_removed_from_the_group_has_no_way_back_to_its_table(club, way, is_announced):
    group, (gone, *others) = await club.gather(3)
    board = await club.match(group, [gone, *others], "durak clock=off")
    remove(club, gone, group, is_announced)
    await club.wait()
    for message in () if way.startswith("/") else (last(gone.dm), board):
        assert "участников" in (await club.press(gone, message, f"t:{club.table(group).id}:{way}")).text
    if way.startswith("/"):
        assert "участников" in await club.say(gone, gone.dm, way)
    table = club.table(group)
    assert table.playing == ids(others) and not table.halt.paused and not table.halt.stoppers


@pytest.mark.parametrize("hides_members", [False, True])
@story(refusals=True)
async def test_nor_to_its_tournament_until_they_are_let_in_again(club, hides_members):
    group, (gone, *others) = await club.gather(5)
    await club.say(others[0], group, f"/tournament {SHORT} clock=1h")
    sheet = last(group)
    link, button = find(sheet, "Открыть бота").url.partition("start=")[2], find(sheet, "Участвую").data
    for person in (gone, *others[1:]):
        await club.press(person, sheet, button)
    await club.say(others[0], group, "/deal")
    club.telegram.leave_group(gone, group)
    group.hides_members = hides_members
    await club.wait()
    await club.press(gone, sheet, button)
    await club.restart()
    await club.say(gone, gone.dm, f"/start {link}")
    assert sheet.text.count("Аня") == 1 and not club.parts.tournaments.at(club.table(group).place).is_in(
        gone.id
    )
    club.telegram.join_group(gone, group)
    assert "со следующего тура" in (await club.press(gone, sheet, button)).text


@pytest.mark.parametrize("asked", ["/join", "/tabels", "/forget"])
@story()
async def test_only_whoever_was_asked_answers_a_question(club, asked):
    group, (*players, asker, other) = await club.gather(6)
    for company in (players[:2], players[2:]):
        await club.match(group, company, f"{SHORT} clock=off")
    await club.say(asker, group, asked)
    await club.wait()
    question = last(group)
    for label in labels(question):
        assert says((await club.tap(other, question, label)).text, "not-your-question")
    assert question.id in group.messages and not any(table.queue for table in club.tables(group))
    await club.tap(asker, question, "Закрыть")
    assert question.id not in group.messages


@pytest.mark.parametrize("opening", ["/tournament khval", "/new khval"])
@pytest.mark.parametrize("aimed", ["by a reply", "/leave @boris", "/leave Борис"])
@story()
async def test_a_command_aimed_at_another_does_not_act_on_its_sender(club, opening, aimed):
    group, (host, other) = await club.gather(2)
    await club.say(host, group, opening)
    sheet, message = last(group), club.telegram.say(other, group, "/join")
    await club.wait()
    by_reply = {"reply_to": message} if aimed == "by a reply" else {}
    assert "«Убрать игрока»" in await club.say(host, group, "/leave" if by_reply else aimed, **by_reply)
    assert "Аня" in sheet.text and "Борис" in sheet.text


@story()
async def test_a_command_in_a_topic_is_not_aimed_at_whoever_opened_the_topic(club):
    group, (host, other) = await club.gather(2, forum=True)
    await club.lobby(group, [host, other], topic=7)
    where = {"chat": group.json(), "date": club.telegram.date()}
    opening = {
        "message_id": 7,
        "from": host.json(),
        "forum_topic_created": {"name": "Карты", "icon_color": 0},
    }
    fields = {"message_id": 900, "message_thread_id": 7, "is_topic_message": True, "from": other.json()}
    club.telegram.push_raw(
        {"message": where | fields | {"text": "/leave", "reply_to_message": where | opening}}
    )
    await club.wait()
    assert club.table(group).people.keys() == {host.id}


@story(**LIVE)
async def test_the_page_does_not_let_someone_removed_come_back(club):
    group, (gone, *others) = await club.gather(3)
    await club.match(group, [gone, *others], "durak clock=off")
    club.telegram.leave_group(gone, group)
    page = Page(club, gone, club.table(group).id)
    await club.wait()
    answer = await page.ask(type="do", deed="come-back")
    assert not answer["ok"] and club.table(group).playing == ids(others)


@story()
async def test_an_organiser_takes_an_entrant_off_the_sheet(club):
    group, (host, other, third) = await club.gather(3)
    await club.say(host, group, "/tournament khval")
    sheet = last(group)
    for person in (other, third):
        await club.tap(person, sheet, "Участвую")
    assert says((await club.tap(third, sheet, "Убрать игрока")).text, "organiser-only")
    await club.tap(host, sheet, "Убрать игрока")
    await club.tap(host, last(group), "Борис")
    assert "Аня, Вера" in sheet.text and last(group) is sheet and "убрали" in last(other.dm).text


@pytest.mark.parametrize("is_answered", [True, False])
@story(refusals=True)
async def test_a_match_left_for_a_week_is_closed_only_after_a_days_warning(club, long_polls, is_answered):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem limit=fixed")
    await club.play(people, lambda: club.table(group).standings.under_way)
    await club.say(people[0], group, "/pause")
    await club.wait(6 * DAY - HOUR)
    assert not any("закрою" in each.text for each in posts(group))
    await club.wait(2 * HOUR)
    await club.restart()
    for chat in (group, *(person.dm for person in people)):
        assert "Через сутки" in last(chat).text and "в рейтинг" in last(chat).text
    if is_answered:
        await club.tap(people[1], last(people[1].dm), "Играем дальше")
        assert not club.table(group).halt.paused and not any("закрою" in each.text for each in posts(group))
        await club.say(people[0], group, "/pause")
    await club.wait(DAY - 2 * HOUR)
    assert club.tables(group)
    await club.wait(2 * HOUR)
    assert bool(club.tables(group)) == is_answered


@story()
async def test_asking_for_a_hand_at_a_table_that_one_is_only_invited_to_does_not_close_it(club):
    group, (host, invited) = await club.gather(2)
    ending = await stop(club, group, await club.match(group, [host, invited], SHORT))
    await club.tap(host, ending, "Ещё раз")
    assert (await club.press(invited, last(invited.dm), f"t:{club.table(group).id}:hand:")).text
    assert club.table(group).in_lobby


@story()
async def test_someone_who_already_sits_in_a_new_lobby_opens_no_rematch_beside_it(club):
    group, (anya, boris, newcomer) = await club.gather(3)
    ending = await stop(club, group, await club.match(group, [anya, boris], "durak"))
    await club.lobby(group, [anya, newcomer], "durak")
    await club.tap(anya, ending, "Ещё раз")
    assert [table.people.keys() for table in club.tables(group)] == [{anya.id, newcomer.id}]


@story()
async def test_someone_removed_from_the_group_unannounced_is_not_dealt_in(club):
    group, (*others, gone) = await club.gather(3)
    await club.lobby(group, [*others, gone], "durak")
    remove(club, gone, group, is_announced=False)
    await club.say(others[0], group, "/deal")
    assert club.table(group).dealt and club.table(group).people.keys() == ids(others)


@story()
async def test_nor_are_they_seated_in_a_tournaments_round(club):
    group, (*others, gone) = await club.gather(5)
    await club.say(others[0], group, f"/tournament {SHORT} clock=1h")
    sheet = last(group)
    for person in (*others[1:], gone):
        await club.tap(person, sheet, "Участвую")
    remove(club, gone, group, is_announced=False)
    await club.say(others[0], group, "/deal")
    assert {person for table in club.tables(group) for person in table.people} == ids(others)
