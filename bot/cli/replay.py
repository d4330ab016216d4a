"""`kartishki replay`: records are played through the real rules, and retold or summed up as JSON."""

import html
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from bot.base.text_files import decode
from bot.text.verdicts import verdict
from bot.text.words import voice
from bot.workers.worker import speed_up, verdicts_on
from games.catalog import GAMES
from games.engine.game import AnyGame, AnyState
from games.engine.record import Fault, Record, first_state, outcome, replay
from games.engine.review import worst_first
from games.engine.screen import dotted, lines
from games.engine.shuffle import fingerprint
from games.engine.state import put
from games.engine.voice import Argument, Phrase, Voice, plain

# The longest real record, of ten players and the whole schedule, is under 100 KB.
MOST_MEGABYTES = 4
LONGEST_NAME = 128  # As in Telegram, first name and surname together.


def review_record(record: Record, say: Voice, tell: Callable[[str], None]) -> list[dict[str, object]]:
    """A record does not say who made a move, so all are judged."""
    game, numbers = GAMES[record.game], range(1, len(record.moves) + 1)
    verdicts = verdicts_on(record, numbers, is_compiled=game.searched and speed_up())
    # The bar is drawn only on a terminal.
    shown = tqdm(verdicts, total=len(numbers), unit="move", leave=False, disable=None)
    mistakes = worst_first([mistake for mistake in shown if mistake])
    for mistake in mistakes:
        number, view, _ = mistake.decision
        heading = say("review-story-move", number=number, who=view.seat)
        tell("\n" + lines(heading, game.screens.peek(view, say), verdict(game, mistake, say)))
    if not mistakes:
        tell(say("review-story-none"))
    return [mistake.as_json() for mistake in mistakes]


def replay_files(files: Sequence[str], as_json: bool, language: str, review: bool = False) -> int:
    """Gives the exit status. A bad record does not stop those after it."""
    all_ok = True
    for file in files:
        if not as_json:
            print(f"== {file}")
        summary = _check(file, language, (lambda text: None) if as_json else _print_words, review)
        if as_json:
            escaped = "utf" not in (sys.stdout.encoding or "").lower()
            print(json.dumps({"file": file, **summary}, ensure_ascii=escaped), flush=True)
        all_ok &= summary["ok"] is True
    return 0 if all_ok else 1


def _print_words(text: str) -> None:
    # Names come from the file, and must not be able to drive the terminal.
    if text:
        print("".join(sign for sign in plain(text) if sign.isprintable() or sign in "\n\xa0\u200d"))


def _shown(name: str) -> str:
    return html.escape(name[:LONGEST_NAME])


def _check(file: str, language: str, tell: Callable[[str], None], review: bool) -> dict[str, object]:
    say, record = voice(language), None
    try:
        record = Record.from_json(_read(Path(file)))
        say = voice(language, tuple(map(_shown, record.players)))
        if record.game not in GAMES:
            raise _fault("record-unknown-game", name=record.game[:40], known=", ".join(GAMES))
        summary = {"ok": True, **_retell(GAMES[record.game], record, say, tell)}
        return summary | {"review": review_record(record, say, tell)} if review else summary
    except Fault as fault:
        # What a fault quotes from the file is plain text, and words are HTML.
        quoted = {
            name: html.escape(value) if isinstance(value, str) else value
            for name, value in fault.reason.arguments.items()
        }
        reason = say(fault.reason.key, **quoted)
        if record and fault.move:
            move = html.escape(str(record.moves[fault.move - 1])[:60])
            tell(say("story-refused", number=fault.move, move=move, reason=reason))
        else:
            tell(reason)
        return {"ok": False, "move": fault.move, "error": plain(reason)}


def _retell(game: AnyGame, record: Record, say: Voice, tell: Callable[[str], None]) -> dict[str, object]:
    state = first_state(game, record)
    seats = range(len(record.players) - record.late)
    name = say(game.name_key(record.options))
    tell(say("story-opening", game=name, players=say.together(seats), who=record.dealer))
    for number, (seat, move, after) in enumerate(replay(game, record, state), 1):
        for substitute in (each for each in record.substitutes if each.move == number):
            tell(say("story-substitute", who=substitute.seat, name=_shown(substitute.name)))
            say = replace(say, names=put(say.names, substitute.seat, _shown(substitute.name)))
        tell(game.screens.retell(state.public, seat, move, after.public, say))
        state = after
    _sum_up(game, state, say, tell)
    if record.secret is None:
        return outcome(game, state)
    mark = fingerprint(bytes.fromhex(record.secret))
    tell(say("story-fingerprint", fingerprint=mark))
    return outcome(game, state) | {"fingerprint": mark}


def _sum_up(game: AnyGame, state: AnyState, say: Voice, tell: Callable[[str], None]) -> None:
    standings, seat = game.rules.standings(state), game.rules.turn(state.public).seat
    scores = (f"{name}: {score}" for name, score in zip(say.names, standings.scores, strict=True))
    tell(say("story-scores", scores=dotted(*scores)))
    if seat is None:
        tell(say("story-winners", winners=say.together(standings.leaders)))
    else:
        tell(say("story-unfinished", who=seat))


def _fault(key: str, **arguments: Argument) -> Fault:
    return Fault(Phrase(key, arguments))


def _read(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise _fault("record-unreadable", cause=error.strerror or type(error).__name__) from None
    if len(data) > MOST_MEGABYTES * 2**20:
        raise _fault("record-too-large", megabytes=MOST_MEGABYTES)
    try:
        return json.loads(decode(data))
    except UnicodeError:
        raise _fault("record-not-text") from None
    except RecursionError:
        raise _fault("record-too-deep") from None
    except ValueError as error:
        raise _fault("record-not-json", cause=str(error)[:100]) from None
