"""What is written down of a match for later, and what a later release makes of it."""

from dataclasses import replace

import pytest

from games.catalog import GAMES
from games.engine.options import Option
from tests.bot.stories.club import posts, story
from tests.bot.stories.words import button, says
from tests.bot.swapping import swap_in


@story()
async def test_each_move_says_who_made_it(club):
    group, (anya,) = await club.gather(1)
    await club.match(group, [anya], "raspisnoy clock=20 cap=3")
    await club.until(lambda: club.table(group).seats[0].misses)
    await club.play([anya], lambda: club.table(group).moves >= 12)
    await club.say(anya, group, "/pause")
    moves = club.rows("SELECT move, made_by FROM moves WHERE number ORDER BY number LIMIT 12")
    # A bid and a last card in the first deal, and then a bid and two cards.
    assert [by for move, by in moves if move[0] == "0"][:3] == ["clock", "forced", "person"]
    assert [by for move, by in moves if move[0] == "1"][:3] == ["computer", "forced", "computer"]


@story()
async def test_each_result_has_its_place_even_in_a_match_that_does_not_count(club):
    group, people = await club.gather(3)
    await club.match(group, people, "holdem hands=5 limit=fixed")
    await club.play_out(group, people)
    chips = dict(club.rows("SELECT person, chips FROM tallies WHERE day = 0"))
    due = {person: 1 + sum(other > own for other in chips.values()) for person, own in chips.items()}
    assert dict(club.rows("SELECT person, place FROM results")) == due and max(due.values()) > 1
    await club.match(group, people, "holdem")
    await club.say(group.admins[0], group, "/stop")
    assert club.rows("SELECT place FROM results ORDER BY rowid")[3:] == [(1,)] * 3


@story(refusals=True)
async def test_a_stored_table_gets_the_default_of_an_option_added_later(club, monkeypatch):
    group, people = await club.gather(2, forum=True)
    await club.match(group, people, "khval clock=off", topic=1)
    lobby = await club.lobby(group, people, "khval", topic=2)
    await club.kill()
    added = Option("later", ("player", "auto"), "doubt-announce")
    swap_in(monkeypatch, replace(GAMES["khval"], options=(*GAMES["khval"].options, added)))
    await club.restart()
    assert [session.table.terms.options["later"] for session in club.sessions.of(group.id)] == ["player"] * 2
    await club.tap(people[0], lobby, button("button-house-rules"))
    await club.say(people[0], group, "/rules", topic=1)
    assert lobby.buttons and says(posts(people[0].dm)[-1].text, "rules-at-table")


@pytest.mark.parametrize("column", ["snapshot", "state"])
@story(refusals=True, errors=True)
async def test_a_byte_that_is_not_utf8_costs_only_its_own_table(club, column):
    group, people = await club.gather(2, forum=True)
    for topic in (1, 2):
        await club.match(group, people, "holdem clock=off", topic=topic)
    await club.kill()
    damage = f"CAST(replace(CAST({column} AS BLOB), 'e', X'ff') AS TEXT)"
    club.disk.sql.executescript(f"UPDATE tables SET {column} = {damage} WHERE topic = 1")
    await club.restart()
    assert [session.table.place.topic for session in club.sessions.of(group.id)] == [2]
