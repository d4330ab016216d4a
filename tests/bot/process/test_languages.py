"""A third language is only a folder, and what it lacks is said in another."""

import os
import shutil

import pytest

from bot.base.errors import FatalError
from bot.base.languages import language_for
from bot.telegram.parsing import games as typed
from bot.text import words
from bot.text.words import MissingWords, translate, voice
from games.catalog import GAMES
from games.engine.game import by_id
from tests.bot.process.running import ROOT
from tests.bot.stories.club import labels, posts

GERMAN = """
language-name = Deutsch
hello = Hallo! /new{ $at }
command-new = Tisch eröffnen
khval-name = Chwal
status-your-turn = 👉 <b>Du bist dran</b>
khval-deal = Runde { $misspelt }
computer-names = Hans
this line is no Fluent
"""


def with_folder(club, code, text):
    """The settings for a bot whose locales/ has one more folder."""
    shutil.copytree(ROOT / "locales", club.folder / "locales")
    (club.folder / "locales" / code).mkdir()
    (club.folder / "locales" / code / "all.ftl").write_text(text, encoding="utf-8-sig")
    return {"PYTHONPATH": os.pathsep.join(map(str, (club.folder, ROOT)))}


async def test_a_folder_with_a_few_keys_is_a_language_to_play_in(club):
    await club.start(**with_folder(club, "de", GERMAN))
    group, (anna,) = await club.gather(1, language="de-AT")
    assert (await club.until(lambda: posts(group)))[0].text.startswith("Hallo!")
    await club.press(anna, club.telegram.say(anna, anna.dm, "/settings"), "s:pictures:off")
    await club.match(group, [anna], "chwal")
    hand = club.hand(await club.turn([anna]))
    assert all(part in hand.text for part in ("Du bist dran", "Deal 1", "Trump", "Hans 2"))
    await club.until(lambda: any("Deutsch" in labels(each) for each in posts(anna.dm)))
    menu = await club.until(lambda: club.telegram.commands.get(("default", "de")))
    assert [each["description"] for each in menu[:2]] == ["Tisch eröffnen", voice("en")("command-join")]
    assert "ERROR" not in club.log


def test_a_game_cannot_take_anothers_id_as_its_name(monkeypatch):
    monkeypatch.setattr(typed, "_names_of", lambda game: [game, "Doubt"] if game == "holdem" else [game])
    with pytest.raises(FatalError, match="both doubt and holdem"):
        typed.games_by_name.__wrapped__()


def test_two_games_cannot_have_one_id():
    twin = type(GAMES["khval"])(**vars(GAMES["doubt"]) | {"id": "khval"})
    with pytest.raises(ValueError, match="khval"):
        by_id([*GAMES.values(), twin])


@pytest.mark.parametrize(("code", "ours"), [(None, "ru"), ("be", "ru"), ("EN-gb", "en"), ("xx", "en")])
def test_a_reader_gets_the_nearest_language(code, ours):
    assert language_for(code) == ours


def test_a_stored_language_whose_folder_is_gone_falls_back():
    assert translate("xx", "button-close", {}) == "Close"


def test_english_falls_back_on_russian(monkeypatch):
    monkeypatch.setattr(words._bundle("en"), "has_message", lambda key: False)
    assert words._format.__wrapped__("en", "button-close", ()) == "Закрыть"


@pytest.mark.missing_words
def test_a_key_that_no_language_has_is_shown_as_it_is_and_logged(caplog):
    assert voice("ru")("no-such-key") == "no-such-key" and "no-such-key" in caplog.text
    with pytest.raises(MissingWords):
        translate("ru", "no-such-key", {})
