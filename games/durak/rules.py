"""Дурак: the deal, whose move it is, what follows a bout, and who is left."""

from dataclasses import replace

from games.durak.moves import judge
from games.durak.table import HAND, Attack, Bout, Match, Public
from games.engine.cards import PACK_36, Cards, deal_out, height, left_of, rank_of, suit_of, without
from games.engine.options import Option
from games.engine.shuffle import Decks
from games.engine.state import Length, Setup, Standings, State, Turn, places_by, put

OPTIONS = (
    Option("transfer", ("off", "on"), "durak-transfer"),
    Option("throw", ("all", "neighbours"), "durak-throw"),
)


def start(setup: Setup, decks: Decks) -> Match:
    deck, seats = decks(0, PACK_36), setup.seats
    hands, stock, bottom = deal_out(deck[: HAND * seats], seats, setup.dealer), deck[HAND * seats :], deck[-1]
    trumps = (card for card in deck[: HAND * seats] if suit_of(card) == suit_of(bottom))
    lowest = min(trumps, key=height, default=None)
    first = next((seat for seat, hand in enumerate(hands) if lowest in hand), left_of(setup.dealer, seats))
    table = Public(
        transfers=setup.options["transfer"] == "on",
        neighbours_only=setup.options["throw"] == "neighbours",
        bottom=bottom,
        opening_trump=lowest,
        counts=(HAND,) * seats,
        stock=len(stock),
        known=tuple(tuple(sorted({lowest or bottom, bottom} & set(hand))) for hand in hands),
        bout=Bout(first, left_of(first, seats), HAND - 1),
    )
    return State(table, hands, stock)


def turn(table: Public) -> Turn:
    """It rests on nothing but the number of cards in a hand, so it never tells who can throw in."""
    bout = table.bout
    if table.over:
        return Turn(None)
    if not bout.attacks:
        return Turn(bout.attacker, pause=1)
    armed = tuple(seat for seat in table.attackers if table.counts[seat])
    if not bout.is_answered:
        return Turn(bout.defender, others=armed)
    first, *rest = table.yet_to_pass
    return Turn(first, others=tuple(seat for seat in armed if seat != first), waited=tuple(rest))


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    bout, card = judge(match.view(seat), move)
    hands = put(match.private, seat, without(match.private[seat], [card] if card else []))
    table = _with_hands(replace(match.public, bout=bout), hands, match.public.known)
    if bout.is_answered and not (bout.room and table.yet_to_pass):
        return _after_bout(State(table, hands, match.hidden))
    return State(table, hands, match.hidden)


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
    attacker = table.still_in(last.defender + last.is_taken)[0]
    defender = table.next_in(attacker)
    return Bout(attacker, defender, min(table.most_attacks, table.counts[defender]))


def places(table: Public) -> tuple[int, ...]:
    went = {seat: order for order, together in enumerate(table.gone_out) for seat in together}
    return places_by(
        [(-count, -went.get(seat, len(table.counts))) for seat, count in enumerate(table.counts)]
    )


def durak_of(table: Public) -> int | None:
    """Nobody in a draw, or before the end."""
    ranked = places(table)
    return ranked.index(len(ranked)) if table.over and len(ranked) in ranked else None


def epaulettes(table: Public) -> list[Attack]:
    """The sixes that the last attack left to the дурак."""
    last = table.last_bout
    if last is None or last.defender != durak_of(table):
        return []
    return [each for each in last.attacks if rank_of(each.card) == "6" and each.answer is None]


def standings(match: Match) -> Standings:
    table, seats = match.public, range(len(match.private))
    durak, hung_by = durak_of(table), [each.seat for each in epaulettes(table)]

    def figures(seat: int) -> dict[str, int]:
        has_escaped = durak is not None and seat != durak
        return {"escapes": int(has_escaped), "durak": int(seat == durak), "epaulettes": hung_by.count(seat)}

    return Standings(
        scores=table.counts,
        places=places(table),
        chips=(0,) * len(seats),
        figures=tuple(map(figures, seats)),
        under_way=table.bouts > 0,
        out=table.out,
        spared=tuple(seat for seat in seats if seat != durak) if table.over else None,
    )


def length(setup: Setup) -> Length:
    return Length(1, 50 + 15 * setup.seats)
