"""«Ещё раз» in a group and alone, and the commands that used to go unanswered round a match."""

import pytest

from tests.bot.stories.club import labels, posts, results, story
from tests.bot.stories.words import button, says

SHORT = "holdem hands=5 limit=fixed"


@story(refusals=True)
async def test_a_group_is_dealt_again_once_its_whole_company_has_asked(club):
    group, people = await club.gather(3)
    await club.match(group, people, SHORT)
    result = await club.play_out(group, people)
    for number, person in enumerate(people[:2], 1):
        await club.tap(person, result, button("button-again"))
        assert f"{number}/3" in labels(result)[0] and club.table(group).in_lobby
    await club.restart()
    await club.tap(people[2], result, button("button-again"))
    assert club.table(group).in_play and says((await club.play_out(group, people)).text, "result-series")


@story()
async def test_one_who_wants_to_set_it_up_holds_the_deal_for_all(club):
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    result = await club.play_out(group, people)
    await club.tap(people[0], result, button("button-again"))
    await club.tap(people[1], result, button("button-set-up"))
    assert club.table(group).in_lobby and len(club.table(group).people) == 2


@story()
async def test_against_computers_it_deals_at_once_and_setting_up_opens_the_lobby(club):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], SHORT)
    await club.tap(anya, await club.play_out(anya.dm, [anya]), button("button-again"), wait=0)
    assert club.table(anya.dm).dealt
    await club.tap(anya, await club.play_out(anya.dm, [anya]), button("button-set-up"))
    assert club.table(anya.dm).in_lobby and says(results(anya.dm)[-1].text, "result-series")


@story()
async def test_leaving_and_coming_back_in_a_match_are_answered(club):
    group, people = await club.gather(3)
    await club.match(group, people, "durak clock=off")
    assert says(await club.say(people[0], group, "/leave"), "you-left-match")
    assert says(await club.say(people[0], group, "/join"), "welcome-back")


@story()
async def test_score_just_after_a_match_gives_its_sheet(club):
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    await club.play_out(group, people)
    for chat in (group, people[0].dm):
        assert says(await club.say(people[0], chat, "/score"), "score-heading", game="Холдем 6+")
    await club.wait(4000)
    assert says(await club.say(people[0], group, "/score"), "no-table-here")


@story()
async def test_someone_who_is_out_books_the_next_match_by_joining(club):
    group, people = await club.gather(5)
    await club.match(group, people, "durak clock=off")
    out = await club.play(people, lambda: club.table(group).standings.out)
    (person,) = (each for each in people if club.table(group).people[each.id] == out[0])
    await club.say(person, group, "/join")
    assert club.table(group).queue == (person.id,) and any(says(each.text, "booked") for each in posts(group))


@pytest.mark.parametrize("when", ["before the rematch", "during the rematch", "a match later"])
@story()
async def test_a_voided_match_leaves_the_series(club, when):
    club.folding = 0  # So that no match is drawn.
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    result = await club.play_out(group, people)
    ((first,),) = club.rows("SELECT id FROM matches")
    assert club.rows("SELECT sum(won) FROM results") == [(1,)]

    async def void_the_first(at):
        if at == when:
            await club.press(club.admin, result, f"h:void:{first}")

    await void_the_first("before the rematch")
    for stage in ("during the rematch", "a match later"):
        for person in people:
            await club.tap(person, results(group)[-1], button("button-again"))
        await void_the_first(stage)
        last = await club.play_out(group, people)
    wins = club.rows("SELECT sum(won) FROM results WHERE table_id != ? GROUP BY person ORDER BY 1", first)
    assert says(last.text, "result-series", score=f"{wins[1][0]} : {wins[0][0]}")
    await club.press(people[0], last, f"h:show:{club.rows('SELECT id FROM matches ORDER BY number')[1][0]}")
    assert says(posts(group)[-1].text, "result-series", score="1 : 0")


@story(refusals=True)
async def test_a_result_from_before_a_restart_counts_who_is_ready(club):
    group, people = await club.gather(3)
    await club.match(group, people, SHORT)
    result = await club.play_out(group, people)
    text, photo, plain = result.text, result.photo, labels(result)
    for number, person in enumerate(people[:2], 1):
        await club.restart()
        await club.tap(person, result, button("button-again"))
        assert f"{number}/3" in labels(result)[0]
    await club.restart()
    await club.tap(people[2], result, button("button-again"), wait=15)
    assert (result.text, result.photo, labels(result)) == (text, photo, plain)


@story()
async def test_an_old_result_and_a_new_one_lead_a_company_to_one_lobby(club):
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    old = await club.play_out(group, people)
    for person in people:
        await club.tap(person, old, button("button-again"))
    new = await club.play_out(group, people)
    for person, result in zip(people, (old, new), strict=True):
        await club.tap(person, result, button("button-again"))
    assert [table.in_play for table in club.tables(group)] == [True]
    assert club.rows("SELECT id FROM tables ORDER BY rowid")[1] == (club.table(group).gathering.follows,)


@story()
async def test_alone_one_more_takes_the_place_of_a_lobby_for_another_game(club):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], SHORT)
    result = await club.play_out(anya.dm, [anya])
    await club.say(anya, anya.dm, "/new khval")
    await club.tap(anya, result, button("button-again"))
    assert [(table.game_id, table.dealt) for table in club.tables(anya.dm)] == [("holdem", True)]
