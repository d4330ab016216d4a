"""What runs in a worker process. It imports the games, and nothing of the bot."""

import os
import signal
from multiprocessing import parent_process
from random import Random
from threading import Thread
from typing import Any, Literal, NamedTuple

from games.catalog import GAMES
from games.engine.game import AnyView


class Question(NamedTuple):
    game: str
    mind: str
    about: Literal["move", "challenge", "advice"]
    view: AnyView
    seed: int


def answer(question: Question, effort: float) -> Any:
    game, rng = GAMES[question.game], Random(question.seed)
    if question.about == "advice":
        return game.advise(question.view, rng, effort)
    mind = game.minds[question.mind]
    return (mind.move if question.about == "move" else mind.challenges)(question.view, rng, effort)


def settle_in() -> None:
    """Ctrl+C is the bot's to handle, taps come before thought, and a killed bot leaves no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(3)
    Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
