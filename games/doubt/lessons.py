"""Teaching Сомневаюсь."""

from collections.abc import Iterator, Mapping

from games.bluffing.wording import bluff_strip
from games.doubt.rules import Seen
from games.engine.cards import PACK_36, rank_of
from games.engine.lessons import Lessons
from games.engine.picture import Primer, Strip, faces
from games.engine.voice import Phrase, Voice, phrase


def tips(view: Seen) -> Iterator[Phrase]:
    table, ranks = view.public, [rank_of(card) for card in view.own.cards]
    yield phrase("doubt-tip-aim")
    if len(ranks) <= table.pack.copies:
        yield phrase("doubt-tip-last-cards")
    if table.due not in ranks and len(ranks) > 1:
        yield phrase("doubt-tip-bluff")
    if (group := table.open_group) and group.size + ranks.count(group.rank) > table.pack.copies:
        yield phrase("doubt-tip-count", count=table.pack.copies)
    if table.open_group:
        yield phrase("doubt-tip-doubt")
    yield phrase("doubt-tip-order")


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    order = Strip(say("doubt-primer-order"), faces(PACK_36[:-10:-1], say))
    return Primer((order, bluff_strip(say)), say("doubt-primer"))


LESSONS = Lessons(tips, primer)
