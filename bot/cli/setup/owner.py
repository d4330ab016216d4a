"""Listening as the bot would, to learn who taps a link, and whether another copy is listening too."""

from time import monotonic, sleep

from bot.base.settings import Settings
from bot.cli.bot_api import Conflict, call

WAIT_SECONDS = 300
# A copy that we have displaced polls again well within this, and displaces us.
POLL_SECONDS = 3
FULL_BATCH = 100


def has_rival(settings: Settings) -> bool:
    if webhook := call(settings, "getWebhookInfo").result["url"]:
        return bool(webhook != settings.webhook_url)
    try:
        call(settings, "getUpdates", timeout=POLL_SECONDS)
    except Conflict:
        return True
    return False


def wait_for_start(settings: Settings, code: str) -> tuple[int, str] | None:
    """The id and the name of whoever follows the link. What is read stays for the bot to answer."""
    deadline, offset = monotonic() + WAIT_SECONDS, 0
    while monotonic() < deadline:
        updates = call(settings, "getUpdates", offset=offset, timeout=POLL_SECONDS).result
        for message in (update.get("message", {}) for update in updates):
            if message.get("text") == f"/start {code}" and message["chat"]["type"] == "private":
                name = "".join(filter(str.isprintable, message["from"]["first_name"]))
                return message["from"]["id"], name
        if len(updates) == FULL_BATCH:
            # Only by confirming these can we see past them.
            offset = updates[-1]["update_id"] + 1
        elif updates:
            sleep(0.5)
    return None
