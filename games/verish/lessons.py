"""Teaching Верю-не-верю."""

from collections.abc import Iterator, Mapping

from games.bluffing.wording import bluff_strip
from games.engine.lessons import Lessons
from games.engine.picture import Primer, Strip, faces
from games.engine.voice import Phrase, Voice, phrase
from games.verish.rules import LARGEST_GROUP, Seen


def tips(view: Seen) -> Iterator[Phrase]:
    table = view.public
    yield phrase("verish-tip-answer" if table.pile else "verish-tip-open")
    if len(view.own.cards) <= LARGEST_GROUP:
        yield phrase("verish-tip-last-cards")
    # Adding to a rival's last cards would let them out.
    if table.pile and table.counts[table.pile[-1].seat]:
        yield phrase("verish-tip-add")
    if table.fours:
        yield phrase("verish-tip-fours")


def primer(options: Mapping[str, str], say: Voice) -> Primer:
    four = Strip(say("verish-primer-four"), faces(("Qs", "Qc", "Qd", "Qh"), say))
    return Primer((bluff_strip(say), four), say("verish-primer"))


LESSONS = Lessons(tips, primer)
