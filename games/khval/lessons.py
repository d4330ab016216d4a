"""Teaching Хвал."""

from collections.abc import Iterator, Mapping

from games.engine.cards import rank_of
from games.engine.lessons import Lessons
from games.engine.picture import Primer
from games.engine.voice import Phrase, Voice, phrase
from games.khval.ranking import ranking
from games.khval.rules import LARGE_WIN, Seen, has_lost_deal
from games.tricks.lessons import lead_kind, pairs_primer
from games.tricks.pairs import ALL_POINTS, pair_of, partner_of


def tips(view: Seen) -> Iterator[Phrase]:
    table = view.public
    in_sight = (*view.own, *(play.card for play in table.plays))
    yield phrase("khval-tip-aim", who=partner_of(view.seat))
    led = lead_kind(table.plays)
    if led == "jack":
        yield phrase("khval-tip-jacks")
    yield phrase("khval-tip-trick", led=led)
    if table.results and table.results[-1].trump != table.trump:
        yield phrase("khval-tip-new-trump", who=table.holder, suit=table.trump)
    if table.results:
        yield phrase("khval-tip-score", target=table.target)
    if table.ranking.mother in in_sight:
        yield phrase("khval-tip-mother", card=table.ranking.mother)
    if "J" in map(rank_of, in_sight):
        yield phrase("khval-tip-jacks")
    yield phrase("khval-tip-holder", who=table.holder)
    if not table.ten_high:
        yield phrase("khval-tip-ten")
    ours = pair_of(view.seat)
    is_at_stake = table.taken(ours) <= ALL_POINTS - LARGE_WIN and table.taken(1 - ours) < LARGE_WIN
    if has_lost_deal(table, ours) and is_at_stake:
        yield phrase("khval-tip-lost", count=ALL_POINTS - LARGE_WIN + 1)


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    return pairs_primer(ranking("h", options["ten"] == "high"), "khval", say)


LESSONS = Lessons(tips, primer)
