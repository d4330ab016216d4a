"""What each of Telegram's errors means for the message that met it."""

from enum import Enum, auto

from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)


class Trouble(Enum):
    UNCHANGED = auto()  # The edit was not needed.
    FLOOD = auto()
    MIGRATED = auto()
    NO_PHOTOS = auto()
    SHUT_OUT = auto()  # Blocked, removed, muted, or the topic is closed.
    REJECTED = auto()  # Any other fault of the request: for an edit, usually that the message is gone.
    UNSURE = auto()  # No proper answer came, so the call may or may not have been carried out.


_FRAGMENTS = (
    ("message is not modified", Trouble.UNCHANGED),
    ("rights to send photos", Trouble.NO_PHOTOS),
    ("chat_send_photos_forbidden", Trouble.NO_PHOTOS),
    ("chat_send_media_forbidden", Trouble.NO_PHOTOS),
    ("not enough rights", Trouble.SHUT_OUT),
    ("have no write access", Trouble.SHUT_OUT),
    ("chat_write_forbidden", Trouble.SHUT_OUT),
    ("chat not found", Trouble.SHUT_OUT),
    ("topic_closed", Trouble.SHUT_OUT),
    ("topic_deleted", Trouble.SHUT_OUT),
    ("message thread not found", Trouble.SHUT_OUT),
)
_OF_A_LINK = ("web app url", "button_url_invalid", "button_type_invalid", "wrong http url")


def trouble_of(error: Exception) -> Trouble:
    match error:
        case TelegramRetryAfter():
            return Trouble.FLOOD
        case TelegramMigrateToChat():
            return Trouble.MIGRATED
        case TelegramForbiddenError():
            return Trouble.SHUT_OUT
        case TelegramBadRequest() | TelegramEntityTooLarge():
            said = error.message.lower()
            return next((trouble for fragment, trouble in _FRAGMENTS if fragment in said), Trouble.REJECTED)
    return Trouble.UNSURE


def refuses_a_link(error: Exception) -> bool:
    """The whole message is refused for the address on one of its buttons."""
    return isinstance(error, TelegramBadRequest) and any(each in error.message.lower() for each in _OF_A_LINK)


def describe(error: Exception) -> str:
    """For the log. An undecodable answer is left out: it may be a whole page, or echo a hand."""
    said = getattr(error, "message", "") if hasattr(error, "method") else ""
    return f"{type(error).__name__}: {said[:200]}" if said else type(error).__name__
