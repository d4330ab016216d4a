"""Telling systemd how the bot is. `make update` learns by it that a new release has come up."""

import os
import socket
from contextlib import suppress


def set_status(status: str) -> None:
    """As sd_notify(3) describes. Outside systemd it does nothing."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(f"STATUS={status}".encode(), f"\0{address[1:]}" if address[0] == "@" else address)
