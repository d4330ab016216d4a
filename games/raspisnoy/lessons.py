"""Teaching Расписной and its variants."""

from collections.abc import Iterator, Mapping

from games.engine.lessons import Lessons
from games.engine.picture import Primer, Strip, face, strip_of_suit, trick_strip
from games.engine.voice import Phrase, Voice, phrase
from games.raspisnoy.rules import forbidden_bid
from games.raspisnoy.table import Seen
from games.raspisnoy.variants import CROWN, DECKS


def tips(view: Seen) -> Iterator[Phrase]:
    table, house = view.public, view.public.house
    is_bidding = table.phase == "bid"
    if is_bidding:
        yield phrase("raspisnoy-tip-aim")
    if is_bidding and forbidden_bid(table, view.seat) is not None:
        yield phrase("raspisnoy-tip-dealer")
    if table.phase != "cut":
        yield phrase("raspisnoy-tip-trick")
    on_table = (*table.plays, *(table.last_trick.plays if table.last_trick else ()))
    in_sight = (*view.own.cards, *(play.card for play in on_table))
    if jokers := [card for card in in_sight if card in house.jokers]:
        yield phrase("raspisnoy-tip-joker", card=jokers[0])
    if house.crown and CROWN in view.own.cards:
        yield phrase("raspisnoy-tip-crown")
    if is_bidding and house.miss == "short":
        yield phrase("raspisnoy-tip-points")
    if table.phase == "play" and table.plays:
        yield phrase("raspisnoy-tip-follow")
    if table.phase == "play" and table.deal.has_bids:
        yield phrase("raspisnoy-tip-plates")
    if house.rotating and table.results:
        yield phrase("raspisnoy-tip-rotation")
    if table.results:
        yield phrase("raspisnoy-tip-match", count=len(house.schedule))


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    """The Russian form has no choice of deck, and no joker."""
    pack, jokers = DECKS[options.get("deck", "36")]
    strips = [strip_of_suit(pack, say), trick_strip(say("raspisnoy-primer-trick"), "Kd Ad 8h Ac", "8h", say)]
    if jokers:
        strips.append(
            Strip(say("raspisnoy-primer-joker"), tuple(face(card, say, joker=True) for card in jokers))
        )
    return Primer(tuple(strips), say("raspisnoy-primer"))


LESSONS = Lessons(tips, primer)
