"""What the players of Белка see."""

from dataclasses import replace
from itertools import chain

from games.belka.rules import TRICKS, Public, Seen, legal_cards, turn
from games.engine.hand import Hand, HandScreen, hand_screen, regrouped, suit_rows
from games.engine.picture import CaptionedFelt, Chair, Felt
from games.engine.recent import remembering
from games.engine.screen import Draft, Screen, Tapped, dotted, lines, paragraphs
from games.engine.voice import Voice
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
from games.tricks.play import cards_left
from games.tricks.wording import on_table_line, past_line


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    public, ours = view.public, pair_of(view.seat)
    playable = legal_cards(view) if turn(public).seat == view.seat else ()
    cards = tuple(chain(*held_suits(public.ranking, view.own, playable, {})))
    news = lines(dotted(say("trump-is", suit=public.trump), _race(public, ours, say)), _news(public, say))
    return Hand(view.seat, _felt(public, say, ours), cards, news)


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public, ours, bare = view.public, pair_of(view.seat), bare_hand(view, draft, say)
    race = _race(public, ours, say)
    standing = dotted(say("belka-standing", eyes=us_and_them(public.eyes, ours)), _deal_line(public, say))
    trump = dotted(_trump_line(public, say), say("belka-partner", who=partner_of(view.seat)))
    now, before = _trick_lines(public, say)
    text = lines(now, trump, race, standing, _suits_line(public, say), before, _news(public, say))
    suits = regrouped(bare.cards, public.ranking.in_suits(view.own))
    return hand_screen(bare, text, suit_rows(suits, 5, say), say)


@remembering
def _race(public: Public, ours: int, say: Voice) -> str:
    """It names only those marks that the pair has yet to reach, and still can."""
    taken, most, half = public.taken(ours), ALL_POINTS - public.taken(1 - ours), ALL_POINTS // 2
    deal = "won" if taken > half else "open" if most > half else "eggs" if most == half else "lost"
    race = say("belka-race", taken=us_and_them(public.taken, ours), deal=deal)
    # The first deal, and the one after яйца, are worth the same with the спас or without it.
    spas_matters = bool(public.results) and not public.is_after_eggs and taken < public.spas <= most
    return say("belka-race-to-spas", race=race, spas=public.spas) if spas_matters else race


def tap(view: Seen, draft: Draft, choice: str) -> Tapped:
    return card_tapped(view.own, choice)


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    return CaptionedFelt(_felt(public, say, 0), lines(_pair_lines(public, say), _news(public, say)))


def table(public: Public, say: Voice) -> Screen:
    felt, caption = bare_table(public, say)
    pairs, news = _pair_lines(public, say), _news(public, say)
    standing = lines(_deal_line(public, say), _trump_line(public, say), pairs, _suits_line(public, say))
    text = paragraphs(standing, lines(news, *reversed(_trick_lines(public, say))))
    return Screen(text, picture=felt, caption=caption)


@remembering
def _felt(public: Public, say: Voice, ours: int) -> Felt:
    """Both pairs see the same but for the title, where their own score comes first."""
    return replace(_shared_felt(public, say), title=f"{say('belka-name')} {us_and_them(public.eyes, ours)}")


@remembering
def _shared_felt(public: Public, say: Voice) -> Felt:
    taken = own_points(public)
    chairs = tuple(_chair(public, seat, taken[seat], say) for seat in range(SEATS))
    felt = Felt(
        "",
        _deal_line(public, say),
        chairs,
        trump=public.trump,
        trump_note=say("trump"),
        pair_tricks=pair_tricks(public, taken, "belka-points", say),
    )
    return with_pair_tricks(felt, public, public.ranking, say)


def _chair(public: Public, seat: int, count: int, say: Voice) -> Chair:
    suit, taken = public.suit_of(seat), say("belka-points", count=count)
    return Chair(
        say.names[seat],
        note=dotted(say.suit(suit), taken) if suit else taken,
        badge=say("belka-badge") if seat == public.holder else "",
        on_turn=seat == turn(public).seat,
        pair=pair_of(seat),
        holds=cards_left(public, seat, TRICKS),
    )


def _deal_line(public: Public, say: Voice) -> str:
    return say("belka-deal", number=len(public.results) + (not public.over), target=public.target)


def _trump_line(public: Public, say: Voice) -> str:
    holder = "" if public.holder is None else say("belka-holder", who=public.holder)
    return dotted(say("trump-is", suit=public.trump), holder)


def _suits_line(public: Public, say: Voice) -> str:
    owned = [f"{say.names[seat]} {say.suit(suit)}" for seat in range(SEATS) if (suit := public.suit_of(seat))]
    return say("belka-suits", suits=dotted(*owned)) if owned else ""


def _pair_lines(public: Public, say: Voice) -> str:
    figures = ((pair_names(pair, say), public.eyes(pair), public.taken(pair)) for pair in (0, 1))
    return lines(
        *(say("belka-pair-line", pair=pair, count=eyes, taken=taken) for pair, eyes, taken in figures)
    )


def _trick_lines(public: Public, say: Voice) -> tuple[str, str]:
    """The trick on the table, and the one before it."""
    now = on_table_line(public.plays, say, lambda play: say.card(play.card))
    return now, past_line(public, say, lambda play: say.card(play.card))


@remembering
def _news(public: Public, say: Voice) -> str:
    """A result stays for three tricks, so that a table that skips frames shows it. Яйца stay all the deal."""
    is_fresh = public.results and (len(public.tricks) < 3 or public.over or public.is_after_eggs)
    return say("belka-last-deal", result=_result_line(public, len(public.results), say)) if is_fresh else ""


def _result_line(public: Public, number: int, say: Voice) -> str:
    """Of the deal with that number, from 1."""
    result = public.results[number - 1]
    if result.winners is None:
        return say("belka-eggs")
    key, why = "belka-golaya" if result.golaya else "belka-result", _reason(public, number)
    return say(key, pair=pair_names(result.winners, say), count=result.eyes, taken=result.taken, why=why)


def _reason(public: Public, number: int) -> str:
    """Why the deal opened so many eyes."""
    result = public.results[number - 1]
    if number == 1:
        return "first"
    if public.results[number - 2].winners is None:
        return "eggs"
    if ALL_POINTS - result.taken < public.spas:
        return "both" if result.eyes == 3 else "spas"
    return "jack" if result.eyes == 2 else "plain"


def score(public: Public, say: Voice) -> Screen:
    deals = (
        f"{at}. {say.suit(each.trump)} {_result_line(public, at, say)}"
        for at, each in enumerate(public.results, 1)
    )
    return Screen(paragraphs(lines(_deal_line(public, say), _pair_lines(public, say)), lines(*deals)))


def peek(view: Seen, say: Voice) -> str:
    return lines(_trump_line(view.public, say), *map(say.cards, view.public.ranking.in_suits(view.own)))


def ending(public: Public, say: Voice) -> str:
    return say("belka-final-deal", result=_result_line(public, len(public.results), say))


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    told = (
        [] if before.tricks or before.plays else [dotted(_deal_line(before, say), _trump_line(before, say))]
    )
    told.append(say("story-plays", who=seat, card=move.split()[1]))
    if not after.plays and (trick := after.last_trick):
        told.append(say("belka-story-trick", who=trick.winner, count=points(trick.cards)))
    return lines(
        *told, _result_line(after, len(after.results), say) if after.results != before.results else ""
    )
