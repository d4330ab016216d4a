"""Writes the protocol's Python types as JSDoc, for tsc to check the page against."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from textwrap import wrap
from types import NoneType, UnionType
from typing import Annotated, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from bot.web import protocol
from games.engine import picture

HEADING = "// Generated from bot/web/protocol.py by `python -m tests.bot.web.test_protocol`. Do not edit."
SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
# `bot/web/felt.py` sends a felt field for field, but its cards in a shorter form.
STAND_INS = {picture.Face: protocol.Face, protocol.FeltJson: picture.Felt}


def types_js():
    classes = [protocol.Choice]  # No message names it, but the page does.
    unions = [
        f"@typedef {{{_spelt(getattr(protocol, name), classes)}}} {name}" for name in ("ToPage", "FromPage")
    ]
    blocks = [[line] for line in unions]
    # Describing a class may add others to the list.
    blocks += [_typedef(each, classes) for each in classes]
    comments = ("\n".join(["/**", *(f" * {line}" for line in block), " */"]) for block in blocks)
    return "\n\n".join([HEADING, *comments, "export {};\n"])


def fields_of(kind):
    """Each field's type, and whether it may be left out."""
    hints = get_type_hints(kind, include_extras=True)
    if is_typeddict(kind):
        return {name: (hint, name in kind.__optional_keys__) for name, hint in hints.items()}
    if is_dataclass(kind):
        return {name: (hint, False) for name, hint in hints.items()}
    return {name: (field.annotation, not field.is_required()) for name, field in kind.model_fields.items()}


def _typedef(kind, classes):
    # A dataclass with no docstring has its signature for one.
    about = "" if not kind.__doc__ or kind.__doc__.startswith(f"{kind.__name__}(") else kind.__doc__
    lines = [*wrap(" ".join(about.split()), 107), f"@typedef {{object}} {kind.__name__}"]
    for name, (hint, is_optional) in fields_of(kind).items():
        lines.append(f"@property {{{_spelt(hint, classes)}}} {f'[{name}]' if is_optional else name}")
    return lines


def _spelt(hint, classes):
    hint = STAND_INS.get(hint, hint)
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Annotated, NotRequired):
        return _spelt(parts[0], classes)
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in parts)
    if origin in (Union, UnionType):
        return " | ".join(_spelt(part, classes) for part in parts)
    if origin in (list, tuple):
        item = _spelt(parts[0], classes)
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is Mapping:
        return f"Record<string, {_spelt(parts[1], classes)}>"
    if hint in SCALARS:
        return SCALARS[hint]
    if hint not in classes:
        classes.append(hint)
    return hint.__name__
