"""The copies that the bot makes by itself: one a day, and one before a migration. The latest few are kept."""

import asyncio
import logging
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path
from typing import Literal

from bot.base.errors import FatalError
from bot.base.wall_clock import WallClock
from bot.store.backup import DRAFT_PREFIX, back_up
from bot.store.checks import belongs_to, holds_matches

log = logging.getLogger(__name__)

# How soon a new day is noticed, and a failed backup is tried again.
CHECK_SECONDS = 3600
_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_BEFORE_UPGRADE = ".before-upgrade"
# A number is added where another database's copy already has the name.
_ENDINGS = ("", ".[0-9]", _BEFORE_UPGRADE, f"{_BEFORE_UPGRADE}.[0-9]")


@dataclass(frozen=True)
class DailyBackups:
    database: Path
    folder: Path
    keep: int

    async def run(self, clock: WallClock, alarm: Callable[[Literal["backup", "empty"], str], object]) -> None:
        if suspicion := await asyncio.to_thread(suspicion_of, self.database, self.folder):
            log.error("%s", suspicion)
            alarm("empty", suspicion)
        while True:
            await clock.ask_telegram()
            today = datetime.fromtimestamp(clock(), UTC).date()
            try:
                await asyncio.to_thread(back_up_day, self.database, self.folder, self.keep, today)
            except (FatalError, OSError) as error:
                log.error("the daily backup has failed, and will be tried again in an hour: %s", error)
                alarm("backup", str(error))
            await asyncio.sleep(CHECK_SECONDS)

    def last_made(self) -> float | None:
        """In Unix time."""
        try:
            copies = sorted(((copy.stat().st_mtime, copy) for copy in _copies_in(self.folder)), reverse=True)
        except OSError:
            return None
        return next((made for made, copy in copies if belongs_to(copy, self.database)), None)


def _copies_in(folder: Path) -> Iterator[Path]:
    """Of any database. Files that the operator has named are not among them."""
    return (copy for ending in _ENDINGS for copy in folder.glob(f"kartishki-{_DAY}{ending}.db"))


def suspicion_of(database: Path, folder: Path) -> str | None:
    """An empty database beside another's copies most likely comes of a typo in its path."""
    if holds_matches(database) is not False:
        return None
    others = (copy for copy in sorted(_copies_in(folder), reverse=True) if holds_matches(copy))
    if other := next(
        (copy for copy in others if not (database.exists() and belongs_to(copy, database))), None
    ):
        return (
            f"{database} has no matches, but {other} is a copy of another database that has: "
            "mend DATABASE_PATH, or stop the bot and run kartishki restore with that copy"
        )
    return None


def back_up_day(database: Path, folder: Path, keep: int, day: date) -> None:
    """Does nothing if the day has its backup. Older ones go only once it has been made."""
    copy = _name_for(database, folder, str(day))
    if not copy.exists() and not suspicion_of(database, folder):
        _make(database, copy)
        _rotate(copy, keep)


def back_up_before_upgrade(database: Path, folder: Path) -> None:
    try:
        _make(database, _name_for(database, folder, f"{datetime.now(UTC).date()}{_BEFORE_UPGRADE}"))
    except (FatalError, OSError) as error:
        raise FatalError(
            f"The database needs a copy before it is upgraded, so nothing was changed: {error}. "
            "Mend that, or set BACKUP_DIR=off to go without"
        ) from None


def _name_for(database: Path, folder: Path, stem: str) -> Path:
    """The first that is free, or that a copy of this database has."""
    names = (folder / f"kartishki-{stem}{f'.{number}' if number > 1 else ''}.db" for number in count(1))
    return next(name for name in names if not name.exists() or belongs_to(name, database))


def _make(database: Path, copy: Path) -> None:
    copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for left_by_a_kill in copy.parent.glob(f"{DRAFT_PREFIX}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    back_up(database, copy)
    log.info("the database is backed up to %s", copy)


def _rotate(newest: Path, keep: int) -> None:
    own = [copy for copy in _copies_in(newest.parent) if belongs_to(copy, newest)]
    today = _day_of(newest)
    # The newest first. One dated after today was made by a clock that ran ahead, and is of unknown age.
    other_days = sorted(
        {_day_of(copy) for copy in own} - {today}, key=lambda day: (day < today, day), reverse=True
    )
    for copy in own:
        if _day_of(copy) in other_days[keep - 1 :]:
            copy.unlink()


def _day_of(copy: Path) -> str:
    return copy.name.partition(".")[0]
