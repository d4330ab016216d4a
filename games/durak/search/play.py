"""The rules once more, on bits. A card is thrown in only once the last has been answered."""

from games.durak.search.position import (
    DECLINE,
    DRAW,
    LOSS,
    MOST_SEATS,
    PLAIN,
    SHOW_TRUMP,
    TRANSFER_TRUMP,
    TRUMPS,
    WIN,
    Moment,
    Terms,
)
from games.durak.table import HAND, MOST_BOUTS
from games.search.layout import FIRST_SUIT, above, lowest, rank_of


def suit_with(card: int) -> int:
    return FIRST_SUIT << (card.bit_length() - 1 & 3)


def beaters(card: int) -> int:
    higher = suit_with(card) & above(card)
    return higher if card & TRUMPS else higher | TRUMPS


def first_of(seats: int, first: int) -> int:
    """Going clockwise from `first`, which may be one past the last."""
    return lowest(seats & -(1 << first) or seats).bit_length() - 1


def next_rival(terms: Terms, now: Moment, seat: int) -> int:
    return first_of(now.playing & terms.rivals[seat], seat)


def copy(source: Moment, target: Moment) -> None:
    for seat in range(MOST_SEATS):
        target.hands[seat] = source.hands[seat]
    target.stock, target.seen, target.shown = source.stock, source.seen, source.shown
    target.playing, target.bouts, target.most = source.playing, source.bouts, source.most
    target.attacker, target.defender = source.attacker, source.defender
    target.laid, target.unbeaten, target.wanted = source.laid, source.unbeaten, source.wanted
    target.room, target.is_taken, target.passed = source.room, source.is_taken, source.passed
    target.mover, target.options = source.mover, source.options


def make(terms: Terms, now: Moment, move: int) -> None:
    if now.mover != now.defender:
        _attack(now, move)
    elif move == DECLINE:
        now.is_taken, now.passed = 1, 0
    elif move & beaters(lowest(now.unbeaten)):
        _beat(terms, now, move)
    else:
        _transfer(terms, now, move)
    go_on(terms, now)


def _lay(now: Moment, card: int) -> None:
    now.hands[now.mover] ^= card
    now.laid |= card
    now.seen |= card


def _attack(now: Moment, move: int) -> None:
    if move == DECLINE:
        now.passed |= 1 << now.mover
        return
    _lay(now, move)
    now.unbeaten |= move
    now.wanted |= rank_of(move)
    now.room -= 1


def _beat(terms: Terms, now: Moment, card: int) -> None:
    _lay(now, card)
    now.unbeaten ^= lowest(now.unbeaten)
    if terms.throws_in and not card & now.wanted:
        now.wanted |= rank_of(card)
        now.passed = 0


def _transfer(terms: Terms, now: Moment, move: int) -> None:
    card = move & PLAIN or now.wanted & TRUMPS
    if move == SHOW_TRUMP:
        now.shown |= card
        now.seen |= card
    else:
        _lay(now, card)
    now.attacker, now.defender = now.defender, next_rival(terms, now, now.defender)
    now.unbeaten = now.laid
    now.room = min(now.most, now.hands[now.defender].bit_count()) - now.laid.bit_count()


def go_on(terms: Terms, now: Moment) -> None:
    """To whoever has to decide next, through the end of the bout if nobody does."""
    if now.unbeaten and not now.is_taken:
        now.mover, now.options = now.defender, _answers(now) | _transfers(terms, now) | DECLINE
        return
    asked = _throwers(terms, now) & ~now.passed if now.room else 0
    while asked:
        seat = first_of(asked, now.attacker)
        if now.hands[seat] & now.wanted:
            now.mover, now.options = seat, now.hands[seat] & now.wanted | DECLINE
            return
        asked ^= 1 << seat
    _end_bout(terms, now)


def _answers(now: Moment) -> int:
    """None if some card cannot be beaten: beating the others first would only invite more."""
    hand, rest = now.hands[now.defender], now.unbeaten
    while rest:
        if not hand & beaters(lowest(rest)):
            return 0
        rest ^= lowest(rest)
    return hand & beaters(lowest(now.unbeaten))


def _transfers(terms: Terms, now: Moment) -> int:
    cards = now.hands[now.defender] & now.wanted
    if not (terms.transfers and cards and now.bouts and now.laid == now.unbeaten):
        return 0
    spare = now.hands[next_rival(terms, now, now.defender)].bit_count() - now.laid.bit_count()
    shows = SHOW_TRUMP if terms.shows and spare >= 0 and cards & TRUMPS & ~now.shown else 0
    if spare <= 0:
        return shows
    return shows | cards & PLAIN | (TRANSFER_TRUMP if cards & TRUMPS else 0)


def _throwers(terms: Terms, now: Moment) -> int:
    if not terms.throws_in:
        return 1 << now.attacker
    if terms.neighbours_only:
        return 1 << now.attacker | 1 << next_rival(terms, now, now.defender)
    return now.playing & terms.rivals[now.defender]


def _end_bout(terms: Terms, now: Moment) -> None:
    if now.is_taken:
        now.hands[now.defender] |= now.laid
    else:
        now.most = HAND
    waiting = now.playing ^ 1 << now.defender
    while waiting:
        seat = first_of(waiting, now.attacker)
        _draw(terms, now, seat)
        waiting ^= 1 << seat
    _draw(terms, now, now.defender)
    now.bouts += 1
    now.laid = now.unbeaten = now.wanted = now.passed = now.options = 0
    if now.playing and now.playing & terms.rivals[first_of(now.playing, 0)] and now.bouts < MOST_BOUTS:
        _next_bout(terms, now)


def _draw(terms: Terms, now: Moment, seat: int) -> None:
    while now.stock and now.hands[seat].bit_count() < HAND:
        now.stock -= 1
        now.hands[seat] |= terms.stock[now.stock]
    if not now.hands[seat]:
        now.playing ^= 1 << seat


def _next_bout(terms: Terms, now: Moment) -> None:
    own_side = now.playing & ~terms.rivals[now.defender]
    is_next_rival = now.is_taken or not own_side
    now.attacker = next_rival(terms, now, now.defender) if is_next_rival else first_of(own_side, now.defender)
    now.defender = next_rival(terms, now, now.attacker)
    now.room, now.is_taken = min(now.most, now.hands[now.defender].bit_count()), 0
    now.mover, now.options = now.attacker, now.hands[now.attacker]


def outcome(terms: Terms, end: Moment, seat: int) -> int:
    """The side with most cards loses, unless another has as many."""
    most, losers, is_shared = 0, 0, True
    for each in range(terms.seats):
        held = 0
        for other in range(terms.seats):
            held += 0 if terms.rivals[each] >> other & 1 else end.hands[other].bit_count()
        if held > most:
            most, losers, is_shared = held, ~terms.rivals[each], False
        elif held == most and not losers >> each & 1:
            is_shared = True
    return DRAW if is_shared else LOSS if losers >> seat & 1 else WIN
