"""Compiling the games' searches with Numba. Only a process that thinks imports this."""

import inspect
from dataclasses import fields, is_dataclass
from functools import cache, partial
from hashlib import sha256
from types import FunctionType, ModuleType
from typing import Any

import numba
import numpy
from numba import types
from numba.extending import intrinsic, overload_method

from games.catalog import GAMES
from games.engine.kernel import Entry, Kernel
from games.search import position, trials, weights
from games.search.position import SUIT_BY_INDEX, Position, Stakes, Terms
from games.search.values import ENGINE, KERNEL

# Without Numba's allocator there are no references to count; no divisor is zero; Python calls only the entry.
OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}
# The rest is inlined into these. Inlining them too would only make compiling slower.
KEPT_APART = {"try_moves", "play_out", "_best_move", "choose", "surprise_at", "_surprise"}
KEPT_APART |= {"explore", "prove", "usual_move", "go_on", "outcome", "_enter"}

# Globals, because what an entry closes over goes into the key of Numba's cache.
_try_moves: Any = None
_entered: Any = None


def _count_ones(context: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, given: builder.ctpop(given[0])


def _count_leading_zeros(context: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.ctlz(given[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


# Numba's integers lack these two methods of Python's. Each is one instruction.
_ones: Any = intrinsic(_count_ones)
_leading_zeros: Any = intrinsic(_count_leading_zeros)
overload_method(types.Integer, "bit_count")(lambda number: lambda number: _ones(number))
overload_method(types.Integer, "bit_length")(lambda number: lambda number: 64 - _leading_zeros(number))


def compile_search() -> None:
    """From here on this process searches with the compiled kernel. Numba keeps it on disk for next time."""
    global _try_moves
    _try_moves = twins()[trials.try_moves]
    digest = _digest(*KERNEL, position, weights)

    def entry(loaded: Any) -> str:
        _try_moves(loaded)
        # The cache notices a change only to this file, and to what this function closes over.
        return digest

    ENGINE.load, ENGINE.try_moves = load, _kept(entry, numba.from_dtype(_blank_loaded().dtype))
    for kernel in {game.kernel for game in GAMES.values() if game.kernel}:
        kernel.compiled = {each: _compiled(kernel, each) for each in kernel.entries}
        kernel.load, kernel.zeros = as_record, partial(numpy.zeros, dtype=numpy.int64)


def _compiled(kernel: Kernel, function: Entry) -> Any:
    global _entered
    _entered, digest = twins(kernel.modules)[function], _digest(*kernel.modules, *kernel.constants)

    def entry(loaded: Any, memory: Any) -> str:
        _entered(loaded, memory)
        return digest

    entry.__qualname__ = function.__name__  # Numba names its files and symbols by this.
    return _kept(entry, numba.from_dtype(_record_type(kernel.entries[function])), types.int64[::1])


def _digest(*modules: ModuleType) -> str:
    return sha256("".join(map(inspect.getsource, modules)).encode()).hexdigest()


def _kept(entry: Any, *signature: Any) -> Any:
    try:
        return numba.njit([signature], cache=True)(entry)
    except (RuntimeError, OSError):
        return numba.njit([signature])(entry)  # There is nowhere to keep it.


@cache
def twins(modules: tuple[ModuleType, ...] = KERNEL) -> dict[Any, Any]:
    """For each function of the kernel a compiled one, which calls the other compiled ones."""
    spaces = {module.__name__: dict(vars(module)) for module in modules}
    functions = {value for space in spaces.values() for value in space.values() if inspect.isfunction(value)}
    found = {function: _twin(function, spaces[function.__module__]) for function in functions}
    for space in spaces.values():
        space |= {name: found[value] for name, value in space.items() if inspect.isfunction(value)}
    return found


def _twin(function: FunctionType, space: dict[str, Any]) -> Any:
    copy = FunctionType(function.__code__, space)
    return numba.njit(copy, forceinline=function.__name__ not in KEPT_APART, **OPTIONS)


def load(plain: Position) -> Any:
    """The position as one NumPy record, whose fields go by the same names."""
    blank, loaded = _blank(), _blank_loaded().copy()[0]
    for name in (each.name for each in fields(plain) if each.name not in ("line", "tallies")):
        # The weights are most of it, and every position has the same.
        if (value := getattr(plain, name)) is not getattr(blank, name):
            loaded[name] = _as_tuple(value)
    loaded.line[: plain.past + 1] = _as_tuple(plain.line[: plain.past + 1])
    return loaded


def as_record(plain: Any) -> Any:
    """The same for any dataclass of a game's own kernel."""
    kind: type = type(plain)
    return numpy.array([_as_tuple(plain)], _record_type(kind))[0]


@cache
def _record_type(kind: Any) -> Any:
    return _layout_of(kind())


@cache
def _blank() -> Position:
    return Position(Terms(0, 0, 0, 0, SUIT_BY_INDEX, SUIT_BY_INDEX), Stakes())


@cache
def _blank_loaded() -> Any:
    return numpy.array([_as_tuple(_blank())], _layout_of(_blank()))


def _layout_of(value: Any) -> Any:
    if is_dataclass(value):
        parts = [(each.name, _layout_of(getattr(value, each.name))) for each in fields(value)]
        return numpy.dtype((numpy.record, numpy.dtype(parts, align=True)))
    if isinstance(value, list):
        inner = _layout_of(value[0])
        return numpy.dtype((inner.base, (len(value), *inner.shape)))
    return numpy.dtype(numpy.int64)


def _as_tuple(value: Any) -> Any:
    if isinstance(value, int):
        return value
    if isinstance(value, list):
        return value if isinstance(value[0], int | list) else [_as_tuple(each) for each in value]
    return tuple([_as_tuple(getattr(value, name)) for name in value.__slots__])
