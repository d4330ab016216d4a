"""Inline keyboards and their limits."""

import re
from typing import Any, NamedTuple

from bot.playground.updates import is_loopback
from bot.playground.wire import Json, Params, Refused

MOST_IN_A_ROW = 8
MOST_IN_ALL = 100
MOST_DATA_BYTES = 64

_STYLES = (None, "primary", "success", "danger")
_URL = re.compile(r"(?:https?://[^\s/]+\.[^\s/]+|tg://)\S*")
_DEEP_LINK = re.compile(r"(?:https?://)?t\.me/(?P<bot>\w+)\?start(?:group)?=(?P<payload>.*)", re.DOTALL)
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None

    def json(self) -> Json:
        web_app = self.web_app and {"url": self.web_app}
        fields = zip(("text", "callback_data", "url", "style", "web_app"), (*self[:-1], web_app), strict=True)
        return {name: value for name, value in fields if value is not None}


Keyboard = list[list[Button]]


def read_keyboard(params: Params, takes_loopback: bool) -> Keyboard:
    rows = params.nested("reply_markup").get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise Refused('field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > MOST_IN_A_ROW for row in rows) or sum(map(len, rows)) > MOST_IN_ALL:
        raise Refused("reply markup is too long")
    return [[_button(fields, takes_loopback) for fields in row] for row in rows if row]


def starts_bot(url: str, username: str) -> bool:
    """Whether this is a well-formed deep link to the bot of that name."""
    link = _DEEP_LINK.fullmatch(url)
    return bool(link and link["bot"].lower() == username.lower() and _PAYLOAD.fullmatch(link["payload"]))


def _button(fields: Any, takes_loopback: bool) -> Button:
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str) or not fields["text"]:
        raise Refused("can't parse inline keyboard button: Can't find field \"text\"")
    button = Button(fields["text"], fields.get("callback_data"), fields.get("url"), fields.get("style"))
    if "web_app" in fields:
        button = button._replace(web_app=_web_app(fields["web_app"], takes_loopback))
    if [button.data, button.url, button.web_app].count(None) != 2:
        raise Refused("can't parse inline keyboard button: a button needs either callback_data or url")
    if button.style not in _STYLES:
        raise Refused("can't parse inline keyboard button: invalid button style specified")
    if button.data is not None and not _fits(button.data):
        raise Refused("BUTTON_DATA_INVALID")
    if button.url is not None and not _opens(str(button.url)):
        raise Refused("BUTTON_URL_INVALID")
    return button


def check_may_have(buttons: Keyboard, chat_type: str) -> None:
    if chat_type != "private" and any(button.web_app for row in buttons for button in row):
        raise Refused("BUTTON_TYPE_INVALID")


def _web_app(info: object, takes_loopback: bool) -> str:
    url = info.get("url") if isinstance(info, dict) else None
    if not isinstance(url, str) or not (url.startswith("https://") or (takes_loopback and is_loopback(url))):
        raise Refused(f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed")
    return url


def _fits(data: object) -> bool:
    return isinstance(data, str) and 0 < len(data.encode(errors="replace")) <= MOST_DATA_BYTES


def _opens(url: str) -> bool:
    # Telegram lets a bad payload through and the link then starts nothing; here it is caught at once.
    link = _DEEP_LINK.fullmatch(url)
    return bool(_URL.fullmatch(url) and (link is None or _PAYLOAD.fullmatch(link["payload"])))
