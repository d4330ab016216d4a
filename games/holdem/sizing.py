"""The sizes of bet that are on offer, to people and computers alike."""

from games.holdem.betting import Betting

ALL_IN = "all-in"


def nearest(total: int, bets: range) -> int:
    return max(bets[0], min(total, bets[-1]))


def presets(betting: Betting, seat: int) -> dict[str, int]:
    """Legal totals by name, from the least up and each once."""
    bets, reach = betting.bets(seat), betting.stakes[seat].reach
    sizes = {"least": bets.start, "half": betting.raise_by_pot(seat, 0.5), "pot": betting.raise_by_pot(seat)}
    names = {total: name for name, total in reversed(sizes.items())} | {reach: ALL_IN}
    return {names[total]: total for total in sorted(names) if total in bets}


def stride(betting: Betting, seat: int) -> int:
    """One step up or down: a big blind, or several where both the pot and the seat's choice are wide."""
    span = min(betting.pot, len(betting.bets(seat)))
    return betting.blind * max(1, span // (8 * betting.blind))
