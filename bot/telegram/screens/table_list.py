"""/tables: what is being played, and who sits where."""

from collections.abc import Sequence

from bot.base.user_text import numbered
from bot.tables.table import Table
from bot.tables.tournament import Tournament
from bot.telegram.buttons import SETTINGS, action, keyboard
from bot.telegram.screens import tournaments
from bot.telegram.screens.menus import close_button
from bot.text.headings import game_name, heading
from bot.text.names import voice_at
from bot.text.words import voice
from bot.views.lobby import start_words
from games.engine.screen import Button, Screen, dotted, lines, paragraphs, rows

# What one message can hold, with twelve long names at each.
MOST_LISTED = 14


def table_list(
    tables: Sequence[Table], tournament: Tournament | None, private: bool, language: str, at: str
) -> Screen:
    """In a DM a table's button brings the hand, and in a group the table."""
    say, listed = voice(language), tables[:MOST_LISTED]
    titles = numbered([heading(table, say) if private else game_name(table, say) for table in listed])
    entries = [_entry(table, title, language) for table, title in zip(listed, titles, strict=True)]
    buttons = [action(table, title, "table") for table, title in zip(listed, titles, strict=True)]
    if len(tables) > len(listed):
        entries.append(say("and-more", count=len(tables) - len(listed)))
    if tournament:
        entries.insert(0, tournaments.title(tournament, say))
        buttons.insert(0, tournaments.button(tournament, entries[0], "table"))
    call_me = None if private else Button(say("button-call-me"), f"{SETTINGS}:wants_calls:on")
    nothing = say("no-table-of-yours") if private else say("no-table-here", at=at)
    return Screen(paragraphs(*entries) or nothing, keyboard(*rows(buttons, 1), (call_me, close_button(say))))


def _entry(table: Table, title: str, language: str) -> str:
    say = voice_at(table, language)
    if table.in_lobby:
        stage = say("stage-lobby", count=len(table.people), most=table.most_seats)
    else:
        stage = say("status-paused" if table.halted else "stage-playing")
    queue = say("booked-count", count=len(table.queue)) if table.queue else ""
    return lines(dotted(title, stage), ", ".join(say.names), start_words(table, say), queue)
