"""Teaching Дурак."""

from collections.abc import Iterator, Mapping

from games.durak.moves import moves_with
from games.durak.table import PACKS, Seen
from games.engine.cards import rank_of, suit_of
from games.engine.lessons import Lessons
from games.engine.picture import Primer, strip_of_suit, trick_strip
from games.engine.voice import Phrase, Voice, phrase


def tips(view: Seen) -> Iterator[Phrase]:
    table, ranks = view.public, view.public.bout.ranks
    matching = (card for card in view.own if rank_of(card) in ranks)
    verbs = {move.split()[0] for card in matching for move in moves_with(view, card)}
    unbeaten = table.bout.unbeaten
    # Against a trump, not just any trump will do.
    if view.seat == table.bout.defender and unbeaten and table.trump not in map(suit_of, unbeaten):
        yield phrase("durak-tip-defend")
    if not table.bout.attacks:
        yield phrase("durak-tip-lead")
    if "transfer" in verbs:
        yield phrase("durak-tip-transfer")
    if "show" in verbs:
        yield phrase("durak-tip-show")
    if "attack" in verbs and table.throws_in:
        yield phrase("durak-tip-throw-in")
    if not table.stock:
        yield phrase("durak-tip-no-stock")


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    strips = (
        strip_of_suit(PACKS[int(options["deck"])], say),
        trick_strip(say("durak-primer-suit"), "9c Qc", "Qc", say),
        trick_strip(say("durak-primer-trump"), "As 9h", "9h", say),
    )
    return Primer(strips, say("durak-primer"))


LESSONS = Lessons(tips, primer, usual_seats=2)
