"""A computer player's choice, with its reason."""

from random import Random

from games.doubt.computer import simple_move
from games.doubt.pack import all_of
from games.doubt.rules import Seen
from games.doubt.wording import claimed
from games.engine.voice import Phrase, phrase


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    if view.public.on_turn != view.seat:
        return phrase("doubt-advice-believe")
    cards, due = tuple(simple_move(view, rng, effort).split()[2:]), view.public.due
    key = "doubt-advice-truth" if all_of(cards, due) else "doubt-advice-bluff"
    return phrase(key, cards=" ".join(cards), **claimed(due, len(cards)))
