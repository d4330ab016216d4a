"""The messages of a socket. A page that says anything but these has its socket closed."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from games.engine.voice import Refusal

# Launch data with the longest names and a photo's address comes to about a third of this.
MOST_BYTES = 8192
REACTIONS = ("👍", "😂", "😮", "😢", "🤔", "👏")

Number = Annotated[int, Field(ge=0, lt=2**53)]
Word = Annotated[str, Field(max_length=64)]
TableAction: TypeAlias = Literal["come-back", "resume", "play-on", "count-it"]

# What goes to the page.
Json: TypeAlias = dict[str, object]


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Hello(_Message):
    type: Literal["hello"]
    launch: str
    table: Word = ""


class Beat(_Message):
    type: Literal["beat"]


class Drawn(_Message):
    type: Literal["drawn"]
    frame: Number


class Request(_Message):
    """It gets one answer, under its own number."""

    id: Number


class Act(Request):
    type: Literal["act"]
    stamp: Word
    choice: Word


class Do(Request):
    type: Literal["do"]
    deed: TableAction


class Ask(Request):
    type: Literal["ask"]
    panel: Literal["score", "rules", "advice"]


class React(Request):
    type: Literal["react"]
    reaction: Annotated[int, Field(ge=0, lt=len(REACTIONS))]


Message: TypeAlias = Hello | Beat | Drawn | Act | Do | Ask | React
_MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read_message(text: str | bytes) -> Message:
    try:
        return _MESSAGES.validate_json(text)
    except ValidationError:
        raise Refusal("live-malformed") from None
