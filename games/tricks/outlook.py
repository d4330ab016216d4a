"""What one seat of a game of two pairs for card points can work out, and the card that it should play."""

from collections.abc import Callable, Iterator
from random import Random

from games.engine.cards import Card, Cards
from games.engine.search import Verdict, search
from games.engine.voice import Phrase, phrase
from games.engine.worlds import Holder, highest, worlds
from games.tricks.inference import one_of_each, passed_over, standing_in_suit, voids
from games.tricks.pairs import ALL_POINTS, BEST_JACK, SEATS, PairTable, pair_of, points, points_taken
from games.tricks.play import Play, plays_so_far
from games.tricks.playouts import SUIT, TRUMPS, Playouts, bits_of

# Cards played in playouts for one move at full effort, and what starting a playout costs in the same coin.
WORK = 220_000
OVERHEAD = 6


class Outlook:
    def __init__(self, table: PairTable, seat: int, hand: Cards, legal: Cards) -> None:
        self._table = table
        self._seat = seat
        self._legal = legal
        self._bit = bit = bits_of(table.ranking)
        self._own = sum(bit[card] for card in hand)
        self._unseen = sum(bit.values()) - self._own - sum(bit[play.card] for play in plays_so_far(table))

    def holders(self) -> list[Holder]:
        """What is known of each hand: who has the jack of clubs, and who has failed to follow which suit."""
        table, bit, unseen = self._table, self._bit, self._unseen

        def ruled_out(lead: Play, answer: Play) -> int:
            return passed_over(bit[answer.card], SUIT[bit[lead.card]])

        possible = [
            unseen if table.holder in (seat, None) else unseen & ~bit[BEST_JACK] for seat in range(SEATS)
        ]
        possible[self._seat] = self._own
        played = [play.seat for play in plays_so_far(table)]
        return [
            Holder(len(bit) // SEATS - played.count(seat), possible[seat] & ~lacking)
            for seat, lacking in enumerate(voids(table, SEATS, ruled_out))
        ]

    def possible_hands(self, rng: Random) -> Iterator[tuple[int, ...]]:
        return worlds(self._unseen | self._own, self.holders(), rng)

    def best_card(
        self, playouts: Playouts, worth: Callable[[int], float], rng: Random, effort: float
    ) -> Verdict[Card, int]:
        """With the card points that the seat's pair ended on in each playout. `worth` values those."""
        bit, seat = self._bit, self._seat
        begun = [bit[play.card] for play in self._table.plays]
        leader, banked = (seat - len(begun)) % SEATS, points_taken(self._table, 0)

        def taken(world: tuple[int, ...], card: Card) -> int:
            hands = list(world)
            hands[seat] ^= bit[card]
            even = banked + playouts.play_out(hands, leader, (*begun, bit[card]))
            return ALL_POINTS - even if pair_of(seat) else even

        count = effort * WORK / (SEATS * self._own.bit_count() + OVERHEAD)
        return search(self.choices(), self.possible_hands(rng), taken, worth, count)

    def choices(self) -> list[Card]:
        """The legal cards, weakest first, less those that can do nothing that the one below cannot."""
        bit = self._bit
        live = self._unseen | sum(bit[play.card] for play in self._table.plays)

        def kind_of(card: Card) -> object:
            return standing_in_suit(bit[card], SUIT[bit[card]], live), points([card])

        return one_of_each(sorted(self._legal, key=bit.__getitem__), kind_of)

    def advice(self, verdict: Verdict[Card, int]) -> Phrase:
        if not verdict.outcomes:
            return phrase(
                "advice-only-card" if len(self._legal) == 1 else "advice-any-card", card=verdict.choice
            )
        expected = round(sum(verdict.outcomes) / len(verdict.outcomes))
        return phrase("advice-pairs", card=verdict.choice, reason=self.reason(verdict.choice), count=expected)

    def reason(self, card: Card) -> str:
        """What can truly be said for the card from what the seat knows, as a variant of `advice-pairs`."""
        table, bit, known = self._table, self._bit, self.holders()
        cards = [*(bit[play.card] for play in table.plays), bit[card]]
        led = SUIT[cards[0]]
        best = highest(sum(cards) & (led | TRUMPS))
        rivals = [known[(self._seat + step) % SEATS] for step in (1, 3) if len(table.plays) + step < SEATS]
        safe = not any(rival.possible & (led | TRUMPS) & -best for rival in rivals)
        if best == bit[card] and safe:
            return "sure"
        if not table.plays:
            master = not self._unseen & led & -best
            return (
                "master" if master else "trump" if led == TRUMPS else "other" if points([card]) else "cheap"
            )
        if best == bit[card]:
            return "beat" if best & led else "ruff"
        if len(cards) > 2 and best == cards[-3]:
            return "feed" if points([card]) else "partner"
        if not points([card]):
            return "cheap"
        least = min(points([other]) for other in self._legal)
        return "least" if points([card]) == least else "other"
