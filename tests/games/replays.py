"""Putting a review's price to the proof: both moves are played on by the real rules, by players who slip."""

from itertools import count
from random import Random
from statistics import fmean

from games.catalog import GAMES
from games.doubt.coach import KEEP_QUIET
from games.engine.review import Decision, judge
from games.engine.selfplay import next_move
from games.engine.shuffle import decks_from

SLIPS = 0.15


def loose_move(game, state, rng, mind="simple", slips=SLIPS):
    name = "random" if rng.random() < slips else mind
    return next_move(game, state, [name] * len(state.private), rng, 0.02)


def mistakes(table, effort, wanted=lambda state: True):
    """Those of one careless seat among `simple` players, match after match, at a table like `durak 3`.

    Each comes with the state in which it was made.
    """
    name, seats, *options = table.split()
    game, minds = GAMES[name], ["simple"] * int(seats)
    setup = game.setup(int(seats), 0, dict(each.split("=") for each in options))
    for seed in count():
        rng = Random(f"{table} {seed}")
        decks = decks_from(rng.randbytes(32))
        state, numbers = game.rules.start(setup, decks), count(1)
        while step := next_move(game, state, [rng.choice(("random", "simple")), *minds[1:]], rng):
            decision = Decision(next(numbers), state.view(0), step[1])
            if step[0] == 0 and wanted(state) and (mistake := judge(game.coach, decision, effort)):
                yield state, mistake
            state = game.play(state, *step, decks)


def replayed_loss(game, states, mistake, **players):
    """What the played move lost against the better one, on average over these states."""
    _, view, played = mistake.decision

    def outcome(state, move, seed):
        return _outcome(game, state, view.seat, move, Random(seed), players)

    return fmean(
        outcome(state, mistake.better, seed) - outcome(state, played, seed)
        for seed, state in enumerate(states)
    )


def _outcome(game, start, seat, move, rng, players):
    decks = decks_from(rng.randbytes(32))
    state = _after(game, start, seat, move, decks, rng)
    while _deals(game, state) == _deals(game, start) and (step := loose_move(game, state, rng, **players)):
        state = game.play(state, *step, decks)
    return _worth(game, state, seat)


def _after(game, state, seat, move, decks, rng):
    if (game.id, move) == ("doubt", KEEP_QUIET):
        seat = state.public.on_turn
        move = game.minds["simple"].move(state.view(seat), rng, 1)
    return game.play(state, seat, move, decks)


def _deals(game, state):
    """The finished ones. A loss is counted within its own deal."""
    if game.id == "holdem":
        return state.public.played
    return len(getattr(state.public, "results", ()))


def _worth(game, state, seat):
    """In the unit of the game's losses."""
    standings = game.rules.standings(state)
    if game.id == "durak":
        return 0.5 if len(standings.spared) == len(standings.scores) else seat in standings.spared
    if game.id in ("doubt", "verish"):
        return seat in standings.leaders
    if game.in_teams({}):
        return standings.scores[seat] - standings.scores[seat ^ 1]
    return standings.scores[seat]
