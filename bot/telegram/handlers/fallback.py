"""Typed words that are no command: talk at a table, or else a guess at what was meant."""

import re
from difflib import get_close_matches
from functools import cache

from aiogram.types import Message

from bot.base.languages import LANGUAGES
from bot.telegram.buttons import TALK
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.request import Request, Unclear
from bot.telegram.handlers.seats import follow_friends_link, invite_to_game
from bot.telegram.parsing.games import MOST_WORDS, game_mentioned, games_meant, readings
from bot.telegram.screens import menus
from bot.telegram.screens.menus import close_button
from bot.telegram.window.chat_window import chat_window
from bot.text.headings import heading
from bot.text.words import voice
from bot.views.lobby import FRIENDS_LINK
from games.engine.screen import Button, Screen, lines
from games.engine.voice import Refusal

OFFERED = tuple(command for command in Command if command != Command.START)
MOST_GUESSES = 3


@cache
def _commands_by_word() -> dict[str, Command]:
    spelled = (
        (voice(each)(f"command-{command}-typed"), command) for each in LANGUAGES for command in OFFERED
    )
    return {word: command for words, command in spelled for word in (command, *words.split(", "))}


def commands_meant(text: str) -> list[Command]:
    near = [_commands_by_word()[each] for word in _words(text) if len(word) > 2 for each in _near(word)]
    return list(dict.fromkeys(_commands_named(text) or near))[:MOST_GUESSES]


def _commands_named(text: str) -> list[Command]:
    known = _commands_by_word()
    return [known[word] for word in _words(text) if word in known]


def _words(text: str) -> list[str]:
    return [word[:20] for typed in readings(text) for word in re.findall(r"\w+", typed)[:MOST_WORDS]]


def _near(word: str) -> list[str]:
    """Two letters that have changed places are too much of a short word for the usual measure."""
    known = _commands_by_word()
    return [each for each in known if sorted(each) == sorted(word)] or get_close_matches(
        word, known, cutoff=0.8
    )


def words_for_us(message: Message, username: str) -> str | None:
    """A bare command in a group may be another bot's, so it counts only if it is nearly one of ours."""
    text = message.text or ""
    words, mentions = re.subn(rf"@{username}\b", " ", text, flags=re.IGNORECASE)
    if message.chat.type == "private" or mentions:
        return words
    bare = re.match(r"/(\w+)(?!\S)", text)
    return bare[1] if bare and (commands_meant(bare[1]) or games_meant(bare[1])) else None


async def unknown_words(request: Request) -> None:
    words = request.argument
    # A friend's link may be pasted or forwarded to us, and not tapped.
    link = re.search(rf"(?i:t\.me/{request.chat.username})\?start={FRIENDS_LINK}(\w+)", words)
    if request.place.private and link:
        request.argument = link[1]
        await follow_friends_link(request)
        return
    is_command = words.startswith("/") or words.strip(" .!?").lower() in _commands_by_word()
    if request.place.private and words and not is_command and await _hear(request, words):
        return
    if request.place.private and Command.INVITE in _commands_named(words) and not words.startswith("/"):
        await invite_to_game(request, *game_mentioned(words))
        return
    guesses = menus.guesses(commands_meant(words), games_meant(words), request.say_here, request.at)
    raise Unclear(request.addressed(guesses))


async def _hear(request: Request, text: str) -> bool:
    """Gives whether the text was meant for a table."""
    person, talk = request.person.id, request.services.talk
    if betting := await talk.offer_bet(person, text):
        chat_window(betting).send_hand(person, request.place)
        return True
    session = talk.table_of(person)
    if session and (question := talk.say(request, session, text)):
        say = request.say_here
        answers = (close_button(say), Button(say("button-say-it"), f"{TALK}:{question}", "primary"))
        request.ask(Screen(lines(heading(session.table, say), say("talk-question")), (answers,)))
    return session is not None


async def agree_to_talk(request: Request) -> None:
    if not request.place.private:
        raise Refusal("stale-tap")
    is_said = await request.services.talk.agree(request, request.button.first)
    request.tell("talk-said" if is_said else "talk-allowed")
    request.withdraw_question()
