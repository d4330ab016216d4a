"""Teaching Верю-не-верю."""

from collections.abc import Iterator, Mapping

from games.engine.lessons import Lessons
from games.engine.picture import BACK, Primer, Strip, face, faces
from games.engine.voice import Phrase, Voice, phrase
from games.verish.rules import LARGEST_GROUP, Seen


def tips(view: Seen) -> Iterator[Phrase]:
    table = view.public
    yield phrase("verish-tip-answer" if table.pile else "verish-tip-open")
    if len(view.own.cards) <= LARGEST_GROUP:
        yield phrase("verish-tip-last-cards")
    if table.pile:
        yield phrase("verish-tip-add")
    if table.fours:
        yield phrase("verish-tip-fours")


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    bluff = Strip(say("bluffing-primer-bluff"), (BACK, BACK, face("Ks", say), face("7d", say, lit=True)))
    four = Strip(say("verish-primer-four"), faces(("Qs", "Qc", "Qd", "Qh"), say))
    return Primer((bluff, four), say("verish-primer"))


LESSONS = Lessons(tips, primer)
