"""What runs in a worker process. It imports the games, and of the bot only the compiler."""

import logging
import os
import signal
from collections.abc import Collection, Iterator
from functools import cache
from importlib.util import find_spec
from multiprocessing import parent_process
from random import Random
from threading import Thread
from time import process_time
from typing import Generic, Literal, NamedTuple, TypeVar, cast

from games.catalog import GAMES
from games.engine.game import AnyView
from games.engine.record import Record
from games.engine.review import Mistake, decisions, judge
from games.engine.voice import Phrase

Answer = TypeVar("Answer")

NICENESS = 3
# For each trial of a review, by whether the search is compiled. With less, only greater mistakes stand out.
REVIEW_EFFORTS = {True: 2, False: 0.15}


class Question(NamedTuple, Generic[Answer]):
    """Made by one of the three functions below, which tie what it is about to the type of its answer."""

    game: str
    mind: str
    about: Literal["move", "challenge", "advice"]
    view: AnyView
    seed: int


def ask_move(game: str, mind: str, view: AnyView, seed: int) -> Question[str]:
    return Question(game, mind, "move", view, seed)


def ask_challenge(game: str, mind: str, view: AnyView, seed: int) -> Question[bool]:
    return Question(game, mind, "challenge", view, seed)


def ask_advice(game: str, view: AnyView, seed: int) -> Question[Phrase]:
    return Question(game, "strong", "advice", view, seed)


def answer(question: Question[Answer], effort: float) -> Answer:
    game, rng = GAMES[question.game], Random(question.seed)
    if question.about == "advice":
        return cast(Answer, game.advise(question.view, rng, effort))
    mind = game.minds[question.mind]
    think = mind.move if question.about == "move" else mind.challenges
    return cast(Answer, think(question.view, rng, effort))


def timed_answer(question: Question[Answer], effort: float) -> tuple[Answer, float]:
    """With the seconds of CPU that it took."""
    began = process_time()
    return answer(question, effort), process_time() - began


def mistakes_in(record: Record, numbers: Collection[int], is_compiled: bool) -> list[Mistake]:
    return list(filter(None, verdicts_on(record, numbers, is_compiled)))


def verdicts_on(record: Record, numbers: Collection[int], is_compiled: bool) -> Iterator[Mistake | None]:
    game = GAMES[record.game]
    effort = REVIEW_EFFORTS[is_compiled] if game.searched else 1
    for decision in decisions(game, record, numbers):
        yield judge(game.coach, decision, effort) if game.coach else None


def can_compile() -> bool:
    """Whether `kartishki[fast]` is installed, and not turned off by Numba's own switch."""
    return find_spec("numba") is not None and os.environ.get("NUMBA_DISABLE_JIT", "0") in ("", "0")


@cache
def speed_up() -> bool:
    """Compile the search in this process if that can be done. It makes the same moves either way."""
    if not can_compile():
        return False
    try:
        from bot.workers.compiler import compile_search

        compile_search()
    except Exception as error:
        logging.getLogger(__name__).warning("the search could not be compiled: %s", error)
        return False
    return True


def settle_in_compiled(niceness: int = NICENESS) -> None:
    settle_in(niceness)
    if not speed_up():
        os._exit(1)


def settle_in(niceness: int = NICENESS) -> None:
    """Ctrl+C is the bot's to handle, taps come before thought, and a killed bot leaves no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
