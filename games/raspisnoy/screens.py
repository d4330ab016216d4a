"""What the players of Расписной see."""

from itertools import chain

from games.engine.hand import Hand, HandScreen, hand_screen, regrouped, suit_rows
from games.engine.picture import CaptionedFelt
from games.engine.recent import remembering
from games.engine.screen import Draft, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice
from games.raspisnoy import wording
from games.raspisnoy.felt import felt
from games.raspisnoy.keyboard import actions, by_suit, drafted_card, held_suits, on_clock, tap
from games.raspisnoy.plays import read_play, winning
from games.raspisnoy.rules import bids_hit, forbidden_bid
from games.raspisnoy.sheet import score
from games.raspisnoy.table import Public, Seen

__all__ = ["bare_hand", "bare_table", "ending", "hand", "peek", "retell", "score", "table", "tap"]


# Up to this many cards each suit has a row to itself where it needs one. More would not fit a phone.
MOST_IN_SUIT_ROWS = 13


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    picked = drafted_card(view, draft)
    cards = tuple(chain(*held_suits(view, picked)))
    news, prompt = _hand_caption(view, say), _short_prompt(view, draft, say)
    return Hand(view.seat, felt(view.public, say), cards, news, actions(view, picked, say), prompt)


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    bare = bare_hand(view, draft, say)
    if view.public.deal.size <= MOST_IN_SUIT_ROWS:
        card_rows = suit_rows(regrouped(bare.cards, by_suit(view)), 5, say)
    else:
        card_rows = suit_rows([bare.cards], 7, say)
    return hand_screen(bare, _hand_text(view, say), card_rows, say, _prompt(view, draft, say))


def _hand_text(view: Seen, say: Voice) -> str:
    public = view.public
    return lines(
        wording.current_trick(public, say),
        wording.trump_line(public, say),
        wording.kind_line(public, say),
        dotted(wording.deal_line(public, say), wording.balance_line(public, say)),
        f"{_legend(public, say)}: {dotted(*(_player(public, seat, say, view) for seat in public.order))}",
        wording.last_trick(public, say),
        _own_result(view, say),
        wording.cut_line(public, say),
        _need(view, say),
    )


def _hand_caption(view: Seen, say: Voice) -> str:
    public = view.public
    secret_bid = public.deal.kind == "blind" and view.own.bid is not None
    own_bid = say("raspisnoy-bid-toast", bid=str(view.own.bid)) if secret_bid else ""
    deal, news = _shared_caption(public, say)
    return lines(dotted(deal, own_bid, _need(view, say)), news or _own_result(view, say))


@remembering
def _shared_caption(public: Public, say: Voice) -> tuple[str, str]:
    """What holds for the whole deal, and the news that every seat gets."""
    trump = "" if public.deal.kind == "notrump" else wording.bare_trump(public, say)
    deal = dotted(trump, wording.kind_line(public, say))
    return deal, wording.demand_line(public, say) or wording.cut_line(public, say)


def _own_result(view: Seen, say: Voice) -> str:
    result = wording.fresh_result(view.public)
    return wording.reckoning(view.public.house, result, view.seat, say) if result else ""


def _heading(public: Public, say: Voice) -> str:
    return lines(
        wording.deal_line(public, say), wording.kind_line(public, say), wording.trump_line(public, say)
    )


def _legend(public: Public, say: Voice) -> str:
    return say("raspisnoy-players-bids" if public.deal.has_bids else "raspisnoy-players-tricks")


def _player(public: Public, seat: int, say: Voice, reader: Seen | None = None) -> str:
    own = reader.own if reader and reader.seat == seat else None
    name = f"<b>{say.names[seat]}</b>" if own else say.names[seat]
    dealing = f", {say('raspisnoy-dealer')}" if seat == public.dealer else ""
    progress = wording.seat_progress(public, seat, own.bid if own else None)
    return f"{name}{dealing}: <b>{progress}</b>\xa0({wording.number(public.totals[seat])})"


def _players(public: Public, say: Voice) -> str:
    """A line for each seat, in the order of bidding."""
    seats = (_player(public, seat, say) for seat in public.order)
    return lines(_legend(public, say), *seats, wording.balance_line(public, say))


def _need(view: Seen, say: Voice) -> str:
    public, bid = view.public, view.own.bid
    if bid is None or public.phase != "play":
        return ""
    need = bid - public.taken(view.seat)
    # Its card in the trick on the table counts only while that card is winning.
    in_play = bool(public.plays) and winning(public, public.plays).seat == view.seat
    if 0 <= need <= len(view.own.cards) + in_play:
        return say("raspisnoy-need", count=need)
    return say("raspisnoy-bid-lost", how="over" if need < 0 else "short")


def _short_prompt(view: Seen, draft: Draft, say: Voice) -> str:
    public = view.public
    if on_clock(view) and public.phase == "bid":
        forbidden = forbidden_bid(public, view.seat)
        return (
            say("raspisnoy-ask-bid") if forbidden is None else say("raspisnoy-ask-dealers-bid", bid=forbidden)
        )
    if drafted_card(view, draft) and not public.plays and not public.house.crown:
        return say("raspisnoy-ask-joker-briefly")
    return _prompt(view, draft, say)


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
    return _declaring(public, say) if drafted_card(view, draft) else ""


def _declaring(public: Public, say: Voice) -> str:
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


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    standing = lines(wording.kind_line(public, say), wording.balance_line(public, say))
    caption = lines(standing, _deal_news(public, say), wording.demand_line(public, say))
    return CaptionedFelt(felt(public, say), caption or wording.deal_line(public, say))


def table(public: Public, say: Voice) -> Screen:
    picture, caption = bare_table(public, say)
    news, tricks = _deal_news(public, say), wording.trick_lines(public, say)
    text = paragraphs(_heading(public, say), _players(public, say), news, tricks)
    return Screen(text, picture=picture, caption=caption)


def _deal_news(public: Public, say: Voice) -> str:
    result = wording.fresh_result(public)
    gains = say("raspisnoy-last-deal", gains=wording.gains(result, say)) if result else ""
    return lines(gains, wording.cut_line(public, say))


def peek(view: Seen, say: Voice) -> str:
    public = view.public
    if not public.dealt:
        return say("raspisnoy-no-cards-yet", phase=public.phase)
    suits = (
        " ".join(wording.card_label(public.house, card, say) for card in cards) for cards in by_suit(view)
    )
    bid = "" if view.own.bid is None else say("raspisnoy-bid-toast", bid=str(view.own.bid))
    return lines(wording.trump_line(public, say), bid, *suits)


def ending(public: Public, say: Voice) -> str:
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


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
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


def _told_bid(before: Public, seat: int, after: Public, say: Voice) -> str:
    bid = after.bids[seat]
    return lines(
        say("raspisnoy-story-bid", who=seat, bid="secret" if bid is None else str(bid)),
        wording.trump_line(after, say) if after.dealt and not before.dealt else "",
    )


def _told_play(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    label = wording.play_label(before.house, read_play(before.house, seat, move), say)
    trick = None if after.plays else after.last_trick
    scored = len(after.results) > len(before.results)
    return lines(
        f"{say.names[seat]}: {label}",
        say("raspisnoy-story-trick", who=trick.winner) if trick else "",
        wording.gains(after.results[-1], say) if scored else "",
    )
