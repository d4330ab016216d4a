"""A command or a tap, with who made it and where, and the ways of answering it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from aiogram.types import Message

from bot.base.place import Place
from bot.services.access import Asker
from bot.services.bundle import Services
from bot.store.database import StorageError
from bot.telegram.buttons import CLOSE, ButtonData
from bot.telegram.delivery.backups import BackupSender
from bot.telegram.delivery.live_message import Document, Outcome, Posted, Receipt
from bot.telegram.delivery.painter import Painter
from bot.telegram.delivery.replies import Replies
from bot.telegram.links import HELLO_LINK, LiveLinks, bot_link
from bot.telegram.screens.status import Status
from bot.telegram.window.announcements import Owner, ReviewMessages
from bot.telegram.window.tournament_boards import TournamentBoards
from bot.text.names import names_of
from bot.text.words import voice
from games.engine.screen import Button, Keyboard, Screen
from games.engine.voice import Argument, Phrase, Refusal, Voice

PATIENCE_SECONDS = 2
NO_BUTTON = ButtonData("")


def place_of(message: Message) -> Place:
    # A plain reply thread has a thread id too, and is no place of its own.
    return Place(message.chat.id, message.message_thread_id if message.is_topic_message else None)


@dataclass(frozen=True, kw_only=True)
class ChatParts:
    """The chat's own parts. A handler finds them, and the `Services`, on its request."""

    username: str
    painter: Painter
    replies: Replies
    live: LiveLinks | None
    boards: TournamentBoards
    review_messages: ReviewMessages
    owner: Owner
    bot_status: Callable[[], Status]
    backup_sender: BackupSender
    backup_days: int


class Unclear(Refusal):
    """It is answered with a whole screen, whose buttons offer what may have been meant."""

    def __init__(self, screen: Screen) -> None:
        super().__init__("not-understood")
        self.screen = screen


@dataclass(kw_only=True)
class Request(Asker):
    services: Services
    chat: ChatParts
    command: str = ""  # Typed, or offered on a button to someone who mistyped it.
    argument: str = ""  # What follows a command, the kind of a link, or the action of a table's button.
    tap: str | None = None
    button: ButtonData = NO_BUTTON
    message: Posted | None = None  # The one that was tapped.
    offered: bool = False  # That message has buttons of the tap's kind, so the tap may rewrite it.
    answers_question: bool = False  # That message only asked what was meant.
    reply_to: int | None = None  # The message that a command replies to.
    answered: bool = field(default=False, init=False)

    @property
    def language(self) -> str:
        """For the answer: a toast or a DM is theirs alone, and a message in a group is everyone's."""
        return self.own_language if self.tap or self.place.private else self.group.language

    @property
    def say(self) -> Voice:
        return voice(self.language, names_of(self.table.seats, self.language) if self.table else ())

    @property
    def language_here(self) -> str:
        """For a message in this chat."""
        return self.own_language if self.place.private else self.group.language

    @property
    def say_here(self) -> Voice:
        return voice(self.language_here)

    @property
    def at(self) -> str:
        """What follows a command that we print. In privacy mode only one with our name is sure to arrive."""
        return "" if self.place.private else f"@{self.chat.username}"

    def tell(self, key: str, /, **arguments: Argument) -> None:
        self.answer(self.say(key, **arguments))

    def confirm(self, key: str, /, **arguments: Argument) -> None:
        """For what will show on the table anyway: a tap gets a toast, and a command nothing more."""
        if self.tap:
            self.tell(key, **arguments)

    def refuse(self, reason: Phrase) -> None:
        self.answer(self.say(reason.key, **{"at": self.at, **reason.arguments}))

    def answer(self, text: str = "", *, alert: bool = False, buttons: Keyboard = ()) -> None:
        if self.tap and not self.answered:
            self.chat.painter.answer(self.tap, text, alert=alert)
        elif text and not self.tap:
            self.chat.replies.post(self.place, Screen(text, buttons))
        self.answered = True

    def send_to_bot(self, key: str, payload: str = "") -> None:
        """They must press Start before the bot may write to them."""
        # Telegram opens a link in answer to a tap only if it has a payload.
        link = bot_link(self.chat.username, payload or HELLO_LINK)
        if self.tap:
            self.chat.painter.answer(self.tap, url=link)
            self.answered = True
        else:
            self.answer(self.say(key), buttons=((Button(self.say("button-start-bot"), url=link),),))

    def show(self, screen: Screen) -> None:
        """In place of the tapped message, or for a command as a new one."""
        if self.message and self.offered:
            self.chat.replies.rewrite(self.place, self.message, screen)
        else:
            self.chat.replies.post(self.place, screen)

    def ask(self, question: Screen) -> None:
        self.show(self.addressed(question))

    def addressed(self, question: Screen) -> Screen:
        """So that nobody else can answer it. An anonymous admin's could be anyone's."""
        if self.place.private or self.masked_as is not None:
            return question

        def signed(button: Button) -> Button:
            return replace(button, choice=f"{CLOSE}:{self.person.id}") if button.choice == CLOSE else button

        return replace(question, buttons=tuple(tuple(map(signed, row)) for row in question.buttons))

    async def take_time(self, work: Awaitable[None]) -> None:
        """If the work is long, the tap is answered, and the work goes on beside other requests."""
        job = self.services.tasks.start(self._reporting(work))
        await asyncio.wait([job], timeout=PATIENCE_SECONDS)
        if not job.done():
            self.confirm("working")
            self.tap = None

    async def _reporting(self, work: Awaitable[None]) -> None:
        try:
            await work
        except Refusal as refusal:
            self.refuse(refusal.reason)
        except StorageError:
            self.answer(self.say("not-stored"), alert=True)

    @property
    def own_place(self) -> Place:
        """Their private chat, and if they asked there, the same topic."""
        return self.place if self.place.private else Place(self.person.id)

    def post(self, screen: Screen) -> None:
        self.chat.replies.post(self.place, screen)

    def withdraw_question(self) -> None:
        if self.message and self.answers_question:
            self.chat.replies.remove(self.place, self.message)
            self.message = None

    def remove_tapped(self) -> None:
        """Only a message that has such a button, whatever a tap may claim."""
        if self.message and self.offered:
            self.chat.replies.remove(self.place, self.message)

    def send_privately(self, content: Screen | Document, otherwise: Callable[[], object]) -> None:
        self.deliver_privately(lambda place: self.chat.replies.post(place, content), otherwise)

    def deliver_privately(self, post: Callable[[Place], Receipt], otherwise: Callable[[], object]) -> None:
        """A group is told where its answer went. `otherwise` is for when the DM is closed to us."""

        def report(outcome: Outcome) -> None:
            if outcome is Outcome.REFUSED:
                otherwise()
            elif not self.tap:
                self.tell("sent-by-dm")

        if self.place.private:
            post(self.place)
        elif self.person.reachable:
            post(self.own_place).then(report)
            self.confirm("sent-by-dm")
        else:
            otherwise()
