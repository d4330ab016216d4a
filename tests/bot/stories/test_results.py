"""Menus, lobbies and results say what is so, and all of it."""

import pytest

from bot.text.words import voice
from games.catalog import GAMES
from tests.bot.stories.club import posts, story
from tests.bot.stories.test_hands import solo
from tests.bot.stories.words import button, says


@story()
async def test_the_menu_gives_each_games_players_and_length(club):
    group, people = await club.gather(1)
    menu = (await club.say(people[0], group, "/new")).replace("\xa0", " ")
    assert menu.count("≈") == menu.count("👥") == len({game.family for game in GAMES.values()})
    assert says(menu, "menu-game", game="Хвал", players=4, time=voice("ru")("about-minutes", count=20))
    assert says(menu, "menu-game", game="Сомневаюсь", players="2–12")


@story()
async def test_a_lobby_shows_only_unusual_rules_and_those_in_force(club):
    group, people = await club.gather(5)
    lobby = await club.lobby(group, people[:4], "georgian")
    await club.tap(people[0], lobby, button("button-house-rules"))
    assert not any(says(lobby.text, f"raspisnoy-deck-{size}") for size in (52, 54))
    assert not says(lobby.text, "clock-on")
    await club.say(people[4], group, "/join")
    assert says(lobby.text, "raspisnoy-deck-54") and "36" not in lobby.text and "7♠" not in lobby.text


@story()
async def test_the_fullest_lobby_is_a_few_lines(club):
    group, people = await club.gather(12)
    lobby = await club.lobby(group, people, "doubt")
    assert len(lobby.text.splitlines()) <= 10 and all(each.name in lobby.text for each in people)


@story()
async def test_a_pictured_result_names_the_chips(club):
    person = await solo(club, "russian ante=50")
    result = await club.play_out(person.dm, [person])
    assert result.photo and says(result.text, "raspisnoy-gain")


@pytest.mark.parametrize("advice", ["on", "off"])
@story()
async def test_a_leader_who_leaves_does_not_win(club, advice):
    group, people = await club.gather(3)
    await club.match(group, people, f"holdem hands=5 limit=fixed advice={advice}")
    await club.play(people, lambda: club.table(group).moves >= 12)
    table = club.table(group)
    leader = next(each for each in people if table.standings.places[table.people[each.id]] == 1)
    await club.say(leader, group, "/leave")
    result = await club.play_out(group, [each for each in people if each is not leader])
    verdict = result.text.splitlines()[0]
    winners = [each for each in people if each.name in verdict]
    assert winners and leader not in winners and says(result.text, "result-deserters", names=leader.name)
    assert club.rows("SELECT person FROM tallies WHERE day = 0 AND wins") == [(each.id,) for each in winners]
    assert club.rows("SELECT place FROM results WHERE person = ?", leader.id) == [(3,)]


@story()
async def test_a_name_that_cannot_be_drawn_is_explained_under_the_picture(club):
    group, people = await club.gather(2, names=("Аня", "🙂🙂"))
    await club.match(group, people, "holdem")
    assert says(posts(group)[-1].text, "stands-for", number="#2", name="🙂🙂")
