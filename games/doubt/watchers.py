"""How likely a group is to be doubted, judging by what the other seats have done so far."""

from games.doubt.rules import Public

# What is assumed of strangers: the odds of a doubt, and as how many claims that counts.
USUAL_ODDS, USUAL_CLAIMS = 0.2, 2
# Players who doubt less than this share of the claims are not even counting their cards.
COUNTING_SHARE = 0.3
# How tempting a claim is to doubt: at the least, more for the largest, and times as much near a hand's end.
ANY_CLAIM, LARGEST_CLAIM, NEARLY_OUT = 0.4, 3.0, 2.5
FEW_CARDS = 2


class Watchers:
    def __init__(self, table: Public, seat: int) -> None:
        self._copies = table.pack.copies
        doubts = [pickup for pickup in table.pickups if pickup.doubter not in (None, seat)]
        passed = [*table.pile[:-1], *(group for pickup in table.pickups for group in pickup.groups[:-1])]
        resisted = sum(self._temptation(group.size) for group in passed)
        self._odds = (len(doubts) + USUAL_ODDS * USUAL_CLAIMS) / (resisted + USUAL_CLAIMS)
        self._counting = min(0.95, (len(doubts) + 1.5) / (COUNTING_SHARE * len(passed) + 1.5))

    def risk(self, size: int, exposure: float, left: int | None = None) -> float:
        """`exposure` is the chance that somebody can count the claim out. `left` cards stay in the hand."""
        odds = self._odds * self._temptation(size)
        if left is not None and left <= FEW_CARDS:
            odds *= NEARLY_OUT
        return 1 - (1 - self._counting * exposure) / (1 + odds)

    def _temptation(self, size: int) -> float:
        return ANY_CLAIM + LARGEST_CLAIM * (size / self._copies) ** 2
