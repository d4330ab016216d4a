"""Opening a Mini App, with launch data signed as Telegram signs it."""

import hmac
import json
from urllib.parse import quote, urlencode

from bot.playground.chats import Account

LIGHT = {"bg_color": "#ffffff", "secondary_bg_color": "#efeff3", "text_color": "#15202b"}
DARK = {"bg_color": "#17212b", "secondary_bg_color": "#232e3c", "text_color": "#f5f5f5"}


def launch_data(token: str, person: Account, moment: float, **more: str) -> str:
    user = person.json() | ({"allows_write_to_pm": True} if person.started and not person.blocked else {})
    fields = {
        "user": json.dumps(user, ensure_ascii=False),
        "auth_date": str(int(moment)),
        "signature": "none",
    } | more
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    secret = hmac.new(b"WebAppData", token.encode(), "sha256").digest()
    return urlencode(
        fields | {"hash": hmac.new(secret, lines.encode(), "sha256").hexdigest()}, quote_via=quote
    )


def launch_address(url: str, data: str, is_dark: bool = False) -> str:
    theme = json.dumps(DARK if is_dark else LIGHT)
    told = {
        "tgWebAppData": data,
        "tgWebAppVersion": "8.0",
        "tgWebAppPlatform": "web",
        "tgWebAppThemeParams": theme,
    }
    return f"{url}#{urlencode(told, quote_via=quote)}"
