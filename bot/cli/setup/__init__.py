"""`kartishki setup`: a few questions, and then .env is written in one step."""

import io
import signal
import sys
from pathlib import Path

from bot.base.languages import COMPLETE
from bot.base.settings import inherited_values, load_settings, saved_values
from bot.cli.bot_api import Unreachable, WrongToken
from bot.cli.doctor import doctor
from bot.cli.setup import env_file, machine
from bot.cli.setup.interview import GivenUp, Interview
from bot.cli.setup.terminal import Terminal, ask_language

FILE = Path(".env")
# What the bot was reached by must be in the file: a service does not inherit this shell's environment.
_WAY_IN = ("bot_token", "telegram_api_url", "proxy_url")


def setup(language: str | None, is_installing: bool) -> int:
    """While installing, the caller goes on to start the bot, and runs `doctor` itself."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Backspace over a Russian letter can leave half of it behind.
        sys.stdin.reconfigure(errors="ignore")
    # A file that cannot be understood is refused here, with its line. `doctor` tells of mere slips.
    load_settings(FILE, warn=lambda _: None)
    saved, inherited = saved_values(FILE), inherited_values()
    terminal = Terminal(language or COMPLETE[0])
    try:
        terminal = Terminal(language or ask_language())
        interview = Interview(terminal, saved | inherited)
        interview.hold()
    except (KeyboardInterrupt, EOFError, GivenUp, Unreachable, WrongToken) as reason:
        return _give_up(terminal, reason)
    way_in = {name: inherited[name] for name in _WAY_IN if name in inherited and not saved.get(name)}
    wanted = way_in | interview.changes
    if not _save(terminal, {name: value for name, value in wanted.items() if value != saved.get(name, "")}):
        return 1
    for name, value in interview.changes.items():
        if inherited.get(name, value) != value:
            terminal.tell("setup-overridden", name=name.upper())
    if is_installing:
        return 0
    is_running = machine.is_bot_running(interview.settings.database_path)
    terminal.tell("setup-restart" if is_running else "setup-start")
    return doctor(is_started=is_running and not interview.changes)


def _give_up(terminal: Terminal, reason: BaseException) -> int:
    print()
    if isinstance(reason, Unreachable):
        terminal.tell("setup-unreachable", why=str(reason))
    elif isinstance(reason, WrongToken):
        terminal.tell("setup-token-wrong")
    terminal.tell("setup-stopped")
    return 128 + signal.SIGINT if isinstance(reason, KeyboardInterrupt) else 1


def _save(terminal: Terminal, changes: dict[str, str]) -> bool:
    try:
        if changes or (FILE.exists() and FILE.stat().st_mode & 0o077):
            env_file.save(FILE, changes)
    except (OSError, UnicodeError) as error:
        terminal.tell("setup-unsaved", file=str(FILE.absolute()), why=str(getattr(error, "strerror", error)))
        return False
    terminal.tell("setup-saved" if changes else "setup-unchanged", file=str(FILE.absolute()))
    return True
