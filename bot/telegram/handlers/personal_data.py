"""What a person can do about what is kept of them: /export and /forget."""

import json
from datetime import UTC, datetime

from aiogram import Router
from aiogram.types import TelegramObject

from bot.base.tasks import BackgroundTasks
from bot.services.forgetting import Forgetting
from bot.services.history import History
from bot.services.reviews import Reviews
from bot.services.tournaments import Tournaments
from bot.tables.table import Table
from bot.telegram.buttons import FORGET, ButtonData
from bot.telegram.delivery.live_message import Document
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.links import EXPORT_LINK
from bot.telegram.screens.menus import close_button
from bot.text.words import voice
from games.engine.record import Record
from games.engine.screen import Button, Screen, lines
from games.engine.shuffle import fingerprint
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="personal data")
    register_command(routes, Command.EXPORT, export)
    register_command(routes, Command.FORGET, forget)
    routes.callback_query.register(confirm_forget, OnButton(FORGET))
    return routes


async def export(_: TelegramObject, request: Request, history: History) -> None:
    last = await history.last_played(request, None if request.place.private else request.place.chat)
    await send_record(last, request, history, f"{EXPORT_LINK}{request.place.chat}")


async def send_record(table_id: str, request: Request, history: History, link: str) -> None:
    """The link is for someone who has yet to press Start."""
    document = _document(*await history.record(table_id), request.own_language)
    request.send_privately(document, lambda: request.send_to_bot("press-start", link))


def _document(table: Table, record: Record, language: str) -> Document:
    say = voice(language)
    name = f"{table.game_id}-{datetime.fromtimestamp(table.touched, UTC):%Y-%m-%d-%H%M}.json"
    text = json.dumps(record.as_json(), ensure_ascii=False, indent=1) + "\n"
    caption = say(
        "export-caption",
        game=say(f"{table.game_id}-name"),
        fingerprint=fingerprint(bytes.fromhex(table.secret)),
    )
    return Document(name, text.encode(), caption)


async def forget(_: TelegramObject, request: Request, backup_days: int) -> None:
    request.check_unmasked()
    say = request.say_here
    erase = Button(say("button-erase"), f"{FORGET}:{request.person.id}", "danger")
    question = lines(say("forget-question"), _copies_note(request, backup_days))
    request.ask(Screen(question, ((close_button(say), erase),)))


def _copies_note(request: Request, days: int) -> str:
    return request.say_here("forget-copies", count=days) if days else ""


async def confirm_forget(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    forgetting: Forgetting,
    tasks: BackgroundTasks,
    backup_days: int,
    tournaments: Tournaments,
    reviews: Reviews,
) -> None:
    """In a group anyone can reach the button, so it works only for the one who asked."""
    if button_data.first != str(request.person.id):
        raise Refusal("forget-not-yours")
    await tournaments.forget(request.person.id)
    await forgetting.begin(request.person.id)

    async def finish() -> None:
        await forgetting.finish()
        reviews.forget(request.person.id)
        request.show(Screen(lines(request.say_here("forgotten"), _copies_note(request, backup_days))))

    await request.take_time(finish(), tasks)
