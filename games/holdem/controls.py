"""The buttons of a hand, and what a tap on one comes to.

A draft is the total that the seat is sizing, followed by `ALL_IN` while it is being asked if it is sure.
"""

import re
from dataclasses import replace

from games.engine.hand import Dial
from games.engine.screen import Button, Draft, Drafted, Keyboard, Moved, Style, Tapped, Told
from games.engine.voice import Phrase, Refusal, Voice, phrase
from games.holdem import rebuys
from games.holdem.betting import Betting
from games.holdem.ranking import FULL_DECK
from games.holdem.sizing import ALL_IN, nearest, presets, stride
from games.holdem.table import Public, Seen

RANKING, LESS, MORE, SURE, BACK, SIZE = "ranking", "less", "more", "sure", "back", "size"


def move_phrase(betting: Betting, seat: int, move: str) -> Phrase:
    """A legal move in the words of the table."""
    action = betting.judge(seat, move)
    all_in = action.total == betting.stakes[seat].reach
    if action.verb == "call":
        return phrase("holdem-call-all-in" if all_in else "holdem-call", chips=action.owed)
    if action.verb == "bet":
        key = "holdem-all-in" if all_in else "holdem-raise" if betting.price else "holdem-bet"
        return phrase(key, chips=action.total)
    return phrase(f"holdem-{action.verb}")


def chips_phrase(public: Public, seat: int, move: str) -> Phrase:
    """The same for a buy or a stand."""
    if move == rebuys.STAND:
        return phrase("holdem-stand")
    key = "holdem-rebuy-chips" if public.careers[seat].stacks_given else "holdem-take-chips"
    return phrase(key, chips=public.house.stack)


def _chips_buttons(view: Seen, say: Voice) -> tuple[Button, ...]:
    def button(move: str, style: Style | None) -> Button:
        return Button(say.tell(chips_phrase(view.public, view.seat, move)), move, style)

    buy = button(rebuys.BUY, "success")
    return (button(rebuys.STAND, "danger"), buy) if view.public.asked == view.seat else (buy,)


def is_asked_if_sure(view: Seen, draft: Draft) -> bool:
    betting = view.public.betting
    may_go = view.public.asked == view.seat and betting.stakes[view.seat].reach in betting.bets(view.seat)
    return may_go and ALL_IN in draft


def _drafted_total(draft: Draft, bets: range) -> int:
    return nearest(int(draft[0]), bets) if draft else bets[0]


def buttons(view: Seen, draft: Draft, say: Voice) -> Keyboard:
    ranking = (Button(say("holdem-ranking-button"), RANKING, lasts="hand"),)
    if rebuys.may_buy(view.public, view.seat):
        return _chips_buttons(view, say), ranking
    if view.public.asked != view.seat:
        return (ranking,)
    if is_asked_if_sure(view, draft):
        # Counting from the bottom, where a message is anchored, no button that asks lies under "yes", and no
        # move lies under "back": a double tap neither answers its own question nor folds. The ranking
        # is part of the question here, and so keeps a row of its own in place of the moves.
        sure, back = Button(say("holdem-sure"), SURE, "danger"), Button(say("holdem-back"), BACK)
        return (sure,), (back,), (replace(ranking[0], lasts="decision"),)
    betting, seat = view.public.betting, view.seat
    moves = ("fold", "call") if betting.owed(seat) else ("check",)
    answers = tuple(
        Button(say.tell(move_phrase(betting, seat, move)), move, "danger" if move == "fold" else "success")
        for move in moves
    )
    bets = betting.bets(seat)
    if not bets:
        return answers, ranking
    total = _drafted_total(draft, bets)
    bet = Button(say.tell(move_phrase(betting, seat, f"bet {total}")), f"bet {total}", "primary")
    sizes = (_sizes(betting, seat, total, say),) if len(bets) > 1 else ()
    return (*sizes, (*answers, bet), ranking)


def dial(view: Seen, draft: Draft) -> Dial | None:
    betting = view.public.betting
    bets = betting.bets(view.seat) if view.public.asked == view.seat else range(0)
    if len(bets) < 2 or is_asked_if_sure(view, draft):
        return None
    steps = {LESS: -stride(betting, view.seat), MORE: stride(betting, view.seat)}
    stops = {name: size for name, size in presets(betting, view.seat).items() if name != ALL_IN}
    total = _drafted_total(draft, bets)
    return Dial(SIZE, bets[0], bets[-1], max(1, betting.blind // 2), total, "bet", steps, stops)


def _sizes(betting: Betting, seat: int, total: int, say: Voice) -> tuple[Button, ...]:
    """A phone's row has room for five. The least needs no button, since a bet starts from it."""
    sizes = (
        Button(say(f"holdem-size-{name}"), name, "primary" if size == total else None)
        for name, size in presets(betting, seat).items()
        if name != "least"
    )
    return Button(f"−{stride(betting, seat)}", LESS), *sizes, Button(f"+{stride(betting, seat)}", MORE)


def tap(view: Seen, draft: Draft, choice: str) -> Tapped:
    public, betting = view.public, view.public.betting
    if choice == RANKING:
        return Told(_ranking(public))
    if public.asked is None:
        raise Refusal("match-is-over")
    if choice == rebuys.BUY:
        rebuys.bought(public, view.seat)
        return Moved(choice, phrase("holdem-entered"))
    if public.asked != view.seat:
        raise Refusal("not-your-turn", who=public.asked)
    if public.undecided or choice == rebuys.STAND:
        return Moved(choice, phrase("holdem-stood"))
    if choice in ("fold", "check", "call"):
        return _moved(view, choice)
    if choice == SURE and is_asked_if_sure(view, draft):
        return replace(_moved(view, f"bet {betting.stakes[view.seat].reach}"), confirmed=True)
    if choice == BACK:
        return Drafted(draft[:1])
    return _sized(view, draft, choice)


def _ranking(public: Public) -> Phrase:
    if public.house.deck == FULL_DECK:
        return phrase("holdem-ranking-52")
    return phrase("holdem-ranking", straight="high" if public.house.straight_high else "low")


def _moved(view: Seen, move: str) -> Moved:
    return Moved(move, move_phrase(view.public.betting, view.seat, move))


def _sized(view: Seen, draft: Draft, choice: str) -> Tapped:
    betting, seat = view.public.betting, view.seat
    bets, sizes = betting.bets(seat), presets(betting, seat)
    if not bets:
        raise Refusal("stale-tap")
    total, reach = _drafted_total(draft, bets), betting.stakes[seat].reach
    if choice in (ALL_IN, f"bet {reach}") and reach in bets:
        return Drafted((str(total), ALL_IN), phrase("holdem-are-you-sure", chips=betting.stakes[seat].stack))
    if choice == f"bet {total}":
        return _moved(view, choice)
    if choice.startswith("bet "):
        # The redraw is lagging, so the button and the draft disagree, and either might be the one meant.
        raise Refusal("holdem-size-changed", chips=total)
    size = (sizes | {LESS: total - stride(betting, seat), MORE: total + stride(betting, seat)}).get(choice)
    if dialled := re.fullmatch(rf"{SIZE} ([0-9]{{1,9}})", choice):
        return Drafted((str(nearest(int(dialled[1]), bets)),))
    if size is None:
        raise Refusal("stale-tap")
    size = nearest(size, bets)
    if size == total and choice in (LESS, MORE):
        raise Refusal("holdem-bet-between", least=bets[0], most=bets[-1])
    return Drafted((str(size),), phrase("holdem-sized", chips=size))
