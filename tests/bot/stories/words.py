"""Lets a test name the bot's words by their key in locales/, so that it outlives a rewording.

    assert says(tap.text, "not-your-question")
    assert says(warning.text, "stop-carried", names="Вера")
    await club.tap(anya, lobby, button("button-deal"))

The whole message must be there, less its markup. An argument is given as the reader sees it, so `who` is a
name and not a seat. One that is left out may be anything, and so may the plural or variant that it chooses.
"""

import html
import re
from functools import cache
from itertools import product

from babel import Locale
from babel.numbers import format_decimal
from fluent.syntax import ast, parse

from bot.text.words import sources
from games.engine.voice import plain

GAP = "\0"  # Stands for an argument that was left out.
# With fewer signs than this, a pattern would be found by chance.
FEWEST_IN_TEXT, FEWEST_ON_BUTTON = 4, 2


def says(text, key, /, **arguments):
    return bool(words(key, **arguments).search(text))


def words(key, /, language="ru", **arguments):
    """A pattern that finds the message anywhere in a text."""
    return re.compile(rf"(?<!\w)(?:{_pattern(key, language, arguments, FEWEST_IN_TEXT)})(?!\w)")


def button(key, /, language="ru", **arguments):
    """A pattern for `find` and `Club.tap`. The label may have signs round the message, but no more words."""
    return re.compile(rf"^\W*(?:{_pattern(key, language, arguments, FEWEST_ON_BUTTON)})\W*(?:\d+/\d+)?$")


def _pattern(key, language, arguments, fewest):
    used = set()
    forms = [plain(form).strip() for form in _forms(_messages(language)[key], language, arguments, used)]
    if unused := arguments.keys() - used:
        raise ValueError(f"{key} has no use for {sorted(unused)}")
    if any(len(re.findall(rf"[^\s{GAP}]", form)) < fewest for form in forms):
        raise ValueError(f"{key} has too few words of its own to look for: give its arguments")
    escaped = (r"\s+".join(map(re.escape, form.split())) for form in forms)
    return "|".join(escaped).replace(GAP, ".*?")


@cache
def _messages(language):
    entries = parse("\n".join(sources(language).values())).body
    terms = {f"-{each.id.name}": each.value for each in entries if isinstance(each, ast.Term)}
    return terms | {each.id.name: each.value for each in entries if isinstance(each, ast.Message)}


def _forms(message, language, arguments, used):
    """Every text that the message can come to. Adds the arguments that it meets to `used`."""

    def forms(node):
        match node:
            case ast.Pattern():
                return ["".join(parts) for parts in product(*map(forms, node.elements))]
            case ast.Placeable():
                return forms(node.expression)
            case ast.MessageReference():
                return forms(_messages(language)[node.id.name])
            case ast.TermReference():
                return forms(_messages(language)[f"-{node.id.name}"])
            case ast.VariableReference():
                used.add(node.id.name)
                return [_spelt(arguments.get(node.id.name, GAP), language)]
            case ast.SelectExpression():
                used.add(node.selector.id.name)
                variants = _chosen(node.variants, arguments.get(node.selector.id.name), language)
                return [form for variant in variants for form in forms(variant.value)]
            case ast.StringLiteral():
                return [node.parse()["value"]]
        return [node.value]

    return forms(message)


def _spelt(value, language):
    return html.escape(value) if isinstance(value, str) else format_decimal(value, locale=language)


def _chosen(variants, value, language):
    if value is None:
        return variants
    names = {str(value), value if isinstance(value, str) else Locale(language).plural_form(value)}
    for variant in variants:
        if (variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value) in names:
            return [variant]
    return [variant for variant in variants if variant.default]
