"""What a lobby's buttons can do to its options, in every game."""

from dataclasses import replace

import pytest

from bot.tables.lobby import filled, pair_up, pairings, pairs_of, why_not_seated
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.tables.terms import settle_terms, with_preset, with_term
from bot.telegram.buttons import read
from bot.telegram.screens.lobbies import RULES_PAGE, lobby_screen
from bot.text.headings import house_rules, overruled
from bot.text.words import voice
from bot.views.lobby import lobby_view
from games.catalog import GAMES


def lobby(name, seats, **typed):
    occupants = tuple(Occupant(number + 1, f"Имя {number}") for number in range(seats))
    return settle_terms(Table("t", name, "00", seats=occupants), None, typed)


def values_of(game):
    return [(option.name, value) for option in game.options for value in option.values]


def in_force(table):
    return {**table.terms.options, **overruled(table)}


def arguments(table, page, action):
    button_data = (
        read(each.choice) for row in lobby_screen(table, page, "bot", table.club.id).buttons for each in row
    )
    return [each.rest for each in button_data if each.second == action]


def on_offer(table):
    """The options and values that the buttons of «Настроить», and of the pages below it, set."""
    pages = [RULES_PAGE, *filter(None, arguments(table, RULES_PAGE, "page"))]
    return {tuple(term.split("=")) for page in pages for term in arguments(table, page, "term")}


@pytest.mark.parametrize("name", GAMES)
def test_every_value_that_can_be_in_force_has_a_button_and_no_other_has(name):
    game = GAMES[name]
    for seats in (game.seats[0], game.seats[-1]):
        for table in (lobby(name, seats, **dict([first])) for first in values_of(game)):
            offered = on_offer(table)
            for option, value in values_of(game):
                if in_force(table)[option] != value:
                    takes_effect = in_force(with_term(table, option, value))[option] == value
                    assert ((option, value) in offered) == takes_effect, (table.terms.options, option, value)


def test_a_deck_that_is_too_small_is_overruled_and_the_larger_ones_stay_on_offer():
    table = lobby("georgian", 6)
    assert overruled(table) == {"deck": "54"}
    assert overruled(lobby("georgian", 4)) == overruled(lobby("holdem", 2, growth="on")) == {}
    assert ("deck", "52") in on_offer(replace(table, seats=table.seats[:5]))


@pytest.mark.parametrize("name", GAMES)
def test_a_preset_leaves_the_house_rules_alone(name):
    game = GAMES[name]
    for option, value in values_of(game):
        table = lobby(name, 2, **{option: value})
        for quick in (False, True, False):
            table = with_preset(table, quick)
            if option not in game.quick:
                assert table.terms.options[option] == value
            defaults = {each.name: each.values[0] for each in game.options if each.name in game.quick}
            assert table.terms.options.items() >= (game.quick if quick else defaults).items()
            assert arguments(table, "", "preset") == (["full" if quick else "quick"] if game.quick else [])


@pytest.mark.parametrize(
    ("typed", "people", "dealt_to"),
    [({"teams": "on"}, 1, 4), ({"teams": "on"}, 5, 6), ({"deck": "24"}, 3, 3), ({"deck": "24"}, 5, None)],
)
def test_computers_make_up_a_table_and_too_many_people_are_told_why(typed, people, dealt_to):
    table = lobby("durak", people, **typed)
    assert (None if why_not_seated(table) else len(filled(table).seats)) == dealt_to
    assert bool(lobby_view(table, "en").obstacle) == table.is_full == (dealt_to is None)


@pytest.mark.parametrize(("seats", "ways"), [(4, 3), (6, 10)])
def test_the_sides_can_be_made_up_in_every_way(seats, ways):
    table = lobby("durak", seats, teams="on")
    assert len({pairs_of(filled(pair_up(table, str(each)))) for each in range(pairings(table))}) == ways


def test_each_preset_follows_any_other_and_is_then_the_chosen_one():
    names = [preset.name for preset in GAMES["durak"].presets]
    for first in names:
        table = lobby("durak", 4, preset=first)
        assert arguments(table, "=preset", "term") == [f"preset={name}" for name in names]
        for name in names:
            presets = lobby_view(with_term(table, "preset", name), "ru").presets
            assert [each.name for each in presets if each.is_chosen] == [name]


def test_seven_options_fit_a_phone_and_a_toast():
    table = lobby("durak", 4, deals="10", throw="neighbours", lead="from", rated="off")
    for language in ("ru", "en"):
        page = lobby_screen(table.with_club(language=language), RULES_PAGE, "bot", table.club.id)
        assert len(page.buttons) <= 8
        assert len(house_rules(table, voice(language))) <= 200


def test_a_button_names_its_option_and_the_state_that_it_is_in():
    def labels(page):
        table = lobby("holdem", 2, clock="45").with_club(language="ru")
        return [each.label for row in lobby_screen(table, page, "bot", table.club.id).buttons for each in row]

    assert {"Лимит: нет ›", "Докупка: нет", "Таймер: 45 с ›", "На рейтинг: да"} <= set(labels(RULES_PAGE))
    assert [each.split()[-2] for each in labels("=stack") if "фишек" in each] == [
        "200",
        "500",
        "1000",
        "2000",
    ]
