"""People are told what has happened, and nothing addressed to the bot meets silence."""

import pytest

from tests.bot.stories.club import posts, story
from tests.bot.stories.words import button, says


@pytest.mark.parametrize(
    ("words", "label", "answer"),
    [
        ("/nwe", "command-new", "menu"),
        ("/stat", "command-stats", "stats-empty"),
        ("/khval", "khval-name", "lobby-seats"),
        ("@kartishki_bot сыграем в холдем", "holdem-name", "lobby-seats"),
        ("/whatever@kartishki_bot", "command-help", "help"),
    ],
)
@story()
async def test_a_near_miss_in_a_group_gets_a_button_that_works(club, words, label, answer):
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, words)
    offer = posts(group)[-1]
    assert not says(offer.text, answer)
    await club.tap(anya, offer, button(label))
    assert says(offer.text, answer) and not says(offer.text, "did-you-mean")
    assert answer != "lobby-seats" or says(offer.text, label)


@pytest.mark.parametrize("words", ["/weather", "/nwe@other_bot", "/stats@other_bot", "новая игра"])
@story()
async def test_what_is_meant_for_others_is_left_alone(club, words):
    group, (anya,) = await club.gather(1)
    assert await club.say(anya, group, words) == ""


@pytest.mark.parametrize("words", ["стоп", "/стоп", "ыещз", "Хватит!"])
@story()
async def test_a_word_in_a_dm_offers_its_command(club, words):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], "holdem")
    await club.say(anya, anya.dm, words)
    offer = next(each for each in posts(anya.dm) if says(each.text, "did-you-mean"))
    await club.tap(anya, offer, button("command-stop"))
    assert not club.sessions.of(anya.id) and not offer.exists


@pytest.mark.parametrize(
    ("content", "answer"),
    [
        ({"sticker": {}}, "not-understood"),
        ({"text": "/new", "forward_origin": {}}, "did-you-mean"),
        ({"pinned_message": {}}, None),
    ],
)
@story()
async def test_whatever_a_person_sends_to_a_dm_is_answered(club, content, answer):
    _, (anya,) = await club.gather(1)
    before = len(posts(anya.dm))
    fields = {"message_id": 99, "date": 1_700_001_000, "chat": anya.dm.json(), "from": anya.json()}
    club.telegram.updates.push("message", fields | content)
    await club.wait()
    assert [says(each.text, answer) for each in posts(anya.dm)[before:]] == [True] * bool(answer)


@pytest.mark.parametrize("words", ["/new-хвал", "/new🃏хвал"])
@story()
async def test_a_command_ends_where_its_entity_does(club, words):
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, words)
    assert club.table(group).game_id == "khval"


@story()
async def test_someone_freed_from_a_seat_is_told(club):
    group, (anya, boris) = await club.gather(2)
    lobby = await club.lobby(group, [anya, boris])
    await club.tap(anya, lobby, button("button-free"))
    await club.tap(anya, lobby, "Борис")
    assert says(posts(boris.dm)[-1].text, "you-were-freed")
    assert not says(posts(anya.dm)[-1].text, "you-were-freed")


@story()
async def test_a_plain_start_tells_of_a_deal_that_did_not_wait(club):
    group, (anya, boris) = await club.gather(2, started=False)
    await club.say(anya, anya.dm, "/start")
    await club.lobby(group, [anya, boris])
    await club.say(anya, group, "/deal")
    await club.say(anya, group, "/deal")
    assert says(await club.say(boris, boris.dm, "/start"), "dealt-without-you")


@story(refusals=True)
async def test_a_group_hears_where_its_answer_went_and_a_dm_exports_the_last_match_anywhere(club):
    group, (anya,) = await club.gather(1)
    for chat, game in ((anya.dm, "doubt"), (group, "khval")):
        await club.match(chat, [anya], game)
        assert chat.person or says(await club.say(anya, group, "/hand"), "sent-by-dm")
        await club.say(anya, chat, "/stop")
    await club.say(anya, anya.dm, "/export")
    assert posts(anya.dm)[-1].document.filename.startswith("khval")
    assert says(await club.say(anya, group, "/export"), "sent-by-dm")
    anya.blocked = True
    assert says(await club.say(anya, group, "/export"), "press-start")


@story(refusals=True)
async def test_a_private_topic_holds_its_game_until_it_is_deleted(club):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], "holdem", topic=5)
    await club.say(anya, anya.dm, "/score", topic=5)
    assert {each.topic for each in posts(anya.dm)[1:]} == {5}
    club.telegram.delete_topic(anya.dm, 5)
    await club.say(anya, anya.dm, "/pause")
    assert club.hand(anya).topic is None
