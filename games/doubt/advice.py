"""The strong player's choice, with a reason that the seat could check for itself."""

from random import Random

from games.bluffing.groups import Group, all_of, count_of
from games.bluffing.wording import claimed, rough_percent
from games.doubt.history import recall
from games.doubt.rules import Seen
from games.doubt.strong import Judgement, choose_group, judge_claim, race_after_turn
from games.engine.cards import Cards, without
from games.engine.voice import Phrase, phrase


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    """A seat that may both doubt and lay is told to lay only if the claim is better believed."""
    table, group = view.public, view.public.open_group
    if group and group.seat != view.seat:
        judgement = judge_claim(view, rng, effort)
        if judgement.doubt or table.on_turn != view.seat:
            return on_claim(view, group, judgement)
    if table.on_turn != view.seat:
        return phrase("not-your-turn", who=table.on_turn)
    return on_group(view, choose_group(view, rng, effort))


def on_claim(view: Seen, group: Group, judgement: Judgement) -> Phrase:
    own = view.own.cards + tuple(card for laid in recall(view).pile for card in laid.cards or ())
    known, copies = count_of(own, group.rank), view.public.pack.copies
    if judgement.doubt and known + group.size > copies:
        return phrase("doubt-advice-counted", known=known, copies=copies, rank=group.rank)
    if judgement.doubt:
        key = "doubt-advice-pile-helps" if judgement.pile_helps else "doubt-advice-doubt"
    else:
        key = "doubt-advice-let-pass" if judgement.bluff > 0.5 else "doubt-advice-believe"
    return phrase(key, percent=rough_percent(judgement.bluff), count=view.public.pile_size)


def on_group(view: Seen, group: Cards) -> Phrase:
    due, left = view.public.due, without(view.own.cards, group)
    words = {"cards": " ".join(group), "reason": _reason(view, group), **claimed(due, len(group))}
    plan = race_after_turn(view).best(left)[1]
    if plan is None:
        return phrase("doubt-advice-lay", **words)
    return phrase("doubt-advice-plan", rank=plan.ranks[-1], **words)


def _reason(view: Seen, group: Cards) -> str:
    due, last = view.public.due, len(group) == len(view.own.cards)
    if all_of(group, due):
        return "out" if last else "truth"
    if last:
        return "last"
    if count_of(group, due):
        return "padded"
    return "kept" if count_of(view.own.cards, due) else "forced"
