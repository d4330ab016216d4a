"""The lines that the text and the picture of a hand of Холдем share."""

from games.engine.screen import dotted
from games.engine.voice import Voice
from games.holdem.betting import Action
from games.holdem.pots import within_reach
from games.holdem.table import Public


def hand_line(public: Public, say: Voice) -> str:
    number, hands, blind = public.played + public.in_hand, public.house.hands, public.betting.blind
    return dotted(
        say("holdem-hand-of", number=number, hands=hands) if hands else say("holdem-hand", number=number),
        say("holdem-blinds", small=blind // 2, big=blind),
    )


def _last_action(public: Public, seat: int) -> Action | None:
    """What the seat last did on this street."""
    street = public.betting.street
    return next((act for act in reversed(public.actions) if (act.seat, act.street) == (seat, street)), None)


def doing(public: Public, seat: int, say: Voice) -> str:
    """A seat's state in a word or two, with its bet on this street."""
    stake = public.betting.stakes[seat]
    if not stake.stack + stake.spent:
        return say("holdem-seat-buying" if public.careers[seat].is_buying else "holdem-seat-out")
    if not public.in_hand:
        return ""
    if not stake.live:
        return say("holdem-seat-fold")
    if stake.all_in:
        return say("holdem-seat-all-in", chips=stake.bet)
    if action := _last_action(public, seat):
        verb = "raise" if action.verb == "bet" and action.price else action.verb
        return say(f"holdem-seat-{verb}", chips=stake.bet)
    return say("holdem-seat-blind", chips=stake.bet) if stake.bet else ""


def pot_line(public: Public, say: Voice) -> str:
    return say("holdem-pot", chips=sum(pot.chips for pot in within_reach(public.betting.stakes)))
