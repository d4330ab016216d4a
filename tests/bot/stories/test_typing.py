"""Commands as people really type them."""

import pytest

from tests.bot.stories.club import labels, posts, story
from tests.bot.stories.words import button, says


@pytest.mark.parametrize("deal", ["/deal, поехали", "/deal!!!", "/Deal@kartishki_bot."])
@story()
async def test_punctuation_and_a_misplaced_name_do_not_hide_a_command(club, deal):
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, f"/new хвал @{club.telegram.username}")
    await club.say(anya, group, deal)
    assert club.table(group).dealt


@pytest.mark.parametrize(
    ("command", "shown"), [("/new", "lobby-seats"), ("/rules", "holdem-rules-1"), ("/stats", "stats-empty")]
)
@story()
async def test_a_misspelt_game_is_offered_by_a_button_that_does_the_command(club, command, shown):
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, f"{command} holdme")
    offer = posts(group)[-1]
    assert len(labels(offer)) == 1
    await club.tap(anya, offer, button("holdem-name"))
    assert says(offer.text, shown) and says(offer.text, "holdem-name")


@story()
async def test_only_a_refused_command_is_mended_by_an_edit_and_only_once(club):
    group, (anya,) = await club.gather(1)

    async def edited(first, *later):
        message = club.telegram.say(anya, group, first)
        for text in later:
            await club.wait()
            club.telegram.edit(message, text)
        await club.wait()

    await edited("/new holdme", "/new holdmee", "/new holdem")
    assert not club.sessions.of(group.id)
    await edited("/new holdme", "/new holdem")
    await edited("/addbot", "/addbot simple")
    assert [occupant.level for occupant in club.table(group).seats if occupant.computer] == ["strong"]


@story()
async def test_a_command_in_a_caption_counts(club):
    group, (anya,) = await club.gather(1)
    fields = club.telegram.say(anya, group, "смотрите").json(club.telegram.me)
    del fields["text"]
    club.telegram.updates.push("message", fields | {"caption": "/new хвал", "photo": []})
    await club.wait()
    assert club.table(group).game_id == "khval"


@story()
async def test_a_new_name_is_the_one_in_the_figures(club):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem hands=5 limit=fixed")
    await club.play_out(group, people)
    people[0].first_name = "Анна"
    board = await club.say(people[0], group, "/stats")
    assert "Анна" in board and "Аня" not in board


@story()
async def test_one_person_may_have_opened_ten_open_tables(club):
    group, (anya, boris) = await club.gather(2, forum=True)
    for topic in range(1, 11):
        await club.say(anya, group, "/new khval", topic=topic)
    assert says(await club.say(anya, group, "/new khval", topic=11), "too-many-of-your-tables", count=10)
    assert says(await club.say(boris, group, "/new khval", topic=11), "lobby-seats")
    await club.say(anya, group, "/stop", topic=1)
    assert says(await club.say(anya, group, "/new khval", topic=12), "lobby-seats")
