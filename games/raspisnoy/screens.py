"""What the players of Расписной see."""

from itertools import chain

from games.engine.hand import HandScreen, hand_screen, suit_rows
from games.engine.screen import Draft, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice
from games.raspisnoy import wording
from games.raspisnoy.felt import felt
from games.raspisnoy.keyboard import actions, by_suit, drafted_card, held_suits, on_clock, tap
from games.raspisnoy.plays import read_play
from games.raspisnoy.rules import bids_hit, forbidden_bid
from games.raspisnoy.sheet import score
from games.raspisnoy.table import Seen, Table

__all__ = ["ending", "hand", "peek", "retell", "score", "table", "tap"]


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public, result = view.public, wording.fresh_result(view.public)
    text = paragraphs(
        _heading(public, say),
        _players(public, say, view),
        lines(
            wording.reckoning(public.house, result, view.seat, say) if result else "",
            wording.cut_line(public, say),
            wording.trick_lines(public, say),
        ),
        _prompt(view, draft, say),
    )
    picked = drafted_card(view, draft)
    suits = held_suits(view, picked)
    width = 5 if public.deal.size < 14 else 6
    return hand_screen(text, chain(*suits), actions(view, picked, say), suit_rows(suits, width, say))


def _heading(public: Table, say: Voice) -> str:
    return lines(
        wording.deal_line(public, say), wording.kind_line(public, say), wording.trump_line(public, say)
    )


def _players(public: Table, say: Voice, reader: Seen | None = None) -> str:
    """A line for each seat, in the order of bidding."""

    def line(seat: int) -> str:
        own = reader.own if reader and reader.seat == seat else None
        name = f"<b>{say.names[seat]}</b>" if own else say.names[seat]
        return dotted(
            f"{name} <b>{wording.seat_progress(public, seat, own.bid if own else None)}</b>",
            wording.number(public.totals[seat]),
            say("raspisnoy-dealer") if seat == public.dealer else "",
        )

    key = "raspisnoy-players-bids" if public.deal.has_bids else "raspisnoy-players-tricks"
    return lines(say(key), *map(line, public.order), wording.balance_line(public, say))


def _prompt(view: Seen, draft: Draft, say: Voice) -> str:
    public = view.public
    if not on_clock(view):
        return ""
    if public.phase == "cut":
        return say("raspisnoy-ask-cut")
    if public.phase == "bid":
        forbidden = forbidden_bid(public, view.seat)
        why = (
            "" if forbidden is None else say("raspisnoy-bid-forbidden", bid=forbidden, count=public.deal.size)
        )
        return lines(say("raspisnoy-ask-bid"), why)
    if drafted_card(view, draft):
        return _declaring(public, say)
    if view.own.bid is None:
        return ""
    need = view.own.bid - public.taken(view.seat)
    return say("raspisnoy-need", count=need) if need >= 0 else ""


def _declaring(public: Table, say: Voice) -> str:
    house = public.house
    if house.crown:
        return say("raspisnoy-ask-defence" if public.plays else "raspisnoy-ask-crown")
    if public.plays:
        return say("raspisnoy-ask-joker-following")
    return lines(
        say("raspisnoy-ask-joker-leading"),
        say("raspisnoy-ruff-warning") if house.ruff and (public.trump or public.trump_by_trick) else "",
        say("raspisnoy-no-high-trumps") if house.rotating and public.trump else "",
    )


def table(public: Table, say: Voice) -> Screen:
    result = wording.fresh_result(public)
    news = lines(
        say("raspisnoy-last-deal", gains=wording.gains(result, say)) if result else "",
        wording.cut_line(public, say),
    )
    text = paragraphs(_heading(public, say), _players(public, say), news, wording.trick_lines(public, say))
    standing = lines(wording.kind_line(public, say), wording.balance_line(public, say))
    caption = lines(standing, news, wording.demand_line(public, say))
    return Screen(text, picture=felt(public, say), caption=caption or wording.deal_line(public, say))


def peek(view: Seen, say: Voice) -> str:
    public = view.public
    if not public.dealt:
        return say("raspisnoy-no-cards-yet", phase=public.phase)
    suits = (
        " ".join(wording.card_label(public.house, card, say) for card in cards) for cards in by_suit(view)
    )
    bid = "" if view.own.bid is None else say("raspisnoy-bid-toast", bid=str(view.own.bid))
    return lines(wording.trump_line(public, say), bid, *suits)


def ending(public: Table, say: Voice) -> str:
    hits = [bids_hit(public, seat) for seat in range(public.house.seats)]
    best = [seat for seat, count in enumerate(hits) if count == max(hits)]
    bids = sum(deal.has_bids for deal in public.house.schedule)
    first, second = sorted(public.totals, reverse=True)[:2]
    return lines(
        say("raspisnoy-margin", count=first - second),
        say("raspisnoy-most-exact", names=say.together(best), hits=max(hits), count=bids)
        if len(best) <= 3
        else "",
    )


def retell(before: Table, seat: int, move: str, after: Table, say: Voice) -> str:
    if before.phase == "cut":
        return lines(wording.deal_line(before, say), wording.cut_line(after, say))
    opening = not (before.bids_made or before.tricks or before.plays)
    heading = (wording.trump_line(before, say), wording.kind_line(before, say))
    return lines(
        dotted("" if before.cut else wording.deal_line(before, say), *heading) if opening else "",
        _told_bid(before, seat, after, say)
        if before.phase == "bid"
        else _told_play(before, seat, move, after, say),
    )


def _told_bid(before: Table, seat: int, after: Table, say: Voice) -> str:
    bid = after.bids[seat]
    return lines(
        say("raspisnoy-story-bid", who=seat, bid="secret" if bid is None else str(bid)),
        wording.trump_line(after, say) if after.dealt and not before.dealt else "",
    )


def _told_play(before: Table, seat: int, move: str, after: Table, say: Voice) -> str:
    label = wording.play_label(before.house, read_play(before.house, seat, move), say)
    trick = None if after.plays else after.last_trick
    scored = len(after.results) > len(before.results)
    return lines(
        f"{say.names[seat]}: {label}",
        say("raspisnoy-story-trick", who=trick.winner) if trick else "",
        wording.gains(after.results[-1], say) if scored else "",
    )
