"""The yardstick for a tap's cost: an aiogram handler that answers, and edits in ready-made screens."""

import asyncio
import json
import os
import sys
from itertools import count
from pathlib import Path

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import InlineKeyboardMarkup


async def main(script):
    """The script has the edits that the real bot made, and how many of them there were to a tap."""
    edits, rate = script["edits"], script["edits_a_tap"]
    for edit in edits:
        edit["reply_markup"] = InlineKeyboardMarkup.model_validate_json(edit["reply_markup"])
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    bot, dispatcher, taps = Bot(os.environ["BOT_TOKEN"], session), Dispatcher(), count()

    @dispatcher.callback_query()
    async def on_tap(query):
        number = next(taps)
        await query.answer("Ход: 10♥️")
        for at in range(int(number * rate), int((number + 1) * rate)):
            edit = edits[at % len(edits)]
            await bot.edit_message_text(**edit | {"text": f"{edit['text']} {at}"})

    await dispatcher.start_polling(bot)


if __name__ == "__main__":
    asyncio.run(main(json.loads(Path(sys.argv[1]).read_text())))
