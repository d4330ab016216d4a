"""The betting of one hand: who is asked, what they may put in, and what that changes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from games.engine.cards import clockwise
from games.engine.state import put
from games.engine.voice import Refusal

Verb: TypeAlias = Literal["fold", "check", "call", "bet"]

PREFLOP, FLOP, TURN, RIVER = range(4)
FIXED_CAP = 5

_BET = re.compile(r"bet ([1-9][0-9]{0,8})")


@dataclass(frozen=True, slots=True)
class Stake:
    """One seat's chips."""

    stack: int  # Still behind.
    live: bool
    bet: int = 0  # Put in on this street.
    spent: int = 0  # Put in during this hand, `bet` included.
    acted_at: int | None = None  # The `Betting.level` that its last action on this street left.

    @property
    def reach(self) -> int:
        """The most that it can have put in on this street."""
        return self.stack + self.bet

    @property
    def all_in(self) -> bool:
        return self.live and not self.stack

    def paying(self, chips: int, acted_at: int | None = None) -> "Stake":
        paid = min(chips, self.stack)
        return Stake(self.stack - paid, self.live, self.bet + paid, self.spent + paid, acted_at)


@dataclass(frozen=True, slots=True)
class Action:
    """A move, with what its seat was facing."""

    seat: int
    street: int
    verb: Verb
    total: int  # The seat's bet on this street afterwards.
    price: int
    owed: int
    pot: int


def follows(street: int, actions: Sequence[Action]) -> bool:
    """Whether someone has moved on this street already."""
    return bool(actions) and actions[-1].street == street


@dataclass(frozen=True, slots=True)
class Betting:
    limit: str
    blind: int
    stakes: tuple[Stake, ...]
    street: int = PREFLOP
    price: int = 0
    step: int = 0  # The least raise; in fixed limit, the unit.
    level: int = 0  # What raises are measured from: the price, or in fixed limit the last counted bet.
    counted: int = 0  # Bets on this street towards the cap of fixed limit.

    @property
    def pot(self) -> int:
        return sum(stake.spent for stake in self.stakes)

    @property
    def live(self) -> tuple[int, ...]:
        return tuple(seat for seat, stake in enumerate(self.stakes) if stake.live)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.live if other != seat]

    def owed(self, seat: int) -> int:
        """What a call would cost."""
        stake = self.stakes[seat]
        return min(self.price - stake.bet, stake.stack)

    def asked_after(self, seat: int) -> int | None:
        """The next seat to be asked, going left from this one; nobody once the street is over."""
        return next(filter(self._is_asked, clockwise(seat + 1, len(self.stakes))), None)

    def _is_asked(self, seat: int) -> bool:
        stake = self.stakes[seat]
        if not (stake.live and stake.stack):
            return False
        others = (self.stakes[other] for other in self.rivals(seat))
        return any(other.bet > stake.bet or (stake.acted_at is None and other.stack) for other in others)

    def bets(self, seat: int) -> range:
        """Every N for which the seat may `bet N`."""
        if self._bar_to_betting(seat):
            return range(0)
        reach, least = self.stakes[seat].reach, self.level + self.step
        most = {"no": reach, "pot": self.raise_by_pot(seat), "fixed": least}[self.limit]
        return range(min(least, reach), min(most, reach) + 1)

    def raise_by_pot(self, seat: int, share: float = 1) -> int:
        """The total that calls, and then raises by a share of the pot."""
        return self.price + int(share * (self.pot + self.owed(seat)))

    def _bar_to_betting(self, seat: int) -> str | None:
        """The words for why the seat may not bet at all."""
        stake = self.stakes[seat]
        if stake.reach <= self.price:
            return "holdem-too-short-to-raise"
        if all(self.stakes[other].reach <= self.price for other in self.rivals(seat)):
            return "holdem-nobody-to-raise"
        if self.limit == "fixed" and self.counted >= FIXED_CAP:
            return "holdem-capped"
        reopening = 1 if self.limit == "fixed" else self.step
        if stake.acted_at is not None and self.level - stake.acted_at < reopening:
            return "holdem-not-reopened"
        return None

    def judge(self, seat: int, move: str) -> Action:
        """What any text comes to as a move of the seat that is asked, or a `Refusal`."""
        bet, owed = self.stakes[seat].bet, self.owed(seat)
        verb: Verb
        if found := _BET.fullmatch(move):
            verb, total = "bet", self._checked_bet(seat, int(found[1]))
        elif move == "check":
            if owed:
                raise Refusal("holdem-cannot-check", chips=owed)
            verb, total = "check", bet
        elif move in ("call", "fold"):
            if not owed:
                raise Refusal("holdem-check-is-free")
            verb, total = ("call", bet + owed) if move == "call" else ("fold", bet)
        else:
            raise Refusal("malformed-move")
        return Action(seat, self.street, verb, total, self.price, owed, self.pot)

    def _checked_bet(self, seat: int, total: int) -> int:
        if bar := self._bar_to_betting(seat):
            raise Refusal(bar)
        bets = self.bets(seat)
        if total in bets:
            return total
        if len(bets) == 1:
            raise Refusal("holdem-bet-exactly", chips=bets[0])
        raise Refusal("holdem-bet-between", least=bets[0], most=bets[-1])

    def after(self, action: Action) -> "Betting":
        betting = self._raised_to(action.total) if action.verb == "bet" else self
        stake = self.stakes[action.seat]
        if action.verb == "fold":
            stake = replace(stake, live=False)
        stake = stake.paying(action.total - stake.bet, acted_at=betting.level)
        return replace(betting, stakes=put(self.stakes, action.seat, stake))

    def _raised_to(self, total: int) -> "Betting":
        rise = total - self.level
        if self.limit != "fixed":
            return replace(self, price=total, level=total, step=max(self.step, rise))
        if 2 * rise >= self.step:
            return replace(self, price=total, level=total, counted=self.counted + 1)
        return replace(self, price=total)

    def next_street(self) -> "Betting":
        street = self.street + 1
        stakes = tuple(Stake(stake.stack, stake.live, spent=stake.spent) for stake in self.stakes)
        doubled = self.limit == "fixed" and street >= TURN
        return Betting(self.limit, self.blind, stakes, street, step=self.blind * (2 if doubled else 1))

    def with_blinds(self, small: int, big: int) -> "Betting":
        """The start of a hand, once these two seats have posted."""
        blinds = {small: self.blind // 2, big: self.blind}
        stakes = tuple(stake.paying(blinds.get(seat, 0)) for seat, stake in enumerate(self.stakes))
        return replace(self, stakes=stakes, price=self.blind, step=self.blind, level=self.blind, counted=1)


def between_hands(limit: str, blind: int, stacks: tuple[int, ...]) -> Betting:
    return Betting(limit, blind, tuple(Stake(stack, live=stack > 0) for stack in stacks))
