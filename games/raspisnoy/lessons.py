"""Teaching Расписной and its variants."""

from collections.abc import Iterator, Mapping

from games.engine.lessons import Lessons
from games.engine.picture import Primer, Strip, face, strip_of_suit, trick_strip
from games.engine.voice import Phrase, Voice, phrase
from games.raspisnoy.plays import HIGH
from games.raspisnoy.rules import forbidden_bid
from games.raspisnoy.table import Seen
from games.raspisnoy.variants import CROWN, DECKS


def tips(view: Seen) -> Iterator[Phrase]:
    table, house = view.public, view.public.house
    is_bidding = table.phase == "bid"
    # A joker played high, or the crowned 7♠, sets the usual rules of a trick aside.
    is_usual_trick = all(play.mode != HIGH for play in table.plays)
    if is_bidding:
        yield phrase("raspisnoy-tip-aim")
    if is_bidding and forbidden_bid(table, view.seat) is not None:
        yield phrase("raspisnoy-tip-dealer")
    if table.phase != "cut" and is_usual_trick:
        yield phrase("raspisnoy-tip-trick", trumps=house.trumps)
    on_table = (*table.plays, *(table.last_trick.plays if table.last_trick else ()))
    in_sight = (*view.own.cards, *(play.card for play in on_table))
    if jokers := [card for card in in_sight if card in house.jokers]:
        yield phrase("raspisnoy-tip-joker", card=jokers[0])
    if house.crown and CROWN in view.own.cards:
        yield phrase("raspisnoy-tip-crown")
    if is_bidding and house.miss == "short":
        yield phrase("raspisnoy-tip-points")
    if table.phase == "play" and table.plays and is_usual_trick:
        duty = "free" if house.trumps == "none" else "either" if house.either else "suit"
        yield phrase("raspisnoy-tip-follow", duty=duty)
    if table.phase == "play" and table.deal.has_bids:
        yield phrase("raspisnoy-tip-plates")
    if house.rotating and table.results:
        yield phrase("raspisnoy-tip-rotation", trumps=house.trumps)
    if table.results:
        yield phrase("raspisnoy-tip-match", count=len(house.schedule))


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    """The Russian form has no choice of deck, and no joker."""
    pack, jokers = DECKS[options.get("deck", "36")]
    title, best = "raspisnoy-primer-trick", "8h"
    if options.get("trump") == "off":
        title, best = "raspisnoy-primer-no-trump", "Ad"
    trick = trick_strip(say(title), "Kd Ad 8h Ac", best, say)
    strips = [strip_of_suit(pack, say), trick]
    if jokers:
        strips.append(
            Strip(say("raspisnoy-primer-joker"), tuple(face(card, say, joker=True) for card in jokers))
        )
    return Primer(tuple(strips), say("raspisnoy-primer"))


LESSONS = Lessons(tips, primer)
