"""A name can be seen, can be told from the others, and is only ever text."""

import re

import pytest

from bot.base.user_text import tidy
from bot.tables.occupants import Occupant
from bot.text.names import names_of


def at_a_table(*names):
    return names_of([*(Occupant(at, name) for at, name in enumerate(names, 1)), Occupant(computer=1)], "ru")


@pytest.mark.parametrize(
    "name",
    ["\u034f", "\u3164\u2800", "\u17b4\ufe00", "\U000e0041\u180e", "\u0301\u0301", "\u200d", "\uf8ff", "🤖"],
)
def test_a_name_that_shows_nothing_is_replaced(name):
    assert at_a_table(name)[0] == "Игрок"


@pytest.mark.parametrize("twin", ["Оля\ufe0f", "О\u200dля", "Оля\u034f", "Ол\xadя", " оля "])
def test_twins_are_numbered(twin):
    assert [name.lower() for name in at_a_table("Оля", twin)[:2]] == ["оля 1", "оля 2"]


def test_one_letter_written_in_two_ways_is_one_letter():
    assert [name[-1] for name in at_a_table("Алёна", "Але\u0308на")[:2]] == ["1", "2"]


@pytest.mark.parametrize("name", ["/stop", "t.me/spam", "@channel", "#tag", "пример.рф", "a@b.co", "$USD"])
def test_a_name_is_never_a_command_or_a_link(name):
    shown = at_a_table(name)[0]
    assert not re.search(r"[/@#$.]\w", shown) and shown.replace("\u2060", "") == name


@pytest.mark.parametrize("name", ["🤖 Фёдор", "🤖\ufe0f\xa0Фёдор"])
def test_only_a_computer_is_marked_as_one(name):
    assert at_a_table(name) == ("Фёдор", "🤖\xa0Робик")


@pytest.mark.parametrize(
    "name", ["👩🏽\u200d💻", "❤\ufe0f\u200d🔥", "1\ufe0f\u20e3", "علی\u200cرضا", "Việt", "Аня Б."]
)
def test_what_shapes_a_name_is_kept(name):
    assert tidy(name) == name


def test_a_long_name_is_not_cut_inside_a_sign_and_marks_do_not_pile_up():
    assert tidy("А" * 14 + "👩🏽\u200d💻") == "А" * 14 + "…"
    assert tidy("Я" + "\u0301" * 9) == "Я" + "\u0301" * 3
