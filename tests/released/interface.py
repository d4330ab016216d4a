"""Lists a checkout's public names with their calls: `python -m tests.released.interface bot games`.

A line is `module:name`, with the parameters of whatever can be called. `=` marks one that has a default.
"""

import ast
import inspect
import pkgutil
import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module

_MARKS = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def modules_of(package):
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [package, *(each.name for each in found if ".compat" not in each.name)]


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            yield from (
                each.id
                for each in ast.walk(node)
                if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store) and _is_target(each, node)
            )


def _is_target(name, assignment):
    targets = getattr(assignment, "targets", None) or [assignment.target]
    return any(name in ast.walk(target) for target in targets)


def _public(names):
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def parameters_of(function):
    spelled, kinds = [], inspect.Parameter
    for each in inspect.signature(function).parameters.values():
        if each.kind is kinds.KEYWORD_ONLY and not any(word.startswith("*") for word in spelled):
            spelled.append("*")
        # Nobody passes `_` by name.
        by_place = each.kind is kinds.POSITIONAL_ONLY or each.name == "_"
        name = "_" if by_place else _MARKS.get(each.kind, "") + each.name
        spelled.append(name + ("" if each.default is each.empty else "="))
    return ", ".join(spelled)


def _line(path, found):
    is_class = inspect.isclass(found) and found.__module__ != "builtins" and not issubclass(found, Enum)
    built = is_class and (is_dataclass(found) or {"__init__", "__new__"} & vars(found).keys())
    is_function = inspect.isfunction(inspect.unwrap(found)) or inspect.ismethod(found)
    if not (built or is_function) or getattr(found, "_is_protocol", False):
        return path
    prefix = "async " if inspect.iscoroutinefunction(found) else ""
    return f"{prefix}{path}({parameters_of(found)})"


def _members(kind):
    """Its methods and properties. Fields are among the parameters of the class itself."""
    (definition,) = ast.parse(inspect.getsource(kind)).body
    methods = [node for node in definition.body if issubclass(kind, Enum) or hasattr(node, "args")]
    in_call = {each.name for each in fields(kind)} if is_dataclass(kind) else set()
    special = [name for name in _defined(methods) if name in ("__call__", "__len__")]
    return [name for name in (*_public(_defined(methods)), *special) if name not in in_call]


def lines_of(module_name):
    module = import_module(module_name)
    own = _defined(ast.parse(inspect.getsource(module)).body)
    for name in _public([*own, *getattr(module, "__all__", ())]):
        found = getattr(module, name)
        if name == "log":
            continue
        yield _line(f"{module_name}:{name}", found)
        if inspect.isclass(found) and found.__module__ == module_name:
            yield from (
                _line(f"{module_name}:{name}.{each}", getattr(found, each)) for each in _members(found)
            )


if __name__ == "__main__":
    for package in sys.argv[1:]:
        for module in modules_of(package):
            for line in lines_of(module):
                print(line)
