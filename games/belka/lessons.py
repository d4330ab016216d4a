"""Teaching Белка."""

from collections.abc import Iterator, Mapping

from games.belka.rules import Seen, legal_cards, ranking
from games.engine.cards import rank_of
from games.engine.lessons import Lessons
from games.engine.picture import Primer
from games.engine.voice import Phrase, Voice, phrase
from games.tricks.lessons import lead_kind, pairs_primer
from games.tricks.pairs import partner_of


def tips(view: Seen) -> Iterator[Phrase]:
    table = view.public
    in_sight = {rank_of(card) for card in (*view.own, *(play.card for play in table.plays))}
    yield phrase("belka-tip-aim", who=partner_of(view.seat))
    is_ace_held = legal_cards(view) != table.ranking.legal(view.own, table.plays)
    if not is_ace_held:
        yield phrase("belka-tip-trick", led=lead_kind(table.plays))
    if table.results and table.holder is not None and table.results[-1].trump != table.trump:
        yield phrase("belka-tip-new-trump", who=table.holder, suit=table.trump)
    if table.results and not table.is_after_eggs:
        yield phrase("belka-tip-eyes", target=table.target, spas=table.spas)
    if "J" in in_sight:
        yield phrase("belka-tip-jacks")
    if "T" in in_sight:
        yield phrase("belka-tip-ten")


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    return pairs_primer(ranking("h"), "belka", say)


LESSONS = Lessons(tips, primer)
