"""Every public name of a release can still be imported, and takes the calls that it took."""

import inspect
import re
import warnings
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

_LINE = re.compile(r"(async )?([\w.]+):([\w.]+)(?:\((.*)\))?")

PINNED = [
    _LINE.fullmatch(line).groups()
    for file in sorted(Path(__file__).parent.glob("*.txt"))
    for line in file.read_text().splitlines()
]
MODULES = sorted({module for _, module, _, _ in PINNED})


def calls(spelled):
    """The pinned parameters passed by place and by name, with the optional ones and without."""
    words = spelled.split(", ") if spelled else []
    starred = next((at for at, word in enumerate(words) if word.startswith("*")), len(words))
    for optional in (True, False):
        leading, trailing = (
            [word.rstrip("=") for word in part if word[0] != "*" and (optional or word[-1] != "=")]
            for part in (words[:starred], words[starred:])
        )
        by_place = max((at + 1 for at, name in enumerate(leading) if name in ("_", "self")), default=0)
        yield leading, trailing
        yield leading[:by_place], leading[by_place:] + trailing


def check_calls(function, spelled):
    signature = inspect.signature(function)
    for by_place, by_name in calls(spelled):
        bound = signature.bind(*by_place, **{name: name for name in by_name})
        moved = [name for name in by_place if bound.arguments.get(name, name) != name and name != "_"]
        assert not moved, f"{moved} changed places"
    for kind, mark in (
        (inspect.Parameter.VAR_POSITIONAL, r"(?<!\*)\*\w"),
        (inspect.Parameter.VAR_KEYWORD, r"\*\*"),
    ):
        assert not re.search(mark, spelled) or any(
            each.kind is kind for each in signature.parameters.values()
        )


@pytest.mark.parametrize("module", MODULES)
def test_what_a_release_offered_is_still_there(module):
    for is_async, _, path, spelled in (each for each in PINNED if each[1] == module):
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            found = reduce(getattr, path.split("."), import_module(module))
        if spelled is not None:
            assert inspect.iscoroutinefunction(found) == bool(is_async), path
            try:
                check_calls(found, spelled)
            except (TypeError, AssertionError) as error:
                pytest.fail(f"{module}:{path}({spelled}) is now {inspect.signature(found)}: {error}")


@pytest.mark.parametrize(
    "changed",
    [
        lambda seat, *, lit=False: None,
        lambda seat, card, *, lit=False: None,
        lambda place, card=0, *, lit=False: None,
        lambda card, seat=0, *, lit=False: None,
        lambda seat, card=0: None,
        lambda seat, card=0, *, lit=False, more: None,
    ],
)
def test_a_changed_call_is_noticed(changed):
    check_calls(lambda seat, card=0, more=0, *, lit=False: None, "seat, card=, *, lit=")
    with pytest.raises((TypeError, AssertionError)):
        check_calls(changed, "seat, card=, *, lit=")
