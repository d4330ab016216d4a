"""Both languages say the same things, and the code and the files agree on what those are."""

import ast
import re
from typing import get_args

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse

from bot.base.languages import COMPLETE, LANGUAGES
from bot.tables.occupants import LEVELS
from bot.tables.parts import Reason
from bot.tables.terms import options_of
from bot.telegram.handlers.commands import Command
from bot.telegram.window.announcements import Alarm
from bot.text.headings import page_count
from bot.text.words import sources, voice
from bot.views.periods import PERIODS
from bot.views.settings import SWITCHES
from bot.views.table import TableAction
from games.catalog import GAMES
from games.holdem.ranking import Category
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
        assert MESSAGES[language].keys() <= MESSAGES["ru"].keys()
        assert len(entries(language)) == len(MESSAGES[language])


@pytest.mark.parametrize("language", COMPLETE)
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


def _named(template, values):
    return {template.format(value) for value in (values.split() if isinstance(values, str) else values)}


def _of_game(game):
    return {
        *_named(f"{game.id}-{{}}", "name aliases blurb"),
        *_named(f"{game.id}-rules-{{}}", range(1, page_count(game.id) + 1)),
        *_named(f"{game.family}-{{}}", "deals score loss"),
        *_named("feat-{}", (feat.name for feat in game.feats)),
        *_named("feat-{}-tally", (feat.name for feat in game.feats if feat.is_tallied)),
        *(preset.words + part for preset in game.presets for part in ("", "-about", "-typed")),
        *(option.words + tail for option in game.options for tail in ("", "-about")),
        *(option.words for option in options_of(game)),
        *(labels := [f"{option.words}-{value}" for option in game.options for value in option.values]),
        *(_named("{}-short", labels) & MESSAGES["ru"].keys()),
    }


def _of_page(folder, prefix):
    page = "".join(file.read_text() for file in (ROOT / folder).iterdir())
    looked_up = re.findall(r"words\[[^\]]*\]", page)
    return _named(
        prefix + "-page-{}",
        re.findall(r"(?:data-(?:word|label)=\"|words\.)([a-z-]+)", page)
        + re.findall(r"\"(?!data-)([a-z-]+)\"", " ".join(looked_up)),
    )


def _of_templates():
    text = "".join(file.read_text() for file in (ROOT / "bot/web/templates").iterdir())
    calls = re.findall(r"(?:say|voice)\(([^()]*)", text)
    return {key for call in calls for key in re.findall(r"(?:^|else )[\"']([a-z-]*[a-z])[\"']", call)}


def built_keys():
    """Those that the code puts together from parts, each for just the values that the parts can have."""
    calls = (node for node in NODES if isinstance(node, ast.Call))
    names = [call.args[2] for call in calls if getattr(call.func, "id", "") == "plain_action"]
    # These three are offered only under words of their own.
    offers = set(get_args(TableAction)) - {"pause", "leave", "keep-open"}
    buttons = [*(name.value for name in names if isinstance(name, ast.Constant)), *offers]
    return set().union(
        *map(_of_game, GAMES.values()),
        _of_page("bot/playground/static", "playground"),
        _of_page("bot/web/page", "live"),
        _named("{}-primer", "khval belka"),
        _named("live-page-{}", "rules sure-leave sure-stop"),
        _of_templates(),
        re.findall(r"\bhost-[a-z-]+", (ROOT / "deploy/host.sh").read_text()),
        _named("app-tab-{}", "home stats history rules settings"),
        _named("app-{}", "solo set-up language quiet-hours zone"),
        _named("app-level-{}", LEVELS),
        _named("app-instead-{}", [key for key in MESSAGES["ru"] if f"app-instead-{key}" in MESSAGES["ru"]]),
        *(_named(f"term-{{}}{tail}", "advice rated level") for tail in ("", "-about")),
        _named("{}-gain", "raspisnoy holdem"),
        {f"{each.words}-{value}-typed" for each in GAMES["durak"].options for value in each.values},
        _named("verish-{}-typed", "deck-36 deck-52 end-last end-first"),
        _named(
            "holdem-{}-typed", "limit-no limit-fixed hands-all growth-on deck-36 deck-52 rebuy-off rebuy-on"
        ),
        _named("holdem-name-{}", "36 52"),
        _named("{}-forms", "raspisnoy"),
        _named("button-{}", (name.replace("_", "-") for name in (*SWITCHES, "wants_calls"))),
        _named("button-{}", [*buttons, *PERIODS, "today", "season", "quick", "full"]),
        _named("command-{}", set(Command) - {Command.START}),
        _named("command-{}-typed", set(Command) - {Command.START}),
        _named("owner-{}", get_args(Alarm)),
        # Only a lobby is ever shut out, and it has words of its own.
        _named("ending-{}", set(get_args(Reason)) - {"shut-out"}),
        _named("term-advice-{}", "on off"),
        _named("typed-{}", "rounds"),
        _named("term-rated-{}", "on off"),
        _named("term-level-{}", LEVELS),
        _named("term-level-{}-short", LEVELS),
        _named("state-{}", "on off"),
        _named("{}-typed", "clock-off term-rated-on term-level-simple term-level-strong"),
        _named("lobby-seat-{}", LEVELS),
        _named("period-{}", [*PERIODS, "today"]),
        _named("period-{}-typed", [*PERIODS, "today", "season"]),
        _named("rank-{}", "T J Q K A"),
        _named("holdem-{}", "fold check"),
        _named("holdem-seat-{}", "check call bet raise"),
        _named("holdem-advice-{}", "value bluff build"),
        _named("holdem-size-{}", "half pot all-in"),
        _named("holdem-made-{}", Category),
    )


def unused(keys):
    spelled = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    messages = [message for each in MESSAGES.values() for message in each.values()]
    quoted = {each.id.name for each in _parts(messages, fluent.MessageReference)}
    return set(keys) - spelled - quoted - built_keys()


def test_no_key_is_left_unused_and_every_built_one_exists():
    assert not unused(MESSAGES["ru"])
    assert built_keys() <= MESSAGES["ru"].keys()


def test_an_unused_key_is_noticed_beside_any_used_one():
    strays = {stray for key in MESSAGES["ru"] for stray in (f"{key}-spare", f"spare-{key}")}
    assert unused(strays) == strays


def test_english_has_no_russian_in_it():
    for key, entry in MESSAGES["en"].items():
        words = " ".join(part.value for part in _parts(entry, fluent.TextElement))
        assert not re.search("[а-яё]", words, re.I), key


def test_the_signs_of_a_turn_and_of_the_result_are_used_for_nothing_else():
    for language in COMPLETE:
        text = "\n".join(sources(language).values())
        assert (text.count("👉"), text.count("🏆")) == (1, 0)


@pytest.mark.parametrize("language", COMPLETE)
@pytest.mark.parametrize("game", GAMES)
def test_rulings_have_the_last_page_of_the_rules_to_themselves(game, language):
    *rules, last = (voice(language)(f"{game}-rules-{page + 1}") for page in range(page_count(game)))
    assert not re.search("уточнени|ruling", " ".join([*rules, last.partition("\n")[2]]))
