"""Teaching Холдем."""

from collections.abc import Iterator, Mapping

from games.engine.lessons import Lessons
from games.engine.picture import Primer, Strip, faces
from games.engine.voice import Phrase, Voice, phrase
from games.holdem.betting import RIVER
from games.holdem.ranking import FULL_DECK, SHORT_DECK, Category, ranking
from games.holdem.table import Seen

_EXAMPLES = {
    Category.STRAIGHT_FLUSH: "Jh Th 9h 8h 7h",
    Category.FOUR: "9s 9c 9d 9h",
    Category.FLUSH: "Ac Jc 9c 7c 6c",
    Category.FULL_HOUSE: "Qs Qd Qh 8c 8d",
    Category.THREE: "7s 7c 7h",
    Category.STRAIGHT: "Qc Jd Ts 9h 8s",
    Category.TWO_PAIR: "Ks Kd Tc Th",
    Category.PAIR: "As Ad",
}


def tips(view: Seen) -> Iterator[Phrase]:
    table, betting = view.public, view.public.betting
    if not table.in_hand:
        return
    yield phrase("holdem-tip-aim")
    if any(stake.all_in for stake in betting.stakes) and len(betting.live) > 2:
        yield phrase("holdem-tip-side-pot")
    yield phrase("holdem-tip-call" if betting.owed(view.seat) else "holdem-tip-check")
    if table.board and table.house.deck == SHORT_DECK:
        yield phrase("holdem-tip-short-deck")
    if betting.street == RIVER:
        yield phrase("holdem-tip-showdown")
    if table.played and not table.board:
        yield phrase("holdem-tip-blinds")


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    deck = int(options["deck"])
    best_first = ranking(options["straight"] == "high" or deck == FULL_DECK, deck).order[:0:-1]
    strips = (
        Strip(f"{place}. {say('holdem-category', category=each.value)}", faces(_EXAMPLES[each].split(), say))
        for place, each in enumerate(best_first, 1)
    )
    return Primer(tuple(strips), say("holdem-primer"))


LESSONS = Lessons(tips, primer)
