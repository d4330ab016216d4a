"""The buttons of a hand, and what a tap on one comes to.

A choice is a move as the rules spell it, `with CARD` for a defender's card, or `BACK`. Since it says what
it is for, a throw-in that meets a transfer never turns into a defence.
A draft is a card that could do two things.
"""

from games.durak.moves import defended, judge, moves_with, throw_ins
from games.durak.table import Seen
from games.engine.cards import Card, rank_of, suit_of
from games.engine.hand import HeldCard
from games.engine.premove import PreMove
from games.engine.screen import Button, Draft, Drafted, Keyboard, Moved, Tapped, rows
from games.engine.voice import Refusal, Voice, phrase

WITH, BACK = "with ", "back"


def drafted_card(view: Seen, draft: Draft) -> Card | None:
    return draft[0] if draft and len(moves_with(view, draft[0])) > 1 else None


def held_cards(view: Seen, draft: Draft) -> list[HeldCard]:
    table, picked = view.public, drafted_card(view, draft)
    verb = WITH if view.seat == table.bout.defender else "attack "

    # Trying a card's moves is slow, and most of a thrower's cards are ruled out by their rank alone.
    ranks = None if view.seat == table.bout.defender or not table.bout.attacks else table.wanted_ranks

    def held(card: Card) -> HeldCard:
        may_fit = not table.over and (ranks is None or rank_of(card) in ranks)
        playable = may_fit and bool(moves_with(view, card))
        return HeldCard(card, verb + card, playable, card == picked, trump=suit_of(card) == table.trump)

    return list(map(held, sorted(view.own, key=table.price)))


def actions(view: Seen, draft: Draft, say: Voice) -> Keyboard:
    table, bout = view.public, view.public.bout
    if picked := drafted_card(view, draft):
        ways = [Button(_way_label(move, say), move, "primary") for move in moves_with(view, picked)]
        return (*rows(ways, 2), (Button(say("durak-button-back"), BACK),))
    if view.seat == bout.defender and bout.unbeaten and not bout.is_taken:
        return ((Button(say("durak-button-take"), "take", "danger"),),)
    if bout.is_answered and view.seat in table.yet_to_pass:
        return (
            (Button(say("durak-button-pass" if bout.is_taken else "durak-button-done"), "pass", "success"),),
        )
    return ()


def premoves(view: Seen) -> list[PreMove]:
    table = view.public
    # In a series it stays on offer to someone who is out, or it would be forgotten by the next deal.
    if table.over or (view.seat in table.out and table.series.is_last):
        return []
    must_speak = table.bout.is_answered and view.seat in table.yet_to_pass
    move = "pass" if must_speak and not throw_ins(view) else None
    return [PreMove("pass", move, phrase("durak-pass-ahead"), stands=True)]


def _way_label(move: str, say: Voice) -> str:
    verb, attack, *_ = move.split()
    if verb != "beat":
        return say("durak-button-transfer" if verb == "transfer" else "durak-button-show")
    return say("durak-button-beat", value=rank_of(attack), suit=suit_of(attack))


def tap(view: Seen, draft: Draft, choice: str) -> Tapped:
    if view.public.over:
        raise Refusal("match-is-over")
    if choice == BACK:
        return Drafted(())
    if choice.startswith(WITH):
        return _defence(view, choice.removeprefix(WITH))
    return _moved(view, choice)


def _moved(view: Seen, move: str) -> Moved:
    bout, card = judge(view, move)
    if card:
        return Moved(move, phrase("card-played", card=card))
    if bout.shown and move.startswith("show"):
        return Moved(move, phrase("durak-shown", card=bout.shown))
    is_beaten_off = move == "pass" and not view.public.bout.is_taken
    return Moved(move, phrase("durak-said", move="done" if is_beaten_off else move))


def _defence(view: Seen, card: Card) -> Tapped:
    bout = defended(view.public, view.seat)
    if card not in view.own:
        raise Refusal("stale-tap")
    ways = moves_with(view, card)
    if len(ways) > 1:
        return Drafted((card,), phrase("durak-which-way", card=card))
    if ways:
        return _moved(view, ways[0])
    if view.public.transfers and rank_of(card) == rank_of(bout.attacks[0].card):
        judge(view, f"transfer {card}")  # For its reason.
    raise Refusal("durak-cannot-beat", card=card, cards=" ".join(bout.unbeaten))
