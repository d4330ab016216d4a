"""Turns keys into words, from the Fluent files in locales/."""

import logging
import re
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.base.languages import LANGUAGES, choices_for
from games.engine.voice import Argument, Voice

log = logging.getLogger(__name__)

# Fluent refuses to put more than 2,500 signs into a message. Only a file or a command line can bring so many.
LONGEST_QUOTE = 2000


class MissingWords(LookupError):
    """A key or an argument that the code and every language's files disagree on."""


def sources(language: str) -> dict[str, str]:
    """The text of each of a language's files, by name."""
    found = (file for file in (files("locales") / language).iterdir() if file.name.endswith(".ftl"))
    return {file.name: file.read_text(encoding="utf-8-sig") for file in found}


@cache
def _bundle(language: str) -> FluentBundle:
    # The later ones give plurals and numbers to a language that Babel does not know.
    bundle = FluentBundle(choices_for(language), use_isolating=False)
    for source in sources(language).values():
        bundle.add_resource(FluentResource(source))
    return bundle


def words_under(prefix: str, language: str) -> dict[str, str]:
    """For a web page: all the words whose keys begin so, by the rest of the key."""
    keys = re.findall(rf"^{prefix}([\w-]+)", "\n".join(sources(LANGUAGES[0]).values()), re.MULTILINE)
    return {key: translate(language, prefix + key, {}) for key in keys}


def has_words(key: str, language: str = LANGUAGES[0]) -> bool:
    return _bundle(language).has_message(key)


def translate(language: str, key: str, arguments: Mapping[str, Argument]) -> str:
    """What the language lacks, or has got wrong, is said in the next best one."""
    return _format(language, key, tuple(arguments.items()))


# A move redraws five screens that share most of their lines with each other and with the move before.
@lru_cache(maxsize=8192)
def _format(language: str, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
    quoted = {name: _quotable(value) for name, value in arguments}
    for bundle in map(_bundle, choices_for(language)):
        if bundle.has_message(key) and (pattern := bundle.get_message(key).value):
            text, errors = bundle.format_pattern(pattern, quoted)
            if not errors:
                return str(text)
            log.warning("locales/%s: %s: %s", bundle.locales[0], key, errors[0])
    raise MissingWords(f"{language}: {key}")


def _quotable(value: Argument) -> Argument:
    return value[:LONGEST_QUOTE] + "…" if isinstance(value, str) and len(value) > LONGEST_QUOTE else value


def _translate_or_name(language: str, key: str, arguments: Mapping[str, Argument]) -> str:
    """Gives the key itself for missing words: that is ugly, but an error would close the table."""
    try:
        return _format(language, key, tuple(arguments.items()))
    except MissingWords:
        log.error("no language has the words for %s", key)
        return key


@lru_cache(maxsize=256)
def voice(language: str, names: tuple[str, ...] = ()) -> Voice:
    return Voice(partial(_translate_or_name, language), names)
