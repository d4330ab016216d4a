"""The stand-in refuses what Telegram refuses."""

import asyncio

import pytest

from bot.playground.chats import KEPT_MESSAGES
from bot.playground.wire import Refusal, Upload
from tests.bot.playground.conftest import PNG

PHOTO = Upload("table.png", PNG)


@pytest.fixture
async def skip(monkeypatch):
    """Stops the loop's clock, and gives a way to move it on."""
    time = [0.0]
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: time[0])
    return lambda seconds: time.insert(0, time.pop() + seconds)


@pytest.fixture
def refused(telegram):
    async def refused(method, **params):
        status, body = await telegram.call(telegram.token, method, params)
        assert status == body["error_code"]
        return f"{status} {body['description']} {body.get('parameters', '')}".strip()

    return refused


@pytest.fixture
async def table(skip, call, group):
    return group.messages[(await call("sendMessage", chat_id=group.id, text="table"))["message_id"]]


def at(message):
    return {"chat_id": message.chat.id, "message_id": message.id}


def keyboard(rows=1, columns=1, **button):
    return {"inline_keyboard": [[{"text": "x", "callback_data": "x"} | button] * columns] * rows}


async def test_a_dm_needs_a_start_and_a_living_welcome(telegram, call, refused, vera):
    hello = {"chat_id": vera.id, "text": "hello"}
    await refused("sendMessage", **hello)
    why = "Forbidden: bot can't initiate conversation with a user"
    assert telegram.refusals == [Refusal("sendMessage", vera.id, 403, why)]
    telegram.say(vera, vera.dm, "hi")
    telegram.block(vera)
    assert await refused("sendMessage", **hello) == "403 Forbidden: bot was blocked by the user"
    telegram.unblock(vera)
    await call("sendMessage", **hello)
    telegram.deactivate(vera)
    assert await refused("sendMessage", **hello) == "403 Forbidden: user is deactivated"
    assert telegram.calls == {"sendMessage": 4}


@pytest.mark.parametrize(
    ("fits", "too_much", "why"),
    [
        ({"text": f"<b>{'🃏' * 2048}</b>"}, {"text": "🃏" * 2048 + "x"}, "message is too long"),
        ({"text": "&lt;"}, {"text": "<b> </b>"}, "text is empty"),
        ({"photo": PHOTO, "caption": "я" * 1024}, {"caption": "я" * 1025}, "caption is too long"),
        ({"photo": PHOTO}, {"photo": Upload("a.png", b"text")}, "IMAGE_PROCESS_FAILED"),
        ({"photo": "attach://a", "a": PHOTO}, {"photo": "attach://b"}, "wrong file identifier"),
        ({}, {"message_thread_id": 5}, "message thread not found"),
        ({}, {"reply_parameters": '{"message_id": 99}'}, "message to be replied not found"),
        ({}, {"reply_markup": "{"}, "can't parse reply_markup"),
        ({}, {"chat_id": 1}, "chat not found"),
    ],
)
async def test_messages(call, refused, group, fits, too_much, why):
    method = "sendPhoto" if "photo" in fits else "sendMessage"
    params = {"chat_id": group.id, "text": "x", "parse_mode": "HTML"} | fits
    await call(method, **params)
    assert why in await refused(method, **params | too_much)


@pytest.mark.parametrize(
    ("fits", "too_much", "why"),
    [
        (keyboard(1, 8), keyboard(1, 9), "too long"),
        (keyboard(100), keyboard(101), "too long"),
        (keyboard(callback_data="я" * 32), keyboard(callback_data="я" * 32 + "x"), "BUTTON_DATA_INVALID"),
        (keyboard(style="danger"), keyboard(style="red"), "style"),
        (keyboard(), keyboard(callback_data=None), "either callback_data or url"),
        (
            keyboard(callback_data=None, url="https://t.me/a_bot?start=" + "x" * 64),
            keyboard(callback_data=None, url="https://t.me/a_bot?start=a:b"),
            "BUTTON_URL_INVALID",
        ),
    ],
)
async def test_keyboards(call, refused, table, fits, too_much, why):
    await call("editMessageReplyMarkup", **at(table), reply_markup=fits)
    assert why in await refused("editMessageReplyMarkup", **at(table), reply_markup=too_much)


async def test_edits(telegram, call, refused, table, vera):
    seen = []
    telegram.watchers.append(lambda message: seen.append((message.text, len(message.buttons))))
    await call("editMessageText", **at(table), text="<b>a</b>", parse_mode="HTML", reply_markup=keyboard())
    same = {"text": "<strong>a</strong> ", "parse_mode": "HTML"}
    assert "not modified" in await refused("editMessageText", **at(table), **same, reply_markup=keyboard())
    await call("editMessageText", **at(table), **same)
    assert "no caption" in await refused("editMessageCaption", **at(table), caption="b")
    await call("editMessageMedia", **at(table), media={"type": "photo", "media": PHOTO, "caption": "b"})
    assert "no text in the message" in await refused("editMessageText", **at(table), text="c")
    assert seen == [("a", 1), ("a", 0), ("b", 0)]

    theirs = telegram.say(vera, table.chat, "mine")
    assert "can't be edited" in await refused("editMessageText", **at(theirs), text="c")
    telegram.delete_message(table)
    assert "message to edit not found" in await refused("editMessageCaption", **at(table), caption="c")
    assert "message to delete not found" in await refused("deleteMessage", **at(table))


async def test_deleting_stops_after_two_days(skip, call, refused, table, group):
    skip(1)
    newer = await call("sendMessage", chat_id=group.id, text="newer")
    skip(48 * 3600)
    assert "can't be deleted" in await refused("deleteMessage", **at(table))
    await call("deleteMessage", chat_id=group.id, message_id=newer["message_id"])
    assert list(group.messages.values()) == [table]


async def test_a_tap_is_answered_once_and_soon(skip, telegram, call, refused, table, vera):
    prompt, late = telegram.tap(vera, table, "a"), telegram.tap(vera, table, "b")
    answer = {"callback_query_id": prompt.id}
    assert "TOO_LONG" in await refused("answerCallbackQuery", **answer, text="x" * 201)
    assert "URL_INVALID" in await refused("answerCallbackQuery", **answer, url="t.me/other_bot?start=a")
    await call("answerCallbackQuery", **answer, text="x" * 200)
    assert "query is too old" in await refused("answerCallbackQuery", **answer)
    skip(11)
    assert "query is too old" in await refused("answerCallbackQuery", callback_query_id=late.id)
    assert (prompt.answered, late.answered) == (True, False)


async def test_rights_topics_and_removal(telegram, call, refused, vera):
    forum = telegram.add_group("Офис", [vera], forum=True)
    telegram.add_bot(forum, vera)
    telegram.say(vera, forum, "/new", topic=7)
    send = {"chat_id": forum.id, "message_thread_id": 7, "text": "x", "photo": PHOTO}
    telegram.restrict(forum, photos=False)
    assert "400 Bad Request: not enough rights to send photos" in await refused("sendPhoto", **send)
    assert (await call("sendMessage", **send))["is_topic_message"]
    telegram.restrict(forum, text=False)
    assert "not enough rights to send text messages" in await refused("sendMessage", **send)
    telegram.restrict(forum)
    telegram.close_topic(forum, 7)
    assert "TOPIC_CLOSED" in await refused("sendPhoto", **send)
    telegram.reopen_topic(forum, 7)
    await call("sendPhoto", **send)
    telegram.delete_topic(forum, 7)
    assert "message thread not found" in await refused("sendMessage", **send)
    await call("leaveChat", chat_id=forum.id)
    assert "403 Forbidden: bot is not a member of" in await refused("sendMessage", **send)
    telegram.remove_bot(forum)
    assert "403 Forbidden: bot was kicked from" in await refused("sendMessage", **send)


async def test_only_a_send_hints_at_an_upgrade(telegram, call, refused, table):
    successor = telegram.upgrade(table.chat)
    hint = f"{{'migrate_to_chat_id': {successor.id}}}"
    assert hint in await refused("sendMessage", chat_id=table.chat.id, text="x")
    assert "migrate" not in await refused("editMessageText", **at(table), text="x")
    await call("sendMessage", chat_id=successor.id, text="x")


async def test_privacy_mode(telegram, call, group, vera):
    for text in ("hello", "try /new", "/new@other_bot", "/new", "/NEW@Kartishki_Bot khval"):
        telegram.say(vera, group, text)
    telegram.say(vera, vera.dm, "hello")
    heard = [update["message"]["text"] for update in await call("getUpdates", offset=3)]
    assert heard == ["/new", "/NEW@Kartishki_Bot khval", "hello"]


async def test_updates_wait_until_confirmed_but_taps_expire(skip, telegram, call, table, vera):
    async def ids(**params):
        return [update["update_id"] for update in await call("getUpdates", **params)]

    telegram.tap(vera, table, "x")
    telegram.push_raw({"message": "nonsense"})
    assert await ids(offset=2) == await ids() == [2, 3, 4]
    skip(151)
    assert await ids() == [2, 4]
    telegram.repeat_update()
    assert await ids(offset=5) == [4]
    skip(3)
    assert await ids(offset=5) == []


async def test_a_second_poller_ends_the_first(call, refused):
    first = asyncio.create_task(refused("getUpdates", timeout=30))
    await asyncio.sleep(0)
    await call("getUpdates", offset=1)
    assert await first == "409 Conflict: terminated by other getUpdates request"


async def test_a_wrong_token_or_method(telegram, refused):
    assert (await telegram.call("1:wrong", "getMe", {})).status == 401
    assert await refused("sendDice") == "404 Not Found"


async def test_memory_is_bounded(telegram, group, vera):
    for _ in range(KEPT_MESSAGES + 5):
        telegram.say(vera, group, "chatter")
    assert len(group.messages) == KEPT_MESSAGES
    telegram.forget(group, vera.dm)
    assert telegram.chats == {}
