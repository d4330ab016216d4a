"""What the courier learns from Telegram's answers."""

from unittest.mock import AsyncMock

from aiogram import Bot

from bot.base.place import Place
from bot.playground.server import serve
from bot.playground.telegram import Telegram
from bot.telegram.delivery.client import TelegramClient
from bot.telegram.delivery.connection import telegram_session
from bot.telegram.delivery.live_message import LiveMessage
from games.engine.screen import Screen


async def test_sends_and_edits_tell_the_date_by_telegrams_clock():
    telegram, dates = Telegram(), []
    vera = telegram.add_person("Вера")
    telegram.calendar = lambda: 1_234_567_890.5
    telegram.say(vera, vera.dm, "/start")
    assert telegram.updates.waiting()[0]["message"]["date"] == 1_234_567_890
    async with serve(telegram) as url, telegram_session(url, None) as session:
        client = TelegramClient(
            Bot(telegram.token, session),
            None,
            AsyncMock(return_value=False),
            dates.append,
            lambda *call: None,
        )
        posted = await client.send(Place(vera.id), Screen("one"))
        telegram.calendar = lambda: 1_234_567_990
        await client.edit(LiveMessage(Place(vera.id), None), posted, Screen("two"))
    assert dates == [1_234_567_890, 1_234_567_990]
