"""Дурак by house rules, from the lobby to the evening's figures."""

from dataclasses import replace

import pytest

from bot.telegram.buttons import read
from bot.telegram.parsing.games import game_and_options
from games.durak.results import marks
from tests.bot.stories.club import labels, results, story
from tests.bot.stories.test_durak import made, seated
from tests.bot.stories.test_tournaments import begin, final
from tests.bot.stories.words import button, says
from tests.bot.web.test_two_windows import move, opened
from tests.games.durak.positions import position
from tests.simulation.fingers import next_taps
from tests.simulation.pages import LIVE


async def played_in_both_windows(club, group, people):
    """The first person is on the page, and the others on buttons. Gives the result."""
    page = await opened(club, people[0])
    while not results(group):
        await club.wait(0.7)
        if page.is_awaited:
            await move(club, page)
        elif person := club.on_turn(people[1:]):
            await club.move(person)
    await club.wait()
    return results(group)[-1]


@pytest.mark.parametrize(
    ("typed", "people"),
    [
        ("дурак на 52 карты, первый отбой 6", 2),
        ("простой дурак на 24", 3),
        ("дурак с проездным на 24", 2),
        ("дурак пара на пару на 24", 4),
        ("переводной три на три, соседи", 5),
        ("дурак на 24, 3 раздачи, из-под дурака", 2),
        ("дурак парами на 24, серия, младший козырь", 2),
    ],
)
@story(**LIVE)
async def test_each_house_rule_is_played_to_its_end_and_the_evening_counts_the_duraks(club, typed, people):
    group, people = await club.gather(people)
    await club.match(group, people, typed)
    session = club.sessions.of(group.id)[0]
    result = await played_in_both_windows(club, group, people)
    table, evening = session.table, await club.say(people[0], group, "/stats сегодня")
    assert not club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'")
    headline, _, story_line = result.text.splitlines()[:3]
    assert headline.lower().count("дурак") == story_line.lower().count("дурак") == 1
    for person in people:
        line = next(line for line in evening.splitlines() if person.first_name in line)
        lost = marks(table.public)[table.people[person.id]]
        assert says(line, "feat-durak-tally", count=lost) if lost else not says(line, "feat-durak-tally")
    for side in table.sides:
        assert len({table.standings.places[seat] for seat in side}) == 1
        changes = {each.after for each in table.ending.changes if each.seat in side}
        assert len(changes) <= 1


@story()
async def test_a_preset_is_two_taps_away_and_shows_the_sides(club):
    group, people = await club.gather(4)
    lobby = await club.lobby(group, people, "дурак")
    await club.tap(people[0], lobby, button("durak-preset-podkidnoy"))
    await club.tap(people[0], lobby, button("durak-preset-teams"))
    assert says(lobby.text, "lobby-pairs", first="Аня и Вера", second="Борис и Глеб")
    await club.tap(people[0], lobby, button("button-pairs"))
    await club.tap(people[0], lobby, button("button-deal"))
    assert [each.name for each in club.table(group).seats[::2]] == ["Аня", "Глеб"]


@story()
async def test_five_are_told_before_the_deal_that_24_cards_are_too_few(club):
    group, people = await club.gather(5)
    lobby = await club.lobby(group, people, "дурак")
    await club.tap(people[0], lobby, button("button-house-rules"))
    await club.tap(people[0], lobby, "Колода: 36 карт ›")
    await club.tap(people[0], lobby, button("durak-deck-24"))
    assert says(lobby.text, "durak-too-many-for-24", count=5)
    assert says(await club.say(people[0], group, "/deal"), "durak-too-many-for-24", count=5)
    await club.say(people[4], group, "/leave")
    assert not says(lobby.text, "durak-too-many-for-24")
    assert button("button-queue").search(labels(lobby)[0])
    assert says(await club.say(people[4], group, "/join"), "durak-too-many-for-24", count=5)
    await club.say(people[0], group, "/deal")
    assert club.table(group).public.counts == (6,) * 4


@story()
async def test_fingers_find_every_way_of_playing_a_trump_that_may_be_shown(club):
    hands = ("7s 9c 8c", "7h 6d")
    group, people = await seated(club, hands)
    state = position(*hands, shows=True, moves=["0 attack 7s"])
    await club.sessions.of(group.id)[0].change(lambda table: replace(table, state=state))
    await club.say(people[1], people[1].dm, "/hand")
    await club.tap(people[1], club.hand(people[1]), "7")
    found = {data for _ in range(40) for data in next_taps(club.hand(people[1]), club.rng)}
    assert {read(data).rest for data in found} == {"beat 7s 7h", "transfer 7h", "show 7h"}
    await club.tap(people[1], club.hand(people[1]), button("durak-button-show"))
    assert made(club) == ["1 show 7h by person"]
    assert says(club.hand(people[0]).text, "durak-showed", who="Борис")


@story()
async def test_a_tournament_in_teams_gives_partners_the_same_points(club):
    group, people, _ = await begin(club, 5, "дурак пара на пару на 24 rounds=1")
    assert [len(table.seats) for table in club.tables(group)] == [4, 4]
    await club.play_all(people, lambda: final(group))
    assert club.rows("SELECT count(*) FROM results") == [(5,)]
    assert club.rows("SELECT DISTINCT count(DISTINCT points) FROM results GROUP BY table_id, side") == [(1,)]


@pytest.mark.parametrize("deck", ["24", "36", "52"])
def test_a_deck_is_understood_as_it_is_said_of_any_game(deck):
    assert game_and_options(f"дурак на {deck} картах") == ("durak", {"deck": deck})
