"""Whether a seat can force a win in a two-handed ending, by trying every answer to its best moves.

The memory is a flat list of the positions at which bouts begin: two hands, all else, and what is known.
"""

from games.durak.search.habits import usual_move
from games.durak.search.play import copy, go_on, make, outcome
from games.durak.search.position import LONGEST_LINE, WIN, Ending, Moment
from games.search.layout import above

NO, YES, UNKNOWN = range(3)
SLOT = 4
# What is known of a position, unless it is the era in which it failed.
PROVED, ON_THE_LINE = -1, -2


def prove(ending: Ending, memory: list[int]) -> None:
    """From the first moment of the line, in the middle of a bout. It finds `UNKNOWN` if work runs out.

    Transfers can pass cards round for ever, so coming back to a position is a failure. Other failures
    may rest on that one, and so are tried again for as long as there is something new to go by.
    """
    go_on(ending.terms, ending.line[0])
    options = ending.line[0].options
    while True:
        ending.line[0].options, ending.has_looped, ending.has_learnt = options, 0, 0
        ending.found = _walk(ending, memory, ending.seat)
        ending.era += ending.has_looped
        if ending.found != NO or not (ending.has_looped and ending.has_learnt):
            return


def _walk(ending: Ending, memory: list[int], seat: int) -> int:
    """Depth first. Each moment of the line keeps the options that it has yet to try."""
    depth, found = 0, _enter(ending, memory, seat, 0)
    while found == UNKNOWN or depth:
        if found != UNKNOWN:
            depth -= 1
            now = ending.line[depth]
            if not now.options or (found == YES) == (now.mover == seat):
                _remember(ending, memory, ending.slots[depth], found)
                continue
        if ending.work <= 0 or depth == LONGEST_LINE - 1:
            return UNKNOWN
        _try_next(ending, ending.line[depth], ending.line[depth + 1])
        depth += 1
        found = _enter(ending, memory, seat, depth)
    return found


def _try_next(ending: Ending, now: Moment, after: Moment) -> None:
    move = usual_move(ending.terms, ending.habits, now, now.options)
    now.options ^= move
    ending.work -= 1
    copy(now, after)
    make(ending.terms, after, move)
    if now.is_taken and after.laid:
        # The order of the cards thrown in after «беру» makes no difference.
        after.options &= above(move)


def _enter(ending: Ending, memory: list[int], seat: int, depth: int) -> int:
    now = ending.line[depth]
    ending.slots[depth] = -1
    if not now.options:
        return YES if outcome(ending.terms, now, seat) == WIN else NO
    if now.laid:
        return UNKNOWN
    attack, defence = now.hands[now.attacker], now.hands[now.defender]
    rest = now.shown << 4 | now.most << 1 | (1 if now.attacker == seat else 0)
    mixed = attack % 1000000007 * 48271 + defence % 998244353 * 69621 + rest % 1000003
    slot = mixed % 2147483647 % (len(memory) // SLOT) * SLOT
    known = memory[slot + 3]
    if memory[slot] == attack and memory[slot + 1] == defence and memory[slot + 2] == rest:
        ending.has_looped |= 1 if known == ON_THE_LINE else 0
        if known < 0 or known == ending.era:
            return YES if known == PROVED else NO
    if known != ON_THE_LINE:
        memory[slot], memory[slot + 1], memory[slot + 2], memory[slot + 3] = (
            attack,
            defence,
            rest,
            ON_THE_LINE,
        )
        ending.slots[depth] = slot
    return UNKNOWN


def _remember(ending: Ending, memory: list[int], slot: int, found: int) -> None:
    if slot >= 0:
        memory[slot + 3] = PROVED if found == YES else ending.era
        ending.has_learnt |= 1 if found == YES else 0
