import pytest

from bot.playground.markup import Entity, Markup, parse_html, with_commands
from bot.playground.wire import Refused


def test_entities_are_measured_in_utf16_after_trimming():
    assert parse_html(" 🃏 <strong>a<em>&lt;b</em></strong><u> </u>\n") == Markup(
        "🃏 a<b", (Entity("bold", 3, 3), Entity("italic", 4, 2))
    )


@pytest.mark.parametrize(
    ("html", "entity"),
    [
        ("<blockquote expandable>x</blockquote>", Entity("expandable_blockquote", 0, 1)),
        ('<span class="tg-spoiler">x</span>', Entity("spoiler", 0, 1)),
        ("<a href='tg://user?id=1&amp;a'>x</a>", Entity("text_link", 0, 1, "tg://user?id=1&a")),
        ("<DEL>&#120;</del>", Entity("strikethrough", 0, 1)),
    ],
)
def test_tags(html, entity):
    assert parse_html(html) == Markup("x", (entity,))


def test_unknown_escapes_stay_as_typed():
    assert parse_html("R&D &nbsp; >").text == "R&D &nbsp; >"


@pytest.mark.parametrize(
    "html", ["1 < 2", "<3", "<>", "a<br>b", "<b>x", "x</b>", "<b><i>x</b></i>", "<span>x</span>", "<b"]
)
def test_bad_markup(html):
    with pytest.raises(Refused, match="can't parse entities"):
        parse_html(html)


def test_commands_are_found_but_not_in_paths():
    assert with_commands("🃏 /new@some_bot a/b /c/d").entities == (Entity("bot_command", 3, 13),)
