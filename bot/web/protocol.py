"""The messages of the live table's socket, both ways.

What the page sends is checked by pydantic, and anything else closes its socket. What it is sent is typed
dicts, which cost nothing to make. Their texts are escaped, and may hold <b> and <i>.

`page/types.js` is generated from this file: run `python -m tests.bot.web.test_protocol` after a change.
"""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.views.table import TableAction
from games.engine.hand import Dial
from games.engine.picture import Felt, Sheet
from games.engine.screen import Lasts, Style
from games.engine.voice import Refusal

# Launch data with the longest names and a photo's address comes to about a third of this.
MOST_BYTES = 8192
REACTIONS = ("👍", "😂", "😮", "😢", "🤔", "👏")

Number = Annotated[int, Field(ge=0, lt=2**53)]
Word = Annotated[str, Field(max_length=64)]
Address = Annotated[str, Field(max_length=128)]  # `screens.py` lists them.


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Hello(_Message):
    type: Literal["hello"]
    launch: str
    at: Address = ""


class Go(_Message):
    """Its answer is the screen at that address, or a table's first frame."""

    type: Literal["go"]
    to: Address


class Beat(_Message):
    type: Literal["beat"]


class Drawn(_Message):
    type: Literal["drawn"]
    frame: Number


class Request(_Message):
    """A message that gets one `Answer`, with the same `id`."""

    id: Number


class Press(Request):
    """A button of a screen. Its subject is a game, a table or a setting."""

    type: Literal["press"]
    action: Word
    subject: Word
    argument: Word


class AtTable(Request):
    """It is about the match that the page is showing."""


class Act(AtTable):
    type: Literal["act"]
    stamp: Word
    choice: Word


class Do(AtTable):
    type: Literal["do"]
    deed: TableAction
    argument: Word = ""


class Ask(AtTable):
    type: Literal["ask"]
    panel: Literal["score", "rules", "advice"]


class Say(AtTable):
    type: Literal["say"]
    text: str


class React(AtTable):
    type: Literal["react"]
    reaction: Annotated[int, Field(ge=0, lt=len(REACTIONS))]


FromPage: TypeAlias = Hello | Beat | Go | Press | Drawn | Act | Do | Ask | Say | React
_MESSAGES: TypeAdapter[FromPage] = TypeAdapter(Annotated[FromPage, Field(discriminator="type")])


def read_message(text: str | bytes) -> FromPage:
    try:
        return _MESSAGES.validate_json(text)
    except ValidationError:
        raise Refusal("live-malformed") from None


class Face(TypedDict, total=False):
    """A card, named as in records, or with no `card` face down. Those of one `heap` lie on each other."""

    card: str
    joker: bool
    lit: bool
    trump: bool
    tag: str
    heap: int
    worth: int
    cover: str


# The engine's `Felt` field for field, with each of its cards as a `Face` above.
FeltJson: TypeAlias = Annotated[dict[str, object], Felt]


class Choice(TypedDict):
    """What a control sends in an `Act`. The page never reads a stamp: `lasts` says how long it is good."""

    choice: str
    stamp: str
    lasts: Lasts


class Held(Face, Choice, total=False):
    """A card in the reader's hand, less its false flags. If it lasts for the `hand`, a tap only picks it."""

    ahead: str  # Out of turn a tap sends this instead, with the hand's `ahead_stamp`.
    playable: bool
    picked: bool
    dimmed: bool


class Action(Choice):
    label: str
    style: Style | None


class Deed(TypedDict):
    """A button that sends a `Do`: it changes the table, and is no move."""

    deed: TableAction
    label: str
    argument: NotRequired[str]
    is_asked: NotRequired[bool]  # It answers a question, so it lies on the table and not in the menu.


class Hand(TypedDict):
    """The reader's own part of a frame. Its `stamp` is that of the seat's present decision."""

    cards: list[Held]
    actions: list[list[Action]]
    premoves: list[Action]
    ahead_stamp: str
    dial: Dial | None
    deeds: list[Deed]
    stamp: str
    moves_made: int
    is_awaited: bool
    has_advice: bool
    confirms_moves: bool
    large_cards: bool
    four_colours: bool


class Clock(TypedDict):
    seat: int
    seconds: int
    left: float
    runs: bool


class Frame(TypedDict):
    """All that one reader's page shows. A socket numbers its frames from 1. A watcher has no seat or hand."""

    type: Literal["table"]
    frame: int
    table: str
    language: str
    seat: int | None
    mover: int | None
    felt: FeltJson
    hand: Hand | None
    clock: Clock | None
    status: str
    notes: str
    tip: str
    caption: str
    is_over: bool
    deeds: NotRequired[list[Deed]]  # A watcher's. A player's are in their hand.
    photos: NotRequired[list[str | None]]  # By seat. They come once, in the second frame or a later one.


class Reply(TypedDict, total=False):
    """What an answer has to show: a toast, or with `alert` a pop-up, or a panel's contents."""

    text: str
    alert: bool
    sheet: Sheet


class Answer(Reply):
    type: Literal["answer"]
    id: int
    ok: bool


class Screen(TypedDict):
    """Any screen but the table, drawn. It is sent again whenever it changes."""

    type: Literal["screen"]
    name: str
    at: str
    language: str
    html: str


class Reaction(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: str


class Refused(TypedDict):
    """A socket's last message. If it `passes`, the page tries again. With a `version`, it reloads."""

    type: Literal["refused"]
    text: str
    passes: bool
    version: NotRequired[str]


class Echo(TypedDict):
    """The reply to a `Beat`."""

    type: Literal["beat"]


ToPage: TypeAlias = Frame | Screen | Answer | Reaction | Refused | Echo
