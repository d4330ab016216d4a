"""/rules: a game in short pages, with the house rules of the table that it was asked at."""

from itertools import count, takewhile

from bot.delivery.canvas import Outcome, Place
from bot.handlers.ask import Ask
from bot.handlers.menus import RULES, close_button, game_buttons
from bot.handlers.typed import game_named
from bot.tables.buttons import Pressed, keyboard
from bot.tables.screens.headings import house_rules
from bot.tables.session import Session
from bot.tables.table import Table
from bot.words import has_words, voice
from games.catalog import GAMES
from games.engine.screen import Button, Screen, dotted, lines, paragraphs
from games.engine.voice import Refusal, Voice

RULES_LINK = "r"


def page_count(game: str) -> int:
    return len(list(takewhile(lambda number: has_words(f"{game}-rules-{number}"), count(1))))


def page(game: str, number: int, table: Table | None, say: Voice) -> Screen:
    def turn(label: str, to: int) -> Button | None:
        data = f"{RULES}:{game}:{to}:{table.id if table else ''}"
        return Button(say(label), data) if 1 <= to <= page_count(game) else None

    top = dotted(f"<b>{say(f'{game}-name')}</b>", say("page-of", number=number, count=page_count(game)))
    terms = say("rules-at-table", rules=house_rules(table, say)) if table else ""
    buttons = keyboard((turn("button-back", number - 1), close_button(say), turn("button-more", number + 1)))
    return Screen(paragraphs(lines(top, say(f"{game}-rules-{number}")), terms), buttons)


async def rules(ask: Ask, text: str) -> None:
    game = game_named(text) if text else None
    near = ask.hall.of(ask.person.id) if ask.place.private else [ask.hall.at(ask.place)]
    tables = [session.table for session in near if session and game in (None, session.table.game_id)]
    table = tables[0] if len(tables) == 1 else None
    _send(ask, table.game_id if table else game, table)


async def of_table(ask: Ask, session: Session, _: str) -> None:
    if not ask.person.reachable and not ask.place.private:
        return ask.send_to_bot("press-start", RULES_LINK + session.table.game_id)
    _send(ask, session.table.game_id, session.table)
    return None if ask.place.private else ask.confirm("sent-by-dm")


def _send(ask: Ask, game: str | None, table: Table | None) -> None:
    """By DM where that is possible, and otherwise where it was asked for."""

    def opening(say: Voice) -> Screen:
        return page(game, 1, table, say) if game else Screen(say("rules-menu"), game_buttons(say, RULES, "1"))

    def post_here(outcome: Outcome = Outcome.REFUSED) -> None:
        if outcome is Outcome.REFUSED:
            ask.house.notices.post(ask.place, opening(ask.say_here))

    if ask.person.reachable and not ask.place.private:
        ask.house.notices.post(Place(ask.person.id), opening(voice(ask.own_language))).then(post_here)
    else:
        post_here()


async def turn_page(ask: Ask, pressed: Pressed) -> None:
    _, game, number, table_id = pressed
    if game not in GAMES or number not in map(str, range(1, page_count(game) + 1)):
        raise Refusal("stale-tap")
    session = ask.hall.get(table_id)
    ask.table = session.table if session and session.table.game_id == game else None
    ask.show(page(game, int(number), ask.table, ask.say_here))


async def close(ask: Ask, _: Pressed) -> None:
    """Only a message that has the button, whatever a tap may claim."""
    if ask.message and ask.offered:
        ask.house.notices.remove(ask.place, ask.message)
