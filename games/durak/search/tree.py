"""A search over imagined deals, with one tree of moves for them all.

The tree is a flat list. A node is the place of the first of its fields, and 0 stands for none.
"""

from math import sqrt

from games.durak.search.habits import usual_move
from games.durak.search.play import copy, go_on, make, outcome
from games.durak.search.position import LONGEST_LINE, Position
from games.search.layout import lowest

# A move is on offer only in some deals. `OFFERS` counts those, and `USUAL` adds up how they ended.
MOVE, CHILD, SIBLING, VISITS, TOTAL, OFFERS, USUAL, NODE = range(8)
SIDES = 2**31 - 1
# What a move that has seldom been tried gets on trust, and what the usual one gets besides.
CURIOSITY, CUSTOM = 0.35, 2.5


def explore(position: Position, tree: list[int]) -> None:
    """Add the position's number of deals to its root."""
    root = position.root
    for number in range(1, position.deals + 1):
        position.dice = (position.seed + number * number * 7919) % (SIDES - 1) + 1
        position.work += 1
        _deal(position)
        depth = _descend(position, tree, root)
        _play_out(position)
        tree[root + VISITS] += 1
        tree[root + TOTAL] += outcome(position.terms, position.now, position.seat)
        for step in range(depth):
            _learn(position, tree, step)


def roll(position: Position, below: int) -> int:
    position.dice = position.dice * 48271 % SIDES
    return position.dice * below >> 31


def _deal(position: Position) -> None:
    terms, now, count = position.terms, position.now, position.unseen_count
    copy(position.start, now)
    # The unseen cards are shuffled on to the bottom card, and the hands take theirs from the top.
    for at in range(count):
        other = roll(position, at + 1)
        terms.stock[at + 1] = terms.stock[other + 1]
        terms.stock[other + 1] = position.unseen[at]
    for seat in range(terms.seats):
        for _ in range(position.lacking[seat]):
            now.hands[seat] |= terms.stock[count]
            count -= 1
    go_on(terms, now)


def _descend(position: Position, tree: list[int], root: int) -> int:
    """Through the nodes that have been visited enough to choose for themselves. Gives how many."""
    now, node, depth = position.now, root, 0
    while now.options and depth < LONGEST_LINE - 1 and tree[node + VISITS] >= position.ripe:
        move = now.options
        if move & move - 1:
            if position.nodes + NODE * move.bit_count() > len(tree):
                break
            position.path[depth], position.offers[depth], position.movers[depth] = node, move, now.mover
            _grow(position, tree, node)
            node = _most_promising(position, tree, node)
            move = tree[node + MOVE]
            depth += 1
            position.path[depth] = node
        make(position.terms, now, move)
        position.work += 2
    return depth


def _grow(position: Position, tree: list[int], node: int) -> None:
    """Give the node a child for each of this deal's options that has none."""
    missing, child = position.now.options, tree[node + CHILD]
    while child:
        missing &= ~tree[child + MOVE]
        child = tree[child + SIBLING]
    while missing:
        child = position.nodes
        position.nodes += NODE
        tree[child + MOVE], tree[child + SIBLING] = lowest(missing), tree[node + CHILD]
        tree[node + CHILD] = child
        missing ^= lowest(missing)


def _most_promising(position: Position, tree: list[int], node: int) -> int:
    """Each is set against the deals in which it was on offer: holding an ace is no merit of playing it."""
    now = position.now
    usual = usual_move(position.terms, position.habits, now, now.options)
    best, most, child = 0, -1e9, tree[node + CHILD]
    while child:
        if tree[child + MOVE] & now.options:
            visits, offers = tree[child + VISITS], tree[child + OFFERS] + 1
            gain = (tree[child + TOTAL] - visits * tree[child + USUAL] / offers) / (visits + 8)
            promise = gain + CURIOSITY * sqrt(offers.bit_length() / (visits + 8))
            promise += CUSTOM / sqrt(offers + 8) if tree[child + MOVE] == usual else 0.0
            if promise > most:
                best, most = child, promise
        child = tree[child + SIBLING]
    return best


def _play_out(position: Position) -> None:
    now, slips = position.now, roll(position, position.slips)
    while now.options:
        move = now.options
        if move & move - 1 and roll(position, 1024) < slips:
            for _ in range(roll(position, move.bit_count())):
                move &= move - 1
            move = lowest(move)
        else:
            move = usual_move(position.terms, position.habits, now, move)
        make(position.terms, now, move)
        position.work += 1


def _learn(position: Position, tree: list[int], step: int) -> None:
    worth = outcome(position.terms, position.now, position.movers[step])
    chosen, child = position.path[step + 1], tree[position.path[step] + CHILD]
    tree[chosen + VISITS] += 1
    tree[chosen + TOTAL] += worth
    while child:
        if tree[child + MOVE] & position.offers[step]:
            tree[child + OFFERS] += 1
            tree[child + USUAL] += worth
        child = tree[child + SIBLING]
