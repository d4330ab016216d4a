"""The strong player's choice with a true reason, and its part in a review. A loss is a chance of escaping."""

from random import Random

from games.durak import strong
from games.durak.moves import legal_moves
from games.durak.rules import turn
from games.durak.search.position import DRAW, WIN
from games.durak.table import Seen
from games.engine.cards import rank_of, suit_of
from games.engine.voice import Argument, Phrase, Voice, phrase

_CERTAINTIES = {WIN: "wins", DRAW: "draws"}
LEAST_LOSS = 0.08

appraise = strong.appraise


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    if not choices(view):
        return phrase("durak-advice-wait")
    return _advice(view, *strong.think(view, rng, effort))


def explain(view: Seen, move: str, rng: Random, effort: float, played: str = "") -> Phrase:
    return _advice(view, move, strong.certainty(view, move, effort), played)


def _advice(view: Seen, move: str, ending: int | None, played: str = "") -> Phrase:
    """With no move played, it is set against that of the cheapest card."""
    if ending is not None:
        return phrase("durak-advice", **_words(move), reason=_CERTAINTIES[ending])
    reason = _reason(view, move)
    is_true_of_both = bool(played) and reason == _reason(view, played)
    if reason != "keeps" and not is_true_of_both:
        return phrase("durak-advice", **_words(move), reason=reason)
    spared = _words(played or legal_moves(view)[0])["card"]
    if spared in ("", _words(move)["card"]):
        return phrase("durak-advice", **_words(move), reason="trials")
    return phrase("durak-advice-keeps", **_words(move), spared=spared)


def _words(move: str) -> dict[str, Argument]:
    verb, *cards = move.split()
    return {"move": verb, "card": " ".join(cards[-1:]), "cards": " ".join(cards[:1])}


def _reason(view: Seen, move: str) -> str:
    """What can truly be said for the move, as a variant of `durak-advice`."""
    table, moves = view.public, legal_moves(view)
    if len(moves) == 1:
        return "only"
    if move in ("take", "pass"):
        return "keeps-trumps" if all(suit_of(each[-2:]) == table.trump for each in moves[:-1]) else "keeps"
    card = move[-2:]
    if move.startswith(("transfer", "show")):
        return move.split()[0]
    if move.startswith("beat") and table.throws_in and rank_of(card) in table.bout.ranks:
        return "no-new-rank"
    has_pair = sum(rank_of(each) == rank_of(card) for each in view.own) > 1
    if move.startswith("attack") and has_pair and table.bout.room > 1:
        return "pair"
    if table.price(card)[:2] != table.price(moves[0][-2:])[:2]:
        return "keeps"
    return "unload" if move.startswith("attack") else "cheapest"


def choices(view: Seen) -> list[str]:
    waiting_for = turn(view.public)
    return legal_moves(view) if view.seat in (waiting_for.seat, *waiting_for.waited) else []


def least_loss(view: Seen) -> float:
    return LEAST_LOSS


def name_move(view: Seen, move: str, say: Voice) -> str:
    return say("durak-move-made", **_words(move))
