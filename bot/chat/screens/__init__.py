"""What each of a table's messages shows, whatever stage the table is at."""

from bot.chat.screens import endings, lobbies, matches
from bot.chat.screens.endings import apology, result
from bot.chat.screens.matches import reminder, score
from bot.sessions.state import SessionState
from games.engine.screen import Screen

__all__ = ["apology", "in_group", "in_private", "reminder", "result", "score"]


def in_group(state: SessionState, page: str, username: str) -> Screen:
    table = state.table
    if table.ending:
        return endings.last_table(table)
    if table.dealt:
        return matches.table_screen(state, username)
    return lobbies.lobby_screen(table, page, username)


def in_private(
    state: SessionState, page: str, person: int, username: str, table_message: int | None
) -> Screen:
    table = state.table
    if table.ending:
        return endings.last_hand(table, person)
    if table.dealt:
        return matches.hand_screen(state, person, table_message)
    if table.place.private:
        return lobbies.lobby_screen(table, page, username)
    return lobbies.invitation(table, person, table_message)
