"""The result as data, which the chat and the page both draw."""

from dataclasses import replace

from bot.tables.occupants import Occupant
from bot.tables.parts import Ending, RatingChange
from bot.tables.table import Table
from bot.text.names import voice_at
from bot.views.result import result_view
from tests.games.search.tables import steps

SEATS = tuple(Occupant(number, f"Имя {number}") for number in range(1, 5))


def ended(step, ending):
    return Table("t", "khval", "00", seats=SEATS, dealer=0, state=steps("khval 4")[step].after, ending=ending)


def view_of(table):
    return result_view(table, voice_at(table))


def test_the_winners_come_first_with_their_ratings():
    table = ended(-1, Ending("finished", counted=True))
    best = table.standings.leaders[0]
    change = RatingChange(seat=best, before=1500, after=1512)
    view = view_of(replace(table, ending=replace(table.ending, changes=(change,))))
    assert view.verdict == "won" and not view.footnote
    assert [each.place for each in view.seats] == sorted(table.standings.places)
    assert (view.seats[0].name, view.seats[0].rating) == (SEATS[best].name, change)
    assert [each.rating_words for each in view.seats] == ["1512 (+12)", "", "", ""]


def test_a_match_that_was_stopped_early_has_places_but_no_winner():
    table = ended(0, Ending("stopped"))
    view = view_of(table)
    assert (view.verdict, len(view.seats)) == ("no-winner", 4)
    assert view.footnote == voice_at(table)("result-not-counted")


def test_after_a_fault_the_game_is_not_asked_for_places():
    view = view_of(replace(ended(0, Ending("fault")), state=None))
    assert (view.verdict, view.seats) == ("no-winner", ())
