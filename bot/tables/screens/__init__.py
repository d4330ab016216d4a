"""What each of a table's messages shows, whatever stage the table is at."""

from bot.tables.scene import Scene
from bot.tables.screens import endings, lobbies, matches
from bot.tables.screens.endings import apology, result
from bot.tables.screens.matches import reminder, score
from games.engine.screen import Screen

__all__ = ["apology", "in_group", "in_private", "reminder", "result", "score"]


def in_group(scene: Scene, username: str) -> Screen:
    if scene.table.ending:
        return endings.last_table(scene.table)
    return (
        matches.table_screen(scene, username) if scene.table.dealt else lobbies.lobby_screen(scene, username)
    )


def in_private(scene: Scene, person: int, username: str, table_message: int | None) -> Screen:
    table = scene.table
    if table.ending:
        return endings.last_hand(table, person)
    if table.dealt:
        return matches.hand_screen(scene, person, table_message)
    if table.place.private:
        return lobbies.lobby_screen(scene, username)
    return lobbies.invitation(table, person, table_message)
