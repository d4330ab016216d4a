"""The real aiogram client against the stand-in over HTTP."""

import asyncio

import pytest
from aiogram import Bot, exceptions
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import (
    BotCommand,
    BufferedInputFile,
    InaccessibleMessage,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
)
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer

from bot.playground import updates
from bot.playground.keyboards import Button
from bot.playground.wire import Flood, HtmlPage, ServerError, Silence, Upload
from tests.bot.playground.conftest import PNG


@pytest.fixture
async def bot(telegram, url):
    session = AiohttpSession(api=TelegramAPIServer.from_base(url))
    async with Bot(telegram.token, session, DefaultBotProperties(parse_mode="HTML")) as bot:
        yield bot


async def test_a_command_a_reply_and_a_tap(bot, telegram, group, vera):
    assert (await bot.get_me()).username == telegram.username
    telegram.say(vera, group, "/new khval")
    *_, command = await bot.get_updates()
    assert command.message.entities[0].extract_from(command.message.text) == "/new"

    button = InlineKeyboardButton(text="Сесть", callback_data="sit", style="success")
    keyboard = InlineKeyboardMarkup(inline_keyboard=[[button]])
    sent = await bot.send_message(group.id, "🃏 <b>Хвал</b>", reply_markup=keyboard)
    assert sent.html_text == "🃏 <b>Хвал</b>"
    message = group.messages[sent.message_id]
    assert message.buttons == [[Button("Сесть", "sit", style="success")]]

    poll = asyncio.ensure_future(bot.get_updates(offset=command.update_id + 1, timeout=30))
    tap = telegram.tap(vera, message, "sit")
    (update,) = await poll
    await bot.answer_callback_query(update.callback_query.id, "Готово", show_alert=True)
    assert (tap.answered, tap.text, tap.alert) == (True, "Готово", True)
    assert telegram.refusals == []


async def test_photos_and_documents(bot, group):
    message = group.messages[(await bot.send_message(group.id, "text")).message_id]
    where = {"chat_id": group.id, "message_id": message.id}
    media = InputMediaPhoto(media=BufferedInputFile(PNG, "table.png"), caption="<i>one</i>")
    edited = await bot.edit_message_media(media, **where)
    assert (message.photo, message.text, edited.photo[0].width) == (PNG, "one", 4)
    await bot.edit_message_caption(caption="two", **where)
    assert (message.photo, message.text, message.edits) == (PNG, "two", 2)

    again = await bot.send_photo(group.id, edited.photo[0].file_id)
    assert group.messages[again.message_id].photo == PNG
    record = await bot.send_document(group.id, BufferedInputFile(b"{}", "match.json"))
    assert group.messages[record.message_id].document == Upload("match.json", b"{}")


async def test_every_mishap_decodes(bot, telegram, group, vera):
    gleb = telegram.add_person("Глеб")
    group.admins.append(gleb)
    telegram.join_group(gleb, group)
    assert (await bot.get_chat_member(group.id, vera.id)).status == "creator"
    assert (await bot.get_chat_member(group.id, gleb.id)).status == "administrator"
    telegram.leave_group(gleb, group)
    assert (await bot.get_chat_member(group.id, gleb.id)).status == "left"
    telegram.say(vera, group, "/new", sender_chat=telegram.add_channel("Новости"))
    telegram.restrict(group, photos=False)
    telegram.close_topic(group, 7)
    telegram.block(vera)
    telegram.remove_bot(telegram.upgrade(group))
    gone = telegram.say(vera, group, "hello")
    telegram.delete_message(gone)
    telegram.tap(vera, gone, "x")

    updates = await bot.get_updates()
    statuses = [u.my_chat_member.new_chat_member.status for u in updates if u.my_chat_member]
    assert statuses == ["member", "restricted", "kicked", "kicked"]
    assert [u.message.content_type for u in updates if u.message] == [
        "new_chat_members",
        "new_chat_members",
        "left_chat_member",
        "text",
        "forum_topic_closed",
        "migrate_to_chat_id",
        "migrate_from_chat_id",
    ]
    assert isinstance(updates[-1].callback_query.message, InaccessibleMessage)
    with pytest.raises(exceptions.TelegramMigrateToChat):
        await bot.send_message(group.id, "hello")


async def test_the_bots_profile(bot, telegram):
    await bot.set_my_commands([BotCommand(command="new", description="Новая игра")], language_code="ru")
    await bot.set_my_description("Cards")
    assert telegram.commands == {("default", "ru"): [{"command": "new", "description": "Новая игра"}]}
    assert telegram.descriptions == {("description", ""): "Cards"}
    with pytest.raises(exceptions.TelegramBadRequest):
        await bot.set_my_short_description("x" * 121)


@pytest.mark.parametrize(
    ("fault", "error", "delivered"),
    [
        (Flood(40), exceptions.TelegramRetryAfter, 0),
        (ServerError(502), exceptions.TelegramServerError, 0),
        (HtmlPage(), exceptions.ClientDecodeError, 0),
        (Silence(seconds=0), exceptions.ClientDecodeError, 0),
        (Silence(acted=True, seconds=0), exceptions.ClientDecodeError, 1),
    ],
)
async def test_mischief(bot, telegram, group, fault, error, delivered):
    telegram.mischief = lambda method, params: fault
    with pytest.raises(error):
        await bot.send_message(group.id, "hello")
    assert (len(group.messages), telegram.refusals) == (delivered, [])


async def test_a_webhook_gets_the_secret_and_is_retried(bot, telegram, vera, monkeypatch):
    monkeypatch.setattr(updates, "FIRST_RETRY_SECONDS", 0)
    received, statuses = asyncio.Queue(), iter([500, 200, 200])

    async def hook(request):
        text = (await request.json())["message"]["text"]
        received.put_nowait((request.headers["X-Telegram-Bot-Api-Secret-Token"], text))
        return web.Response(status=next(statuses))

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with TestServer(app) as http_server:
        await bot.set_webhook(
            str(http_server.make_url("/hook")), secret_token="word", drop_pending_updates=True
        )
        telegram.say(vera, vera.dm, "one")
        telegram.say(vera, vera.dm, "two")
        assert [await received.get() for _ in range(3)] == [("word", "one"), ("word", "one"), ("word", "two")]
        with pytest.raises(exceptions.TelegramConflictError, match="webhook is active"):
            await bot.get_updates()
        await bot.delete_webhook()
    assert (await bot.get_webhook_info()).url == ""


@pytest.mark.parametrize("body", ["{", "[]"])
async def test_a_malformed_request_is_refused(telegram, url, body):
    async with ClientSession(url, headers={"Content-Type": "application/json"}) as client:
        assert (await client.post(f"/bot{telegram.token}/getMe", data=body)).status == 400
