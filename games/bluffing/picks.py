"""Picking cards for a group: the draft, the buttons that change it, and the pages of a long hand."""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from math import ceil

from games.engine.cards import Card, Cards, rank_of
from games.engine.hand import HeldCard, card_button
from games.engine.screen import Button, Draft, Drafted, Keyboard
from games.engine.voice import Refusal, Voice, phrase

# Four rows of buttons, even when a page runs over to finish a rank.
PAGE_CARDS = 21
# With a rank after it, the choice that lays the picked cards under that name.
NAME_RANK = "as:"


def _copies(cards: Cards) -> tuple[str, ...]:
    """A name for each card of a sorted hand that tells twins apart: `Kh1`, `Kh2`."""
    return tuple(f"{card}{1 + (at > 0 and cards[at - 1] == card)}" for at, card in enumerate(cards))


def _card(copy: str) -> Card:
    return copy[:2]


def _pages(copies: tuple[str, ...]) -> list[list[str]]:
    """Pages of about one length, which never part the cards of a rank."""
    pages: list[list[str]] = [[] for _ in range(ceil(len(copies) / PAGE_CARDS))]
    before = 0
    for _, same in groupby(copies, rank_of):
        rank = list(same)
        pages[(before + len(rank) // 2) * len(pages) // len(copies)] += rank
        before += len(rank)
    return pages


def _turn_to(page: int) -> str:
    return f"page{page}"


@dataclass(frozen=True)
class Picks:
    """A draft, read against the hand as it is now."""

    pages: list[list[str]]
    page: int
    picked: tuple[str, ...]

    @classmethod
    def read(cls, hand: Cards, draft: Draft) -> "Picks":
        copies = _copies(hand)
        pages = _pages(copies)
        page = next((page for page in range(len(pages)) if _turn_to(page) in draft), 0)
        return cls(pages, page, tuple(copy for copy in copies if copy in draft))

    @property
    def draft(self) -> Draft:
        return (*self.picked, _turn_to(self.page)) if self.page else self.picked

    @property
    def cards(self) -> Cards:
        return tuple(map(_card, self.picked))

    def after(self, choice: str, most: int) -> Drafted:
        """A choice says on or off, never "the other way", so that a repeated tap changes nothing."""
        for page in range(len(self.pages)):
            if choice == _turn_to(page):
                toast = phrase("bluffing-page", number=page + 1, count=len(self.pages))
                return Drafted(replace(self, page=page).draft, toast)
        sign, copy = choice[:1], choice[1:]
        held = [each for page in self.pages for each in page]
        if sign not in ("+", "-") or copy not in held:
            raise Refusal("stale-tap")
        wanted = {*self.picked, copy} if sign == "+" else set(self.picked) - {copy}
        if len(wanted) > most:
            raise Refusal("bluffing-too-many-picked", most=most)
        picks = replace(self, picked=tuple(each for each in held if each in wanted))
        toast = (
            phrase("bluffing-picked", cards=" ".join(picks.cards))
            if wanted
            else phrase("bluffing-none-picked")
        )
        return Drafted(picks.draft, toast)

    def keyboard(self, say: Voice) -> Keyboard:
        if not self.pages:
            return ()
        buttons = [card_button(self._held(copy), say) for copy in self.pages[self.page]]
        # Every page has as many rows as the longest, so that turning one moves no other button.
        longest = max(map(len, self.pages))
        height = min(ceil(longest / 5), 4)
        edges = [ceil(len(buttons) * row / height) for row in range(height + 1)]
        cards = tuple(tuple(buttons[start:end]) for start, end in pairwise(edges))
        if len(self.pages) == 1:
            return cards
        return (*cards, tuple(self._tab(page, say) for page in range(len(self.pages))))

    def held(self) -> list[HeldCard]:
        return [self._held(copy) for page in self.pages for copy in page]

    def _held(self, copy: str) -> HeldCard:
        picked = copy in self.picked
        choice = f"-{copy}" if picked else f"+{copy}"
        return HeldCard(_card(copy), choice, playable=True, picked=picked, toggles=True)

    def _tab(self, page: int, say: Voice) -> Button:
        first, last = (say.rank(rank_of(self.pages[page][end])) for end in (0, -1))
        if page == self.page:
            return Button(f"· {first}–{last} ·", _turn_to(page), "primary", "hand")
        label = f"‹ {first}–{last}" if page < self.page else f"{first}–{last} ›"
        return Button(label, _turn_to(page), lasts="hand")
