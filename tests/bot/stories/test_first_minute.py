"""From adding the bot to the deal."""

import re

import pytest

from tests.bot.stories.club import find, labels, posts, results, story


@story()
async def test_the_bot_says_hello_once_with_a_button_for_each_game(club):
    group, people = await club.gather(1)
    await club.say(people[0], group, "/start@kartishki_bot added")
    (hello,) = posts(group)
    assert len(labels(hello)) == 9
    await club.tap(people[0], hello, "Хвал")
    assert "За столом 1 из 4" in posts(group)[-1].text
    assert len(labels(hello)) == 9


@story()
async def test_the_menu_turns_into_the_lobby_and_the_lobby_into_the_table(club):
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, "/NEW@Kartishki_Bot")
    menu = posts(group)[-1]
    await club.tap(anya, menu, "Хвал")
    await club.tap(anya, menu, "Раздать")
    assert posts(group)[1:] == [menu]
    assert menu.photo and "По жребию" in menu.text
    assert [occupant.level for occupant in club.table(group).seats[1:]] == ["strong"] * 3


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("хвал", "khval"),
        ("Верю", "doubt"),
        ("верю - не верю", "doubt"),
        ("расписной", "raspisnoy"),
        ("Русский покер", "russian"),
        ("холдем", "holdem"),
        ("Hold'em", "holdem"),
        ("GEORGIAN Clock = 20", "georgian"),
    ],
)
@story()
async def test_a_game_is_found_by_a_name_as_people_type_it(club, typed, game):
    group, people = await club.gather(1)
    await club.lobby(group, people, typed)
    assert club.table(group).game_id == game


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("преферанс", "Не знаю игры «преферанс»"),
        ("<b>", "«<b>»"),
        ("khval target=7", "Можно: 12, 6"),
        ("khval <i>=1", "Есть: target, ten, advice, rated, clock"),
        ("khval clock=4", "от 5 до 86400"),
        ("khval clock=86401", "от 5 до 86400"),
        ("khval clock=²", "от 5 до 86400"),
        ("clock=20", "Сначала назовите игру"),
    ],
)
@story()
async def test_a_bad_new_says_what_is_wrong_and_opens_nothing(club, typed, said):
    group, (anya,) = await club.gather(1)
    assert said in await club.say(anya, group, f"/new {typed}")
    assert len(club.sessions) == 0


@story()
async def test_options_start_quick_are_remembered_and_take_typed_ones_on_top(club):
    group, (anya,) = await club.gather(1)
    lobby = await club.lobby(group, [anya])
    assert club.table(group).terms.options == {"target": "6", "ten": "low"}
    await club.tap(anya, lobby, "По всем правилам")
    await club.tap(anya, lobby, "Настроить")
    await club.tap(anya, lobby, "на ход")
    await club.tap(anya, lobby, "5 мин")
    await club.say(anya, group, "/deal")
    await club.say(anya, group, "/stop")
    await club.lobby(group, [anya], "khval ten=high")
    assert (club.table(group).terms.options, club.table(group).terms.clock) == (
        {"target": "12", "ten": "high"},
        300,
    )


@story()
async def test_a_newcomer_is_seated_by_start_and_dealing_without_them_asks_first(club):
    group, (anya, boris, vera) = await club.gather(3, started=False)
    await club.say(anya, anya.dm, "/start")
    lobby = await club.lobby(group, [anya])
    link = (await club.tap(boris, lobby, "Сесть за стол")).url
    await club.tap(vera, lobby, "Сесть за стол")
    assert "Борис — ⏳" in lobby.text and find(lobby, "Открыть бота").url == link
    assert "Вы за столом" in await club.say(boris, boris.dm, f"/start {link.partition('=')[2]}")
    await club.tap(anya, lobby, "Раздать")
    assert club.table(group).in_lobby and "Ещё в пути: Вера" in lobby.text
    await club.tap(anya, lobby, "Раздать без них")
    table = club.table(group)
    assert list(table.people) == [anya.id, boris.id] and len(table.seats) == 4
    assert "без вас" in await club.say(vera, vera.dm, f"/start {link.partition('=')[2]}")


@story()
async def test_sitting_and_dealing_in_one_breath_waits_for_the_invitations(club):
    group, people = await club.gather(4)
    for person, words in [
        (people[0], "/new khval"),
        *((each, "/join") for each in people[1:]),
        (people[0], "/deal"),
    ]:
        club.telegram.say(person, group, words)
    await club.wait()
    assert len(club.table(group).people) == 4 and all(map(club.hand, people))


@story()
async def test_a_forwarded_link_seats_a_member_and_no_outsider(club):
    group, (anya, boris) = await club.gather(2)
    await club.lobby(group, [anya])
    outsider, start = club.telegram.add_person("Чужой"), f"/start j{club.table(group).id}"
    assert "только для участников" in await club.say(outsider, outsider.dm, start)
    await club.press(outsider, posts(outsider.dm)[-1], f"t:{club.table(group).id}:join:")
    await club.say(boris, boris.dm, start)
    assert list(club.table(group).people) == [anya.id, boris.id]


@story()
async def test_an_onlooker_cannot_change_the_lobby(club):
    group, (anya, boris) = await club.gather(2)
    lobby = await club.lobby(group, [anya])
    before = club.table(group)
    for action in (
        "addbot:",
        "deal:anyway",
        f"free:{anya.id}",
        "term:target=12",
        "pairs:1",
        "page:rules",
        "stop:",
    ):
        assert (await club.press(boris, lobby, f"t:{before.id}:{action}", wait=0)).text
    assert club.table(group) == before


@story()
async def test_one_tap_changes_the_pairs_and_the_deal_keeps_them(club):
    group, people = await club.gather(2)
    lobby = await club.lobby(group, people)
    while "Пары: Аня и Борис" not in lobby.text:
        await club.tap(people[1], lobby, "Сменить пары")
    assert "не идёт в рейтинг" in lobby.text
    await club.tap(people[1], lobby, "Раздать")
    assert list(club.table(group).people.values()) == [0, 2]


@story()
async def test_a_person_displaces_a_computer_but_not_a_person(club):
    group, people = await club.gather(5)
    lobby = await club.lobby(group, people[:3])
    await club.say(people[0], group, "/addbot simple")
    sit = (await club.tap(people[3], lobby, "Сесть")).data
    assert "Свободных мест нет" in (await club.press(people[4], lobby, sit)).text
    assert "уже за столом" in (await club.press(people[3], lobby, sit)).text
    await club.tap(people[0], lobby, "Убрать игрока")
    await club.tap(people[0], lobby, "Вера")
    assert [occupant.name for occupant in club.table(group).seats] == ["Аня", "Борис", "Глеб"]


@story()
async def test_a_private_game_is_a_single_message(club):
    anya = club.telegram.add_person("Anna", language="en")
    await club.say(anya, anya.dm, "/new")
    (message,) = posts(anya.dm)
    await club.tap(anya, message, "Khval")
    assert "not rated" in message.text
    await club.tap(anya, message, "Deal")
    await club.turn([anya])
    advice = await club.tap(anya, message, "Advice")
    assert advice.alert and advice.text.startswith("💡")
    result = await club.play_out(anya.dm, [anya])
    assert posts(anya.dm) == [message, result] and not message.buttons
    assert not re.search("[а-я]", message.text + result.text)


@story()
async def test_again_opens_the_same_table_with_those_who_booked(club):
    group, (anya, boris, vera) = await club.gather(3)
    lobby = await club.lobby(group, [anya], "holdem hands=5 clock=300")
    await club.say(anya, group, "/addbot simple")
    await club.say(anya, group, "/deal")
    await club.tap(vera, lobby, "Я в следующую")
    result = await club.play_out(group, [anya])
    await club.tap(boris, result, "Ещё раз")
    await club.tap(anya, posts(anya.dm)[-2], "Ещё раз")
    table = club.table(group)
    assert (table.terms.options["hands"], table.terms.clock, table.advising) == ("5", 300, False)
    assert [occupant.name or occupant.level for occupant in table.seats] == ["simple", "Борис", "Вера", "Аня"]
    assert "Вы за столом" in posts(vera.dm)[-1].text and len(results(group)) == 1


@story()
async def test_a_lobby_closes_after_an_hour(club):
    group, people = await club.gather(1)
    lobby = await club.lobby(group, people)
    await club.wait(3500)
    assert lobby.buttons
    await club.wait(200)
    assert "так и не началась" in lobby.text and not lobby.buttons and len(club.sessions) == 0


@story(max_tables=1)
async def test_max_tables(club):
    group, (anya,) = await club.gather(1)
    await club.lobby(group, [anya])
    assert "Все столы заняты" in await club.say(anya, anya.dm, "/new khval")


@story()
async def test_again_tapped_twice_at_once_seats_both_and_keeps_the_pairs(club):
    group, people = await club.gather(2)
    lobby = await club.lobby(group, people)
    await club.tap(people[0], lobby, "Сменить пары")
    await club.tap(people[0], lobby, "Сменить пары")
    assert "Аня и Борис" in lobby.text
    await club.say(people[0], group, "/deal")
    await club.say(group.admins[0], group, "/stop")
    for person in reversed(people):
        club.telegram.tap(person, posts(person.dm)[-1], find(results(group)[0], "Ещё раз").data)
    await club.wait()
    assert re.search("Аня и Борис|Борис и Аня", posts(group)[-1].text)


@story()
async def test_a_booking_is_used_once_waits_for_room_and_lapses_on_leaving_the_group(club):
    group, (host, *others) = await club.gather(6)
    table = await club.match(group, [host])
    for person in others:
        await club.tap(person, table, "Я в следующую", wait=0)
    await club.say(host, group, "/stop")
    club.telegram.leave_group(others[0], group)
    await club.lobby(group, [host])
    assert list(club.table(group).people) == [host.id, *(each.id for each in others[1:4])]
    assert club.table(group).queue == (others[4].id,)
    await club.say(host, group, "/stop")
    assert club.table(group).halt.stoppers
    await club.say(group.admins[0], group, "/stop")
    await club.lobby(group, [host])
    assert list(club.table(group).people) == [host.id]
