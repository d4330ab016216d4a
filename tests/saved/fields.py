"""Holds a stored snapshot against the value that it was read into."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass


def _default(field):
    return field.default if field.default_factory is MISSING else field.default_factory()


def compare(stored, value):
    """Asserts that all that is stored was read. Gives each stored field, and whether it left its default."""
    if is_dataclass(value):
        known = {field.name: field for field in fields(value)}
        assert stored.keys() <= known.keys(), f"{type(value)} has lost {stored.keys() - known.keys()}"
        for name, part in stored.items():
            path = f"{type(value).__module__}.{type(value).__name__}.{name}"
            yield path, getattr(value, name) != _default(known[name])
            yield from compare(part, getattr(value, name))
    elif isinstance(value, Mapping):
        assert stored.items() <= value.items()
    elif isinstance(value, tuple):
        for part, item in zip(stored, value, strict=True):
            yield from compare(part, item)
    else:
        assert stored == value


def leaves(stored):
    """Every value in it, however deep, that is not empty."""
    if not isinstance(stored, dict | list):
        return Counter([stored] if stored else [])
    if isinstance(stored, dict):
        # Being new to a game only chose a tip that no longer exists.
        stored = [value for name, value in stored.items() if name != "newcomer"]
    return sum(map(leaves, stored), Counter())
