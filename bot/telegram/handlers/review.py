"""/review and «Разбор»: a person's own moves in an ended match, gone over by the computer."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.history import History
from bot.services.reviews import Review, Reviews
from bot.telegram.buttons import REVIEW, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.links import REVIEW_LINK
from bot.telegram.screens.review import review_page
from bot.telegram.window.reviews import ReviewMessages


def router() -> Router:
    routes = Router(name="review")
    register_command(routes, Command.REVIEW, review_last)
    routes.callback_query.register(review_tapped, OnButton(REVIEW))
    return routes


async def review_last(
    _: TelegramObject, request: Request, history: History, reviews: Reviews, review_messages: ReviewMessages
) -> None:
    """In a group it means their last match there, if they have had one."""
    here = "" if request.place.private else await history.last_played(request, request.place.chat)
    last = here or await history.last_played(request, None)
    send_review(await reviews.of(request.person.id, last), request, review_messages)


async def review_tapped(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    reviews: Reviews,
    review_messages: ReviewMessages,
) -> None:
    review = await reviews.of(request.person.id, button_data.first)
    if button_data.second.isdecimal() and review.is_over and request.place.private:
        request.show(review_page(review, int(button_data.second[:1]), request.person, request.own_language))
    else:
        send_review(review, request, review_messages)


def send_review(review: Review, request: Request, review_messages: ReviewMessages) -> None:
    request.deliver_privately(
        lambda place: review_messages.show(review, request.person, request.own_language, place),
        lambda: request.send_to_bot("press-start", REVIEW_LINK + review.table.id),
    )
