"""Every tip comes up in play, has its words, and is short."""

import re
from itertools import islice

import pytest

from bot.base.languages import COMPLETE
from bot.pictures import render
from bot.text.words import sources, voice
from games.belka import rules as belka
from games.catalog import GAMES
from games.engine.cards import rank_of, suit_of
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


def _high_card_led(view):
    return bool(view.public.plays) and view.public.plays[0].mode == "high"


def _jack_led(view):
    return bool(view.public.plays) and rank_of(view.public.plays[0].card) == "J"


def _ace_held(view):
    return belka.legal_cards(view) != view.public.ranking.legal(view.own, view.public.plays)


def _trump_to_beat(view):
    return view.public.trump in map(suit_of, view.public.bout.unbeaten)


def _last_group_on_top(view):
    return bool(view.public.pile) and not view.public.counts[view.public.pile[-1].seat]


@pytest.mark.parametrize(
    ("table", "key", "is_false"),
    [
        ("russian 2", "raspisnoy-tip-follow", _high_card_led),
        ("russian 2", "raspisnoy-tip-trick", _high_card_led),
        ("khval 4", "khval-tip-lost", lambda view: view.public.taken(1 - view.seat % 2) >= 90),
        ("belka 4 aces=held", "belka-tip-trick", _ace_held),
        ("belka 4", "belka-tip-eyes", lambda view: view.public.is_after_eggs),
        ("durak 2", "durak-tip-defend", _trump_to_beat),
        ("durak 2 throw=none", "durak-tip-throw-in", lambda view: True),
        ("doubt 3", "doubt-tip-bluff", lambda view: len(view.own.cards) == 1),
        ("verish 3", "verish-tip-add", _last_group_on_top),
    ],
)
def test_a_tip_waits_while_it_would_be_false(table, key, is_false):
    moments = (step for seed in range(60) for step in steps(table, "simple", seed) if is_false(step.view))
    offered = [{tip.key for tip in step.game.lessons.tips(step.view)} for step in islice(moments, 30)]
    assert offered and not any(key in keys for keys in offered)


def _told(table, key):
    """All the ways in which a match words the tip, in English."""
    tips = [tip for step in steps(table) for tip in step.game.lessons.tips(step.view) if tip.key == key]
    assert tips and all(len(voice(each).tell(tip)) <= LONGEST for each in COMPLETE for tip in tips)
    return " ".join({voice("en").tell(tip) for tip in tips})


@pytest.mark.parametrize("family", ["khval", "belka"])
def test_the_tip_on_tricks_asks_for_a_trump_when_a_jack_is_led(family):
    step = next(step for step in steps(f"{family} 4") if _jack_led(step.view))
    tip = next(tip for tip in step.game.lessons.tips(step.view) if tip.key == f"{family}-tip-trick")
    assert "play a trump" in voice("en").tell(tip)
    assert all(len(voice(each).tell(tip)) <= LONGEST for each in COMPLETE)


def test_a_table_without_trumps_is_taught_none():
    table, game = "raspisnoy 3 cap=3 trump=off", GAMES["raspisnoy"]
    assert "★" not in _told(table, "raspisnoy-tip-trick")
    assert "trump" not in _told(table, "raspisnoy-tip-follow")
    trick = game.lessons.primer(settle(game.options, {"trump": "off"}), voice("en")).strips[1]
    assert [each.card for each in trick.cards if each.lit] == ["Ad"]


def test_tips_follow_the_house_rules_of_raspisnoy():
    assert "or a trump" in _told("raspisnoy 3 cap=3 follow=either", "raspisnoy-tip-follow")
    assert "last deal" in _told("rotating 3 cap=3", "raspisnoy-tip-rotation")
    assert "last deal" not in _told("rotating 3 cap=3 rotation=trick", "raspisnoy-tip-rotation")
