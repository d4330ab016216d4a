"""What runs in a worker process. It imports the games, and nothing of the bot."""

import os
import signal
from multiprocessing import parent_process
from random import Random
from threading import Thread
from typing import Generic, Literal, NamedTuple, TypeVar, cast

from games.catalog import GAMES
from games.engine.game import AnyView
from games.engine.voice import Phrase

Answer = TypeVar("Answer")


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
