"""A table that has ended: its result, and the last frame of its other messages."""

from bot.base.place import Place
from bot.base.user_text import title_of
from bot.tables.table import Table
from bot.telegram.buttons import action, keyboard, review_button
from bot.telegram.screens.hands import as_preferred
from bot.telegram.screens.notes import name_legend
from bot.text.headings import game_name, heading
from bot.text.names import voice_at
from bot.text.times import date_words
from bot.views.lobby import ready_count
from bot.views.result import ResultView, as_dealt, result_view, standings
from games.engine.picture import Placing, Podium, Sheet
from games.engine.screen import Keyboard, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

# A larger score sheet needs the whole picture to be legible on a phone, and the places go into the caption.
MOST_CELLS_UNDER_PODIUM = 180
WON, DRAWN, NO_WINNER = "🏆", "🤝", "🏁"
SET_UP = "set-up"  # On the button that opens the rematch's lobby and waits.
_SIGNS = {"won": WON, "drawn": DRAWN, "no-winner": NO_WINNER}


def _again(table: Table, say: Voice, ready: str = "") -> Keyboard:
    may_repeat = table.dealt and table.people and not table.slot
    again = action(table, dotted(say("button-again"), ready), "again", "", "primary") if may_repeat else None
    set_up = action(table, say("button-set-up"), "again", SET_UP) if may_repeat else None
    has_played = table.dealt and any(occupant.own_moves for occupant in table.seats)
    return keyboard((again, set_up), (review_button(table.id, say) if has_played else None,))


def ready_label(rematch: Table) -> str:
    is_counting = rematch.in_lobby and rematch.gathering.company
    return "{ready}/{count}".format(**ready_count(rematch)) if is_counting else ""


def result_buttons(table: Table, chat: int, ready: str) -> Screen:
    """With no text, so that only the buttons of a posted result change."""
    return Screen("", _again(table, voice_at(table, table.language_of(chat)), ready))


def apology(table: Table, place: Place) -> Screen:
    say = voice_at(table, table.language_of(place.chat))
    return Screen(lines(f"{NO_WINNER} {game_name(table, say)}", say("ending-fault")), _again(table, say))


def last_table(table: Table) -> Screen:
    say = voice_at(table)
    view = result_view(table, say)
    top = dotted(game_name(table, say), view.reason)
    if not view.seats:
        return Screen(top)
    own = table.game.screens.table(table.public, say)
    return Screen(lines(top, own.text), picture=own.picture if table.club.pictures else None, caption=top)


def last_hand(table: Table, person: int) -> Screen:
    """The last trick or showdown, with the result if the match was a group's. A private one posts its own."""
    seat, say = table.people[person], voice_at(table, table.language_of(person))
    view = result_view(table, say)
    top = dotted(heading(table, say), view.reason)
    if not view.seats:
        return Screen(top)
    text, caption = lines(top, table.game.screens.table(table.public, say).text), top
    if table.board:
        outcome = paragraphs(standings(view, say), lines(view.series, view.absences))
        untold = lines(*(line for line in view.story.splitlines() if line not in text))
        text, caption = paragraphs(text, untold, outcome), paragraphs(top, view.story, outcome)
    own = table.game.screens.hand(table.view(seat), (), say)
    picture = as_preferred(own.picture, table.seats[seat].preferences)
    return Screen(text, _again(table, say) if table.board else (), picture, caption)


def result(table: Table, place: Place) -> Screen:
    say = voice_at(table, table.language_of(place.chat))
    view, buttons = result_view(table, say), _again(table, say)
    title = f"{_SIGNS[view.verdict]} {game_name(table, say)}"
    if not view.seats:
        return Screen(lines(title, view.headline), buttons)
    top = paragraphs(dotted(title, view.headline), view.story)
    notes = lines(view.series, view.absences, view.footnote)
    text = paragraphs(top, standings(view, say), notes)
    if not table.shows_pictures_to(place.chat) or (view.is_level and not view.is_finished):
        return Screen(text, buttons)
    podium = _podium(table, view, say)
    is_crowded = podium.sheet and len(podium.sheet.rows) * len(podium.sheet.names) > MOST_CELLS_UNDER_PODIUM
    # In a draw there is nobody to put on a podium.
    if is_crowded or view.is_level:
        return Screen(text, buttons, podium.sheet, lines(text, name_legend(say)))
    facts = lines(_chips(view), _ratings(view, say), name_legend(as_dealt(table, say)), notes)
    return Screen(text, buttons, podium, paragraphs(top, facts))


def _chips(view: ResultView) -> str:
    """For a podium's caption, since the podium itself shows only scores."""
    gains = [f"{each.name}: {each.gain}" for each in view.seats if each.gain]
    return f"💰 {dotted(*gains)}" if gains else ""


def _ratings(view: ResultView, say: Voice) -> str:
    changes = [f"{each.name} — {each.rating_words}" for each in view.seats if each.rating]
    return say("result-ratings", changes=dotted(*changes)) if changes else ""


def _podium(table: Table, view: ResultView, say: Voice) -> Podium:
    placings = tuple(
        Placing(each.place, each.name, each.score, each.rating_words, each.seat) for each in view.seats
    )
    sheet = table.game.screens.score(table.public, say).picture
    # The group and the date are in the picture, which may be forwarded without its caption.
    unfinished = "" if view.is_finished else say("podium-stopped")
    subtitle = dotted(title_of(table.club.title), date_words(table.touched, table.club.zone, say), unfinished)
    return Podium(say(table.name_key), subtitle, placings, sheet if isinstance(sheet, Sheet) else None)
