"""Computer players against each other: the same deals from every seat, on every core."""

import json
import os
import signal
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil, fsum, sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Any

from tqdm import tqdm

from bot.base.errors import FatalError
from bot.text.words import voice
from bot.workers.worker import speed_up
from games.catalog import GAMES
from games.engine.game import AnyGame, AnyView, Mind
from games.engine.selfplay import play_on
from games.engine.shuffle import SECRET_BYTES, decks_from, draw_for_dealer
from games.engine.voice import Refusal, plain

MOST_GAMES = 1_000_000
MOST_EFFORT = 100


@dataclass(frozen=True)
class Estimate:
    mean: float
    interval: tuple[float, float] | None  # 95%. One deal alone gives none.


def _spread(values: Sequence[float], turns: int) -> tuple[int, float]:
    """The number of deals, and the variance of the mean. Deals are independent; the turns of one are not."""
    mean = fmean(values)
    misses = [fsum(value - mean for value in values[at : at + turns]) for at in range(0, len(values), turns)]
    deals = len(misses)
    return deals, fsum(miss**2 for miss in misses) * deals / max(deals - 1, 1) / len(values) ** 2


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: tabled at first, then Fisher's series, good to 0.3%."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return fsum(term / freedom**power for power, term in enumerate(terms))


def mean_of(values: Sequence[float], turns: int) -> Estimate:
    """The mean over games, of which each `turns` in a row were played on one deal."""
    mean, (deals, variance) = fmean(values), _spread(values, turns)
    if deals < 2:
        return Estimate(mean, None)
    margin = _student(deals - 1) * sqrt(variance)
    return Estimate(mean, (mean - margin, mean + margin))


def share_of(wins: Sequence[float], turns: int) -> Estimate:
    """Like `mean_of`, with Wilson's interval, which stays honest near none and all."""
    share, (deals, variance) = fmean(wins), _spread(wins, turns)
    if deals < 2:
        return Estimate(share, None)
    # As many independent games as would vary this much, but never more than were played.
    games = min(share * (1 - share) / variance, len(wins)) if variance > 1e-15 else deals
    pull = _student(deals - 1) ** 2 / games
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + side * margin) / (1 + pull) for side in (-1, 1))
    return Estimate(share, (max(0.0, min(low, share)), min(1.0, max(high, share))))


@dataclass(frozen=True)
class Showing:
    """How one level did in one game. Its score and chips are the means over its seats."""

    wins: float
    score: float
    chips: float
    seconds: tuple[float, ...]  # Of CPU, for each move.


class LevelTotals:
    """One level's showings, game by game. Its moves are too many to keep, so they are counted by length."""

    def __init__(self) -> None:
        self.wins: list[float] = []
        self.scores: list[float] = []
        self.chips: list[float] = []
        self.seconds: Counter[float] = Counter()

    def add(self, showing: Showing) -> None:
        self.wins.append(showing.wins)
        self.scores.append(showing.score)
        self.chips.append(showing.chips)
        self.seconds.update(round(seconds, 5) for seconds in showing.seconds)

    def estimates(self, turns: int) -> dict[str, Estimate]:
        return {
            "win_share": share_of(self.wins, turns),
            "mean_score": mean_of(self.scores, turns),
            "mean_chips": mean_of(self.chips, turns),
        }

    def timings(self) -> tuple[str, str]:
        """The mean and the 95th percentile of a move's CPU time."""
        if not (moves := self.seconds.total()):
            return "-", "-"
        lengths, counts = zip(*sorted(self.seconds.items()), strict=True)
        slow = lengths[bisect_left(list(accumulate(counts)), 0.95 * moves)]
        return f"{fmean(lengths, counts):.5f}", f"{slow:.5f}"


@dataclass(frozen=True)
class Contest:
    """All that a worker needs to play any game of the contest, given its number alone."""

    game: str
    options: Mapping[str, str]
    players: tuple[str, ...]
    seed: int
    effort: float

    @property
    def seatings(self) -> tuple[tuple[str, ...], ...]:
        """The distinct turns of the table. Neighbours stay neighbours, so partners stay partners."""
        players = self.players
        return tuple(dict.fromkeys(players[turn:] + players[:turn] for turn in range(len(players))))

    def play(self, number: int) -> dict[str, Showing]:
        deal, turn = divmod(number, len(self.seatings))
        seated = self.seatings[turn]
        seconds: dict[str, list[float]] = {level: [] for level in seated}
        game = GAMES[self.game]
        game = replace(game, minds={level: _timed(game.minds[level], seconds[level]) for level in seconds})
        # The dealer is drawn afresh for each deal, so even one left short of turns favours no level.
        secret = Random(f"{self.seed} deal {deal}").randbytes(SECRET_BYTES)
        setup = game.setup(len(seated), draw_for_dealer(secret, len(seated)).dealer, self.options)
        decks, rng = decks_from(secret), Random(f"{self.seed} game {number}")
        state = game.rules.start(setup, decks)
        for *_, after in play_on(game, state, decks, seated, rng, self.effort):
            state = after
        end = game.rules.standings(state)
        seats = {level: [seat for seat, name in enumerate(seated) if name == level] for level in seconds}
        return {
            level: Showing(
                wins=sum(seat in end.leaders for seat in own) / len(end.leaders),
                score=fmean(end.scores[seat] for seat in own),
                chips=fmean(end.chips[seat] for seat in own),
                seconds=tuple(seconds[level]),
            )
            for level, own in seats.items()
        }


def _timed(mind: Mind[Any, Any], seconds: list[float]) -> Mind[Any, Any]:
    def move(view: AnyView, rng: Random, effort: float) -> str:
        began = time.process_time()
        chosen = mind.move(view, rng, effort)
        seconds.append(time.process_time() - began)
        return chosen

    def challenges(view: AnyView, rng: Random, effort: float) -> bool:
        began = time.process_time()
        if chosen := mind.challenges(view, rng, effort):  # Letting a claim pass is not a move.
            seconds.append(time.process_time() - began)
        return chosen

    return Mind(move, challenges)


def arena(
    game_name: str,
    options: list[str],
    players: list[str],
    games: int,
    seed: int,
    effort: float,
    as_json: bool,
) -> int:
    """Play the games and print how each level did. Gives the exit status, or raises `FatalError`."""
    if not 1 <= games <= MOST_GAMES:
        raise FatalError(f"--games must be from 1 to {MOST_GAMES}, not {games}.")
    if not 0 < effort <= MOST_EFFORT:
        raise FatalError(f"--effort must be above 0 and at most {MOST_EFFORT}, not {effort:g}.")
    if game_name not in GAMES:
        raise FatalError(f"There is no game {game_name!r}. The games are: {', '.join(GAMES)}.")
    game = GAMES[game_name]
    for level in players:
        if level not in game.minds:
            raise FatalError(f"There is no player {level!r} for {game.id}. It has: {', '.join(game.minds)}.")
    contest = Contest(game.id, _house_rules(game, options, len(players)), tuple(players), seed, effort)
    by_level = {level: LevelTotals() for level in players}
    for showings in _play_all(contest, games):
        for level, showing in showings.items():
            by_level[level].add(showing)
    print(_as_json(contest, games, by_level) if as_json else _as_text(contest, games, by_level))
    return 0


def _house_rules(game: AnyGame, options: Sequence[str], seats: int) -> Mapping[str, str]:
    chosen: dict[str, str] = {}
    for option in options:
        name, equals, value = option.partition("=")
        if not equals:
            raise FatalError(f"An option is written name=value, and {option!r} is not.")
        if chosen.setdefault(name, value) != value:
            raise FatalError(f"The option {name!r} is given two different values.")
    try:
        return game.setup(seats, 0, chosen).options
    except Refusal as refusal:
        raise FatalError(" ".join(plain(voice("en").tell(refusal.reason)).split())) from None


def cores() -> int:
    # A container may be allowed fewer cores than its machine has.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker(is_searched: bool) -> None:
    # Ctrl-C ends it on the spot, with no traceback of its own.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if is_searched:
        speed_up()


def _play_all(contest: Contest, games: int) -> Iterator[dict[str, Showing]]:
    workers = min(cores(), games)
    is_searched = GAMES[contest.game].searched and "strong" in contest.players
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(is_searched,))
    try:
        played = pool.map(contest.play, range(games), chunksize=ceil(games / workers / 500))
        yield from tqdm(played, total=games, unit="game", leave=False)
    except BrokenProcessPool:
        raise FatalError("A worker process died before the games were over.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _as_json(contest: Contest, games: int, by_level: Mapping[str, LevelTotals]) -> str:
    """It has no timings, so that a seed repeats it exactly."""
    players: dict[str, dict[str, object]] = {}
    for level, tally in by_level.items():
        players[level] = {"seats": contest.players.count(level)}
        for name, estimate in tally.estimates(len(contest.seatings)).items():
            players[level] |= {name: estimate.mean, f"{name}_interval": estimate.interval}
    asked = {"game": contest.game, "options": contest.options, "seed": contest.seed, "effort": contest.effort}
    return json.dumps({**asked, "games": games, "players": players})


def _as_text(contest: Contest, games: int, by_level: Mapping[str, LevelTotals]) -> str:
    turns = len(contest.seatings)
    table = [["player", "seats", "share of wins", "mean score", "mean chips", "CPU s a move", "p95"]]
    for level, tally in by_level.items():
        figures = map(_figure, tally.estimates(turns).values(), (".1%", ".2f", "+.1f"))
        table.append([level, str(contest.players.count(level)), *figures, *tally.timings()])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    rules = " ".join([contest.game, *(f"{name}={value}" for name, value in contest.options.items())])
    extent = f"games {games} · deals {ceil(games / turns)}"
    heading = f"{rules} · {extent} · seed {contest.seed} · effort {contest.effort:g}"
    rows = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
    return "\n".join([heading, *rows, "In brackets: 95% intervals. Scores and chips are for one seat."])


def _figure(estimate: Estimate, form: str) -> str:
    if estimate.interval is None:
        return f"{estimate.mean:{form}}"
    low, high = estimate.interval
    return f"{estimate.mean:{form}} [{low:{form}}, {high:{form}}]"
