"""Signs that draw nothing, although Unicode calls them symbols or letters."""

import pytest

from tests.bot.test_names import at_a_table

BLANKS = [
    "\U0001d159",
    "\U00013441",
    "\U00013442",
    "\ufffc",
    "\u303f",
    "\U00016fe4",
    "\uffa0",
    "\u115f\u1160",
]


@pytest.mark.parametrize("blank", BLANKS)
def test_a_blank_is_no_name_and_tells_no_twins_apart(blank):
    assert at_a_table(blank)[0] == at_a_table(f"{blank}\u0301\xa0{blank}")[0] == "Игрок"
    assert at_a_table("Оля", f"Оля{blank}")[:2] == ("Оля 1", "Оля 2")


@pytest.mark.parametrize("sign", "👉🏆🤝🏁")
def test_a_name_cannot_pass_for_a_turn_or_a_result(sign):
    assert at_a_table(f"{sign} Оля")[0] == "Оля"
