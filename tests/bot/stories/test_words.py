"""The helper that finds the bot's words by their key."""

import re
from types import SimpleNamespace

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import sources, translate
from games.engine.voice import plain
from tests.bot.stories import words as helper
from tests.bot.stories.club import find, offered
from tests.bot.stories.words import button, says, words

SAMPLE = """
hello = Привет, <b>{ $who }</b>! Стол (новый): /new{ $at }
deal = Раздать
no = Нет
games = { $count } { $count ->
        [0] партий нет
        [one] партия
        [few] партии
       *[many] партий
    }
closed = { $reason ->
        [expired] Время вышло
       *[other] Стол закрыт
    }
best = Лучшие: { games }
seat = • { $who }
streak = { $count ->
        [0] {""}
       *[other] побед подряд
    }
"""


@pytest.fixture
def sample(monkeypatch):
    """Its own messages, so that these tests too outlive a rewording."""
    monkeypatch.setattr(helper, "sources", lambda _: {"sample.ftl": SAMPLE})
    monkeypatch.setattr(helper, "_messages", helper._messages.__wrapped__)


@pytest.mark.parametrize(
    ("text", "key", "arguments", "is_said"),
    [
        ("🃏 Привет, Аня! Стол (новый): /new@bot\nЕщё", "hello", {}, True),
        ("Привет,\xa0Аня! Стол (новый): /new", "hello", {"who": "Аня"}, True),
        ("Привет, <i>&! Стол (новый): /new", "hello", {"who": "<i>&"}, True),
        ("Привет, Вера! Стол (новый): /new", "hello", {"who": "Аня"}, False),
        ("Привет, Аня!", "hello", {}, False),
        ("Привет, Аня\nи Вера! Стол (новый): /new", "hello", {}, False),
        ("", "hello", {}, False),
        ("5 партий", "games", {}, True),
        ("2 партии", "games", {"count": 2}, True),
        ("2 партий", "games", {"count": 2}, False),
        ("22 партии", "games", {"count": 2}, False),
        ("0 партий", "games", {"count": 0}, False),
        ("Лучшие: 21 партия", "best", {"count": 21}, True),
        ("Время вышло", "closed", {}, True),
        ("Стол закрыт", "closed", {"reason": "expired"}, False),
        ("Стол закрыт", "closed", {"reason": "deserted"}, True),
        ("Стол закрыть", "closed", {}, False),
        ("• Борис", "seat", {"who": "Борис"}, True),
    ],
)
def test_a_text_says_a_key_only_with_all_its_words(sample, text, key, arguments, is_said):
    assert says(text, key, **arguments) == is_said


@pytest.mark.parametrize(
    ("make", "key"), [(words, "seat"), (words, "streak"), (words, "no"), (button, "seat"), (button, "streak")]
)
def test_a_pattern_that_would_fit_almost_anything_is_refused(sample, make, key):
    with pytest.raises(ValueError, match="too few words"):
        make(key)


def test_a_misspelt_key_or_argument_is_an_error_and_not_a_phrase_that_is_absent(sample):
    with pytest.raises(KeyError):
        says("", "helo")
    with pytest.raises(ValueError, match="no use for"):
        says("", "hello", name="Аня")


def test_a_button_is_found_by_its_whole_label_or_by_a_plain_part_of_it(sample):
    longer, ticked, no = (SimpleNamespace(text=text) for text in ("Раздать (без них)", "✓ Раздать", "Нет"))
    message = SimpleNamespace(buttons=[[longer], [ticked, no]])
    assert offered(message, button("deal")) == [ticked] and find(message, button("no")) is no
    assert find(message, "Раздать") is longer and find(message, "(без") is longer
    with pytest.raises(AssertionError):
        find(message, button("closed"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_reads_every_real_message_as_the_bot_says_it(language):
    source = "\n".join(sources(language).values())
    arguments = dict.fromkeys(re.findall(r"\$(\w+)", source), 1002)
    keys, found = re.findall(r"^([a-z][\w-]*) =", source, re.MULTILINE), 0
    for key in keys:
        try:
            pattern = words(key, language=language)
        except ValueError:
            continue
        assert pattern.search(plain(translate(language, key, arguments))), key
        found += 1
    assert found > 0.85 * len(keys)
