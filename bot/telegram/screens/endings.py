"""A table that has ended: its result, and the last frame of its other messages."""

from dataclasses import replace

from bot.base.place import Place
from bot.base.user_text import title_of
from bot.tables.outcome import deserters, final_places, has_standings, is_level, winners
from bot.tables.parts import Ending
from bot.tables.table import Table
from bot.telegram.buttons import keyboard, plain_action, review_button
from bot.telegram.screens.hands import as_preferred
from bot.telegram.screens.notes import name_legend, name_of
from bot.text.headings import game_name, heading
from bot.text.names import voice_at
from bot.text.times import date_words
from games.engine.picture import Placing, Podium, Sheet
from games.engine.screen import Keyboard, Screen, dotted, lines, paragraphs
from games.engine.state import put
from games.engine.voice import Voice

# A larger score sheet needs the whole picture to be legible on a phone, and the places go into the caption.
MOST_CELLS_UNDER_PODIUM = 180
WON, DRAWN, NO_WINNER = "🏆", "🤝", "🏁"


def _ending(table: Table) -> Ending:
    assert table.ending is not None
    return table.ending


def _has_standings(table: Table) -> bool:
    return has_standings(table, _ending(table).reason)


def _closed(table: Table, say: Voice) -> str:
    reason = _ending(table).reason
    if table.slot and reason == "expired":
        return say("heat-expired")
    return say(f"ending-{reason}") if table.dealt or reason == "fault" else say("lobby-closed", reason=reason)


def _again(table: Table, say: Voice) -> Keyboard:
    may_repeat = table.dealt and table.people and not table.slot
    again = plain_action(table, say, "again", "primary") if may_repeat else None
    has_played = table.dealt and any(occupant.own_moves for occupant in table.seats)
    return keyboard((again, review_button(table.id, say) if has_played else None))


def apology(table: Table, place: Place) -> Screen:
    say = voice_at(table, table.language_of(place.chat))
    return Screen(lines(f"{NO_WINNER} {game_name(table, say)}", say("ending-fault")), _again(table, say))


def last_table(table: Table) -> Screen:
    say = voice_at(table)
    top = dotted(game_name(table, say), _closed(table, say))
    if not _has_standings(table):
        return Screen(top)
    own = table.game.screens.table(table.public, say)
    return Screen(lines(top, own.text), picture=own.picture if table.club.pictures else None, caption=top)


def last_hand(table: Table, person: int) -> Screen:
    """The last trick or showdown. In a group's match it has the result too; in a private one that follows."""
    seat, say = table.people[person], voice_at(table, table.language_of(person))
    top = dotted(heading(table, say), _closed(table, say))
    if not _has_standings(table):
        return Screen(top)
    outcome = (
        ""
        if table.board is None
        else paragraphs(_story(table, say), _standings(table, say), _deserters(table, say))
    )
    text = paragraphs(lines(top, table.game.screens.table(table.public, say).text), outcome)
    buttons = () if table.board is None else _again(table, say)
    own = table.game.screens.hand(table.view(seat), (), say)
    picture = as_preferred(own.picture, table.seats[seat].preferences)
    return Screen(text, buttons, picture, paragraphs(top, outcome))


def result(table: Table, place: Place) -> Screen:
    say = voice_at(table, table.language_of(place.chat))
    buttons = _again(table, say)
    if not _has_standings(table):
        return Screen(lines(f"{NO_WINNER} {game_name(table, say)}", _closed(table, say)), buttons)
    top = paragraphs(_headline(table, say), _story(table, say))
    text = paragraphs(top, _standings(table, say), _footnote(table, say))
    if not table.shows_pictures or (is_level(table) and _ending(table).reason != "finished"):
        return Screen(text, buttons)
    podium = _podium(table, say)
    is_crowded = podium.sheet and len(podium.sheet.rows) * len(podium.sheet.names) > MOST_CELLS_UNDER_PODIUM
    # In a draw there is nobody to put on a podium.
    if is_crowded or is_level(table):
        return Screen(text, buttons, podium.sheet, lines(text, name_legend(say)))
    dealt = _as_dealt(table, say)
    facts = lines(_chips(table, say), _ratings(table, dealt), name_legend(dealt), _footnote(table, say))
    return Screen(text, buttons, podium, paragraphs(top, facts))


def _headline(table: Table, say: Voice) -> str:
    ending, name = _ending(table), game_name(table, say)
    is_finished = ending.reason == "finished"
    if ending.counted and winners(table):
        return f"{WON} {dotted(name, _verdict(table, say), '' if is_finished else _closed(table, say))}"
    if is_finished and not (is_level(table) and deserters(table)):
        return f"{DRAWN} {dotted(name, say('result-draw'))}"
    return f"{NO_WINNER} {dotted(name, _closed(table, say))}"


def _verdict(table: Table, say: Voice) -> str:
    """Only a side that is alone in first place has won outright. Any other's rating may have gone down."""
    places, spared = final_places(table), table.standings.spared
    first = [seat for seat, place in enumerate(places) if place == 1]
    is_outright = any(set(first) <= set(side) for side in table.game.sides(len(places)))
    if spared is None:
        return say("result-won" if is_outright else "result-first", names=say.together(first))
    losers = [seat for seat in range(len(places)) if seat not in spared and seat not in first]
    loser = say("result-loser", names=say.together(losers)) if losers else ""
    return dotted(say("result-first", names=say.together(first)), loser)


def _as_dealt(table: Table, say: Voice) -> Voice:
    """With a leaver's name where a substitute sits, since the place and the rating are the leaver's."""
    for each in reversed(table.seat_changes.departed):
        say = replace(say, names=put(say.names, each.seat, name_of(each.occupant, say)))
    return say


def summary(table: Table, say: Voice) -> str:
    """The result in words alone, for looking back at."""
    if not _has_standings(table):
        return _closed(table, say)
    opening = _story(table, say) or _closed(table, say)
    return paragraphs(opening, _standings(table, say), _footnote(table, say))


def _chips(table: Table, say: Voice) -> str:
    """For a podium's caption, since the podium itself shows only scores."""
    gains = [f"{say.names[seat]}: {gain}" for seat in _best_first(table) if (gain := _gain(table, seat, say))]
    return f"💰 {dotted(*gains)}" if gains else ""


def _ratings(table: Table, say: Voice) -> str:
    changes = [
        f"{say.names[seat]} — {moved}" for seat in _best_first(table) if (moved := _change(table, seat))
    ]
    return say("result-ratings", changes=dotted(*changes)) if changes else ""


def _story(table: Table, say: Voice) -> str:
    return table.game.screens.ending(table.public, say) if _ending(table).reason == "finished" else ""


def _best_first(table: Table) -> list[int]:
    return sorted(range(len(table.seats)), key=final_places(table).__getitem__)


def _score(table: Table, seat: int, say: Voice) -> str:
    standings = table.standings
    if standings.won_by and seat in standings.leaders:
        return say(standings.won_by)
    return say(f"{table.game.family}-score", count=standings.scores[seat]).replace("-", "−")


def _gain(table: Table, seat: int, say: Voice) -> str:
    # Chips that a substitute has played for go into nobody's figures.
    chips = (
        0 if any(each.seat == seat for each in table.seat_changes.departed) else table.standings.chips[seat]
    )
    return say(f"{table.game.family}-gain", sign="+" if chips > 0 else "−", count=abs(chips)) if chips else ""


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _change(table: Table, seat: int) -> str:
    found = (change for change in _ending(table).changes if change.seat == seat)
    return next((f"{change.after} ({signed(change.after - change.before)})" for change in found), "")


def _standings(table: Table, say: Voice) -> str:
    places, names = final_places(table), _as_dealt(table, say).names

    def line(seat: int) -> str:
        change, place = _change(table, seat), "•" if is_level(table) else f"{places[seat]}."
        score = f"{place} {names[seat]}: <b>{_score(table, seat, say)}</b>"
        points = _ending(table).points if table.slot and table.seats[seat].person else ()
        earned = say("points-earned", count=points[seat]) if points else ""
        return dotted(score, _gain(table, seat, say), earned, say("rating", rating=change) if change else "")

    return lines(*map(line, _best_first(table)))


def _deserters(table: Table, say: Voice) -> str:
    seats = sorted(deserters(table) - {each.seat for each in table.seat_changes.departed})
    substitutes = (
        say("result-substitute", name=name_of(each.occupant, say), who=each.seat)
        for each in table.seat_changes.departed
    )
    return lines(say("result-deserters", names=say.together(seats)) if seats else "", *substitutes)


def _footnote(table: Table, say: Voice) -> str:
    ending = _ending(table)
    if ending.changes:
        return _deserters(table, say)
    return lines(_deserters(table, say), say("result-practice" if ending.counted else "result-not-counted"))


def _podium(table: Table, say: Voice) -> Podium:
    places, names = final_places(table), _as_dealt(table, say).names
    placings = tuple(
        Placing(places[seat], names[seat], _score(table, seat, say), _change(table, seat), seat)
        for seat in _best_first(table)
    )
    sheet = table.game.screens.score(table.public, say).picture
    # A picture that is forwarded has to say for itself whose it is, and of when.
    unfinished = "" if _ending(table).reason == "finished" else say("podium-stopped")
    subtitle = dotted(title_of(table.club.title), date_words(table.touched, table.club.zone, say), unfinished)
    return Podium(
        say(f"{table.game_id}-name"), subtitle, placings, sheet if isinstance(sheet, Sheet) else None
    )
