"""What each of a table's messages shows, whatever stage the table is at."""

from bot.sessions.state import SessionState
from bot.telegram.screens import endings, hands, lobbies, matches
from bot.telegram.screens.endings import apology, result
from bot.telegram.screens.matches import score, stop_question
from games.engine.screen import Screen

__all__ = ["apology", "in_group", "in_private", "result", "score", "stop_question"]


def in_group(state: SessionState, page: str, username: str, cut_off: float = 0) -> Screen:
    table = state.table
    if table.ending:
        return endings.last_table(table)
    if table.dealt:
        return matches.table_screen(state, username, cut_off)
    return lobbies.lobby_screen(table, page, username, table.club.id)


def in_private(
    state: SessionState, page: str, person: int, username: str, table_message: int | None
) -> Screen:
    table = state.table
    if table.ending:
        return endings.last_hand(table, person)
    if table.dealt:
        return hands.hand_screen(state, person, table_message)
    if table.board is None:
        return lobbies.lobby_screen(table, page, username, person)
    return lobbies.invitation(table, person, table_message)
