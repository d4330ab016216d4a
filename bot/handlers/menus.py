"""The hello, the help and the menu of games, and the buttons that belong to no table."""

from games.catalog import GAMES
from games.engine.screen import Button, Keyboard, Screen, paragraphs, rows
from games.engine.voice import Voice

# The first part of a button's data. `buttons.py` of the tables has `g` and `t`.
NEW, RULES, STATS, SETTINGS, FORGET, CLOSE = "n", "r", "b", "s", "f", "x"
# A menu becomes the lobby that is chosen in it. The hello stays, to be used again.
IN_PLACE = "here"
ADDED_LINK = "added"


def game_buttons(say: Voice, kind: str, tail: str = "") -> Keyboard:
    return rows([Button(say(f"{game}-name"), f"{kind}:{game}:{tail}") for game in GAMES], 2)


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
