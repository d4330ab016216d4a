"""Carrying the bot's uptime from one run to the next."""

import asyncio
from contextlib import suppress

from bot.sessions.uptime import Uptime
from bot.store import facts
from bot.store.database import Database, NotStored

# A kill loses at most this much, to the players' gain. Each save also tries the database, for /healthz.
SAVE_SECONDS = 30
_FACT = "uptime"


async def load_uptime(uptime: Uptime, database: Database) -> None:
    uptime.earlier_runs = float(await facts.read(database, _FACT) or 0)


async def save_uptime(uptime: Uptime, database: Database) -> None:
    with suppress(NotStored):
        await facts.write(database, _FACT, str(uptime.total))


async def keep_saving_uptime(uptime: Uptime, database: Database) -> None:
    while True:
        await asyncio.sleep(SAVE_SECONDS)
        await save_uptime(uptime, database)
