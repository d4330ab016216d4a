"""Every tip comes up in play, has its words, and is short."""

import re

import pytest

from bot.base.languages import COMPLETE
from bot.pictures import render
from bot.text.words import sources, voice
from games.catalog import GAMES
from games.engine.options import settle
from games.engine.voice import plain
from tests.games.search.tables import steps

# About three lines of a caption on a phone.
LONGEST = 135
TABLES = {
    "durak": ["durak 3 transfer=show", "durak 2 transfer=show", "durak 4 transfer=show"],
    "holdem": ["holdem 6", "holdem 3 limit=fixed"],
    "raspisnoy": ["raspisnoy 4", "rotating 3", "russian 4"],
}


@pytest.mark.parametrize("family", sorted({game.family for game in GAMES.values()}))
def test_every_tip_comes_up_and_is_short(family):
    tips = {}
    for table in TABLES.get(family, [f"{family} 4"]):
        game = GAMES[table.split()[0]]
        for step in steps(table):
            seat = game.rules.turn(step.before.public).seat
            tips |= {tip.key: tip for tip in game.lessons.tips(step.before.view(seat))}
    written = re.findall(rf"^({family}-tip-[\w-]+) =", "\n".join(sources("ru").values()), re.MULTILINE)
    assert tips.keys() == set(written) and len(written) >= 4
    for say in (voice(language, ("Константин",) * 9) for language in COMPLETE):
        assert not [words for tip in tips.values() if len(words := plain(say.tell(tip))) > LONGEST]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_picture_of_the_rules_is_drawn_under_any_option(game):
    choices = [{}, *({option.name: value} for option in game.options for value in option.values)]
    primers = {game.lessons.primer(settle(game.options, chosen), voice("ru")) for chosen in choices}
    assert all(primer.strips and render(primer).startswith(b"\x89PNG") for primer in primers)
