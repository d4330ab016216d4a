"""What the courier learns from Telegram's answers."""

from aiogram import Bot

from bot.delivery.canvas import Canvas
from bot.delivery.connection import telegram_session
from bot.delivery.courier import Courier
from bot.place import Place
from bot.playground.server import serve
from bot.playground.telegram import Telegram
from games.engine.screen import Screen


async def test_sends_and_edits_tell_the_date_by_telegrams_clock():
    telegram, dates = Telegram(), []
    vera = telegram.add_person("Вера")
    telegram.calendar = lambda: 1_234_567_890.5
    telegram.say(vera, vera.dm, "/start")
    assert telegram.updates.waiting()[0]["message"]["date"] == 1_234_567_890
    async with serve(telegram) as url, telegram_session(url, None) as session:
        courier = Courier(Bot(telegram.token, session), None, on_date=dates.append)
        posted = await courier.send(Place(vera.id), Screen("one"))
        telegram.calendar = lambda: 1_234_567_990
        await courier.edit(Canvas(Place(vera.id), None), posted, Screen("two"))
    assert dates == [1_234_567_890, 1_234_567_990]
