"""The `kartishki` command. Each part imports what it needs when it runs: aiogram alone takes seconds."""

import argparse
import asyncio
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from bot.base.errors import FatalError
from bot.base.languages import LANGUAGES, language_for

DEMO_PORT = 8080


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal that lacks Cyrillic or suits gets escapes, not a traceback.
            stream.reconfigure(errors="backslashreplace")
    parsed = _parse(sys.argv[1:] if arguments is None else arguments)
    try:
        status: int = parsed.command(parsed) or 0
        sys.stdout.flush()
    except FatalError as failure:
        print(f"kartishki: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="kartishki", description="Russian card games in a Telegram group.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('kartishki')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    setup = commands.add_parser("setup", help="ask for the token and a few choices, and write .env")
    setup.add_argument("--language", choices=LANGUAGES, help="default: ask")
    setup.add_argument("--installing", action="store_true", help=argparse.SUPPRESS)
    setup.set_defaults(command=_setup)

    commands.add_parser("run", help="run the bot, with settings from the environment or .env").set_defaults(
        command=_run
    )

    demo = commands.add_parser("demo", help="try the bot in a browser, without a token")
    demo.add_argument(
        "--port", type=int, default=DEMO_PORT, help=f"default: {DEMO_PORT}; 0 takes any free one"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(command=_demo)

    replay = commands.add_parser("replay", help="check and retell records of matches")
    replay.add_argument("files", nargs="+", metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    replay.add_argument("--review", action="store_true", help="also list the mistakes, the worst first")
    replay.add_argument("--language", choices=LANGUAGES, help="default: that of LANG, or else English")
    replay.set_defaults(command=_replay)

    arena = commands.add_parser("arena", help="play computer players against each other")
    arena.add_argument("game", metavar="GAME")
    arena.add_argument("options", nargs="*", metavar="option=value")
    arena.add_argument("--players", required=True, help="the seats in order, as in strong,simple,random")
    arena.add_argument("--games", type=int, default=100, help="default: 100")
    arena.add_argument("--seed", type=int, default=0, help="default: 0")
    arena.add_argument("--effort", type=float, default=1, help="default: 1; live play has 20 when compiled")
    arena.add_argument("--json", action="store_true", help="print one JSON object")
    arena.set_defaults(command=_arena)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", metavar="FILE")
    backup.set_defaults(command=_backup)

    restore = commands.add_parser("restore", help="check a backup and put it in the database's place")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(command=_restore)

    doctor = commands.add_parser("doctor", help="check the settings, the database and Telegram")
    doctor.set_defaults(command=_doctor)

    # argparse cannot take a list's items from both sides of a flag, as in `replay a --json b`.
    parsed, extra = parser.parse_known_args(arguments)
    listed = getattr(parsed, "files", getattr(parsed, "options", None))
    if extra and (listed is None or any(word.startswith("-") for word in extra)):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if listed is not None:
        listed += extra
    return parsed


def _setup(parsed: argparse.Namespace) -> int:
    from bot.cli.setup import setup

    return setup(parsed.language, parsed.installing)


def _run(_: argparse.Namespace) -> None:
    from bot.base.settings import load_settings

    settings = load_settings()
    settings.token()
    import bot.app.lean_aiogram  # noqa: F401
    from bot.app.running import run

    with asyncio.Runner(loop_factory=_quickest_loop) as runner:
        runner.run(run(settings))


def _quickest_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _demo(parsed: argparse.Namespace) -> None:
    from bot.playground.demo import demo

    asyncio.run(demo(parsed.port, not parsed.no_browser))


def _replay(parsed: argparse.Namespace) -> int:
    from bot.cli.replay import replay_files

    own = os.environ.get("LC_ALL") or os.environ.get("LANG") or "en"
    return replay_files(parsed.files, parsed.json, parsed.language or language_for(own[:2]), parsed.review)


def _arena(parsed: argparse.Namespace) -> int:
    from bot.cli.arena import arena

    players = [name.strip() for name in parsed.players.split(",")]
    return arena(parsed.game, parsed.options, players, parsed.games, parsed.seed, parsed.effort, parsed.json)


def _backup(parsed: argparse.Namespace) -> None:
    from bot.cli.backup import backup

    backup(parsed.file)


def _restore(parsed: argparse.Namespace) -> None:
    from bot.cli.backup import restore

    restore(parsed.file)


def _doctor(_: argparse.Namespace) -> int:
    from bot.cli.doctor import doctor

    return doctor()
