"""Release 0.1's Хвал in bit masks, which no computer player uses now.

Bits 0 to 23 are the three plain suits and 24 to 35 the trumps, each from its weakest card up. So of two
cards that follow suit or are trumps, the greater number wins.

The players of a playout see each other's cards, and look no further than the trick in hand. Their weights
are in card points, and were fitted by setting slightly different players against each other.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from games.compat.voids import passed_over, voids
from games.compat.worlds import Holder, worlds
from games.engine.cards import Card, Suit
from games.khval.ranking import ranking
from games.khval.rules import TRICKS, Seen
from games.search.layout import bits
from games.tricks.pairs import BEST_JACK, SEATS, points
from games.tricks.play import cards_left, plays_so_far

OVERHEAD = 6
PACK = (1 << 36) - 1
PLAIN_SUITS = (0xFF, 0xFF << 8, 0xFF << 16)
TRUMPS = 0xFFF << 24
SUIT = {card: suit for suit in (*PLAIN_SUITS, TRUMPS) for card in bits(suit)}

# What a card is worth for later: a plain one and a trump, for each rank, and as the best left of its suit.
PLAIN_RANK, PLAIN_MASTER = 0.4, 3.5
TRUMP, TRUMP_RANK, TRUMP_MASTER = 9, 0.75, 9
VOID = 4  # Being rid of a suit while holding trumps.
TRICK = 6  # The next lead, and the points that the trick has yet to gather.

# The appeal of a lead, by what will become of it.
TRUMP_WINS, TRUMP_LOSES, TRUMP_ALONE = 4, -7, 1
DRAWING = 18  # More for a trump from the pair that has most of them.
PLAIN_WINS, PARTNER_RUFFS, PLAIN_LOSES, RUFFED = 15, 7, 1, -5
CASHING = 4  # More for a winner that could be trumped later.
LENGTH = 3.3  # More for each card in the suit.
LED_POINTS, LED_KEEPING = 1.5, 0.36


@cache
def numbering(trump: Suit, ten_high: bool) -> dict[Card, int]:
    order = ranking(trump, ten_high)
    plain = sorted(set(order.suits.values()) - {order.trump})
    found: dict[Card, int] = {}
    for suit, mask in zip((*plain, order.trump), (*PLAIN_SUITS, TRUMPS), strict=True):
        cards = sorted(
            (card for card in order.suits if order.suits[card] == suit), key=order.strengths.__getitem__
        )
        found |= dict(zip(cards, bits(mask), strict=False))
    return found


def _keeping(card: int) -> float:
    rank = (SUIT[card] & card - 1).bit_count()
    return TRUMP + TRUMP_RANK * rank if card & TRUMPS else PLAIN_RANK * rank


class Model:
    """The trump is always in the same bits, so one of these serves a game under every trump."""

    def __init__(self, ten_high: bool) -> None:
        worth = dict.fromkeys(SUIT, 0) | {
            bit: points([card]) for card, bit in numbering("c", ten_high).items()
        }
        self._points = worth
        self._facts = {
            card: (suit, worth[card], _keeping(card), TRUMP_MASTER if suit == TRUMPS else PLAIN_MASTER)
            for card, suit in SUIT.items()
        }
        self._to_win, self._to_lose = self._leads(LED_POINTS), self._leads(-LED_POINTS)

    def _leads(self, per_point: float) -> dict[int, tuple[float, int]]:
        """For any cards of one suit, the best to lead and its appeal."""
        best: dict[int, tuple[float, int]] = {}
        for suit in (*PLAIN_SUITS, TRUMPS):
            ones: dict[int, tuple[float, int]] = {}
            for card in bits(suit):
                lead = per_point * self._points[card] - LED_KEEPING * _keeping(card), card
                ones |= {card: lead} | {cards | card: max(lead, other) for cards, other in ones.items()}
            best |= ones
        return best

    def play_out(self, hands: list[int], leader: int, begun: Sequence[int]) -> int:
        """Empty the hands, and give the card points of seats 0 and 2. `begun` is the trick on the table."""
        taken, worth, follow = 0, self._points, self.follow
        while True:
            best = begun[0]
            suit, winner, pot, on_table = SUIT[best], leader, worth[best], len(begun)
            for place in (1, 2, 3):
                seat = leader + place & 3
                if place < on_table:
                    card = begun[place]
                else:
                    card = hands[seat] & suit or hands[seat]
                    if card & card - 1:
                        card = follow(hands, seat, place, suit, best, winner == seat ^ 2, pot)
                    hands[seat] ^= card
                pot += worth[card]
                if card > best and card & (suit | TRUMPS):
                    best, winner = card, seat
            if not winner & 1:
                taken += pot
            if not hands[winner]:
                return taken
            leader, begun = winner, (self.lead(hands, winner),)
            hands[leader] ^= begun[0]

    def follow(
        self, hands: list[int], seat: int, place: int, led: int, best: int, ours: bool, pot: int
    ) -> int:
        """The card of a seat `place` cards into the trick. `ours` says that `best` is its partner's."""
        hand, after, partner = hands[seat], hands[seat + 1 & 3], hands[seat ^ 2]
        legal, out = hand & led or hand, after | partner | hands[seat - 1]
        if place < 3 and (threat := after & led or after & TRUMPS) > best:
            best, ours = 1 << threat.bit_length() - 1, False
        if place == 1:
            ours = (partner & led or partner & TRUMPS) > best
        winners = legal if ours else legal & (led | TRUMPS) & -best
        stake, facts, most, choice = pot + TRICK, self._facts, -1000.0, 0
        while legal:
            card = legal & -legal
            legal ^= card
            suit, worth, keeping, as_master = facts[card]
            gain = (stake + worth if card & winners else -stake - worth) - keeping
            if out & suit < card:
                gain -= as_master
            if hand & suit == card and suit != TRUMPS and hand & TRUMPS:
                gain += VOID
            if gain > most:
                most, choice = gain, card
        return choice

    def lead(self, hands: list[int], seat: int) -> int:
        hand, left, partner, right = hands[seat], hands[seat + 1 & 3], hands[seat ^ 2], hands[seat - 1]
        if not hand & hand - 1:
            return hand
        their_trumps = (left | right) & TRUMPS
        most, choice = self._trump_lead(hand & TRUMPS, partner & TRUMPS, their_trumps)
        for suit in PLAIN_SUITS:
            if not (mine := hand & suit):
                continue
            theirs = (left & suit or left & TRUMPS) | (right & suit or right & TRUMPS)
            if (partner & suit or partner & TRUMPS) > theirs:
                appeal, card = self._to_win[mine]
                appeal += PLAIN_WINS if partner & suit else PARTNER_RUFFS
            elif mine > theirs:
                appeal, card = self._to_win[mine & -(1 << theirs.bit_length())]
                appeal += PLAIN_WINS + CASHING if their_trumps else PLAIN_WINS
            else:
                appeal, card = self._to_lose[mine]
                appeal += RUFFED if theirs & TRUMPS else PLAIN_LOSES
            appeal += LENGTH * mine.bit_count()
            if appeal > most:
                most, choice = appeal, card
        return choice

    def _trump_lead(self, mine: int, partners: int, theirs: int) -> tuple[float, int]:
        if not mine:
            return -1000, 0
        winners = mine if partners > theirs else mine & -(1 << theirs.bit_length())
        appeal, card = self._to_win[winners] if winners else self._to_lose[mine]
        if not theirs:
            return appeal + TRUMP_ALONE, card
        drawing = (mine | partners).bit_count() > theirs.bit_count()
        return appeal + (TRUMP_WINS if winners else TRUMP_LOSES) + DRAWING * drawing, card


@cache
def model(ten_high: bool) -> Model:
    return Model(ten_high)


def holders(view: Seen) -> list[Holder]:
    table, bit = view.public, numbering(view.public.trump, view.public.ten_high)
    own = sum(bit[card] for card in view.own)
    unseen = PACK - own - sum(bit[play.card] for play in plays_so_far(table))
    possible = [unseen if seat == table.holder else unseen & ~bit[BEST_JACK] for seat in range(SEATS)]
    possible[view.seat] = own
    lacking = voids(table, SEATS, lambda lead, answer: passed_over(bit[answer.card], SUIT[bit[lead.card]]))
    return [Holder(cards_left(table, seat, TRICKS), possible[seat] & ~lacking[seat]) for seat in range(SEATS)]


def possible_hands(view: Seen, rng: Random) -> Iterator[tuple[int, ...]]:
    bit = numbering(view.public.trump, view.public.ten_high)
    return worlds(PACK - sum(bit[play.card] for play in plays_so_far(view.public)), holders(view), rng)
