"""Importing this before aiogram saves about 60 MB.

aiogram builds a validator for each of its hundreds of types as it is imported, and the bot uses a handful.
Here each type is only given the names that it will need, and pydantic builds it when it is first used.
"""

import sys
from typing import Any

from pydantic import BaseModel

_rebuild = vars(BaseModel)["model_rebuild"]


def _postpone(model: type[BaseModel], /, **options: Any) -> object:
    names = options.get("_types_namespace")
    if names is None or not model.model_config.get("defer_build"):
        return _rebuild.__func__(model, **options)
    # pydantic looks a type's annotations up in its module, which imports those names only for type checkers.
    module = vars(sys.modules[model.__module__])
    module |= names | module
    return None


BaseModel.model_rebuild = classmethod(_postpone)  # type: ignore[method-assign, assignment]
try:
    from aiogram.types import Update
finally:
    BaseModel.model_rebuild = _rebuild  # type: ignore[method-assign]

# Now, or the first tap would wait for it.
Update.model_rebuild()
