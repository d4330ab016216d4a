"""Handlers are given their parts by name, which the type checker cannot follow."""

import inspect
from typing import get_type_hints

from bot.services.bundle import Services
from bot.telegram.handlers import dispatcher
from bot.telegram.handlers.dispatcher import ChatParts


def handlers():
    routers = (feature.router() for feature in (*dispatcher._FEATURES, dispatcher.chat_events))
    observers = (observer for router in routers for observer in router.observers.values())
    return {handler.callback for observer in observers for handler in observer.handlers}


def test_a_handler_that_names_a_part_expects_that_parts_type():
    parts = get_type_hints(Services) | get_type_hints(ChatParts)
    named = [each for handler in handlers() for each in inspect.signature(handler).parameters.values()]
    asked = [(each.name, each.annotation) for each in named if each.name in parts]
    assert len(asked) > 50
    assert [(name, kind) for name, kind in asked if kind != parts[name]] == []
