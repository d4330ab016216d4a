"""Tips, the first page of the rules, a first match alone, and the way in."""

import pytest

from bot.tables.occupants import LEVELS
from games.catalog import GAMES
from tests.bot.stories.club import find, labels, offered, posts, story
from tests.bot.stories.words import button, says
from tests.bot.web.test_two_windows import move, opened
from tests.simulation.pages import LIVE


def tip_of(hand):
    return hand.text.partition("🎓")[2].partition("\n")[0]


async def tips_of_turns(club, person, turns):
    seen = []
    for _ in range(turns):
        await club.turn([person])
        seen.append(tip_of(club.hand(person)))
        await club.move(person)
    return [tip for tip in seen if tip]


@story(refusals=True)
async def test_each_tip_comes_once_through_a_restart_and_the_next_match(club):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], "khval")
    first = await tips_of_turns(club, anya, 2)
    # A jack is led to the second trick, and it is not followed in its suit.
    assert says(first[0], "khval-tip-aim") and says(first[1], "khval-tip-jacks")
    await club.restart()
    later = await tips_of_turns(club, anya, 2)
    await club.say(anya, anya.dm, "/stop")
    await club.match(anya.dm, [anya], "khval")
    every = first + later + await tips_of_turns(club, anya, 12)
    assert len(every) > 4 and len({tip[:20] for tip in every}) == len(every)

    await club.press(anya, posts(anya.dm)[-1], f"f:{anya.id}")
    assert not club.rows("SELECT 1 FROM tips")


@pytest.mark.parametrize("tips", ["on", "off"])
@story()
async def test_tips_can_be_switched_off_and_cost_no_call(club, tips):
    _, (anya,) = await club.gather(1)
    await club.press(anya, posts(anya.dm)[-1], f"s:tips:{tips}")
    await club.match(anya.dm, [anya], "khval")
    before = len(posts(anya.dm))
    assert bool(await tips_of_turns(club, anya, 3)) == (tips == "on")
    assert len(posts(anya.dm)) == before


@story(**LIVE)
async def test_a_tip_that_was_read_in_the_app_does_not_come_again_in_the_chat(club):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], "khval")
    page = await opened(club, anya)
    await club.until(lambda: page.is_awaited)
    assert "Ваш напарник" in page.frame["tip"]
    await move(club, page)
    page.close()
    assert says((await tips_of_turns(club, anya, 1))[0], "khval-tip-jacks")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@story()
async def test_a_first_match_alone_is_against_simple_at_the_usual_size(club, game):
    group, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], game.id)
    seats = club.table(anya).seats
    assert len(seats) == game.lessons.usual_seats
    assert {each.level for each in seats if each.computer} == {"simple"}
    await club.match(group, [anya], game.id)
    assert {each.level for each in club.table(group).seats if each.computer} == {LEVELS[0]}


@story()
async def test_computers_seated_by_hand_make_the_table_and_its_size_is_remembered(club):
    _, (anya,) = await club.gather(1)
    await club.lobby(anya.dm, [anya], "raspisnoy")
    for words in ("/addbot strong", "/addbot strong", "/deal", "/stop", "/new raspisnoy", "/deal"):
        await club.say(anya, anya.dm, words)
    assert [each.level for each in club.table(anya).seats if each.computer] == ["strong"] * 2


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", GAMES)
@story()
async def test_the_rules_open_on_one_page_with_a_picture(club, game, language):
    _, (anya,) = await club.gather(1, language=language)
    await club.say(anya, anya.dm, f"/rules {game}")
    assert posts(anya.dm)[-1].photo and club.picture.strips and club.picture.note
    await club.tap(anya, posts(anya.dm)[-1], button("button-more", language))
    assert not any(message.photo for message in posts(anya.dm))


@story()
async def test_the_forms_of_a_game_are_under_one_button_and_the_hello_stays(club):
    group, (anya,) = await club.gather(1)
    for chat in (anya.dm, group):
        first = posts(chat)[0]
        assert not offered(first, button("georgian-name")) and not says(first.text, "khval-name")
        await club.tap(anya, first, button("raspisnoy-forms"))
        forms = posts(chat)[-1]
        assert forms is not first and len(labels(forms)) == 5
        back = find(forms, button("button-back")).data
        await club.press(anya, forms, back)
        await club.tap(anya, forms, button("raspisnoy-forms"))
        await club.tap(anya, forms, button("georgian-name"))
        assert club.table(chat).game_id == "georgian" and says(forms.text, "georgian-name")
    assert len(club.telegram.commands["all_private_chats", "ru"]) == 6
