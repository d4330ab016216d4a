"""The tests' stand-in refuses whatever aiogram's models do not know."""

import json

import pytest

from bot.playground.wire import Upload
from tests.bot.playground.conftest import PNG
from tests.bot.playground.strict import StrictTelegram, flaw_of

HELLO = {"chat_id": "5", "text": "{hello}"}
FILE = Upload("table.png", PNG)
PHOTO = {"type": "photo", "media": "attach://x1"}
EDIT = {"chat_id": "5", "message_id": "7", "x1": FILE}


def with_button(**fields):
    return HELLO | {"reply_markup": json.dumps({"inline_keyboard": [[{"text": "Go", **fields}]]})}


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("sendMessage", with_button(web_app={"url": "https://bot.example"}, style="primary")),
        (
            "sendMessage",
            HELLO | {"disable_notification": "true", "link_preview_options": {"is_disabled": True}},
        ),
        ("sendPhoto", {"chat_id": 5, "photo": FILE}),
        ("editMessageMedia", EDIT | {"media": json.dumps(PHOTO)}),
        ("getUpdates", {"timeout": "5", "allowed_updates": '["message"]'}),
        ("setMySettings", {"callback_query_mode": "default"}),
    ],
)
def test_a_good_call_passes_as_a_form_or_as_json(method, params):
    assert flaw_of(method, params) is None


@pytest.mark.parametrize(
    ("method", "params", "said"),
    [
        ("sendMesage", HELLO, "no such method"),
        ("sendMessage", {"chat_id": "5"}, "text"),
        ("sendMessage", HELLO | {"parsemode": "HTML"}, "parsemode"),
        ("sendMessage", HELLO | {"message_thread_id": "None"}, "message_thread_id"),
        ("sendMessage", HELLO | {"link_preview_options": '{"disabled":true}'}, "disabled"),
        ("sendMessage", HELLO | {"reply_markup": "{'inline_keyboard': []}"}, "not JSON"),
        ("sendMessage", with_button(callback_data="x", colour="red"), "colour"),
        ("sendMessage", with_button(callback_data=5), "callback_data"),
        ("sendMessage", with_button(web_app={"url": "https://bot.example", "full": True}), "full"),
        ("sendPhoto", {"chat_id": 5, "photo": FILE, "cover": FILE}, "cover"),
        ("editMessageMedia", EDIT | {"media": json.dumps(PHOTO | {"text": "Go"})}, "text"),
    ],
)
async def test_an_unknown_missing_or_mistyped_field_is_refused_at_any_depth(method, params, said):
    telegram = StrictTelegram()
    status, body = await telegram.call(telegram.token, method, params)
    assert status == 400 and said in body["description"]
    assert len(telegram.misfits) == 1
