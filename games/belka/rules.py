"""Белка: two pairs, eleven trumps, and eyes to open."""

from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from games.engine.cards import PACK_36, Cards, Suit, deal_out, left_of, rank_of, without
from games.engine.options import Option
from games.engine.premove import PreMove
from games.engine.shuffle import Decks
from games.engine.state import Length, Setup, Standings, State, Turn, View, places_by, put
from games.engine.voice import Refusal
from games.tricks.pairs import ALL_POINTS, BEST_JACK, JACKS_UPWARD, SEATS, Ranking, pair_of, points_taken
from games.tricks.play import Play, Trick, rounds_so_far, turn_in_play, with_play
from games.tricks.premoves import cards_of_pairs

PACK: Cards = tuple(card for card in PACK_36 if rank_of(card) != "6")
TRICKS = 8
OWN_SUITS = "chsd"  # Clockwise from the first holder of the jack of clubs.
OPTIONS = (
    Option("target", ("12", "6"), "belka-target"),
    Option("spas", ("30", "31"), "belka-spas"),
    Option("aces", ("free", "held"), "belka-aces"),
)


@cache
def ranking(trump: Suit) -> Ranking:
    return Ranking.of(PACK, trump, "789QKTA", JACKS_UPWARD)


@dataclass(frozen=True, slots=True)
class Result:
    """A finished deal."""

    trump: Suit
    winners: int | None  # A pair; none for яйца.
    taken: int  # Their card points.
    eyes: int
    golaya: bool = False


@dataclass(frozen=True, slots=True)
class Public:
    target: int
    spas: int
    holds_aces: bool
    dealer: int
    # In the first deal neither is known until the jack of clubs has been played.
    holder: int | None = None
    first_holder: int | None = None
    results: tuple[Result, ...] = ()
    tricks: tuple[Trick, ...] = ()
    plays: tuple[Play, ...] = ()
    last_trick: Trick | None = None

    @property
    def trump(self) -> Suit:
        return self.suit_of(self.holder) or "c"

    @property
    def ranking(self) -> Ranking:
        return ranking(self.trump)

    @property
    def over(self) -> bool:
        return bool(self.results) and (self.results[-1].golaya or max(map(self.eyes, (0, 1))) >= self.target)

    @property
    def is_after_eggs(self) -> bool:
        return bool(self.results) and self.results[-1].winners is None

    def suit_of(self, seat: int | None) -> Suit | None:
        return None if seat is None or self.first_holder is None else OWN_SUITS[seat - self.first_holder]

    def eyes(self, pair: int) -> int:
        return sum(result.eyes for result in self.results if result.winners == pair)

    def taken(self, pair: int) -> int:
        return points_taken(self, pair)

    def eyes_for(self, pair: int, taken: int) -> int:
        """What the pair opens by winning this deal with so many card points."""
        if self.is_after_eggs or not self.results:
            return 4 if self.results else 2
        return 1 + (ALL_POINTS - taken < self.spas) + (pair_of(self.holder or 0) != pair)


Match: TypeAlias = State[Public, Cards, None]
Seen: TypeAlias = View[Public, Cards]


def start(setup: Setup, decks: Decks) -> Match:
    options = setup.options
    table = Public(int(options["target"]), int(options["spas"]), options["aces"] == "held", setup.dealer)
    return State(table, deal_out(decks(0, PACK), SEATS, table.dealer), None)


def _next_deal(table: Public, decks: Decks) -> Match:
    dealer = left_of(table.dealer, SEATS)
    hands = deal_out(decks(len(table.results), PACK), SEATS, dealer)
    holder = next(seat for seat, hand in enumerate(hands) if BEST_JACK in hand)
    return State(replace(table, dealer=dealer, holder=holder, tricks=()), hands, None)


def turn(table: Public) -> Turn:
    if table.over:
        return Turn(None)
    return turn_in_play(table, SEATS) or Turn(left_of(table.dealer, SEATS), pause=4 if table.results else 1)


def legal_cards(view: Seen) -> Cards:
    table, order = view.public, view.public.ranking
    following = order.legal(view.own, table.plays)
    if not (table.holds_aces and table.plays):
        return following
    opened = {table.trump, *(order.suits[plays[0].card] for plays in rounds_so_far(table))}
    return (
        tuple(card for card in following if rank_of(card) != "A" or order.suits[card] in opened) or following
    )


def premoves(view: Seen) -> list[PreMove]:
    return cards_of_pairs(view, turn(view.public).seat, legal_cards)


def forced(view: Seen) -> str | None:
    return f"play {view.own[0]}" if len(view.own) == 1 else None


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    table = match.public
    card = table.ranking.card_played(move, match.private[seat], table.plays)
    if card not in legal_cards(match.view(seat)):
        raise Refusal("belka-ace-is-held", card=card)
    if card == BEST_JACK and table.first_holder is None:
        table = replace(table, holder=seat, first_holder=seat)
    table = with_play(table, Play(seat, card), SEATS, table.ranking.winning)
    is_deal_over = len(table.tricks) == TRICKS
    if is_deal_over:
        table = replace(table, results=(*table.results, _result(table)))
    if is_deal_over and not table.over:
        return _next_deal(table, decks)
    return State(table, put(match.private, seat, without(match.private[seat], [card])), None)


def _result(table: Public) -> Result:
    winners = max((0, 1), key=table.taken)
    taken = table.taken(winners)
    if all(pair_of(trick.winner) == winners for trick in table.tricks):
        return Result(table.trump, winners, taken, 0, golaya=True)
    if 2 * taken == ALL_POINTS:
        return Result(table.trump, None, taken, 0)
    return Result(table.trump, winners, taken, table.eyes_for(winners, taken))


def standings(match: Match) -> Standings:
    table = match.public
    swept = next((result.winners for result in table.results if result.golaya), None)
    merits = [(int(pair_of(seat) == swept), table.eyes(pair_of(seat))) for seat in range(SEATS)]
    return Standings(
        scores=tuple(eyes for _, eyes in merits),
        places=tuple(min(place, 2) for place in places_by(merits)),
        chips=(0,) * SEATS,
        figures=tuple({"golaya": given} for given, _ in merits),
        under_way=bool(table.results),
        won_by="" if swept is None else "belka-won-by-golaya",
    )


def length(setup: Setup) -> Length:
    deals = round(int(setup.options["target"]) * 0.85)
    return Length(deals, deals * SEATS * TRICKS)
