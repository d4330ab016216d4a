"""Plain text in the private chat of someone who is in a match."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.talk import Talk
from bot.telegram.buttons import TALK
from bot.telegram.handlers.filters import OnButton
from bot.telegram.handlers.request import Request
from bot.telegram.screens.menus import close_button
from bot.telegram.window.chat_window import chat_window
from bot.text.headings import heading
from games.engine.screen import Button, Screen, lines
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="talk")
    routes.callback_query.register(agree, OnButton(TALK))
    return routes


async def hear(request: Request, text: str, talk: Talk) -> bool:
    """Gives whether the text was meant for a table."""
    person = request.person.id
    if betting := await talk.offer_bet(person, text):
        chat_window(betting).send_hand(person, request.place)
        return True
    session = talk.table_of(person)
    if session and not talk.say(request, session, text):
        say = request.say_here
        answers = (close_button(say), Button(say("button-say-it"), TALK, "primary"))
        request.ask(Screen(lines(heading(session.table, say), say("talk-question")), (answers,)))
    return session is not None


async def agree(_: TelegramObject, request: Request, talk: Talk) -> None:
    if not request.place.private:
        raise Refusal("stale-tap")
    request.tell("talk-said" if await talk.agree(request) else "talk-allowed")
    request.withdraw_question()
