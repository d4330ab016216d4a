"""Computer players of Дурак that go by rules of thumb."""

from random import Random

from games.durak.moves import legal_moves
from games.durak.table import Seen
from games.engine.cards import Card, rank_of, suit_of


def random_move(view: Seen, rng: Random, effort: float) -> str:
    return rng.choice(legal_moves(view))


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    """The cheapest card that will do. While there is a stock it throws in no trump and no ace.

    Out of turn, a pass says that it would rather wait.
    """
    table, moves = view.public, legal_moves(view)
    if view.seat == table.bout.defender:
        return _defence(view, moves)
    if not table.bout.attacks or moves[0] == "pass":
        return moves[0]
    return moves[0] if _can_be_spared(view, moves[0][-2:]) else "pass"


def cautious_move(view: Seen, rng: Random, effort: float) -> str:
    """It throws nothing in."""
    return "pass" if "pass" in legal_moves(view) else simple_move(view, rng, effort)


def _can_be_spared(view: Seen, card: Card) -> bool:
    return not view.public.stock or (suit_of(card) != view.public.trump and rank_of(card) != "A")


def _defence(view: Seen, moves: list[str]) -> str:
    table = view.public
    for move in moves:
        if move.startswith("show") or (move.startswith("transfer") and suit_of(move[-2:]) != table.trump):
            return move
    hand, plan = sorted(view.own, key=table.price), []
    for attack in sorted(table.bout.unbeaten, key=table.price):
        answer = next((card for card in hand if table.beats(card, attack)), None)
        if answer is None:
            return next((move for move in moves if move.startswith("transfer")), "take")
        hand.remove(answer)
        plan.append(f"beat {attack} {answer}")
    return plan[0]
