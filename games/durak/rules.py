"""Дурак: the deal, whose move it is, and what follows a bout or a deal."""

from dataclasses import replace

from games.durak.moves import judge
from games.durak.results import duraks, outcomes, standings_of
from games.durak.table import HAND, Bout, Match, Public, Series
from games.engine.cards import Card, Cards, clockwise, deal_out, height, left_of, suit_of, without
from games.engine.shuffle import Decks
from games.engine.state import Length, Setup, Standings, State, Turn, put

# How far to the left of the дурак, who deals, the first attacker sits.
_LEADS = {"under": -1, "from": 1}


def start(setup: Setup, decks: Decks) -> Match:
    options = setup.options
    undealt = Public(
        transfers=options["transfer"] != "off",
        neighbours_only=options["throw"] == "neighbours",
        bottom="",
        opening_trump=None,
        counts=(0,) * setup.seats,
        stock=0,
        known=(),
        bout=Bout(0, 0, 0),
        shows=options["transfer"] == "show",
        throws_in=options["throw"] != "none",
        first_limit=int(options["first"]),
        pack_size=int(options["deck"]),
        teams=options["teams"] == "on",
        series=Series(int(options["deals"]), options["lead"], setup.dealer),
    )
    return _dealt(undealt, decks)


def _dealt(table: Public, decks: Decks, first: int | None = None) -> Match:
    """A fresh deal by the table's rules. Unless the first attacker is given, the lowest trump decides."""
    seats, dealer = len(table.seats), table.series.dealer
    deck = decks(len(table.series.past), table.pack)
    dealt, stock, bottom = deck[: HAND * seats], deck[HAND * seats :], deck[-1]
    hands, lowest = deal_out(dealt, seats, dealer), None
    if first is None:
        lowest = min((card for card in dealt if suit_of(card) == suit_of(bottom)), key=height, default=None)
        first = next((seat for seat, hand in enumerate(hands) if lowest in hand), left_of(dealer, seats))
    table = replace(
        table,
        bottom=bottom,
        opening_trump=lowest,
        counts=(HAND,) * seats,
        stock=len(stock),
        known=tuple(tuple(sorted({lowest or bottom, bottom} & set(hand))) for hand in hands),
        bout=Bout(first, left_of(first, seats), table.first_limit),
        bouts=0,
        last_bout=None,
        beaten_off=(),
        gone_out=(),
        shown=(),
    )
    return State(table, hands, stock)


def _next_deal(table: Public, decks: Decks) -> Match:
    series, seats, losers = table.series, len(table.seats), duraks(table)
    dealer, first = left_of(series.dealer, seats), None
    if losers:
        dealer = max(
            (seat for seat in clockwise(dealer, seats) if seat in losers), key=table.counts.__getitem__
        )
        first = (dealer + _LEADS[series.lead]) % seats if series.lead in _LEADS else None
    return _dealt(replace(table, series=replace(series, dealer=dealer, past=outcomes(table))), decks, first)


def turn(table: Public) -> Turn:
    """It rests on nothing but the number of cards in a hand, so it never tells who can throw in."""
    bout = table.bout
    if table.over:
        return Turn(None)
    if not bout.attacks:
        return Turn(bout.attacker, pause=3 if table.series.past and not table.bouts else 1)
    armed = tuple(seat for seat in table.attackers if table.counts[seat])
    if not bout.is_answered:
        return Turn(bout.defender, others=armed)
    first, *rest = table.yet_to_pass
    return Turn(first, others=tuple(seat for seat in armed if seat != first), waited=tuple(rest))


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    bout, card = judge(match.view(seat), move)
    hands = put(match.private, seat, without(match.private[seat], [card] if card else []))
    table = _with_hands(replace(match.public, bout=bout), hands, match.public.known)
    if bout.shown and bout.shown not in table.shown:
        table = _with_shown(table, seat, bout.shown)
    match = State(table, hands, match.hidden)
    if not bout.is_answered or (bout.room and table.yet_to_pass):
        return match
    match = _after_bout(match)
    return _next_deal(match.public, decks) if match.public.over and not table.series.is_last else match


def _with_shown(table: Public, seat: int, card: Card) -> Public:
    known = tuple(dict.fromkeys((*table.known[seat], card)))
    return replace(table, shown=(*table.shown, card), known=put(table.known, seat, known))


def _with_hands(table: Public, hands: tuple[Cards, ...], known: tuple[Cards, ...]) -> Public:
    still_held = (
        tuple(card for card in seen if card in hand) for seen, hand in zip(known, hands, strict=True)
    )
    return replace(table, counts=tuple(map(len, hands)), known=tuple(still_held))


def _after_bout(match: Match) -> Match:
    table, bout = match.public, match.public.bout
    hands, stock = _drawn(_cleared(match), match.hidden, table)
    seen = tuple((*cards, *bout.cards, table.bottom) for cards in table.known)
    done = tuple(seat for seat in table.still_in(0) if not hands[seat])
    table = replace(
        _with_hands(table, hands, tuple(tuple(dict.fromkeys(cards)) for cards in seen)),
        stock=len(stock),
        bouts=table.bouts + 1,
        last_bout=bout,
        beaten_off=table.beaten_off + (() if bout.is_taken else bout.cards),
        gone_out=(*table.gone_out, done) if done else table.gone_out,
    )
    return State(replace(table, bout=_next_bout(table, bout)), hands, stock)


def _cleared(match: Match) -> tuple[Cards, ...]:
    bout, hands = match.public.bout, match.private
    return put(hands, bout.defender, hands[bout.defender] + bout.cards) if bout.is_taken else hands


def _drawn(hands: tuple[Cards, ...], stock: Cards, table: Public) -> tuple[tuple[Cards, ...], Cards]:
    bout = table.bout
    for seat in sorted(table.still_in(bout.attacker), key=lambda seat: seat == bout.defender):
        short = max(0, HAND - len(hands[seat]))
        hands, stock = put(hands, seat, hands[seat] + stock[:short]), stock[short:]
    return hands, stock


def _next_bout(table: Public, last: Bout) -> Bout:
    if table.over:
        return Bout(last.attacker, last.defender, 0)
    attacker = table.next_rival(last.defender) if last.is_taken else _heir(table, last.defender)
    defender = table.next_rival(attacker)
    return Bout(attacker, defender, min(table.most_attacks, table.counts[defender]))


def _heir(table: Public, defender: int) -> int:
    """After a defence the defender leads, or if out the next player, or in teams the next partner."""
    return next(seat for seat in table.still_in(defender) if not table.teams or seat % 2 == defender % 2)


def standings(match: Match) -> Standings:
    return standings_of(match.public)


def length(setup: Setup) -> Length:
    deals, cards = int(setup.options["deals"]), int(setup.options["deck"])
    return Length(deals, deals * (50 + 15 * setup.seats) * cards // 36)
