"""Whoever changes their name at Telegram is called by the new one from their next tap or word."""

from tests.bot.stories.club import posts, story
from tests.bot.stories.words import button, says

SHORT = "holdem hands=5 limit=fixed"


@story()
async def test_a_new_name_reaches_the_lobby_and_the_result(club):
    group, people = await club.gather(2)
    lobby = await club.lobby(group, people, SHORT)
    people[1].first_name = "Боб"
    await club.say(people[1], people[1].dm, "/help")
    assert "Боб" in lobby.text and "Борис" not in lobby.text
    await club.say(people[0], group, "/deal")
    result = await club.play_out(group, people)
    assert "Боб" in result.text and "Борис" not in result.text


@story(refusals=True)
async def test_a_move_under_a_new_name_counts_and_the_name_outlives_a_restart(club):
    group, people = await club.gather(2)
    await club.match(group, people, "durak")
    mover = await club.turn(people)
    mover.first_name, mover.last_name = "\U0001d159", None
    await club.move(mover)
    assert club.table(group).moves == 1
    await club.restart()
    assert says((await club.play_out(group, people)).text, "nameless")


@story()
async def test_a_new_name_reaches_a_tournaments_sheet(club):
    group, (anya, boris) = await club.gather(2)
    await club.say(anya, group, f"/tournament {SHORT}")
    sheet = posts(group)[-1]
    await club.tap(boris, sheet, button("button-sign-up"))
    boris.first_name = "Боб"
    await club.say(boris, boris.dm, "/help")
    assert "Боб" in sheet.text and "Борис" not in sheet.text


@story()
async def test_a_past_matchs_page_has_the_same_names_as_the_list(club):
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    await club.play_out(group, people)
    people[1].first_name = "Боб"
    assert "Боб" in await club.say(people[1], group, "/history")
    page = posts(group)[-1]
    await club.tap(people[0], page, "1")
    assert "📜" in page.text and "Боб" in page.text and "Борис" not in page.text
