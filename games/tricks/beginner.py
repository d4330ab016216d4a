"""A sensible beginner at a game of two pairs for card points."""

from typing import TypeAlias

from games.engine.cards import Card, Cards
from games.engine.state import View
from games.tricks.pairs import BEST_JACK, SEATS, PairTable, pair_of, points
from games.tricks.play import plays_so_far

# A trick with this many card points is worth one of the two best trumps.
RICH_TRICK = 10

Seen: TypeAlias = View[PairTable, Cards]


def sensible_card(table: PairTable, seat: int, hand: Cards, legal: Cards) -> Card:
    """It draws trumps, cashes sure winners, feeds a partner and saves its best trumps."""
    view = View(seat, table, hand)
    return _follow(view, legal) if table.plays else _lead(view)


def _unseen(view: Seen) -> Cards:
    gone = {*view.own, *(play.card for play in plays_so_far(view.public))}
    return tuple(card for card in view.public.ranking.suits if card not in gone)


def _is_master(view: Seen, card: Card) -> bool:
    """Whether no card of its suit that is still out beats it."""
    order = view.public.ranking
    return not any(
        order.suits[other] == order.suits[card] and order.strengths[other] > order.strengths[card]
        for other in _unseen(view)
    )


def _cheapest(view: Seen, cards: Cards) -> Card:
    order = view.public.ranking
    return min(cards, key=lambda card: points([card]) + order.strengths[card] + 9 * order.is_trump(card))


def _lead(view: Seen) -> Card:
    order = view.public.ranking
    trumps = tuple(filter(order.is_trump, view.own))
    masters = [card for card in view.own if _is_master(view, card)]
    trumps_out = sum(map(order.is_trump, _unseen(view)))
    holder = view.public.holder
    is_ours = BEST_JACK in view.own if holder is None else pair_of(holder) == pair_of(view.seat)
    drawing = is_ours or len(trumps) > trumps_out
    if trumps and trumps_out and drawing:
        if sure := [card for card in trumps if card in masters]:
            return min(sure, key=order.strengths.__getitem__)
        if len(trumps) >= 3:
            return min(trumps, key=lambda card: (points([card]) >= RICH_TRICK, order.strengths[card]))
    if plain := [card for card in masters if not order.is_trump(card)]:
        return max(plain, key=lambda card: points([card]))
    return _cheapest(view, view.own)


def _follow(view: Seen, legal: Cards) -> Card:
    order, plays = view.public.ranking, view.public.plays
    best, lead, last = order.winning(plays), plays[0].card, len(plays) == SEATS - 1
    ruffed = order.is_trump(best.card) and not order.is_trump(lead)
    ours = pair_of(best.seat) == pair_of(view.seat)
    if ours and (last or ruffed or _is_master(view, best.card)):
        return _richest(view, legal)
    beating = [card for card in legal if order.power(card, lead) > order.power(best.card, lead)]
    if points(play.card for play in plays) < RICH_TRICK and len(view.own) > 2:
        best_two = sorted(order.strengths, key=order.strengths.__getitem__)[-2:]
        beating = [card for card in beating if card not in best_two]
    ruffing = not order.is_trump(lead)
    safe = [card for card in beating if last or _is_master(view, card) or (ruffing and order.is_trump(card))]
    if safe:
        return max(safe, key=lambda card: (points([card]) >= RICH_TRICK, -order.strengths[card]))
    cheap = tuple(card for card in beating if points([card]) < RICH_TRICK)
    return _cheapest(view, cheap if cheap and not ours else legal)


def _richest(view: Seen, cards: Cards) -> Card:
    """The card to give a partner's trick: many points, but no trump that could take a trick of its own."""
    order = view.public.ranking
    return max(
        cards,
        key=lambda card: (
            points([card]) - order.is_trump(card) * (3 + order.strengths[card]),
            -order.strengths[card],
        ),
    )
