"""The lines that the hand, the table and the story share."""

from games.engine.cards import JOKERS, Card
from games.engine.screen import dotted, lines
from games.engine.voice import JOKER_SIGN, Voice
from games.raspisnoy.plays import HIGH, is_crowned, suit_led
from games.raspisnoy.table import Public, Result
from games.raspisnoy.variants import House
from games.tricks.play import Play
from games.tricks.wording import on_table_line, past_line

CROWN_SIGN = "👑"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def joker_mark(house: House, card: Card) -> str:
    """A card that stands in for the joker keeps its printed face, as it does on a real table."""
    return JOKER_SIGN if card in house.jokers and card not in JOKERS else ""


def card_label(house: House, card: Card, say: Voice) -> str:
    return say.card(card) + joker_mark(house, card)


def declared(house: House, play: Play, say: Voice) -> str:
    """The signs of a declaration; nothing for an ordinary play."""
    if not play.mode:
        return ""
    if house.crown:
        return CROWN_SIGN
    return ("⬆️" if play.mode == HIGH else "⬇️") + (say.suit(play.named) if play.named else "")


def play_label(house: House, play: Play, say: Voice) -> str:
    return (JOKER_SIGN if play.card in house.jokers else say.card(play.card)) + declared(house, play, say)


def progress(bid: int | None, taken: int) -> str:
    return str(taken) if bid is None else f"{bid}/{taken}"


def seat_progress(table: Public, seat: int, own_bid: int | None = None) -> str:
    """Bid and tricks taken: dots for a bid yet to be made, and a question mark for a secret one."""
    bid = table.bids[seat] if own_bid is None else own_bid
    if bid is not None or not table.deal.has_bids:
        return progress(bid, table.taken(seat))
    return f"?/{table.taken(seat)}" if table.has_bid(seat) else "…"


def deal_line(table: Public, say: Voice) -> str:
    deal = table.deal
    return dotted(
        say("raspisnoy-deal", number=table.number + 1, count=len(table.house.schedule)),
        say("raspisnoy-cards", count=deal.size),
    )


def kind_line(table: Public, say: Voice) -> str:
    kind = table.deal.kind
    return "" if kind == "plain" else say("raspisnoy-kind-line", kind=kind)


def trump_line(table: Public, say: Voice) -> str:
    if not table.turned:
        return bare_trump(table, say)
    label, where = card_label(table.house, table.turned, say), turned_from(table)
    return dotted(bare_trump(table, say), say("raspisnoy-turned", label=label, where=where))


def turned_from(table: Public) -> str:
    return "dealer" if table.whole_pack else "stock"


def bare_trump(table: Public, say: Voice) -> str:
    if table.deal.kind == "notrump" or table.house.trumps == "none":
        return say("raspisnoy-no-trump")
    if not table.dealt:
        return say("raspisnoy-trump-hidden")
    if table.trump_by_trick:
        if table.plays and (trump := table.trump_for(suit_led(table.plays[0]))):
            return say("raspisnoy-trump-of-trick", suit=trump)
        return say("raspisnoy-trump-by-trick")
    return say("trump-is", suit=table.trump) if table.trump else say("raspisnoy-no-trump")


def balance_line(table: Public, say: Voice) -> str:
    """How the bids stand against the tricks that there are to take."""
    size, total = table.deal.size, table.bid_total
    if not table.bids_made or table.deal.kind == "blind":
        return ""
    state = "over" if total > size else "open" if table.phase == "bid" else "under"
    return say("raspisnoy-balance", total=total, count=size, state=state, gap=abs(total - size))


def cut_line(table: Public, say: Voice) -> str:
    cut = table.cut
    if not cut:
        return ""
    if cut.lost is not None:
        return say("raspisnoy-cut-wipes", who=cut.seat, card=cut.card, total=number(cut.lost))
    return "" if table.tricks else say("raspisnoy-cut-shows", who=cut.seat, card=cut.card)


def trick_lines(table: Public, say: Voice) -> str:
    return lines(last_trick(table, say), current_trick(table, say))


def current_trick(table: Public, say: Voice) -> str:
    played = on_table_line(table.plays, say, lambda play: play_label(table.house, play, say))
    return lines(played, demand_line(table, say))


def last_trick(table: Public, say: Voice) -> str:
    return past_line(table, say, lambda play: play_label(table.house, play, say))


def demand_line(table: Public, say: Voice) -> str:
    """What a declared lead asks of the others."""
    if not table.plays or not (lead := table.plays[0]).mode:
        return ""
    if is_crowned(table.house, lead):
        return say("raspisnoy-demand-crown")
    led = suit_led(lead)
    ruffing = "yes" if table.trump_for(led) not in (None, led) else "no"
    key = "raspisnoy-demand-high" if lead.mode == HIGH else "raspisnoy-demand-low"
    return say(key, suit=led, ruffing=ruffing)


def fresh_result(table: Public) -> Result | None:
    """The last deal's result. It stays for two tricks, so that even a table that skips frames shows it."""
    return table.results[-1] if table.results and (len(table.tricks) < 2 or table.phase == "over") else None


def gains(result: Result, say: Voice) -> str:
    outcomes = zip(say.names, result.bids, result.taken, result.points, strict=False)
    return dotted(
        *(f"{name}: <b>{signed(gain)}</b> ({progress(bid, taken)})" for name, bid, taken, gain in outcomes)
    )


def reckoning(house: House, result: Result, seat: int, say: Voice) -> str:
    """How one seat's points for a deal came about."""
    bid, taken, gain = result.bids[seat], result.taken[seat], result.points[seat]
    if bid is None:
        price = signed(gain // taken) if taken else ""
        return say("raspisnoy-reckoning-tricks", count=taken, price=price, points=signed(gain))
    if house.miss != "short":
        how: str = "georgian" if taken == bid else house.miss
    else:
        how = "over" if taken > bid else "short" if taken < bid else "exact" if bid else "pass"
    return say("raspisnoy-reckoning", bid=bid, taken=taken, how=how, points=signed(gain))
