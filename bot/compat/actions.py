"""Release 0.1's handlers and its dictionaries of them. Each calls the router's handler for the same job."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from aiogram.dispatcher.event.handler import CallableObject, CallbackType
from aiogram.types import TelegramObject

from bot.chat import buttons
from bot.chat.buttons import Pressed
from bot.chat.links import EXPORT_LINK, JOIN_LINK, RULES_LINK
from bot.compat.handlers import Ask
from bot.compat.sessions import Session
from bot.handlers import figures, lobby, match, personal_data, preferences, seats, stopping
from bot.handlers import rules as rulebook
from bot.handlers import start as starting
from bot.tables.lobby import is_on_the_way
from games.engine.voice import Refusal

AtTable = Callable[[Ask, Session, str], Awaitable[None]]


async def _run(handler: CallbackType, ask: Ask, session: Session | None = None, **given: object) -> None:
    parts = ask.hall.parts
    services = parts.services(parts.groups(None))
    current = session and session.current
    await CallableObject(handler).call(TelegramObject(), request=ask, session=current, **services, **given)


async def add_computer(ask: Ask, session: Session, level: str) -> None:
    await _run(lobby.add_computer, ask, session, argument=level)


async def set_level(ask: Ask, session: Session, level: str) -> None:
    await _run(lobby.set_level, ask, session, argument=level)


async def free(ask: Ask, session: Session, key: str) -> None:
    await _run(lobby.free, ask, session, argument=key)


async def stand(ask: Ask, session: Session, _: str) -> None:
    await _run(lobby.stand, ask, session)


async def pair_up(ask: Ask, session: Session, pairing: str) -> None:
    await _run(lobby.pair_up, ask, session, argument=pairing)


async def preset(ask: Ask, session: Session, name: str) -> None:
    await _run(lobby.preset, ask, session, argument=name)


async def set_term(ask: Ask, session: Session, term: str) -> None:
    await _run(lobby.set_term, ask, session, argument=term)


async def turn_page(ask: Ask, session: Session, page: str) -> None:
    await _run(lobby.turn_page, ask, session, argument=page)


async def deal(ask: Ask, session: Session, argument: str) -> None:
    await _run(lobby.deal, ask, session, argument=argument)


async def peek(ask: Ask, session: Session, _: str) -> None:
    await _run(match.peek, ask, session)


async def advise(ask: Ask, session: Session, _: str) -> None:
    await _run(match.advise, ask, session)


async def score(ask: Ask, session: Session, _: str) -> None:
    await _run(match.score, ask, session)


async def show_table(ask: Ask, session: Session, _: str) -> None:
    await _run(match.show_table, ask, session)


async def show_hand(ask: Ask, session: Session, _: str) -> None:
    await _run(match.show_hand, ask, session)


async def leave(ask: Ask, session: Session, _: str) -> None:
    await _run(match.leave, ask, session)


async def come_back(ask: Ask, session: Session, _: str) -> None:
    await _run(match.come_back, ask, session)


async def relieve(ask: Ask, session: Session, decision: str) -> None:
    await _run(match.relieve, ask, session, argument=decision)


async def pause(ask: Ask, session: Session, _: str) -> None:
    await _run(match.pause, ask, session)


async def resume(ask: Ask, session: Session, _: str) -> None:
    await _run(match.resume, ask, session)


async def stop(ask: Ask, session: Session, _: str) -> None:
    await _run(stopping.stop, ask, session)


async def play_on(ask: Ask, session: Session, _: str) -> None:
    await _run(stopping.play_on, ask, session)


async def book(ask: Ask, session: Session, _: str) -> None:
    await _run(seats.book, ask, session)


async def rules_of_table(ask: Ask, session: Session, _: str) -> None:
    await _run(rulebook.rules_of_table, ask, session)


async def join(ask: Ask, session: Session, _: str = "") -> None:
    await _run(seats.join, ask, session)


async def tap(ask: Ask, session: Session, stamp: str, choice: str) -> None:
    await _run(match.tap, ask, session, pressed=Pressed(buttons.GAME, session.table.id, stamp, choice))


async def new(ask: Ask, text: str) -> None:
    await _run(seats.new, ask, argument=text)


async def choose_game(ask: Ask, pressed: Pressed) -> None:
    await _run(seats.choose_game, ask, pressed=pressed)


async def again(ask: Ask, table_id: str) -> None:
    await _run(seats.again, ask, pressed=Pressed(buttons.TABLE, table_id))


async def follow_link(ask: Ask, table_id: str) -> None:
    await _run(starting.follow_join_link, ask, argument=table_id)


async def rules(ask: Ask, text: str) -> None:
    await _run(rulebook.rules, ask, argument=text)


async def turn_rules_page(ask: Ask, pressed: Pressed) -> None:
    await _run(rulebook.turn_page, ask, pressed=pressed)


async def close(ask: Ask, _: Pressed) -> None:
    await _run(rulebook.close, ask)


async def settings(ask: Ask, _: str) -> None:
    await _run(preferences.settings, ask)


async def change_setting(ask: Ask, pressed: Pressed) -> None:
    await _run(preferences.change, ask, pressed=pressed)


async def stats(ask: Ask, text: str) -> None:
    await _run(figures.stats, ask, argument=text)


async def turn_stats_page(ask: Ask, pressed: Pressed) -> None:
    await _run(figures.turn_page, ask, pressed=pressed)


async def forget(ask: Ask, _: str) -> None:
    await _run(personal_data.forget, ask)


async def confirm_forget(ask: Ask, pressed: Pressed) -> None:
    await _run(personal_data.confirm_forget, ask, pressed=pressed)


async def export(ask: Ask, _: str, chat: int | None = None) -> None:
    await personal_data.send_record(
        ask, chat or (None if ask.place.private else ask.place.chat), ask.house.database
    )


def is_awaited(ask: Ask, session: Session) -> bool:
    return is_on_the_way(session.table, ask.person.id)


async def start(ask: Ask) -> None:
    await starting.arrive(ask.person.id, ask.hall.parts.sessions)


async def _table_command(name: str, ask: Ask, argument: str) -> None:
    if found := await ask.hall.parts.finder.of_command(ask, name, argument):
        await TABLE_COMMANDS[name](ask, ask.hall.session_of(found), argument)


def _session_for(ask: Ask, pressed: Pressed) -> Session:
    return ask.hall.session_of(ask.hall.parts.finder.of_button(ask, pressed.first))


async def _game_button(ask: Ask, pressed: Pressed) -> None:
    await tap(ask, _session_for(ask, pressed), pressed.second, pressed.rest)


async def _table_button(ask: Ask, pressed: Pressed) -> None:
    if pressed.second == "again":
        return await again(ask, pressed.first)
    if pressed.second not in TABLE_BUTTONS:
        raise Refusal("stale-tap")
    return await TABLE_BUTTONS[pressed.second](ask, _session_for(ask, pressed), pressed.rest)


async def _start(ask: Ask, payload: str) -> None:
    links: dict[str, CallbackType] = {
        JOIN_LINK: starting.follow_join_link,
        RULES_LINK: starting.follow_rules_link,
    }
    if re.fullmatch(r"-[0-9]{1,18}", payload[1:]):
        links[EXPORT_LINK] = starting.follow_export_link
    if ask.place.private and payload[:1] in links:
        return await _run(links[payload[0]], ask, argument=payload[1:])
    return await _run(starting.start, ask, argument=payload)


async def _help(ask: Ask, _: str) -> None:
    await _run(starting.show_help, ask)


TABLE_COMMANDS: dict[str, AtTable] = {
    "join": join,
    "addbot": add_computer,
    "deal": deal,
    "leave": leave,
    "table": show_table,
    "hand": show_hand,
    "score": score,
    "pause": pause,
    "resume": resume,
    "stop": stop,
}
TABLE_BUTTONS: dict[str, AtTable] = TABLE_COMMANDS | {
    "stand": stand,
    "free": free,
    "pairs": pair_up,
    "preset": preset,
    "term": set_term,
    "level": set_level,
    "page": turn_page,
    "book": book,
    "peek": peek,
    "advice": advise,
    "come-back": come_back,
    "relieve": relieve,
    "play-on": play_on,
    "rules": rules_of_table,
}
COMMANDS: dict[str, Callable[[Ask, str], Awaitable[None]]] = {
    "new": new,
    **{name: partial(_table_command, name) for name in TABLE_COMMANDS},
    "stats": stats,
    "rules": rules,
    "settings": settings,
    "export": export,
    "forget": forget,
    "help": _help,
    "start": _start,
}
BUTTONS: dict[str, Callable[[Ask, Pressed], Awaitable[None]]] = {
    buttons.GAME: _game_button,
    buttons.TABLE: _table_button,
    buttons.NEW: choose_game,
    buttons.RULES: turn_rules_page,
    buttons.STATS: turn_stats_page,
    buttons.SETTINGS: change_setting,
    buttons.FORGET: confirm_forget,
    buttons.CLOSE: close,
}
