"""What a player types in mid-match: a remark for the table, or the size of a bet. No text is stored."""

import re
from zlib import crc32

from cachetools import TTLCache

from bot.base.rate_limiter import Limit, RateLimiter
from bot.base.tasks import now
from bot.base.user_text import tidy
from bot.services.access import Asker
from bot.services.preferences import PreferenceKeeper
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.sessions.windows import Said
from bot.tables.stamps import stamp
from bot.tables.table import Table
from bot.text.names import voice_at
from games.engine.hand import Hand, card_button
from games.engine.voice import Refusal

LONGEST_REMARK = 80
REMARKS = Limit(3, 1 / 5)
# For how long a first remark waits for its author to agree that it be said.
QUESTION_SECONDS = 300


class Talk:
    def __init__(self, sessions: SessionRegistry, preferences: PreferenceKeeper) -> None:
        self._sessions = sessions
        self._preferences = preferences
        self._rate_limiter = RateLimiter()
        self._unconfirmed: TTLCache[tuple[int, str], tuple[str, str]] = TTLCache(1000, QUESTION_SECONDS, now)

    def table_of(self, person: int) -> GameSession | None:
        """Of their matches with other people, the one that was played at last."""
        shared = [each for each in self._matches_of(person) if len(each.table.people) > 1]
        return max(shared, key=lambda each: each.table.moments.touched, default=None)

    def _matches_of(self, person: int) -> list[GameSession]:
        dealt = (each for each in self._sessions.of(person) if each.table.in_play)
        return [each for each in dealt if not each.table.seats[each.table.people[person]].left]

    async def offer_bet(self, person: int, text: str) -> GameSession | None:
        """A number on their turn sets the size, and they still have to tap it. Gives the table, if it did."""
        digits = re.sub(r"\s", "", text)
        for session in self._matches_of(person) if re.fullmatch(r"[0-9]{1,9}", digits) else ():
            table = session.table
            seat = table.people[person]
            if seat == table.on_clock and (dial := _hand_of(table, person).dial):
                await session.act(person, stamp(table, "decision", seat), f"{dial.verb} {digits}")
                return session
        return None

    def say(self, asker: Asker, session: GameSession, text: str) -> str | None:
        """If they have yet to agree that what they type is said aloud, gives the name of that question."""
        person, remark = asker.person.id, tidy(text, len(text))
        if not remark:
            raise Refusal("talk-is-empty")
        if len(remark) > LONGEST_REMARK:
            raise Refusal("talk-too-long", count=LONGEST_REMARK)
        if _names_a_move(session.table, person, remark):
            raise Refusal("talk-is-a-move")
        if not asker.person.preferences.talks:
            question = str(crc32(remark.encode()))
            self._unconfirmed[person, question] = session.table.id, remark
            return question
        if not self._rate_limiter.admits(person, REMARKS):
            raise Refusal("too-fast")
        session.windows.show(Said(person, remark))
        return None

    async def agree(self, asker: Asker, question: str) -> bool:
        """Gives whether the remark that was asked about could still be said."""
        await self._preferences.change(asker, "talks", "on")
        table_id, remark = self._unconfirmed.pop((asker.person.id, question), ("", ""))
        sessions = (each for each in self._matches_of(asker.person.id) if each.table.id == table_id)
        return any(self.say(asker, session, remark) is None for session in sessions)


def _hand_of(table: Table, person: int) -> Hand:
    say = voice_at(table, table.language_of(person))
    return table.game.screens.bare_hand(table.view(table.people[person]), (), say)


def _names_a_move(table: Table, person: int, text: str) -> bool:
    """Someone who types a card of their own means to play it, and not to show it to everyone."""
    hand, say = _hand_of(table, person), voice_at(table, table.language_of(person))
    moves = [button for row in hand.actions for button in row if button.lasts != "hand"]
    buttons = (*moves, *(card_button(held, say) for held in hand.cards))
    with_sums = (button.label for button in moves if re.search(r"\w\s.*\d$", button.label))
    verbs = {_verb(words) for label in with_sums for words in (label, label.split()[0])} - {""}
    return _letters(text) in {_letters(button.label) for button in buttons} - {""} or _verb(text) in verbs


def _verb(label: str) -> str:
    """A move is the same with any sum, or with none."""
    return re.sub(r"\d", "", _letters(label))


def _letters(label: str) -> str:
    return re.sub(r"[^\w♠♣♦♥]", "", label).casefold()
