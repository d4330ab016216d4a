"""What a person can do about what is kept of them: /export and /forget."""

import json
from datetime import UTC, datetime

from bot.delivery.canvas import Document, Place
from bot.handlers.ask import Ask
from bot.handlers.menus import FORGET, close_button
from bot.store import tables as stored
from bot.store.tables import Entry
from bot.tables.buttons import Pressed
from bot.tables.names import names_of
from bot.tables.table import Table
from bot.words import voice
from games.engine.record import Record
from games.engine.screen import Button, Screen
from games.engine.shuffle import fingerprint
from games.engine.voice import Refusal, plain

EXPORT_LINK = "x"


async def export(ask: Ask, _: str, chat: int | None = None) -> None:
    """Someone who asks in a DM and has played no private game gets their last match anywhere."""
    ask.check_unmasked()
    async with ask.house.database.transaction() as transaction:
        row = await stored.last_played(transaction, ask.person.id, chat or ask.place.chat)
        if row is None and ask.place.private and chat is None:
            row = await stored.last_played(transaction, ask.person.id, None)
        entries = await stored.entries(transaction, row.id) if row else []
    table = ask.hall.read(row)
    if table is None:
        raise Refusal("nothing-to-export")
    if not ask.person.reachable:
        return ask.send_to_bot("press-start", f"{EXPORT_LINK}{ask.place.chat}")
    ask.house.notices.post(Place(ask.person.id), _document(table, entries, ask.own_language))
    return None


def record_of(table: Table, entries: list[Entry]) -> Record:
    return Record(
        game=table.game_id,
        players=tuple(plain(name).strip("\u2068\u2069") for name in names_of(table.seats, table.language)),
        dealer=table.dealer or 0,
        decks=tuple(deck for entry in entries for deck in entry.decks),
        moves=tuple(entry.move for entry in entries if entry.move),
        options=table.options,
        secret=table.secret,
    )


def _document(table: Table, entries: list[Entry], language: str) -> Document:
    say = voice(language)
    name = f"{table.game_id}-{datetime.fromtimestamp(table.touched, UTC):%Y-%m-%d-%H%M}.json"
    text = json.dumps(record_of(table, entries).as_json(), ensure_ascii=False, indent=1) + "\n"
    caption = say(
        "export-caption",
        game=say(f"{table.game_id}-name"),
        fingerprint=fingerprint(bytes.fromhex(table.secret)),
    )
    return Document(name, text.encode(), caption)


async def forget(ask: Ask, _: str) -> None:
    ask.check_unmasked()
    say = ask.say_here
    erase = Button(say("button-erase"), f"{FORGET}:{ask.person.id}", "danger")
    ask.show(Screen(say("forget-question"), ((close_button(say), erase),)))


async def confirm_forget(ask: Ask, pressed: Pressed) -> None:
    """In a group anyone can reach the button, so it works only for the one who asked."""
    if pressed.first != str(ask.person.id):
        raise Refusal("forget-not-yours")
    await ask.hall.forget(ask.person.id)
    ask.show(Screen(ask.say_here("forgotten")))
