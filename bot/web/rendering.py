"""Draws a screen from its template. All that a template prints is escaped, unless it is marked as `words`."""

import json
import re
from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable
from zlib import crc32

import regex
from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

from bot.base.user_text import title_of
from bot.text import headings, times
from bot.text.names import ROBOT
from bot.text.words import has_words
from bot.views import periods
from bot.views.home import place_words
from bot.views.result import signed
from bot.views.rules import primer
from bot.web.chart import plot
from bot.web.felt import face_json, felt_json
from games.catalog import GAMES
from games.engine.picture import SeatPicture, Sheet, index_of
from games.engine.voice import SUIT_SIGNS, Argument, Phrase, Voice, plain

HUES = 10
_SUITS = {sign[0]: suit for suit, sign in SUIT_SIGNS.items()}
_SIGN = re.compile(f"([{''.join(_SUITS)}])\ufe0f?")
_LEADING_SIGNS = regex.compile(r"\A(?:[\p{Extended_Pictographic}--[♠♣♦♥]]\ufe0f?\s*)+", regex.V1)


def words(text: str) -> Markup:
    """A `Voice` speaks HTML, with names escaped. Suits are drawn, since black emoji vanish in the dark."""

    def drawn(sign: re.Match[str]) -> str:
        suit = _SUITS[sign[1]]
        picture = f'<svg aria-hidden="true"><use href="#{suit}"/></svg>'
        return f'<span class="sign suit-{suit}">{picture}<span class="unseen">{sign[1]}</span></span>'

    return Markup(_SIGN.sub(drawn, text))


def bare(text: str) -> str:
    """Without the emoji that sets it apart in a chat."""
    return _LEADING_SIGNS.sub("", text)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def initial(name: str) -> str:
    letters: Iterable[str] = regex.findall(r"[\p{L}\p{N}]", plain(name))
    return next(iter(letters), "?").upper()


def still(picture: SeatPicture) -> str:
    """What `still.js` draws."""
    cards = [face_json(face) for face in picture.cards]
    return json.dumps({"felt": felt_json(picture.felt), "seat": picture.seat, "cards": cards})


def _unindented(file: Traversable) -> str:
    """The socket is not compressed, so a slow phone would wait for the indents too."""
    return "\n".join(map(str.lstrip, file.read_text("utf-8").splitlines())) + "\n"


_TEMPLATES = Environment(
    loader=DictLoader({file.name: _unindented(file) for file in (files("bot.web") / "templates").iterdir()}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "words": words,
    "plain": plain,
    "bare": bare,
    "sentence": sentence,
    "initial": initial,
    "still": still,
    "title_of": title_of,
    "plot": plot,
    "signed": signed,
    "nameplate": lambda name, is_computer: name.removeprefix(ROBOT).lstrip() if is_computer else name,
    "shade": lambda game: list(GAMES).index(game.id) % HUES,
    "hue": lambda name: crc32(plain(name).encode()) % HUES,
}
_TEMPLATES.tests["sheet"] = lambda picture: isinstance(picture, Sheet)
_TEMPLATES.globals |= {
    "GAMES": GAMES,
    "headings": headings,
    "periods": periods,
    "times": times,
    "primer": primer,
    "index_of": index_of,
    "place_words": place_words,
}


def render(name: str, voice: Voice, **values: object) -> str:
    def say(key: str, **arguments: Argument) -> Markup:
        return words(bare(voice(key, **arguments)))

    return _TEMPLATES.get_template(f"{name}.html").render(values, voice=voice, say=say)


def worded(reason: Phrase, say: Voice) -> str:
    """Where the chat's words name a command, the app has words of its own."""
    own = f"app-instead-{reason.key}"
    return say(own if has_words(own) else reason.key, **{"at": "", **reason.arguments})


def compile_templates() -> None:
    """Ahead of the first visitor, who would otherwise wait for it."""
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)
