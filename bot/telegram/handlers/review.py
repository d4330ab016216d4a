"""/review and «Разбор»: a person's own moves in an ended match, gone over by the computer."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.reviews import Review, Reviews
from bot.store import tables as stored
from bot.store.database import Database
from bot.telegram.buttons import REVIEW, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.links import REVIEW_LINK
from bot.telegram.window.reviews import ReviewMessages, review_page


def router() -> Router:
    routes = Router(name="review")
    register_command(routes, Command.REVIEW, review_last)
    routes.callback_query.register(review_tapped, OnButton(REVIEW))
    return routes


async def review_last(
    _: TelegramObject, request: Request, database: Database, reviews: Reviews, review_messages: ReviewMessages
) -> None:
    """In a group it means their last match there, if they have had one."""
    request.check_unmasked()
    person = request.person.id
    async with database.reading() as transaction:
        here = (
            None
            if request.place.private
            else await stored.last_played(transaction, person, request.place.chat)
        )
        row = here or await stored.last_played(transaction, person, None)
    send_review(await reviews.of(person, row), request, review_messages)


async def review_tapped(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    database: Database,
    reviews: Reviews,
    review_messages: ReviewMessages,
) -> None:
    review = await review_of(button_data.first, request, database, reviews)
    if button_data.second.isdecimal() and review.is_over and request.place.private:
        request.show(review_page(review, int(button_data.second[:1]), request.person, request.own_language))
    else:
        send_review(review, request, review_messages)


async def review_of(table_id: str, request: Request, database: Database, reviews: Reviews) -> Review:
    async with database.reading() as transaction:
        row = await stored.by_id(transaction, table_id)
    return await reviews.of(request.person.id, row)


def send_review(review: Review, request: Request, review_messages: ReviewMessages) -> None:
    request.deliver_privately(
        lambda place: review_messages.show(review, request.person, request.own_language, place),
        lambda: request.send_to_bot("press-start", REVIEW_LINK + review.table.id),
    )
