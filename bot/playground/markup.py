"""Telegram's subset of HTML, parsed as unforgivingly as Telegram parses it."""

import re
from typing import NamedTuple

from bot.playground.wire import Json, Refused

_KINDS = {
    tag: kind
    for kind, tags in {
        "bold": "b strong",
        "italic": "i em",
        "underline": "u ins",
        "strikethrough": "s strike del",
        "spoiler": "tg-spoiler span",
        "code": "code",
        "pre": "pre",
        "text_link": "a",
        "blockquote": "blockquote",
    }.items()
    for tag in tags.split()
}
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(rf"<(?P<end>/?)(?P<name>[\w-]*)(?P<attributes>(?:{_ATTRIBUTE.pattern})*)\s*>")
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_COMMAND = re.compile(r"(?<![\w/])/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?(?![\w/])")


class Entity(NamedTuple):
    """A styled stretch of text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str | None = None

    def json(self) -> Json:
        return {name: value for name, value in self._asdict().items() if value is not None}


class Markup(NamedTuple):
    """Plain text and its entities, each listed before those inside it."""

    text: str
    entities: tuple[Entity, ...] = ()


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def with_commands(text: str) -> Markup:
    """What a person typed, with each /command marked."""
    found = _COMMAND.finditer(text)
    return Markup(text, tuple(Entity("bot_command", units(text[: m.start()]), units(m[0])) for m in found))


def parse_html(html: str) -> Markup:
    pieces: list[str] = []
    entities: list[Entity] = []
    unclosed: list[tuple[str, int]] = []
    position = length = 0
    while (start := html.find("<", position)) >= 0:
        pieces.append(_unescape(html[position:start]))
        length += units(pieces[-1])
        tag = _TAG.match(html, start)
        if tag is None:
            raise _bad(f"Unsupported start tag at byte offset {len(html[:start].encode(errors='replace'))}")
        name, position = tag["name"].lower(), tag.end()
        if not tag["end"]:
            unclosed.append((name, len(entities)))
            entities.append(_open(name, tag["attributes"], length))
        elif unclosed and name in (unclosed[-1][0], ""):
            index = unclosed.pop()[1]
            entities[index] = entities[index]._replace(length=length - entities[index].offset)
        else:
            raise _bad(f'Unexpected end tag "{name}"')
    if unclosed:
        raise _bad(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return _trimmed("".join(pieces) + _unescape(html[position:]), entities)


def _open(name: str, source: str, offset: int) -> Entity:
    if name not in _KINDS:
        raise _bad(f'Unsupported start tag "{name}"')
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(source)}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _bad('Tag "span" must have class "tg-spoiler"')
    if name == "blockquote" and "expandable" in attributes:
        return Entity("expandable_blockquote", offset, 0)
    return Entity(_KINDS[name], offset, 0, attributes.get("href", "") if name == "a" else None)


def _trimmed(text: str, entities: list[Entity]) -> Markup:
    """Telegram drops blank space at both ends, and the entities that are left empty."""
    lead = len(text) - len(text.lstrip())
    text = text.strip()
    size = units(text)
    kept = []
    for kind, offset, length, url in entities:
        start, end = max(offset - lead, 0), min(offset + length - lead, size)
        if start < end:
            kept.append(Entity(kind, start, end - start, url))
    return Markup(text, tuple(kept))


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        return _NAMED[escape[1]]
    code = int(escape[2]) if escape[2] else int(escape[3], 16)
    return chr(code) if 0 < code <= 0x10FFFF else escape[0]


def _bad(why: str) -> Refused:
    return Refused(f"can't parse entities: {why}")
