"""Sending the owner a checked copy of the database."""

import asyncio
import gzip
import logging
import shutil
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from aiogram import Bot
from aiogram.types import FSInputFile

from bot.base.errors import FatalError
from bot.base.place import Place
from bot.store.backup import back_up
from bot.telegram.delivery.connection import call
from bot.telegram.delivery.errors import describe
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

MOST_BYTES = 50_000_000  # Telegram takes no larger file from a bot.
UPLOAD_SECONDS = 600
_DRAFTS = ".sending-"


class BackupSender:
    """It goes round the painter, which would hold the file in memory, and the owner's own hand behind it."""

    def __init__(self, bot: Bot, database: Path) -> None:
        self._bot = bot
        self._database = database
        self._turn = asyncio.Lock()

    async def send(self, place: Place, name: str, caption: str) -> None:
        if self._turn.locked():
            raise Refusal("owner-copy-busy")
        async with self._turn:
            try:
                with self._new_folder() as folder:
                    copy = await asyncio.to_thread(_fitting_copy, self._database, Path(folder) / name)
                    await self._upload(place, copy, caption)
            except (FatalError, OSError) as error:
                log.error("the owner's copy could not be made: %s", error)
                raise Refusal("owner-copy-failed", detail=escape(str(error))) from None

    def _new_folder(self) -> TemporaryDirectory[str]:
        """Beside the database, since /tmp may be in memory."""
        for left_by_a_kill in self._database.parent.glob(f"{_DRAFTS}*"):
            shutil.rmtree(left_by_a_kill, ignore_errors=True)
        return TemporaryDirectory(prefix=_DRAFTS, dir=self._database.parent, ignore_cleanup_errors=True)

    async def _upload(self, place: Place, copy: Path, caption: str) -> None:
        where = {"chat_id": place.chat, "message_thread_id": place.topic}
        method = call("sendDocument", **where, document=FSInputFile(copy), caption=caption, parse_mode="HTML")
        try:
            await self._bot(method, UPLOAD_SECONDS)
        except Exception as error:
            log.warning("the owner's copy could not be sent: %s", describe(error))
            raise Refusal("owner-copy-unsent") from None


def _fitting_copy(database: Path, copy: Path) -> Path:
    """Packed only if it must be: a plain copy can be restored by any release."""
    back_up(database, copy)
    if copy.stat().st_size <= MOST_BYTES:
        return copy
    packed = copy.with_name(f"{copy.name}.gz")
    with copy.open("rb") as source, gzip.open(packed, "wb", compresslevel=6) as target:
        while chunk := source.read(2**20):
            target.write(chunk)
            target.flush()
            if packed.stat().st_size > MOST_BYTES:
                raise Refusal("owner-copy-too-large")
    return packed
