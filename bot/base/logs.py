"""Logging that can be shown to anyone: no token, hidden card or person's id gets into it."""

import logging
import re
import traceback
from collections.abc import Sequence
from typing import Any

# A private chat's id is its person's. Telegram's errors name it in the same words as we do.
_PERSON = re.compile(r"\bchat [0-9]+")


class _Discreet(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler's formatter may have left its own here.
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "<secret>")
        return _PERSON.sub("a private chat", line)

    def formatException(self, ei: Any) -> str:
        # An exception's message may quote a hand or a deck. Its type and its frames cannot.
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + str(kind.__name__)


def start_logging(level: str, secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet([secret for secret in secrets if secret]))
    # Libraries stay at WARNING: at DEBUG aiosqlite logs every snapshot that it writes.
    logging.basicConfig(
        level=max(logging.WARNING, logging.getLevelNamesMapping()[level]), handlers=[handler], force=True
    )
    logging.getLogger("bot").setLevel(level)
