"""What each of a seat's moves comes to: on average over imagined deals, or for certain in an open ending."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.durak import table
from games.durak.search import habits, play, position, proof, tree
from games.durak.search.knowledge import after, known_hands, terms_of, unseen_by
from games.durak.search.learnt import HABITS
from games.durak.search.position import DRAW, LOSS, WIN, Ending, Position
from games.durak.table import Seen
from games.engine.kernel import Kernel
from games.search import layout

KERNEL = Kernel(
    (layout, play, habits, tree, proof), (position, table), {tree.explore: Position, proof.prove: Ending}
)
MOST_NODES, MOST_SLOTS = 40_000, 2**17


class Players(NamedTuple):
    """Those who play the imagined deals out."""

    habits: list[int]
    slips: int  # The most that they move at random, in 1024.
    ripe: int  # They look ahead where they have been so many times.


class Trials:
    """A tree under each of some moves."""

    def __init__(self, view: Seen, moves: Sequence[str], players: Players) -> None:
        counts, hands, unseen = view.public.counts, known_hands(view), layout.bits(unseen_by(view))
        plain = Position(
            terms_of(view.public), players.habits, view.seat, slips=players.slips, ripe=players.ripe
        )
        plain.unseen[: len(unseen)], plain.unseen_count = unseen, len(unseen)
        plain.lacking[: len(counts)] = [count - hands[seat].bit_count() for seat, count in enumerate(counts)]
        plain.nodes = tree.NODE * (len(moves) + 1)
        self._position, self._tree = KERNEL.load(plain), KERNEL.zeros(tree.NODE * MOST_NODES)
        self._roots = {move: tree.NODE * number for number, move in enumerate(moves, 1)}
        self._starts = {move: KERNEL.load(after(view, move, hands)) for move in moves}

    @property
    def work(self) -> int:
        """The moves that have been made so far."""
        return int(self._position.work)

    def run(self, moves: Sequence[str], deals: int, rng: Random) -> None:
        self._position.seed, self._position.deals = rng.randrange(tree.SIDES), deals
        for move in moves:
            self._position.start, self._position.root = self._starts[move], self._roots[move]
            KERNEL.run(tree.explore, self._position, self._tree)

    def deals(self, move: str) -> int:
        return int(self._tree[self._roots[move] + tree.VISITS])

    def escapes(self, move: str) -> float:
        """In all its deals. A draw counts as half."""
        return int(self._tree[self._roots[move] + tree.TOTAL]) / WIN


class TooLong(Exception):
    """The ending has more lines than there is time for."""


class Solver:
    """For a seat that knows where every card is, and has one rival left."""

    def __init__(self, view: Seen, work: float) -> None:
        self._view, self._rival = view, view.public.next_rival(view.seat)
        self._hands = known_hands(view)
        self._hands[self._rival] |= unseen_by(view)
        self._ending = KERNEL.load(Ending(terms_of(view.public), HABITS, work=int(work)))
        self._memory = KERNEL.zeros(proof.SLOT * min(MOST_SLOTS, int(work)))

    def wins(self, move: str) -> bool:
        return self._is_won_by(self._view.seat, move)

    def loses(self, move: str) -> bool:
        return self._is_won_by(self._rival, move)

    def value(self, move: str) -> int:
        return WIN if self.wins(move) else LOSS if self.loses(move) else DRAW

    def _is_won_by(self, seat: int, move: str) -> bool:
        self._ending.line[0] = KERNEL.load(after(self._view, move, self._hands))
        self._ending.seat = seat
        KERNEL.run(proof.prove, self._ending, self._memory)
        found = int(self._ending.found)
        if found == proof.UNKNOWN:
            raise TooLong
        return found == proof.YES
