"""A table that has ended: its result, and the last frame of its other messages."""

from bot.chat.buttons import keyboard, plain_action
from bot.chat.screens.headings import game_name, heading
from bot.names import voice_at
from bot.place import Place
from bot.tables.outcome import has_standings
from bot.tables.table import Ending, Table
from games.engine.picture import Placing, Podium, Sheet
from games.engine.screen import Keyboard, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

# A larger score sheet needs the whole picture to be legible on a phone, and the places go into the caption.
MOST_CELLS_UNDER_PODIUM = 180


def _ending(table: Table) -> Ending:
    assert table.ending is not None
    return table.ending


def _has_standings(table: Table) -> bool:
    return has_standings(table, _ending(table).reason)


def _closed(table: Table, say: Voice) -> str:
    reason = _ending(table).reason
    return say(f"ending-{reason}") if table.dealt or reason == "fault" else say("lobby-closed", reason=reason)


def _again(table: Table, say: Voice) -> Keyboard:
    return keyboard((plain_action(table, say, "again", "primary") if table.dealt and table.people else None,))


def apology(table: Table, place: Place) -> Screen:
    say = voice_at(table, table.language_of(place.chat))
    return Screen(lines(game_name(table, say), say("ending-fault")), _again(table, say))


def last_table(table: Table) -> Screen:
    say = voice_at(table)
    top = dotted(game_name(table, say), _closed(table, say))
    if not _has_standings(table):
        return Screen(top)
    own = table.game.screens.table(table.public, say)
    return Screen(lines(top, own.text), picture=own.picture if table.pictures else None, caption=top)


def last_hand(table: Table, person: int) -> Screen:
    """In a group's match this is where a player learns the result. In a private one the result follows."""
    say = voice_at(table, table.language_of(person))
    top = lines(heading(table, say), _closed(table, say))
    if not _has_standings(table) or table.place.private:
        return Screen(top)
    return Screen(paragraphs(top, _story(table, say), _standings(table, say)), _again(table, say))


def result(table: Table, place: Place) -> Screen:
    say, ending = voice_at(table, table.language_of(place.chat)), _ending(table)
    if not _has_standings(table):
        return Screen(lines(game_name(table, say), _closed(table, say)), _again(table, say))
    finished = ending.reason == "finished"
    verdict = (
        say("result-won", names=say.together(table.standings.leaders)) if finished else _closed(table, say)
    )
    top = paragraphs(f"🏆 {dotted(game_name(table, say), verdict)}", _story(table, say))
    text = paragraphs(top, _standings(table, say), _footnote(table, say))
    # With everyone level in an unfinished match there is nobody to put on a podium.
    if not table.pictures or not (finished or max(table.standings.places) > 1):
        return Screen(text, _again(table, say))
    podium = _podium(table, say)
    if podium.sheet and len(podium.sheet.rows) * len(podium.sheet.names) > MOST_CELLS_UNDER_PODIUM:
        return Screen(text, _again(table, say), podium.sheet, text)
    changes = [f"{say.names[change.seat]} {_change(table, change.seat)}" for change in ending.changes]
    ratings = say("result-ratings", changes=dotted(*changes)) if changes else ""
    return Screen(text, _again(table, say), podium, paragraphs(top, lines(ratings, _footnote(table, say))))


def _story(table: Table, say: Voice) -> str:
    return table.game.screens.ending(table.public, say) if _ending(table).reason == "finished" else ""


def _best_first(table: Table) -> list[int]:
    return sorted(range(len(table.seats)), key=table.standings.places.__getitem__)


def _score(table: Table, seat: int, say: Voice) -> str:
    return say(f"{table.game.family}-score", count=table.standings.scores[seat])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _change(table: Table, seat: int) -> str:
    found = (change for change in _ending(table).changes if change.seat == seat)
    return next((f"{change.after} ({signed(change.after - change.before)})" for change in found), "")


def _standings(table: Table, say: Voice) -> str:
    standings = table.standings
    return lines(
        *(
            dotted(
                f"{standings.places[seat]}. {say.names[seat]} — <b>{_score(table, seat, say)}</b>",
                say("chips", chips=signed(standings.chips[seat])) if standings.chips[seat] else "",
                say("rating", rating=change) if (change := _change(table, seat)) else "",
            )
            for seat in _best_first(table)
        )
    )


def _footnote(table: Table, say: Voice) -> str:
    ending = _ending(table)
    if not ending.counted:
        return say("result-not-counted")
    if not ending.changes:
        return say("result-practice")
    deserters = [change.seat for change in ending.changes if table.seats[change.seat].deserted]
    return say("result-deserters", names=say.together(deserters)) if deserters else ""


def _podium(table: Table, say: Voice) -> Podium:
    placings = tuple(
        Placing(table.standings.places[seat], say.names[seat], _score(table, seat, say), _change(table, seat))
        for seat in _best_first(table)
    )
    sheet = table.game.screens.score(table.public, say).picture
    subtitle = say("podium-finished" if _ending(table).reason == "finished" else "podium-stopped")
    return Podium(
        say(f"{table.game_id}-name"), subtitle, placings, sheet if isinstance(sheet, Sheet) else None
    )
