"""A game's rules in short pages, with the house rules of the table that they were asked at."""

from bot.tables.table import Table
from bot.telegram.buttons import RULES, keyboard
from bot.telegram.screens.menus import close_button, game_buttons
from bot.text.headings import house_rules, page_count
from bot.views.rules import primer
from games.catalog import GAMES
from games.engine.screen import Button, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice


def contents(say: Voice) -> Screen:
    return Screen(say("rules-menu"), game_buttons(say, RULES, "1"))


def page(game: str, number: int, table: Table | None, say: Voice, *, pictures: bool) -> Screen:
    def turn(label: str, to: int) -> Button | None:
        data = f"{RULES}:{game}:{to}:{table.id if table else ''}"
        return Button(say(label), data) if 1 <= to <= page_count(game) else None

    top = dotted(f"<b>{say(f'{game}-name')}</b>", say("page-of", number=number, count=page_count(game)))
    terms = say("rules-at-table", rules=house_rules(table, say)) if table else ""
    buttons = keyboard((turn("button-back", number - 1), close_button(say), turn("button-more", number + 1)))
    text = paragraphs(lines(top, say(f"{game}-rules-{number}")), terms)
    if number > 1 or not pictures:
        return Screen(text, buttons)
    return Screen(text, buttons, primer(GAMES[game], table, say), text)
