"""What `setup` can find out about this machine without asking any other."""

import re
import socket
import sqlite3
import subprocess
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import urlsplit

from bot.base.errors import FatalError
from bot.store.checks import sole_use

# It answers any name with the address that is written in it.
NAMING_SERVICE = "sslip.io"


def own_name() -> str | None:
    """From a public address of its own. Behind a router it has none."""
    try:
        addresses = subprocess.run(["hostname", "-I"], capture_output=True, text=True).stdout.split()
    except OSError:
        return None
    return next(filter(None, map(_name_of_address, addresses)), None)


def _name_of_address(text: str) -> str | None:
    with suppress(ValueError):
        if IPv4Address(text).is_global:
            return f"{text.replace('.', '-')}.{NAMING_SERVICE}"
    return None


def app_address(typed: str) -> str | None:
    """From a domain, a public IP address or a whole URL. Nothing for anything else."""
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        # A hosting panel shows an IP address with its mask, or with the port for SSH.
        if (parts.port or parts.path.strip("/")) and not re.fullmatch(r"[0-9.]+[:/][0-9]+", typed):
            return parts.geturl()
        host = (parts.hostname or "").rstrip(".").encode("idna").decode()
    except ValueError:
        return None
    is_domain = re.fullmatch(r"([a-z0-9-]+\.)+[a-z][a-z0-9-]+", host) and not parts.username
    name = host if is_domain else _name_of_address(host)
    return f"https://{name}/table" if name else None


def is_free(host: str, port: int) -> bool:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError:
        return False
    return True


def is_bot_running(database: Path) -> bool:
    try:
        # Trying the lock would make its file.
        if Path(f"{database}.lock").exists():
            with sole_use(database):
                pass
    except FatalError:
        return True
    except sqlite3.Error:
        pass
    return False
