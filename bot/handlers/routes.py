"""Which command, button and link leads where."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from aiogram import Dispatcher, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers import hosting, menus, own_data, playing, rulebook, seating, settings, stats
from bot.handlers.ask import Ask
from bot.handlers.happenings import Happenings
from bot.handlers.reception import Reception
from bot.tables import buttons
from bot.tables.buttons import Pressed, action
from bot.tables.hall import Hall
from bot.tables.names import numbered
from bot.tables.screens.headings import heading
from bot.tables.session import Session
from games.engine.screen import rows
from games.engine.voice import Refusal

AtTable = Callable[[Ask, Session, str], Awaitable[None]]

# These are buttons as well, so that a DM can ask which table is meant.
TABLE_COMMANDS: dict[str, AtTable] = {
    "join": seating.join,
    "addbot": hosting.add_computer,
    "deal": hosting.deal,
    "leave": playing.leave,
    "table": playing.show_table,
    "hand": playing.show_hand,
    "score": playing.score,
    "pause": playing.pause,
    "resume": playing.resume,
    "stop": playing.stop,
}
TABLE_BUTTONS: dict[str, AtTable] = TABLE_COMMANDS | {
    "stand": hosting.stand,
    "free": hosting.free,
    "pairs": hosting.pair_up,
    "preset": hosting.preset,
    "term": hosting.set_term,
    "level": hosting.set_level,
    "page": hosting.turn_page,
    "book": seating.book,
    "peek": playing.peek,
    "advice": playing.advise,
    "come-back": playing.come_back,
    "relieve": playing.relieve,
    "play-on": playing.play_on,
    "rules": rulebook.of_table,
}


async def _table_command(name: str, ask: Ask, argument: str) -> None:
    sessions = ask.hall.of(ask.person.id) if ask.place.private else [ask.hall.at(ask.place)]
    found = [session for session in sessions if session]
    if not found:
        raise Refusal("no-table-of-yours" if ask.place.private else "no-table-here")
    if len(found) == 1:
        ask.table = found[0].table
        return await TABLE_COMMANDS[name](ask, found[0], argument)
    tables = [session.table for session in found[:50]]
    labels = numbered([heading(table, ask.say) for table in tables])
    # Only /addbot takes a word, and any that is too long for a button is as wrong as its beginning.
    choices = [action(table, label, name, argument[:8]) for table, label in zip(tables, labels, strict=True)]
    return ask.answer(ask.say("which-table"), buttons=(*rows(choices, 1), (menus.close_button(ask.say),)))


def _session_for(ask: Ask, table_id: str) -> Session:
    """Data can be forged, so a table answers only in its own chat, and to its own people elsewhere."""
    session = ask.hall.get(table_id)
    if session is None or session.table.ending:
        raise Refusal("table-closed")
    if ask.place.chat != session.table.place.chat and ask.person.id not in session.table.people:
        raise Refusal("stale-tap")
    ask.table = session.table
    return session


async def _game_button(ask: Ask, pressed: Pressed) -> None:
    await playing.tap(ask, _session_for(ask, pressed.first), pressed.second, pressed.rest)


async def _table_button(ask: Ask, pressed: Pressed) -> None:
    if pressed.second == "again":
        return await seating.again(ask, pressed.first)
    if pressed.second not in TABLE_BUTTONS:
        raise Refusal("stale-tap")
    return await TABLE_BUTTONS[pressed.second](ask, _session_for(ask, pressed.first), pressed.rest)


async def _start(ask: Ask, payload: str) -> None:
    kind, rest = payload[:1], payload[1:]
    if not ask.place.private:
        # The link that adds the bot to a group sends this, and the hello has answered it already.
        return None if payload == menus.ADDED_LINK else await _help(ask, "")
    if kind == buttons.JOIN_LINK:
        return await seating.follow_link(ask, rest)
    if kind == rulebook.RULES_LINK:
        await rulebook.rules(ask, rest)
    elif kind == own_data.EXPORT_LINK and re.fullmatch(r"-[0-9]{1,18}", rest):
        await own_data.export(ask, "", int(rest))
    elif not any(seating.is_awaited(ask, session) for session in ask.hall.of(ask.person.id)):
        ask.show(menus.welcome(ask.say, ask.house.username, private=True, commands=False))
    return await seating.start(ask)


async def _help(ask: Ask, _: str) -> None:
    ask.show(menus.welcome(ask.say, ask.house.username, ask.place.private, commands=True))


COMMANDS: dict[str, Callable[[Ask, str], Awaitable[None]]] = {
    "new": seating.new,
    **{name: partial(_table_command, name) for name in TABLE_COMMANDS},
    "stats": stats.stats,
    "rules": rulebook.rules,
    "settings": settings.settings,
    "export": own_data.export,
    "forget": own_data.forget,
    "help": _help,
    "start": _start,
}
BUTTONS: dict[str, Callable[[Ask, Pressed], Awaitable[None]]] = {
    buttons.GAME: _game_button,
    buttons.TABLE: _table_button,
    menus.NEW: seating.choose_game,
    menus.RULES: rulebook.turn_page,
    menus.STATS: stats.turn_page,
    menus.SETTINGS: settings.change,
    menus.FORGET: own_data.confirm_forget,
    menus.CLOSE: rulebook.close,
}


async def _on_command(_: Message, command: CommandObject, ask: Ask) -> None:
    await COMMANDS[command.command.lower()](ask, (command.args or "").strip())


async def _on_tap(query: CallbackQuery, ask: Ask) -> None:
    pressed = buttons.read(query.data or "")
    if pressed.kind not in BUTTONS:
        raise Refusal("stale-tap")
    await BUTTONS[pressed.kind](ask, pressed)


async def _on_other_words(_: Message, ask: Ask) -> None:
    raise Refusal("not-understood")


def dispatcher(hall: Hall, allowed_chats: frozenset[int] | None) -> Dispatcher:
    """Every filter is async: aiogram sends a plain one through a thread."""
    reception = Reception(hall, allowed_chats)
    happenings = Happenings(hall, reception)
    addressed = re.compile(rf"/\w+@{hall.house.username}\b", re.IGNORECASE)

    async def is_for_us(message: Message) -> bool:
        return message.chat.type == "private" or bool(addressed.match(message.text or ""))

    requests, chats = Router(name="requests"), Router(name="chats")
    requests.message.middleware(reception)
    requests.message.register(_on_command, Command(*COMMANDS, ignore_case=True))
    requests.message.register(_on_other_words, is_for_us)
    requests.callback_query.middleware(reception)
    requests.callback_query.register(_on_tap)
    chats.message.register(happenings.service)
    chats.my_chat_member.register(happenings.membership)
    routes = Dispatcher(disable_fsm=True)
    routes.include_routers(requests, chats)
    return routes
