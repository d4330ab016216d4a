"""95% intervals for games that come in batches, each batch played on one deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist, fmean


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
