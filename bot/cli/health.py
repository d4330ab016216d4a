"""The container's health check. It finds the port as the bot does, however the setting was written."""

import sys
from contextlib import closing
from http.client import HTTPConnection

from bot.base.settings import load_settings

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def is_healthy() -> bool:
    """With no port there is nothing to ask, and a container that is still running must do."""
    settings = load_settings()
    if settings.http_port is None:
        return True
    host = _EVERY_ADDRESS.get(settings.http_host, settings.http_host)
    with closing(HTTPConnection(host, settings.http_port, timeout=5)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200


if __name__ == "__main__":
    sys.exit(not is_healthy())
