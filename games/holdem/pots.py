"""The main pot and the side pots, and who is paid what."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from games.holdem.betting import Stake


@dataclass(frozen=True, slots=True)
class Pot:
    chips: int
    seats: tuple[int, ...]  # Who competes for it; once it is awarded, who won it.

    @property
    def shares(self) -> dict[int, int]:
        """An even split, with the odd chips going to the seats that come first."""
        each, odd = divmod(self.chips, len(self.seats))
        return {seat: each + (place < odd) for place, seat in enumerate(self.seats)}


def pots(spent: Sequence[int], claims: Mapping[int, int]) -> tuple[Pot, ...]:
    """The main pot first. `claims` has the total up to which each live seat competes; its order is kept."""
    found, below = [], 0
    for total in sorted(set(claims.values())):
        within = sum(min(chips, total) for chips in spent)
        if within > below:
            found.append(Pot(within - below, tuple(seat for seat in claims if claims[seat] >= total)))
        below = within
    return tuple(found)


def within_reach(stakes: Sequence[Stake]) -> tuple[Pot, ...]:
    """The pots while the betting goes on, less any part of a bet that nobody has the chips to match."""
    limits = [stake.spent + stake.stack * stake.live for stake in stakes]
    matchable = sorted(limits)[-2]
    spent = [min(stake.spent, matchable) for stake in stakes]
    return pots(
        spent, {seat: min(limits[seat], max(spent)) for seat, stake in enumerate(stakes) if stake.live}
    )


def called(spent: Sequence[int]) -> tuple[int, ...]:
    """What each seat has put in, less any part of the highest total that nobody matched."""
    second = sorted(spent)[-2]
    return tuple(min(chips, second) for chips in spent)


def awarded(pot: Pot, values: Mapping[int, int]) -> Pot:
    best = max(values[seat] for seat in pot.seats)
    return Pot(pot.chips, tuple(seat for seat in pot.seats if values[seat] == best))


def winnings(won: Iterable[Pot], seat: int) -> int:
    return sum(pot.shares.get(seat, 0) for pot in won)
