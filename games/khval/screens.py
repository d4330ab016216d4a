"""What the players of Хвал see."""

from dataclasses import replace
from functools import partial
from itertools import chain

from games.engine.cards import PACK_36, Card, Cards
from games.engine.hand import Hand, HandScreen, HeldCard, hand_screen, regrouped, suit_rows
from games.engine.picture import CaptionedFelt, Chair, Felt
from games.engine.recent import remembering
from games.engine.screen import Draft, Screen, Tapped, dotted, lines, paragraphs
from games.engine.voice import Argument, Voice
from games.khval.rules import (
    LARGE_WIN,
    Public,
    Result,
    Seen,
    has_lost_deal,
    legal_cards,
    points_needed,
    turn,
)
from games.tricks.pair_screens import (
    card_tapped,
    held_suits,
    own_points,
    pair_names,
    pair_tricks,
    us_and_them,
    with_pair_tricks,
)
from games.tricks.pairs import ALL_POINTS, SEATS, pair_of, partner_of, points
from games.tricks.play import Play, cards_left
from games.tricks.wording import on_table_line, past_line

MOTHER_SIGN = "👑"


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    public, ours = view.public, pair_of(view.seat)
    news = lines(
        dotted(say("trump-is", suit=public.trump), _race(public, ours, say)), _last_result(public, say)
    )
    return Hand(view.seat, _felt(public, say, ours), tuple(chain(*_held_suits(view))), news)


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public, ours, bare = view.public, pair_of(view.seat), bare_hand(view, draft, say)
    text = lines(
        on_table_line(public.plays, say, partial(_label, say)),
        dotted(_trump_line(public, say), say("khval-partner", who=partner_of(view.seat))),
        _own_trumps(view, say),
        _race(public, ours, say),
        say("khval-standing", ours=public.score(ours), theirs=public.score(1 - ours)),
        _deal_line(public, say),
        _suits_line(public, say),
        past_line(public, say, partial(_label, say)),
        _last_result(public, say),
    )
    return hand_screen(bare, text, suit_rows(regrouped(bare.cards, _by_suit(view)), 5, say), say)


@remembering
def _race(public: Public, ours: int, say: Voice) -> str:
    return say("khval-race", ours=public.taken(ours), theirs=public.taken(1 - ours), **_outlook(public, ours))


def _held_suits(view: Seen) -> list[list[HeldCard]]:
    order = view.public.ranking
    legal = legal_cards(view) if turn(view.public).seat == view.seat else ()
    return held_suits(order, view.own, legal, {order.mother: MOTHER_SIGN})


def _own_trumps(view: Seen, say: Voice) -> str:
    order = view.public.ranking
    trumps = [card for card in chain(*_by_suit(view)) if order.is_trump(card)]
    labels = (say("khval-mother", card=card) if card == order.mother else say.card(card) for card in trumps)
    return say("khval-own-trumps", trumps=" ".join(labels)) if trumps else ""


def _suits_line(public: Public, say: Voice) -> str:
    owned = (f"{say.names[seat]} {say.suit(suit)}" for seat, suit in enumerate(public.suits) if suit)
    return say("khval-suits", suits=dotted(*owned))


def _label(say: Voice, play: Play) -> str:
    return say.card(play.card)


def _by_suit(view: Seen) -> list[Cards]:
    return view.public.ranking.in_suits(view.own)


def tap(view: Seen, draft: Draft, choice: str) -> Tapped:
    return card_tapped(view.own, choice)


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    return CaptionedFelt(_felt(public, say, 0), lines(_pair_lines(public, say), _last_result(public, say)))


def table(public: Public, say: Voice) -> Screen:
    felt, caption = bare_table(public, say)
    pairs = _pair_lines(public, say)
    standing = lines(_deal_line(public, say), _trump_line(public, say), pairs, _suits_line(public, say))
    return Screen(paragraphs(standing, _play_lines(public, say)), picture=felt, caption=caption)


def _pair_lines(public: Public, say: Voice) -> str:
    return lines(*(_pair_line(public, pair, say) for pair in (0, 1)))


@remembering
def _felt(public: Public, say: Voice, ours: int) -> Felt:
    """Both pairs see the same but for the title, where their own score comes first."""
    return replace(_shared_felt(public, say), title=say("khval-title", score=us_and_them(public.score, ours)))


@remembering
def _shared_felt(public: Public, say: Voice) -> Felt:
    taken = own_points(public)
    chairs = tuple(
        Chair(
            say.names[seat],
            note=_chair_note(public, seat, taken[seat], say),
            badge=say("khval-badge") if seat == public.holder else "",
            on_turn=seat == turn(public).seat,
            pair=pair_of(seat),
            holds=0 if public.over else cards_left(public, seat, len(PACK_36) // SEATS),
        )
        for seat in range(SEATS)
    )
    felt = Felt(
        title="",
        subtitle=_deal_line(public, say),
        chairs=chairs,
        trump=public.trump,
        trump_note=say("trump"),
        pair_tricks=pair_tricks(public, taken, "khval-grains", say),
    )
    return with_pair_tricks(felt, public, public.ranking, say)


def _chair_note(public: Public, seat: int, count: int, say: Voice) -> str:
    suit, taken = public.suits[seat], say("khval-grains", count=count)
    return dotted(say.suit(suit), taken) if suit else taken


def _deal_line(public: Public, say: Voice) -> str:
    number = len(public.results) + (not public.over)
    return say("khval-deal", number=number, target=public.target)


def _trump_line(public: Public, say: Voice) -> str:
    return say("khval-trump", suit=public.trump, who=public.holder)


def _pair_line(public: Public, pair: int, say: Voice) -> str:
    figures = {"count": public.score(pair), "taken": public.taken(pair), **_outlook(public, pair)}
    return say("khval-pair-line", pair=pair_names(pair, say), **figures)


def _outlook(public: Public, pair: int) -> dict[str, Argument]:
    """What the pair needs to win the deal, and whether that is still in question."""
    needed = points_needed(public, pair)
    deal = "won" if has_lost_deal(public, 1 - pair) else "lost" if has_lost_deal(public, pair) else "open"
    return {"needed": needed, "deal": deal}


def _play_lines(public: Public, say: Voice) -> str:
    label = partial(_label, say)
    return lines(
        _last_result(public, say), past_line(public, say, label), on_table_line(public.plays, say, label)
    )


@remembering
def _last_result(public: Public, say: Voice) -> str:
    # It stays for three tricks, so that even a table that skips frames shows it.
    if not public.results or (len(public.tricks) >= 3 and not public.over):
        return ""
    return say("khval-last-deal", result=_result_line(public.results[-1], say))


def _result_line(result: Result, say: Voice) -> str:
    taken = result.taken if result.winners == pair_of(result.holder) else ALL_POINTS - result.taken
    key = "khval-rout" if result.rout else "khval-lusya" if result.lusya else "khval-result"
    side = "with" if result.winners == pair_of(result.holder) else "against"
    why = f"{side}-large" if taken >= LARGE_WIN else side
    return say(key, pair=pair_names(result.winners, say), count=result.gain, taken=taken, why=why)


def score(public: Public, say: Voice) -> Screen:
    totals = (
        say("khval-pair-score", pair=pair_names(pair, say), count=public.score(pair)) for pair in (0, 1)
    )
    deals = (
        f"{number}. {say.suit(result.trump)} {_result_line(result, say)}"
        for number, result in enumerate(public.results, 1)
    )
    return Screen(paragraphs(lines(_deal_line(public, say), *totals), lines(*deals)))


def peek(view: Seen, say: Voice) -> str:
    return lines(_trump_line(view.public, say), *map(say.cards, _by_suit(view)))


def ending(public: Public, say: Voice) -> str:
    return say("khval-final-deal", result=_result_line(public.results[-1], say))


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    card: Card = move.split()[1]
    opening = not before.tricks and not before.plays
    trick = None if after.plays else after.last_trick
    return lines(
        dotted(_deal_line(before, say), _trump_line(before, say)) if opening else "",
        say("story-plays", who=seat, card=card),
        say("khval-story-trick", who=trick.winner, count=points(trick.cards)) if trick else "",
        _result_line(after.results[-1], say) if after.results != before.results else "",
    )
