"""Self-play under Numba: which way each weight should move for the imagined players to do better.

At a random moment of a random deal every candidate move is played out with the same cards. A move that did
better than the player expected pulls its weights up.
"""

import numba
import numpy

from bot.workers.compiler import twins
from games.search import deals, moves, sense, trials, worth
from games.search.weights import BIT

below, begin, copy, candidates, make, strength_of, survey, reasons, play_out, points_of = (
    twins()[function]
    for function in (
        deals.below,
        moves.begin,
        moves.copy,
        sense.candidates,
        moves.make,
        moves.strength_of,
        sense.survey,
        sense.reasons,
        trials.play_out,
        worth.points_of,
    )
)


@numba.njit
def deal(position, now):
    terms = position.terms
    begin(terms, now, 0)
    loose = terms.pack
    for seat in range(terms.seats):
        hand = 0
        for _ in range(terms.size):
            cards = loose
            for _ in range(below(position, loose.bit_count())):
                cards &= cards - 1
            hand |= cards & -cards
            loose ^= cards & -cards
        now.hands[seat], now.strength[seat] = hand, strength_of(terms, hand)
        if hand & terms.known_trump:
            terms.known_holder = seat
    if terms.in_pairs and terms.size == 9:
        now.turn = terms.known_holder


@numba.njit
def weigh(position, now, options, chances):
    """Fills in the moves with the chance of each, and gives their number."""
    left, count = candidates(position.terms, now), 0
    survey(position, now)
    while left:
        options[count] = left & -left
        left &= left - 1
        chances[count] = sum(reasons(position, now, options[count]))
        count += 1
    top, total = chances[:count].max(), 0.0
    for each in range(count):
        chances[each] = 2.0 ** ((chances[each] - top) / BIT)
        total += chances[each]
    for each in range(count):
        chances[each] /= total
    return count


@numba.njit
def reward(position, end, seat):
    """In tenths of what is at stake in a deal, roughly."""
    terms = position.terms
    if terms.in_pairs:
        taken = end.taken[seat] + end.taken[seat ^ 2]
        return taken / 2 + 5 * ((taken > 60) - (taken < 60)) + 2 * ((taken >= 90) - (taken <= 30))
    others = -points_of(position, end, seat)
    for rival in range(terms.seats):
        others += points_of(position, end, rival)
    return (points_of(position, end, seat) - others / (terms.seats - 1)) / (1 if terms.shortfall_costs else 5)


@numba.njit
def study(position, places, gradient, count, warmth):
    """`places` is the position with each weight's place in `gradient` for its value."""
    terms, now, after = position.terms, position.line[0], position.line[1]
    options, chances, rewards = numpy.zeros(64, numpy.int64), numpy.zeros(64), numpy.zeros(64)
    for _ in range(count):
        deal(position, now)
        places.terms.known_holder = terms.known_holder
        while now.left:
            choices = weigh(position, now, options, chances)
            if choices > 1 and (now.bidders or below(position, 3) == 0):
                expected = 0.0
                for each in range(choices):
                    rewards[each] = 0
                    if chances[each] > 0.002:
                        copy(terms, now, after)
                        make(terms, after, options[each])
                        play_out(position, after)
                        gain = reward(position, after, now.turn)
                        rewards[each] = gain - warmth * numpy.log(chances[each])
                    else:
                        chances[each] = 0
                    expected += chances[each] * rewards[each]
                expected /= chances[:choices].sum()
                for each in range(choices):
                    for place in reasons(places, now, options[each]):
                        if place > 0:
                            gradient[place] += chances[each] * (rewards[each] - expected)
            lot, chosen = below(position, 1 << 20) / (1 << 20) * chances[:choices].sum(), 0
            while chosen < choices - 1 and lot >= chances[chosen]:
                lot -= chances[chosen]
                chosen += 1
            make(terms, now, options[chosen])
