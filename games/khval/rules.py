"""Хвал: two pairs, twelve trumps, and 61 of 120 card points to take."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from games.engine.cards import PACK_36, Cards, Suit, deal_out, without
from games.engine.options import Option
from games.engine.premove import PreMove
from games.engine.shuffle import Decks
from games.engine.state import Length, Setup, Standings, State, Turn, View, places_by, put
from games.khval.ranking import KHVAL, Ranking, ranking
from games.tricks.pairs import ALL_POINTS, SEATS, pair_of, partner_of, points_taken
from games.tricks.play import Play, Trick, turn_in_play, with_play
from games.tricks.premoves import cards_of_pairs

TRICKS = 9
LARGE_WIN = 90  # From so many card points a deal brings one game point more.
OPTIONS = (Option("target", ("12", "6"), "khval-target"), Option("ten", ("low", "high"), "khval-ten"))


@dataclass(frozen=True, slots=True)
class Result:
    """A finished deal."""

    holder: int
    trump: Suit
    taken: int  # Card points of the pair with the хвал.
    winners: int  # A pair.
    gain: int  # Game points; none for a люся.
    rout: bool  # The losers took no trick.

    @property
    def lusya(self) -> bool:
        return self.taken in (0, ALL_POINTS)


@dataclass(frozen=True, slots=True)
class Public:
    target: int
    ten_high: bool
    suits: tuple[Suit | None, ...]  # Each seat's personal suit, once its pair has held the хвал.
    holder: int
    trump: Suit
    results: tuple[Result, ...] = ()
    tricks: tuple[Trick, ...] = ()
    plays: tuple[Play, ...] = ()
    last_trick: Trick | None = None

    @property
    def ranking(self) -> Ranking:
        return ranking(self.trump, self.ten_high)

    @property
    def over(self) -> bool:
        return bool(self.results) and (self.results[-1].lusya or max(map(self.score, (0, 1))) >= self.target)

    def score(self, pair: int) -> int:
        return sum(result.gain for result in self.results if result.winners == pair)

    def taken(self, pair: int) -> int:
        return points_taken(self, pair)


Match: TypeAlias = State[Public, Cards, None]
Seen: TypeAlias = View[Public, Cards]


def start(setup: Setup, decks: Decks) -> Match:
    before = Public(
        target=int(setup.options["target"]),
        ten_high=setup.options["ten"] == "high",
        suits=(None,) * SEATS,
        holder=setup.dealer,
        trump="c",
    )
    return _deal(before, decks)


def _deal(table: Public, decks: Decks) -> Match:
    # Whoever held the хвал deals the next hand.
    hands = deal_out(decks(len(table.results), PACK_36), SEATS, table.holder)
    holder = next(seat for seat, hand in enumerate(hands) if KHVAL in hand)
    suits, trump = table.suits, table.suits[holder]
    if trump is None:
        trump, partners = ("h", "d") if any(suits) else ("c", "s")
        suits = put(put(suits, holder, trump), partner_of(holder), partners)
    return State(replace(table, suits=suits, holder=holder, trump=trump, tricks=()), hands, None)


def turn(table: Public) -> Turn:
    if table.over:
        return Turn(None)
    return turn_in_play(table, SEATS) or Turn(table.holder, pause=4 if table.results else 1)


def legal_cards(view: Seen) -> Cards:
    return view.public.ranking.legal(view.own, view.public.plays)


def premoves(view: Seen) -> list[PreMove]:
    return cards_of_pairs(view, turn(view.public).seat, legal_cards)


def forced(view: Seen) -> str | None:
    return f"play {view.own[0]}" if len(view.own) == 1 else None


def points_needed(table: Public, pair: int) -> int:
    """To win the deal. Half of the card points is enough against the хвал."""
    return ALL_POINTS // 2 + (pair == pair_of(table.holder))


def has_lost_deal(table: Public, pair: int) -> bool:
    """Even if it takes every trick that is left."""
    return table.taken(1 - pair) >= points_needed(table, 1 - pair)


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    card = match.public.ranking.card_played(move, match.private[seat], match.public.plays)
    hands = put(match.private, seat, without(match.private[seat], [card]))
    table = with_play(match.public, Play(seat, card), SEATS, match.public.ranking.winning)
    if len(table.tricks) < TRICKS:
        return State(table, hands, None)
    table = replace(table, results=(*table.results, _result(table)))
    return State(table, hands, None) if table.over else _deal(table, decks)


def game_points(taken: int) -> int:
    """What a deal without a люся brings the pair with the хвал; if negative, it brings the other pair."""
    if taken >= 61:
        return 2 if taken >= LARGE_WIN else 1
    return -2 if ALL_POINTS - taken < LARGE_WIN else -3


def _result(table: Public) -> Result:
    holders = pair_of(table.holder)
    taken = table.taken(holders)
    gain = game_points(taken)
    winners = holders if gain > 0 else 1 - holders
    rout = all(pair_of(trick.winner) == winners for trick in table.tricks)
    result = Result(table.holder, table.trump, taken, winners, abs(gain), rout)
    return replace(result, gain=0) if result.lusya else result


def standings(match: Match) -> Standings:
    table = match.public
    scores = tuple(table.score(pair_of(seat)) for seat in range(SEATS))
    lusya = [
        sum(result.lusya and result.winners == pair_of(seat) for result in table.results)
        for seat in range(SEATS)
    ]
    return Standings(
        scores=scores,
        places=tuple(min(place, 2) for place in places_by(list(zip(lusya, scores, strict=True)))),
        chips=(0,) * SEATS,
        figures=tuple({"lusya": given} for given in lusya),
        under_way=bool(table.results),
        won_by="khval-won-by-lusya" if any(lusya) else "",
    )


def length(setup: Setup) -> Length:
    # Evenly matched computer players take 5.4 deals to reach 6, and 10.9 to reach 12.
    deals = round(int(setup.options["target"]) * 0.9)
    return Length(deals, deals * SEATS * TRICKS)
