"""Crowns and cups follow from the matches that stand, and from Telegram's date."""

import pytest

from bot.tables.table import DAY
from tests.bot.stories.club import posts, results, story
from tests.bot.stories.test_evening import SHORT, last, set_calendar
from tests.bot.stories.test_places import end_with
from tests.bot.stories.test_tournaments import begin, final, points
from tests.saved.club_writer import steer

OWNER = 5_000_000_001  # The stand-in's first person.


def holders(club):
    return sorted(name for (name,) in club.rows("SELECT name FROM titles JOIN people ON id = person"))


async def win(club, group, winner, loser):
    await club.match(group, [winner, loser], f"{SHORT} clock=off")
    await end_with(club, group, lambda standings: standings.places == (1, 2))


async def ask_to_void(club, group, number):
    """Gives the question."""
    await club.say(club.admin, group, "/history")
    page = next(each for each in reversed(posts(group)) if each.text.startswith("📜"))
    await club.tap(club.admin, page, str(number))
    await club.tap(club.admin, page, "Не засчитывать")
    return page


async def end_round(club, group, winner=None):
    """With no ties, and with that person first at their table."""
    for table in await club.until(lambda: club.tables(group)):
        seat = table.people.get(winner and winner.id)

        def is_clear(standings, seat=seat):
            places = standings.places
            return len(set(places)) == len(places) and (seat is None or places[seat] == 1)

        await end_with(club, group, is_clear)


@story()
async def test_a_crown_passes_on_when_the_match_that_won_it_is_voided(club, long_polls):
    set_calendar(club, 2027, 3, 31, 22)
    group, (anya, boris, vera) = await club.gather(3)
    for winner, loser in ((anya, boris), (vera, boris), (anya, boris), (anya, boris), (vera, boris)):
        await win(club, group, winner, loser)
    await club.wait(3 * 3600)
    assert holders(club) == ["Аня"]
    for number, after in ((2, ["Аня", "Вера"]), (3, ["Вера"])):
        change = f"{' и '.join(holders(club))} → {' и '.join(after)}"
        question = await ask_to_void(club, group, number)
        assert f"Корона за март 2027 сменит владельца: {change}" in question.text
        await club.tap(club.admin, question, "Да")
        assert holders(club) == after and change in last(group).text


@story()
async def test_a_cup_follows_the_matches_that_stand(club):
    group, people, _ = await begin(club, 4, f"{SHORT} rounds=2 clock=1h")
    await end_round(club, group, people[0])
    await end_round(club, group, people[1])
    await club.until(lambda: final(group))
    await club.restart()
    for number, after in ((2, ["Борис"]), (1, [])):
        question, is_changing = await ask_to_void(club, group, number), holders(club) != after
        assert ("Кубок турнира сменит владельца" in question.text) == is_changing
        await club.tap(club.admin, question, "Да")
        assert holders(club) == after


@story()
async def test_a_running_tournament_loses_a_voided_matchs_points(club):
    group, people, board = await begin(club, 4, f"{SHORT} rounds=2 clock=1h")
    await end_round(club, group, people[0])
    question = await ask_to_void(club, group, 1)
    assert points(board)["Аня"] == 100 and "Турнирные баллы" in question.text
    await club.tap(club.admin, question, "Да")
    await end_round(club, group, people[1])
    await club.until(lambda: final(group))
    assert sorted(points(board).values()) == [0, 33, 67, 100] and holders(club) == ["Борис"]


@story()
async def test_the_winners_of_a_large_table_and_a_small_one_share_the_cup(club):
    group, _, board = await begin(club, 9, f"{SHORT} rounds=1 clock=1h")
    await end_round(club, group)
    await club.until(lambda: final(group))
    await club.wait(30)
    best = sorted(name for name, count in points(board).items() if count == 100)
    assert len(best) == 2 and holders(club) == best


@pytest.mark.parametrize("gap", [0, 1.5, 4])
@story()
async def test_the_cup_comes_after_the_results_of_its_last_tables(club, gap):
    group, _, _ = await begin(club, 8, f"{SHORT} rounds=1 clock=1h")
    await club.wait(30)
    for session in club.sessions.of(group.id):
        rules = session.table.game.rules
        await steer(session, lambda state, rules=rules: rules.turn(state.public).seat is None)
        await club.wait(gap)
    await club.wait(60)
    assert len(results(group)) == 3 and results(group)[-1] is final(group)


@story()
async def test_there_is_no_cup_where_nothing_was_played(club):
    group, people, _ = await begin(club, 4, f"{SHORT} rounds=1")
    await club.say(people[0], group, "/leave")
    await club.say(
        club.admin, group, "/stop", reply_to=next(each for each in posts(group) if "Стол" in each.text[:9])
    )
    await club.until(lambda: final(group))
    assert final(group).text.startswith("🏁") and not holders(club)


@story()
async def test_an_entrant_who_never_moved_is_told_that_they_sit_out_and_can_come_back(club):
    _, (idle, *others), board = await begin(club, 4, f"{SHORT} rounds=3 clock=20")
    await club.play_all(others, lambda: "пропускает" in board.text)
    notice = await club.until(
        lambda: next((each for each in posts(idle.dm) if "пропускаете" in each.text), None)
    )
    await club.tap(idle, notice, "Участвую")
    assert "пропускает" not in board.text


@pytest.mark.parametrize("gives_header_date", [True, False])
@story(errors=True, refusals=True, owner_id=OWNER)
async def test_a_start_with_the_date_a_month_ahead_decides_nothing(
    club, long_polls, caplog, gives_header_date
):
    set_calendar(club, 2027, 3, 20, 12)
    group, (anya, boris) = await club.gather(2)
    await win(club, group, anya, boris)
    club.clock_error, club.gives_header_date = 31 * DAY, gives_header_date
    await club.restart()
    await club.wait(3600)
    for _ in range(2):
        await win(club, group, boris, anya)
    assert not holders(club) and club.rows("SELECT DISTINCT season FROM matches") == [(202703,)]
    assert (
        "31 days ahead" in caplog.text and sum("31 days ahead" in each.text for each in posts(anya.dm)) == 1
    )

    club.clock_error = 0
    set_calendar(club, 2027, 4, 1, 12)
    await club.restart()
    await club.say(anya, group, "/stats")
    await club.wait(700)
    assert holders(club) == ["Борис"]


@story(errors=True)
async def test_setting_a_wrong_clock_right_does_not_put_the_bot_a_month_behind(club):
    set_calendar(club, 2027, 3, 20, 12)
    group, people = await club.gather(1)
    club.clock_error = 31 * DAY
    await club.restart()
    club.clock_error = 0
    assert "20 марта в 20:00" in await club.say(people[0], group, "/new durak at=20:00")
    assert club.table(group).gathering.starts_at
