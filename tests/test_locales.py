"""Both languages say the same things, and the code and the files agree on what those are."""

import ast
import re

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse

from bot.words import LANGUAGES, sources
from games.catalog import GAMES
from tests.bot.process.running import ROOT


def entries(language):
    found = [entry for source in sources(language).values() for entry in parse(source).body]
    assert not [entry.content for entry in found if isinstance(entry, fluent.Junk)]
    return [entry for entry in found if isinstance(entry, fluent.Message)]


MESSAGES = {language: {entry.id.name: entry for entry in entries(language)} for language in LANGUAGES}
TREES = [ast.parse(file.read_text()) for folder in ("bot", "games") for file in (ROOT / folder).rglob("*.py")]
NODES = [node for tree in TREES for node in ast.walk(tree)]


def _parts(node, kind):
    if isinstance(node, kind):
        yield node
    children = (
        node if isinstance(node, list) else vars(node).values() if isinstance(node, fluent.BaseNode) else ()
    )
    for child in children:
        yield from _parts(child, kind)


def variables(language, key):
    message = MESSAGES[language][key]
    quoted = (variables(language, each.id.name) for each in _parts(message, fluent.MessageReference))
    return {each.id.name for each in _parts(message, fluent.VariableReference)}.union(*quoted)


def test_both_languages_have_the_same_keys_once_each():
    assert MESSAGES["ru"].keys() == MESSAGES["en"].keys()
    for language in LANGUAGES:
        assert len(entries(language)) == len(MESSAGES[language])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_that_the_code_spells_out_exists_and_gets_its_arguments(language):
    speakers = {"say", "say_here", "Refusal", "phrase", "tell", "confirm", "_fault"}
    calls = [node for node in NODES if isinstance(node, ast.Call) and node.args]
    checked = 0
    for call in calls:
        name, key = getattr(call.func, "id", getattr(call.func, "attr", "")), call.args[0]
        if name in speakers and isinstance(key, ast.Constant):
            # A refusal gets `at` on its way out.
            given = {keyword.arg for keyword in call.keywords} | ({"at"} if name == "Refusal" else set())
            assert None in given or variables(language, key.value) <= given, key.value
            checked += 1
    assert checked > 300


def test_no_key_is_left_unused():
    spelled = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    built = [
        "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
    ]
    patterns = re.compile("|".join(pattern for pattern in built if re.search("[a-z]{3}", pattern)))
    options = [option for game in GAMES.values() for option in game.options]
    spelled |= {f"{option.words}-{value}" for option in options for value in option.values}
    spelled |= {
        each.id.name
        for messages in MESSAGES.values()
        for each in _parts(list(messages.values()), fluent.MessageReference)
    }
    unused = {key for key in MESSAGES["ru"].keys() - spelled if not patterns.fullmatch(key)}
    assert not {key for key in unused if not key.startswith("playground-page-")}


def test_english_has_no_russian_in_it():
    for key, entry in MESSAGES["en"].items():
        words = " ".join(part.value for part in _parts(entry, fluent.TextElement))
        assert not re.search("[а-яё]", words, re.I), key


def test_the_signs_of_a_turn_and_of_the_result_are_used_for_nothing_else():
    for language in LANGUAGES:
        text = "\n".join(sources(language).values())
        assert (text.count("👉"), text.count("🏆")) == (1, 0)
