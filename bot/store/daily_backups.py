"""A backup for each day, of which the latest few are kept."""

import asyncio
import logging
import shutil
from collections.abc import Callable
from datetime import UTC, date, datetime
from pathlib import Path

from bot.failure import Failure
from bot.store.backup import DRAFT_PREFIX, back_up

log = logging.getLogger(__name__)

# How soon a new day is noticed, and a failed backup is tried again.
CHECK_SECONDS = 3600
_NAMES = "kartishki-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"


async def back_up_daily(
    database: Path,
    folder: Path,
    keep: int,
    calendar: Callable[[], float],
    on_failure: Callable[[str], object],
) -> None:
    while True:
        today = datetime.fromtimestamp(calendar(), UTC).date()
        try:
            await asyncio.to_thread(back_up_day, database, folder, keep, today)
        except (Failure, OSError) as error:
            log.error("the daily backup has failed, and will be tried again in an hour: %s", error)
            on_failure(str(error))
        await asyncio.sleep(CHECK_SECONDS)


def last_backup(folder: Path) -> float | None:
    """When it was made, in Unix time."""
    try:
        return max((copy.stat().st_mtime for copy in folder.glob(_NAMES)), default=None)
    except OSError:
        return None


def back_up_day(database: Path, folder: Path, keep: int, day: date) -> None:
    """Does nothing if the day has its backup. Older ones go only once it has been made."""
    copy = folder / f"kartishki-{day}.db"
    if copy.exists():
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for left_by_a_kill in folder.glob(f"{DRAFT_PREFIX}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    back_up(database, copy)
    log.info("the database is backed up to %s", copy)
    # Today's stays whatever its name sorts as: the clock may once have run ahead.
    others = sorted(set(folder.glob(_NAMES)) - {copy}, reverse=True)
    for outdated in others[keep - 1 :]:
        outdated.unlink()
