"""One account of how a match ended: on its result, in the ratings and points, and in the history."""

import json
import re

import pytest

from bot.cli.replay import replay_files
from tests.bot.stories.club import posts, results, story
from tests.bot.stories.test_evening import SHORT, last
from tests.bot.stories.words import says
from tests.saved.club_writer import steer


async def forget(club, person):
    await club.say(person, person.dm, "/forget")
    await club.tap(person, last(person.dm), "стереть")


async def end_with(club, group, wanted):
    """Plays the group's table to an end at which the standings are as wanted. Gives the result."""
    session = club.sessions.of(group.id)[0]
    rules = session.table.game.rules
    await steer(
        session, lambda state: rules.turn(state.public).seat is None and wanted(rules.standings(state))
    )
    await club.wait(20)
    return results(group)[-1]


def in_order(table, *people):
    return lambda standings: [standings.places[table.people[each.id]] for each in people] == [1, 2, 3]


async def history_pages(club, group, person):
    listed = await club.say(person, group, "/history")
    await club.tap(person, page := last(group), "1")
    return listed, page.text


def places_on(text):
    return re.findall(r"^(\d)\. (\w+):", text, re.MULTILINE)


@story()
async def test_a_substitutes_win_passes_to_the_best_of_those_who_stayed(club, tmp_path, capsys):
    group, (leaver, second, third, late) = await club.gather(4)
    board = await club.match(group, [leaver, second, third], f"{SHORT} clock=off")
    await club.say(leaver, group, "/leave")
    await club.tap(late, board, "Занять место")
    for person in (second, third):
        await club.tap(person, board, "Пустить")
    taken_at = club.table(group).moves
    result = await end_with(club, group, in_order(club.table(group), late, second, third))

    assert "Победа: Борис" in result.text
    assert club.rows(
        "SELECT name, place, won, points, rating > 1000 FROM results JOIN people ON id = person "
        "WHERE counts ORDER BY place"
    ) == [("Борис", 1, 1, 100, 1), ("Вера", 2, 0, 50, 1), ("Аня", 3, 0, 0, 0)]
    listed, page = await history_pages(club, group, second)
    assert "🥇 Борис · Вера, Аня" in listed
    assert places_on(page) == [("1", "Борис"), ("2", "Вера"), ("3", "Аня")]

    await club.say(late, late.dm, "/export")
    (file := tmp_path / "record.json").write_bytes(last(late.dm).document.data)
    record = json.loads(file.read_bytes())
    (substitute,) = record["substitutes"]
    assert (record["players"][substitute["seat"]], substitute["name"]) == ("Аня", "Глеб")
    own_moves = [
        at for at, move in enumerate(record["moves"], 1) if move.startswith(f"{substitute['seat']} ")
    ]
    assert substitute["move"] == next(at for at in own_moves if at > taken_at)
    assert replay_files([str(file)], False, "ru") == 0 and "Замена: Аня → Глеб" in capsys.readouterr().out


@pytest.mark.parametrize("who", ["the leaver", "the winner"])
@story()
async def test_being_forgotten_changes_no_place(club, who):
    group, people = await club.gather(3)
    await club.match(group, people, f"{SHORT} clock=off")
    await club.say(people[0], group, "/leave")
    await end_with(club, group, in_order(club.table(group), *people))
    before = await history_pages(club, group, people[2])
    person = people[who == "the winner"]
    await forget(club, person)
    listed, page = await history_pages(club, group, people[2])
    assert "🥇 Борис · Вера, Аня" in before[0] and listed == before[0].replace(person.first_name, "Игрок")
    assert places_on(page) == places_on(before[1].replace(person.first_name, "Игрок"))


@story()
async def test_with_a_player_forgotten_it_takes_an_admin_to_void_a_match(club):
    group, people = await club.gather(3)
    await club.match(group, people, SHORT)
    await club.play_out(group, people)
    for person in people[:2]:
        await forget(club, person)
    ((table,),) = club.rows("SELECT id FROM matches")
    for deed in ("ask", "void", "agree"):
        assert "администратор" in (await club.press(people[2], last(group), f"h:{deed}:{table}")).text
    assert club.rows("SELECT voided FROM matches") == [(0,)]
    await club.press(club.admin, last(group), f"h:void:{table}")
    assert club.rows("SELECT voided FROM matches") == [(1,)] and not club.rows("SELECT * FROM tallies")


@story()
async def test_durak_names_its_first_and_its_loser_and_calls_nobody_else_a_winner(club):
    group, people = await club.gather(4)
    await club.match(group, people, "durak clock=off")
    result = await end_with(club, group, lambda standings: sorted(standings.places) == [1, 2, 3, 4])
    places = dict(club.rows("SELECT person, place FROM results"))
    first, *_between, loser = sorted(people, key=lambda each: places[each.id])
    assert says(result.text.splitlines()[0], "result-first", names=first.first_name)
    assert says(result.text, "durak-is", who=loser.first_name)
    assert "(−6)" in result.text and "Победа" not in result.text
    assert f"🥇 {first.first_name} · " in await club.say(first, group, "/history")


@pytest.mark.parametrize("game", [SHORT, "durak"])
@story()
async def test_a_draw_has_no_winner(club, game):
    group, people = await club.gather(2)
    await club.match(group, people, f"{game} clock=off")
    await end_with(club, group, lambda standings: max(standings.places) == 1)
    assert last(group).text.startswith("🤝") and not places_on(last(group).text)
    assert club.rows("SELECT won, points FROM results") == [(0, 50), (0, 50)]


@pytest.mark.parametrize("how", ["/stop", "all are forgotten"])
@story()
async def test_a_match_that_nobody_won_says_so(club, how):
    group, people = await club.gather(4)
    await club.match(group, people, "khval")
    if how == "/stop":
        await club.say(club.admin, group, "/stop")
    for person in () if how == "/stop" else people:
        await forget(club, person)
    assert last(group).text.startswith("🏁") and not places_on(last(group).text)
    assert not any("🏆" in each.text for each in posts(group))


@story()
async def test_the_durak_has_no_win_for_finishing_above_someone_who_left(club):
    group, people = await club.gather(3)
    await club.match(group, people, "durak clock=off")
    await club.say(people[0], group, "/leave")
    await end_with(club, group, in_order(club.table(group), *people))
    assert club.rows("SELECT name FROM results JOIN people ON id = person WHERE won") == [("Борис",)]
