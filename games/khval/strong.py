"""The strong player of Хвал, and its advice."""

from collections.abc import Iterator
from functools import cache
from random import Random

from games.engine.cards import Card
from games.engine.search import Verdict, search
from games.engine.voice import Phrase, phrase
from games.engine.worlds import Holder, highest, worlds
from games.khval.model import PACK, SUIT, TRUMPS, model, numbering
from games.khval.ranking import ALL_POINTS, KHVAL, points
from games.khval.rules import SEATS, TRICKS, Seen, game_points, legal_cards, pair_of
from games.tricks.inference import one_of_each, passed_over, standing_in_suit, voids
from games.tricks.play import Play, plays_so_far

# Cards played in playouts for one move at full effort, and what starting a playout costs in the same coin.
WORK = 220_000
OVERHEAD = 6

# How often a deal between equal pairs brings one of them so many game points.
GAINS = {1: 0.2, 2: 0.275, 3: 0.025}

# A card point's worth as a chance of winning the game. Playouts err, so a margin is worth having.
MARGIN = 0.004


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {_think(view, rng, effort).choice}"


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    verdict = _think(view, rng, effort)
    if not verdict.outcomes:
        return phrase(
            "advice-only-card" if len(legal_cards(view)) == 1 else "advice-any-card", card=verdict.choice
        )
    expected = round(sum(verdict.outcomes) / len(verdict.outcomes))
    return phrase("advice-khval", card=verdict.choice, reason=_reason(view, verdict.choice), count=expected)


def _think(view: Seen, rng: Random, effort: float) -> Verdict[Card, int]:
    """The best card, with the card points that the seat's pair ended on in each playout."""
    table, ours = view.public, pair_of(view.seat)
    bit, play_out = numbering(table.trump, table.ten_high), model(table.ten_high).play_out
    begun = [bit[play.card] for play in table.plays]
    leader, banked = (view.seat - len(begun)) % SEATS, table.taken(0)

    def taken(world: tuple[int, ...], card: Card) -> int:
        hands = list(world)
        hands[view.seat] ^= bit[card]
        even = banked + play_out(hands, leader, (*begun, bit[card]))
        return ALL_POINTS - even if ours else even

    needs = table.target - table.score(ours), table.target - table.score(1 - ours)
    worth = _worths(pair_of(table.holder) == ours, *needs)
    playouts = effort * WORK / (SEATS * len(view.own) + OVERHEAD)
    return search(_choices(view), possible_hands(view, rng), taken, worth.__getitem__, playouts)


def _unseen(view: Seen) -> int:
    table = view.public
    bit = numbering(table.trump, table.ten_high)
    gone = [*view.own, *(play.card for play in plays_so_far(table))]
    return PACK ^ sum(bit[card] for card in gone)


def holders(view: Seen) -> list[Holder]:
    """What the seat knows of each hand: who has the хвал, and who has failed to follow which suit."""
    table, unseen = view.public, _unseen(view)
    bit = numbering(table.trump, table.ten_high)

    def ruled_out(lead: Play, answer: Play) -> int:
        return passed_over(bit[answer.card], SUIT[bit[lead.card]])

    possible = [unseen if seat == table.holder else unseen & ~bit[KHVAL] for seat in range(SEATS)]
    possible[view.seat] = sum(bit[card] for card in view.own)
    played = [play.seat for play in plays_so_far(table)]
    return [
        Holder(TRICKS - played.count(seat), possible[seat] & ~lacking)
        for seat, lacking in enumerate(voids(table, SEATS, ruled_out))
    ]


def possible_hands(view: Seen, rng: Random) -> Iterator[tuple[int, ...]]:
    known = holders(view)
    return worlds(_unseen(view) | known[view.seat].possible, known, rng)


def _choices(view: Seen) -> list[Card]:
    """The legal cards, weakest first, less those that can do nothing that the one below cannot."""
    table = view.public
    bit = numbering(table.trump, table.ten_high)
    live = _unseen(view) | sum(bit[play.card] for play in table.plays)

    def kind_of(card: Card) -> object:
        return standing_in_suit(bit[card], SUIT[bit[card]], live), points([card])

    return one_of_each(sorted(legal_cards(view), key=bit.__getitem__), kind_of)


@cache
def _chance(we_need: int, they_need: int) -> float:
    """How likely we are to win the game from an equal pair."""
    if min(we_need, they_need) <= 0:
        return float(we_need <= 0)
    return sum(
        share * (_chance(we_need - gain, they_need) + _chance(we_need, they_need - gain))
        for gain, share in GAINS.items()
    )


@cache
def _worths(holding: bool, we_need: int, they_need: int) -> tuple[float, ...]:
    """What it is worth to end the deal on each number of card points."""

    def chance(taken: int) -> float:
        if taken in (0, ALL_POINTS):
            return taken / ALL_POINTS
        gain = game_points(taken) if holding else -game_points(ALL_POINTS - taken)
        return _chance(we_need - max(gain, 0), they_need + min(gain, 0))

    return tuple(chance(taken) + MARGIN * taken for taken in range(ALL_POINTS + 1))


def _reason(view: Seen, card: Card) -> str:
    """What can truly be said for the card from what the seat knows, as a variant of `advice-khval`."""
    table, known = view.public, holders(view)
    bit = numbering(table.trump, table.ten_high)
    cards = [*(bit[play.card] for play in table.plays), bit[card]]
    led = SUIT[cards[0]]
    best = highest(sum(cards) & (led | TRUMPS))
    rivals = [known[(view.seat + step) % SEATS] for step in (1, 3) if len(table.plays) + step < SEATS]
    safe = not any(rival.possible & (led | TRUMPS) & -best for rival in rivals)
    if best == bit[card] and safe:
        return "sure"
    if not table.plays:
        master = not _unseen(view) & led & -best
        return "master" if master else "trump" if led == TRUMPS else "other" if points([card]) else "cheap"
    if best == bit[card]:
        return "beat" if best & led else "ruff"
    if len(cards) > 2 and best == cards[-3]:
        return "feed" if points([card]) else "partner"
    if not points([card]):
        return "cheap"
    least = min(points([other]) for other in legal_cards(view))
    return "least" if points([card]) == least else "other"
