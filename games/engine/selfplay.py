"""Computer players at a table of their own, for the arena and the tests."""

from collections.abc import Iterator, Sequence
from random import Random

from games.engine.game import AnyGame, AnyState
from games.engine.shuffle import Decks


def next_move(
    game: AnyGame, state: AnyState, minds: Sequence[str], rng: Random, effort: float = 1
) -> tuple[int, str] | None:
    """Who moves now and how, with the mind named for each seat; nothing once the match is over."""
    turn = game.rules.turn(state.public)
    if turn.seat is None:
        return None
    if turn.claim:
        for seat in turn.claim.seats:
            if game.minds[minds[seat]].challenges(state.view(seat), rng, effort):
                return seat, turn.claim.challenge
    return turn.seat, game.minds[minds[turn.seat]].move(state.view(turn.seat), rng, effort)


def play_on(
    game: AnyGame, state: AnyState, decks: Decks, minds: Sequence[str], rng: Random, effort: float = 1
) -> Iterator[tuple[int, str, AnyState]]:
    """Each move to the end of the match, with the state that it leads to."""
    while step := next_move(game, state, minds, rng, effort):
        state = game.play(state, *step, decks)
        yield *step, state
