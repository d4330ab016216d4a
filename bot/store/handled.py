"""The updates that have changed a table. Telegram sends one again if the bot dies before confirming it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bot.store.database import Database, Writer

# Far more than can be unconfirmed at once.
KEPT = 10_000

# A list, so that it can be emptied for the timers too, which inherit the context of the step that set them.
_in_hand: ContextVar[list[bytes]] = ContextVar("in_hand")


@contextmanager
def handling(fingerprint: bytes | None) -> Iterator[None]:
    fingerprints = [fingerprint] if fingerprint else []
    _in_hand.set(fingerprints)
    try:
        yield
    finally:
        fingerprints.clear()


async def note(transaction: Writer) -> None:
    """In the transaction of the change itself, so that both are kept or neither."""
    for fingerprint in _in_hand.get([])[:1]:
        await transaction.write("INSERT INTO handled (fingerprint) VALUES (?)", fingerprint)
        await transaction.write(
            "DELETE FROM handled WHERE number <= (SELECT max(number) FROM handled) - ?", KEPT
        )


async def fingerprints(database: Database) -> frozenset[bytes]:
    return frozenset(each for (each,) in await database.rows("SELECT fingerprint FROM handled"))
