"""Turns keys into Russian or English, from the Fluent files in locales/."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from games.engine.voice import Argument, Voice

LANGUAGES = ("ru", "en")
READS_RUSSIAN = ("ru", "uk", "be", "kk")
# Fluent refuses to put more than 2,500 signs into a message. Only a file or a command line can bring so many.
LONGEST_QUOTE = 2000


class MissingWords(LookupError):
    """A key or an argument that the locale files and the code disagree on."""


def language_for(code: str | None) -> str:
    """The language for someone whose Telegram is set to `code`."""
    return "ru" if not code or code.lower().split("-")[0] in READS_RUSSIAN else "en"


def sources(language: str) -> dict[str, str]:
    """The text of each of a language's files, by name."""
    found = (file for file in (files("locales") / language).iterdir() if file.name.endswith(".ftl"))
    return {file.name: file.read_text(encoding="utf-8") for file in found}


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language).values():
        bundle.add_resource(FluentResource(source))
    return bundle


def has_words(key: str) -> bool:
    return _bundle(LANGUAGES[0]).has_message(key)


def translate(language: str, key: str, arguments: Mapping[str, Argument]) -> str:
    return _format(language, key, tuple(arguments.items()))


# A move redraws five screens that share most of their lines with each other and with the move before.
@lru_cache(maxsize=8192)
def _format(language: str, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    if pattern is None:
        raise MissingWords(f"{language}: {key}")
    text, errors = bundle.format_pattern(pattern, {name: _quotable(value) for name, value in arguments})
    if errors:
        raise MissingWords(f"{language}: {key}: {errors[0]}")
    return str(text)


def _quotable(value: Argument) -> Argument:
    return value[:LONGEST_QUOTE] + "…" if isinstance(value, str) and len(value) > LONGEST_QUOTE else value


def voice(language: str, names: tuple[str, ...] = ()) -> Voice:
    return Voice(partial(translate, language), names)
