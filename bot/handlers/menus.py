"""The hello, the help and the menu of games, and the buttons that belong to no table."""

from collections.abc import Iterable
from itertools import groupby

from games.catalog import GAMES
from games.engine.screen import Button, Keyboard, Screen, paragraphs, rows
from games.engine.voice import Voice

# The first part of a button's data. `buttons.py` of the tables has `g` and `t`.
NEW, RULES, STATS, SETTINGS, FORGET, CLOSE = "n", "r", "b", "s", "f", "x"
# A menu becomes the lobby that is chosen in it. The hello stays, to be used again.
IN_PLACE = "here"
ADDED_LINK = "added"
HALF_ROW = 18  # In signs.


def game_buttons(say: Voice, kind: str, tail: str = "") -> Keyboard:
    return side_by_side(Button(say(f"{game}-name"), f"{kind}:{game}:{tail}") for game in GAMES)


def side_by_side(buttons: Iterable[Button]) -> Keyboard:
    """Two to a row, but for a label that would be cut short there on a phone."""
    runs = groupby(buttons, lambda button: len(button.label) > HALF_ROW)
    return tuple(row for long, run in runs for row in rows(list(run), 1 if long else 2))


def close_button(say: Voice) -> Button:
    return Button(say("button-close"), CLOSE)


def menu(say: Voice) -> Screen:
    return Screen(say("menu"), game_buttons(say, NEW, IN_PLACE))


def hello(say: Voice, username: str) -> Screen:
    return Screen(say("hello", at=f"@{username}"), game_buttons(say, NEW))


def welcome(say: Voice, username: str, private: bool, commands: bool) -> Screen:
    """`/start` in a DM, and with the commands `/help` anywhere."""
    add = Button(say("button-add-to-group"), url=f"https://t.me/{username}?startgroup={ADDED_LINK}")
    listed = say("help", at="" if private else f"@{username}") if commands else ""
    games = game_buttons(say, NEW) if private else ()
    return Screen(paragraphs(say("about"), listed, say("play-alone") if private else ""), (*games, (add,)))
