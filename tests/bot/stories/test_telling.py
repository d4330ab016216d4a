"""People are told what has happened, and nothing addressed to the bot meets silence."""

import pytest

from tests.bot.stories.club import labels, posts, story


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("/nwe", "Открыть стол"),
        ("/stat", "Рейтинг и рекорды"),
        ("/khval", "Хвал"),
        ("@kartishki_bot сыграем в холдем", "Холдем 6+"),
        ("/whatever@kartishki_bot", "Что умеет бот"),
    ],
)
@story()
async def test_a_near_miss_in_a_group_gets_a_button_that_works(club, words, offered):
    group, (anya,) = await club.gather(1)
    await club.say(anya, group, words)
    offer = posts(group)[-1]
    asked = offer.text
    await club.tap(anya, offer, offered)
    assert offer.text != asked and "Может быть" not in offer.text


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
    offer = next(each for each in posts(anya.dm) if "Может быть" in each.text)
    await club.tap(anya, offer, "Закончить партию")
    assert not club.sessions.of(anya.id) and not offer.exists


@pytest.mark.parametrize(
    ("content", "answered"),
    [
        ({"sticker": {}}, True),
        ({"text": "/new", "forward_origin": {}}, True),
        ({"pinned_message": {}}, False),
    ],
)
@story()
async def test_whatever_a_person_sends_to_a_dm_is_answered(club, content, answered):
    _, (anya,) = await club.gather(1)
    before = len(posts(anya.dm))
    fields = {"message_id": 99, "date": 1_700_001_000, "chat": anya.dm.json(), "from": anya.json()}
    club.telegram.updates.push("message", fields | content)
    await club.wait()
    assert len(posts(anya.dm)) == before + answered
    assert "Хвал" not in labels(posts(anya.dm)[-1]) or not answered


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
    await club.tap(anya, lobby, "Убрать игрока")
    await club.tap(anya, lobby, "Борис")
    assert "место за этим столом освободили" in posts(boris.dm)[-1].text
    assert "освободили" not in posts(anya.dm)[-1].text


@story()
async def test_a_plain_start_tells_of_a_deal_that_did_not_wait(club):
    group, (anya, boris) = await club.gather(2, started=False)
    await club.say(anya, anya.dm, "/start")
    await club.lobby(group, [anya, boris])
    await club.say(anya, group, "/deal")
    await club.say(anya, group, "/deal")
    assert "начали без вас" in await club.say(boris, boris.dm, "/start")


@story(refusals=True)
async def test_a_group_hears_where_its_answer_went_and_a_dm_exports_the_last_match_anywhere(club):
    group, (anya,) = await club.gather(1)
    for chat, game in ((anya.dm, "doubt"), (group, "khval")):
        await club.match(chat, [anya], game)
        assert chat.person or "в личных" in await club.say(anya, group, "/hand")
        await club.say(anya, chat, "/stop")
    await club.say(anya, anya.dm, "/export")
    assert posts(anya.dm)[-1].document.filename.startswith("khval")
    assert "в личных" in await club.say(anya, group, "/export")
    anya.blocked = True
    assert "Старт" in await club.say(anya, group, "/export")


@story(refusals=True)
async def test_a_private_topic_holds_its_game_until_it_is_deleted(club):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], "holdem", topic=5)
    await club.say(anya, anya.dm, "/score", topic=5)
    assert {each.topic for each in posts(anya.dm)[1:]} == {5}
    club.telegram.delete_topic(anya.dm, 5)
    await club.say(anya, anya.dm, "/pause")
    assert club.hand(anya).topic is None
