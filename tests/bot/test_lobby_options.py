"""What a lobby's buttons can do to its options, in every game."""

from dataclasses import replace

import pytest

from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.tables.terms import settle_terms, with_preset, with_term
from bot.telegram.buttons import read
from bot.telegram.screens.lobbies import RULES_PAGE, lobby_screen
from bot.text.headings import overruled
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
