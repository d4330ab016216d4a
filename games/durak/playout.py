"""A game played out in bit masks from the middle of a bout, with everyone playing as `simple` does."""

from games.durak.masks import ALL, BEATERS, BELOW_ACES, PLAIN, SAME_RANK, mask_of
from games.durak.table import HAND, MOST_BOUTS, Bout, Public
from games.search.layout import bits


class Playout:
    __slots__ = (
        "attacker",
        "declined",
        "defender",
        "hands",
        "is_taken",
        "most",
        "on_table",
        "ranks",
        "room",
        "seats",
        "stock",
        "table",
        "unbeaten",
    )

    def __init__(self, table: Public, bout: Bout, hands: list[int], stock: list[int]) -> None:
        """The stock is drawn from its end."""
        self.table, self.hands, self.stock = table, hands, stock
        self.seats = list(table.still_in(0))
        self.most = table.most_attacks
        self.attacker, self.defender = bout.attacker, bout.defender
        self.room, self.is_taken = bout.room, bout.is_taken
        self.on_table = mask_of(bout.cards, table.trump)
        self.unbeaten = mask_of(bout.unbeaten, table.trump)
        self.ranks = sum({SAME_RANK[card] for card in bits(self.on_table)})
        # By seat, the ranks that it has chosen not to throw in.
        self.declined = dict.fromkeys(bout.passed, self.ranks)

    def durak(self) -> int | None:
        """Nobody in a draw."""
        for number in range(self.table.bouts, MOST_BOUTS):
            self._fight(may_transfer=self.table.transfers and number > 0)
            self._clear_and_draw()
            if len(self.seats) < 2:
                break
        return self.seats[0] if len(self.seats) == 1 else None

    def _after(self, seat: int) -> int:
        for other in self.seats:
            if other > seat:
                return other
        return self.seats[0]

    def _pick(self, seat: int, cards: int, may_decline: bool) -> int:
        """Which of the cards the seat plays, or 0 for none: the cheapest."""
        return cards & -cards

    def _lay(self, seat: int, card: int) -> None:
        self.hands[seat] ^= card
        self.on_table |= card
        self.ranks |= SAME_RANK[card]

    def _fight(self, may_transfer: bool) -> None:
        while True:
            while may_transfer and self.unbeaten == self.on_table and not self.is_taken and self._transfer():
                pass
            while self.unbeaten and not self.is_taken:
                self._beat()
            if not (self.room and self._throw_in()):
                return

    def _transfer(self) -> bool:
        cards, receiver = self.hands[self.defender] & self.ranks & PLAIN, self._after(self.defender)
        laid, held = self.on_table.bit_count(), self.hands[receiver].bit_count()
        if not cards or held <= laid or not (card := self._pick(self.defender, cards, True)):
            return False
        self._lay(self.defender, card)
        self.attacker, self.defender = self.defender, receiver
        self.unbeaten, self.room = self.on_table, min(self.most, held) - laid - 1
        return True

    def _beat(self) -> None:
        attack = self.unbeaten & -self.unbeaten
        answers = self.hands[self.defender] & BEATERS[attack]
        if answers and (answer := self._pick(self.defender, answers, True)):
            self._lay(self.defender, answer)
            self.unbeaten ^= attack
        else:
            self.is_taken = True

    def _throw_in(self) -> bool:
        wanted = self.ranks & (BELOW_ACES if self.stock else ALL)
        for seat in self._throwers():
            cards = self.hands[seat] & wanted
            if cards and seat != self.defender and (cards := cards & ~self.declined.get(seat, 0)):
                if card := self._pick(seat, cards, True):
                    self._attack(seat, card)
                    return True
                self.declined[seat] = self.ranks
        return False

    def _throwers(self) -> list[int]:
        return [self.attacker, self._after(self.defender)] if self.table.neighbours_only else self.seats

    def _attack(self, seat: int, card: int) -> None:
        self._lay(seat, card)
        self.unbeaten |= card
        self.room -= 1

    def _clear_and_draw(self) -> None:
        """And lead to the next bout, if there is one."""
        hands, defender = self.hands, self.defender
        if self.is_taken:
            hands[defender] |= self.on_table
        else:
            self.most = HAND
        if self.stock:
            self._draw()
        self.seats = [seat for seat in self.seats if hands[seat]]
        if len(self.seats) > 1:
            self._lead(self._after(defender) if self.is_taken or not hands[defender] else defender)

    def _draw(self) -> None:
        hands, stock, first = self.hands, self.stock, self.seats.index(self.attacker)
        order = self.seats[first:] + self.seats[:first]
        order.remove(self.defender)
        for seat in (*order, self.defender):
            while stock and hands[seat].bit_count() < HAND:
                hands[seat] |= stock.pop()

    def _lead(self, attacker: int) -> None:
        self.attacker, self.defender = attacker, self._after(attacker)
        self.room = min(self.most, self.hands[self.defender].bit_count())
        self.on_table = self.unbeaten = self.ranks = 0
        self.is_taken, self.declined = False, {}
        self._attack(attacker, self._pick(attacker, self.hands[attacker], False))
