"""Serves a table of old names to `import`, each with a `DeprecationWarning`."""

import sys
import warnings
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import TypeAlias

# By old module, then by new: the names that went there. `Old=New` is one that was renamed too.
OldNames: TypeAlias = Mapping[str, Mapping[str, str]]

_homes: dict[str, dict[str, tuple[str, str]]] = {}
_untuned: dict[tuple[str, str], object] = {}


def serve(old_names: OldNames) -> None:
    for old_module, moves in old_names.items():
        homes = _homes.setdefault(old_module, {})
        for new_module, names in moves.items():
            for entry in names.split():
                old, _, new = entry.partition("=")
                homes[old] = (new_module, new or old)
    if _IMPORTER not in sys.meta_path:
        sys.meta_path.insert(0, _IMPORTER)


class _Module(ModuleType):
    """A module that some or all of its names have left."""

    def __getattr__(self, name: str) -> object:
        homes = _homes[self.__name__]
        if name == "__all__":
            return [*(own for own in vars(self) if not own.startswith("_")), *homes]
        if name not in homes:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        module, new_name = homes[name]
        fate = "is kept only for older code" if ".compat." in module else f"is now {module}.{new_name}"
        warnings.warn(f"{self.__name__}.{name} {fate}", DeprecationWarning, stacklevel=2)
        return getattr(import_module(module), new_name)

    def __setattr__(self, name: str, value: object) -> None:
        """A constant that is tuned under its old name must change where it is read."""
        if home := _homes[self.__name__].get(name):
            module = import_module(home[0])
            _untuned.setdefault(home, getattr(module, home[1]))
            setattr(module, home[1], value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        """This is how a patch undoes itself."""
        home = _homes[self.__name__].get(name)
        if home is None:
            super().__delattr__(name)
        elif home in _untuned:
            setattr(import_module(home[0]), home[1], _untuned.pop(home))


class _Loader(SourceFileLoader):
    """Without a path, it loads a module that has no file any more."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)


class _Importer:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _homes:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            is_package = any(other.startswith(f"{name}.") for other in _homes)
            spec = ModuleSpec(name, None, is_package=is_package)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


_IMPORTER = _Importer()
