"""What a seat can guess of the others, from the cards that it has seen and from their habits."""

from typing import NamedTuple

from games.engine.cards import SUITS, Cards, Rank
from games.verish.rules import Seen

# The chance that a card is still with the seat that was last seen to take it.
STAYS = 0.7
# The chance that an earlier claim of this round was true, and so used its copies up.
EARLIER_TRUE = 0.6
# An opener names the rank that suits it best, as if out of so many.
OPENER_CHOICES = 4
# The odds that a stranger who could tell the truth does, and as how many reveals that counts.
USUAL_HONESTY, USUAL_REVEALS = 4.5, 1.5
# As how many moves a stranger is taken to have made of each kind.
USUAL_REPLIES = 1.0
# How many times likelier a doubt is when the group is its player's last.
LAST_GROUP = 12.0


class Replies(NamedTuple):
    """The chances of what the next player does about a group."""

    believe: float
    doubt: float
    add: float


def unaccounted(view: Seen, rank: Rank) -> Cards:
    """The copies that the seat neither holds, nor has in the pile, nor saw leave the game."""
    known = {*view.own.cards, *view.own.laid, *(card for card, taker in view.own.traces if taker is None)}
    return tuple(rank + suit for suit in SUITS if rank + suit not in known)


def _holds(view: Seen, seat: int, size: int, rank: Rank, least: int) -> float:
    """The chance that the seat's hand of `size` cards has at least so many of the rank."""
    table, own = view.public, view.own
    traces = dict(own.traces)
    known = len(SUITS) * len(table.fours) + len(own.cards + own.laid) + list(traces.values()).count(None)
    share = size / max(table.deck - known, size)
    chances = [1.0]  # By the number of copies.
    for card in unaccounted(view, rank):
        is_traced = traces.get(card, view.seat) != view.seat
        held = STAYS * (traces[card] == seat) + (1 - STAYS) * share if is_traced else share
        chances = [
            same * (1 - held) + fewer * held for same, fewer in zip([*chances, 0], [0, *chances], strict=True)
        ]
    return sum(chances[least:]) if least <= size else 0.0


def truth_chance(view: Seen) -> float:
    """Of the newest group."""
    table = view.public
    *earlier, group = table.pile
    size = table.counts[group.seat] + group.size
    able = _holds(view, group.seat, size, group.rank, group.size)
    if not earlier:
        able = 1 - (1 - able) ** OPENER_CHOICES
    elif any(each.seat == group.seat for each in earlier):
        able *= (1 - EARLIER_TRUE) ** 2
    elif sum(each.size for each in table.pile if each.seat != view.seat) > len(unaccounted(view, group.rank)):
        able *= 1 - EARLIER_TRUE
    habits, kind = table.habits[group.seat], bool(earlier)
    honesty = (habits.truths[kind] + USUAL_REVEALS) / (habits.lies[kind] + USUAL_REVEALS)
    odds = able * USUAL_HONESTY * honesty
    return odds / (1 + odds)


def replies(view: Seen, rank: Rank, size: int) -> Replies:
    table = view.public
    seat = table.next_after(view.seat)
    habits = table.habits[seat]
    believe, doubt, add = (count + USUAL_REPLIES for count in (habits.believed, habits.doubted, habits.added))
    if size == len(view.own.cards):
        doubt *= LAST_GROUP
    total = believe + doubt + add
    # Whoever holds too many of the rank knows the group for a bluff.
    unsure = 1 - _holds(view, seat, table.counts[seat], rank, len(SUITS) + 1 - size)
    return Replies(unsure * believe / total, 1 - unsure * (believe + add) / total, unsure * add / total)
