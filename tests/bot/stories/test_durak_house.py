"""Дурак by house rules, from the lobby to the evening's figures."""

import pytest

from games.durak.results import marks
from tests.bot.stories.club import labels, story
from tests.bot.stories.words import button, says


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
@story()
async def test_each_house_rule_is_played_to_its_end_and_the_evening_counts_the_duraks(club, typed, people):
    group, people = await club.gather(people)
    await club.match(group, people, typed)
    session = club.sessions.of(group.id)[0]
    result = await club.play_out(group, people)
    table, evening = session.table, await club.say(people[0], group, "/stats сегодня")
    assert not club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'")
    assert result.text.lower().count("дурак", result.text.index("Дурак") + 1, result.text.index("\n")) == 0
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
    await club.tap(people[0], lobby, button("durak-deck-36"))
    await club.tap(people[0], lobby, button("durak-deck-24"))
    assert says(lobby.text, "durak-too-many-for-24", count=5)
    assert says(await club.say(people[0], group, "/deal"), "durak-too-many-for-24", count=5)
    await club.say(people[4], group, "/leave")
    assert not says(lobby.text, "durak-too-many-for-24")
    assert button("button-queue").search(labels(lobby)[0])
    await club.say(people[0], group, "/deal")
    assert club.table(group).public.counts == (6,) * 4
