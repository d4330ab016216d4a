import pytest

from bot.pictures.lettering import Type, drawable, left_to_right, legible
from bot.pictures.names import labels, with_names

KIND = Type(24, bold=True)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<b>Tom</b> &amp; Jerry &lt;3", "Tom & Jerry <3"),
        ("10♥️ и Т♠️", "10♥ и Т♠"),
        ("🤖 Борис", "🤖 Борис"),
        ("Вера 🌸 П.", "Вера П."),
        ("Андреи\u0306", "Андрей"),
        ("Z̷̢a̶l̸g̵o̴", "Zalgo"),
        ("𝓜𝓪𝓼𝓱𝓪", "Masha"),
        ("\u202eАня\u200d\n1\u00a0250", "Аня 1 250"),
        ("Әсем Їжак №1", "Әсем Їжак №1"),
    ],
)
def test_text_keeps_all_that_can_be_drawn(text, shown):
    assert legible(text) == shown


@pytest.mark.parametrize("sign", "李م🔥\ufe0f\u0301\x00\U0010ffff")
def test_a_sign_that_would_be_a_box_is_not_drawable(sign):
    assert not drawable(sign)


def test_hebrew_runs_from_the_right():
    assert left_to_right("берёт אב גד 12") == "берёт דג בא 12"


def test_a_line_is_cut_to_its_room():
    line = "Константин Константинопольский"
    assert KIND.cut(line, KIND.width(line)) == line
    for room in range(30, KIND.width(line), 7):
        short = KIND.cut(line, room)
        assert short.endswith("…") and room - 40 < KIND.width(short) <= room


def test_lines_break_between_clauses_where_they_can():
    assert KIND.wrapped("Глеб: «3 короля»", 160) == ["Глеб:", "«3 короля»"]
    assert KIND.wrapped("раз два три четыре", 160) == ["раз два три", "четыре"]
    assert KIND.wrapped("раз два 🤖 Шпунтик", 160) == ["раз два", "🤖 Шпунтик"]


def test_a_lost_name_becomes_its_seat_number():
    names = ["Аня", "🔥🔥", "李小龙 (2)", "محمد", "🤖 李", "", "007"]
    assert labels(names, KIND, 180) == ["Аня", "#2", "#3", "#4", "🤖#5", "#6", "007"]


@pytest.mark.parametrize("names", [("Аня 🌸", "Аня 🔥"), ("Константин Первый", "Константин Второй")])
@pytest.mark.parametrize("room", [60, 150])
def test_names_that_come_out_alike_are_told_apart(names, room):
    first, second = labels(names, KIND, room)
    assert first.endswith("#1") and second.endswith("#2")
    assert max(KIND.width(first), KIND.width(second)) <= room


def test_a_sentence_spells_names_as_the_plates_do():
    names = ("李", "李小龙", "Вера 🌸", "&lt;b&gt;x")
    assert with_names("李小龙, 李, Вера 🌸: <b>&lt;b&gt;x</b>", names) == "#2, #1, Вера: <b>x"
