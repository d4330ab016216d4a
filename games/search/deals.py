"""How the cards that a seat cannot see may lie: each way about as often as it explains the play so far.

It is a Markov chain, in which hands exchange cards. Dealing at random until a deal fits would hardly ever
end once several suits have run out.
"""

from games.search.moves import strength_of
from games.search.position import UNSEEN, Position
from games.search.sense import choose, logarithm, surprise_at

# The dice are Park and Miller's generator, whose products fit in 47 bits.
SIDES, MULTIPLIER = 2**31 - 1, 48271
EXCHANGES = 2  # That are offered between one deal and the next.


def below(position: Position, limit: int) -> int:
    position.dice = position.dice * MULTIPLIER % SIDES
    return position.dice * limit >> 31


def weigh_world(position: Position) -> None:
    for holder in range(position.terms.seats + 1):
        position.offer[holder] = position.world[holder]
        position.surprise[holder] = _surprise(position, holder, position.world[holder], SIDES)


def next_world(position: Position) -> None:
    """Move on along the chain, and put the hands into the present moment."""
    for step in range(EXCHANGES if position.hidden_count > 1 else 0):
        _mix_hidden(position)
        if step & 1:
            _pass_round(position, 3 if position.hidden_count > 2 and not below(position, 3) else 2)
        else:
            _draw_again(position, position.hidden[0], position.hidden[1])
        _judge_offer(position)
    terms, now = position.terms, position.line[position.past]
    for seat in range(terms.seats):
        now.hands[seat] = position.world[seat]
        now.strength[seat] = 0 if terms.in_pairs else strength_of(terms, position.world[seat])
    if terms.bids_are_secret:
        _guess_bids(position)


def _mix_hidden(position: Position) -> None:
    """Bring any three of the hidden hands to the front."""
    hidden, count = position.hidden, position.hidden_count
    for place in range(min(count - 1, 3)):
        other = place + below(position, count - place)
        hidden[place], hidden[other] = hidden[other], hidden[place]


def _draw_again(position: Position, one: int, other: int) -> None:
    """Two hands pool the cards that either may hold."""
    world = position.world
    pool = (world[one] | world[other]) & position.possible[one] & position.possible[other]
    moved = world[one] & pool
    wanted, loose = moved.bit_count(), pool.bit_count()
    while wanted:
        card = pool & -pool
        if below(position, loose) < wanted:
            moved ^= card
            wanted -= 1
        pool ^= card
        loose -= 1
    position.offer[one] ^= moved
    position.offer[other] ^= moved


def _pass_round(position: Position, ring: int) -> None:
    """Each hand passes one card on. A likely hand survives that far more often than a new draw."""
    for place in range(ring):
        giver, taker = position.hidden[place], position.hidden[(place + 1) % ring]
        cards = position.world[giver]
        for _ in range(below(position, cards.bit_count())):
            cards &= cards - 1
        position.offer[giver] ^= cards & -cards
        position.offer[taker] ^= cards & -cards


def _judge_offer(position: Position) -> None:
    """By Metropolis's rule: always take likelier hands, and sometimes less likely ones."""
    count = min(position.hidden_count, 3)
    is_taken = _is_offer_possible(position, count) and _is_offer_likely(position, count)
    for place in range(count):
        holder = position.hidden[place]
        if is_taken:
            position.world[holder] = position.offer[holder]
            position.surprise[holder] = position.offer_surprise[holder]
        position.offer[holder] = position.world[holder]
    position.work -= 3


def _is_offer_possible(position: Position, count: int) -> bool:
    barred = 0
    for place in range(count):
        holder = position.hidden[place]
        barred |= position.offer[holder] & ~position.possible[holder]
    return not barred


def _is_offer_likely(position: Position, count: int) -> bool:
    """Most offers are not, so the lot is drawn first, and weighing stops as soon as it is lost."""
    bearable = _patience(position)
    for place in range(count):
        holder = position.hidden[place]
        position.offer_surprise[holder] = position.surprise[holder]
        if position.offer[holder] != position.world[holder]:
            bearable += position.surprise[holder]
    for place in range(count):
        holder = position.hidden[place]
        if position.offer[holder] != position.world[holder]:
            position.offer_surprise[holder] = _surprise(position, holder, position.offer[holder], bearable)
            bearable -= position.offer_surprise[holder]
    return bearable >= 0


def _patience(position: Position) -> int:
    """A surprise that will be borne: each BIT more half as often."""
    return logarithm(SIDES) - logarithm(1 + below(position, SIDES))


def _surprise(position: Position, seat: int, hand: int, most: int) -> int:
    """At all that the seat has done, if these are the cards that it has left; or anything above `most`."""
    terms = position.terms
    if seat == terms.seats or terms.bids_are_secret:
        return 0
    total, strength = 0, 0 if terms.in_pairs else strength_of(terms, hand)
    for number in range(position.past - 1, -1, -1):
        then = position.line[number]
        if then.turn == seat and total <= most:
            hand |= position.cards[number]
            strength += terms.value[position.cards[number].bit_length()]
            then.hands[seat], then.strength[seat] = hand, strength
            total += surprise_at(position, then, position.moves[number])
            position.work -= 1
    return total


def _guess_bids(position: Position) -> None:
    terms, now = position.terms, position.line[position.past]
    for number in range(min(position.past, terms.seats)):
        if position.moves[number] == UNSEEN:
            then = position.line[number]
            seat = then.turn
            then.hands[seat] = position.world[seat] | position.played[seat]
            then.strength[seat] = strength_of(terms, then.hands[seat])
            now.bids[seat] = choose(position, then).bit_length() - 1
