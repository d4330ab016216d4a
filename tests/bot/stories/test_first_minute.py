"""From adding the bot to the deal."""

import re

import pytest

from games.catalog import GAMES
from tests.bot.stories.club import find, labels, posts, results, story
from tests.bot.stories.words import button, says

KHVAL_TERMS = "«Длина партии», «Десятка», «Советы», «На рейтинг», «Таймер»"


@story()
async def test_the_bot_says_hello_once_with_a_button_for_each_game(club):
    group, people = await club.gather(1)
    await club.say(people[0], group, "/start@kartishki_bot added")
    (hello,) = posts(group)
    assert len(labels(hello)) == len({game.family for game in GAMES.values()})
    await club.tap(people[0], hello, button("khval-name"))
    assert says(posts(group)[-1].text, "lobby-seats", count=1, most=4)
    assert len(labels(hello)) == len({game.family for game in GAMES.values()})


@story()
async def test_the_menu_turns_into_the_lobby_and_the_lobby_into_the_table(club):
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, "/NEW@Kartishki_Bot")
    menu = posts(group)[-1]
    await club.tap(anya, menu, button("khval-name"))
    await club.tap(anya, menu, button("button-deal"))
    assert posts(group)[1:] == [menu]
    assert menu.photo and says(menu.text, "draw-for-dealer")
    assert [occupant.level for occupant in club.table(group).seats[1:]] == ["strong"] * 3


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("хвал", "khval"),
        ("Верю", "verish"),
        ("верю - не верю", "verish"),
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
    ("typed", "key", "arguments"),
    [
        ("преферанс", "unknown-game", {"name": "преферанс"}),
        ("<b>", "unknown-game", {"name": "<b>"}),
        ("khval target=7", "unknown-choice", {"terms": "«игра до 6», «игра до 12»"}),
        (
            "khval <i>=1",
            "unknown-term",
            {"terms": KHVAL_TERMS},
        ),
        ("khval clock=4", "bad-clock", {}),
        ("khval clock=86401", "bad-clock", {}),
        ("khval clock=²", "bad-clock", {}),
        ("clock=20", "options-need-game", {}),
    ],
)
@story()
async def test_a_bad_new_says_what_is_wrong_and_opens_nothing(club, typed, key, arguments):
    group, (anya,) = await club.gather(1)
    assert says(await club.say(anya, group, f"/new {typed}"), key, **arguments)
    assert len(club.sessions) == 0


@story()
async def test_options_start_quick_are_remembered_and_take_typed_ones_on_top(club):
    group, (anya,) = await club.gather(1)
    lobby = await club.lobby(group, [anya])
    assert club.table(group).terms.options == {"target": "6", "ten": "low"}
    await club.tap(anya, lobby, button("button-full"))
    await club.tap(anya, lobby, button("button-house-rules"))
    await club.tap(anya, lobby, "Таймер: 1 мин ›")
    await club.tap(anya, lobby, button("clock-on", time="5 мин"))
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
    link = (await club.tap(boris, lobby, button("button-join"))).url
    await club.tap(vera, lobby, button("button-join"))
    assert says(lobby.text, "lobby-seat-on-way", who="Борис")
    assert find(lobby, button("button-start-bot")).url == link
    assert says(await club.say(boris, boris.dm, f"/start {link.partition('=')[2]}"), "invitation")
    await club.tap(anya, lobby, button("button-deal"))
    assert club.table(group).in_lobby and says(lobby.text, "lobby-deal-prompt", names="Вера")
    await club.tap(anya, lobby, button("button-deal-anyway"))
    table = club.table(group)
    assert list(table.people) == [anya.id, boris.id] and len(table.seats) == 4
    assert says(await club.say(vera, vera.dm, f"/start {link.partition('=')[2]}"), "dealt-without-you")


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
    assert says(await club.say(outsider, outsider.dm, start), "link-not-yours")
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
    while not says(lobby.text, "lobby-pairs", first="Аня и Борис"):
        await club.tap(people[1], lobby, button("button-pairs"))
    assert says(lobby.text, "lobby-partners-only")
    await club.tap(people[1], lobby, button("button-deal"))
    assert list(club.table(group).people.values()) == [0, 2]


@story()
async def test_a_person_displaces_a_computer_but_not_a_person(club):
    group, people = await club.gather(5)
    lobby = await club.lobby(group, people[:3])
    await club.say(people[0], group, "/addbot simple")
    sit = (await club.tap(people[3], lobby, button("button-join"))).data
    assert says((await club.press(people[4], lobby, sit)).text, "lobby-full")
    assert says((await club.press(people[3], lobby, sit)).text, "already-seated")
    await club.tap(people[0], lobby, button("button-free"))
    await club.tap(people[0], lobby, "Вера")
    assert [occupant.name for occupant in club.table(group).seats] == ["Аня", "Борис", "Глеб"]


@story()
async def test_a_private_game_is_a_single_message(club):
    anya = club.telegram.add_person("Anna", language="en")
    await club.say(anya, anya.dm, "/new")
    (message,) = posts(anya.dm)
    await club.tap(anya, message, button("khval-name", language="en"))
    assert not says(message.text, "lobby-advice", language="en")
    await club.tap(anya, message, button("button-deal", language="en"))
    await club.turn([anya])
    advice = await club.tap(anya, message, button("button-advice", language="en"))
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
    await club.tap(vera, lobby, button("button-book"))
    result = await club.play_out(group, [anya])
    await club.tap(boris, result, button("button-set-up"))
    await club.tap(anya, posts(anya.dm)[-2], button("button-again"))
    table = club.table(group)
    assert (table.terms.options["hands"], table.terms.clock, table.advising) == ("5", 300, False)
    assert [occupant.name or occupant.level for occupant in table.seats] == ["simple", "Борис", "Вера", "Аня"]
    assert says(posts(vera.dm)[-1].text, "invitation") and len(results(group)) == 1


@story()
async def test_a_lobby_closes_after_an_hour(club):
    group, people = await club.gather(1)
    lobby = await club.lobby(group, people)
    await club.wait(3500)
    assert lobby.buttons
    await club.wait(200)
    assert says(lobby.text, "lobby-closed", reason="expired")
    assert not lobby.buttons and len(club.sessions) == 0


@story(max_tables=1)
async def test_max_tables(club):
    group, (anya,) = await club.gather(1)
    await club.lobby(group, [anya])
    assert says(await club.say(anya, anya.dm, "/new khval"), "too-many-tables")


@story()
async def test_again_tapped_twice_at_once_seats_both_and_keeps_the_pairs(club):
    group, people = await club.gather(2)
    lobby = await club.lobby(group, people)
    await club.tap(people[0], lobby, button("button-pairs"))
    await club.tap(people[0], lobby, button("button-pairs"))
    assert "Аня и Борис" in lobby.text
    await club.say(people[0], group, "/deal")
    await club.say(group.admins[0], group, "/stop")
    for person in reversed(people):
        club.telegram.tap(person, posts(person.dm)[-1], find(results(group)[0], button("button-again")).data)
    await club.wait()
    assert re.search("Аня и Борис|Борис и Аня", posts(group)[-1].text)


@story()
async def test_a_booking_is_used_once_waits_for_room_and_lapses_on_leaving_the_group(club):
    group, (host, *others) = await club.gather(6)
    table = await club.match(group, [host])
    for person in others:
        await club.tap(person, table, button("button-book"), wait=0)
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


@story()
async def test_a_computers_level_may_be_typed_in_either_language(club):
    group, (host,) = await club.gather(1)
    await club.lobby(group, [host], "durak")
    for level in ("Попроще", "сильного", "easy", "STRONG"):
        await club.say(host, group, f"/addbot {level}")
    assert [each.level for each in club.table(group).seats[1:]] == ["simple", "strong"] * 2
