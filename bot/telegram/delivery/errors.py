"""What each of Telegram's errors means for the message that met it."""

from enum import Enum, auto

from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)


class ErrorKind(Enum):
    UNCHANGED = auto()  # The edit was not needed.
    FLOOD = auto()
    MIGRATED = auto()
    NO_PHOTOS = auto()
    SHUT_OUT = auto()  # Blocked, removed, muted, or the topic is closed.
    REJECTED = auto()  # Any other fault of the request: for an edit, usually that the message is gone.
    UNSURE = auto()  # No proper answer came, so the call may or may not have been carried out.


_FRAGMENTS = (
    ("message is not modified", ErrorKind.UNCHANGED),
    ("rights to send photos", ErrorKind.NO_PHOTOS),
    ("chat_send_photos_forbidden", ErrorKind.NO_PHOTOS),
    ("chat_send_media_forbidden", ErrorKind.NO_PHOTOS),
    ("not enough rights", ErrorKind.SHUT_OUT),
    ("have no write access", ErrorKind.SHUT_OUT),
    ("chat_write_forbidden", ErrorKind.SHUT_OUT),
    ("chat not found", ErrorKind.SHUT_OUT),
    ("topic_closed", ErrorKind.SHUT_OUT),
    ("topic_deleted", ErrorKind.SHUT_OUT),
    ("message thread not found", ErrorKind.SHUT_OUT),
)
_OF_A_LINK = ("web app url", "button_url_invalid", "button_type_invalid", "wrong http url")


def error_kind(error: Exception) -> ErrorKind:
    match error:
        case TelegramRetryAfter():
            return ErrorKind.FLOOD
        case TelegramMigrateToChat():
            return ErrorKind.MIGRATED
        case TelegramForbiddenError():
            return ErrorKind.SHUT_OUT
        case TelegramBadRequest() | TelegramEntityTooLarge():
            said = error.message.lower()
            return next((trouble for fragment, trouble in _FRAGMENTS if fragment in said), ErrorKind.REJECTED)
    return ErrorKind.UNSURE


def refuses_a_link(error: Exception) -> bool:
    """The whole message is refused for the address on one of its buttons."""
    return isinstance(error, TelegramBadRequest) and any(each in error.message.lower() for each in _OF_A_LINK)


def describe(error: Exception) -> str:
    """For the log. An undecodable answer is left out: it may be a whole page, or echo a hand."""
    said = getattr(error, "message", "") if hasattr(error, "method") else ""
    return f"{type(error).__name__}: {said[:200]}" if said else type(error).__name__
