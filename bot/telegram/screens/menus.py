"""The hello, the help, the menu of games and the choice of a table."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.base.user_text import numbered
from bot.tables.table import Table
from bot.telegram.buttons import CLOSE, COMMAND, INVITE, NEW, TOURNAMENT, action
from bot.telegram.links import add_to_group_link
from bot.telegram.parsing.games import UnclearGame
from bot.text.headings import game_name, heading
from bot.views.home import offer
from games.catalog import GAMES
from games.engine.game import AnyGame
from games.engine.screen import Button, Keyboard, Screen, lines, paragraphs, rows
from games.engine.voice import Voice

# A menu becomes the lobby that is chosen in it. The hello stays, to be used again.
IN_PLACE = "here"
MOST_TABLES_OFFERED = 50
HALF_ROW = 18  # In signs.


def game_buttons(say: Voice, kind: str, tail: str = "", games: Iterable[str] = GAMES) -> Keyboard:
    return side_by_side(Button(say(f"{game}-name"), f"{kind}:{game}:{tail}") for game in games)


def side_by_side(buttons: Iterable[Button]) -> Keyboard:
    """Two to a row, but for a label that would be cut short there on a phone."""
    runs = groupby(buttons, lambda button: len(button.label) > HALF_ROW)
    return tuple(row for long, run in runs for row in rows(list(run), 1 if long else 2))


def close_button(say: Voice) -> Button:
    return Button(say("button-close"), CLOSE)


def catalogue(say: Voice) -> str:
    """Each game with its players and its length, and the forms of one game under its name."""
    families = [list(forms) for _family, forms in groupby(GAMES.values(), lambda game: game.family)]
    return paragraphs(lines(*(_family_lines(forms, say) for forms in families)), say("menu-begin"))


def _family_lines(forms: list[AnyGame], say: Voice) -> str:
    if len(forms) == 1:
        return _game_line("menu-game", forms[0], say)
    return lines(say(f"{forms[0].family}-forms"), *(_game_line("menu-form", form, say) for form in forms))


def _game_line(key: str, game: AnyGame, say: Voice) -> str:
    _game, name, players, time = offer(game, say)
    return say(key, game=name, players=players, time=time)


def menu(say: Voice) -> Screen:
    return Screen(paragraphs(say("menu"), catalogue(say)), game_buttons(say, NEW, IN_PLACE))


def friends_menu(say: Voice) -> Screen:
    return Screen(paragraphs(say("friends-menu"), catalogue(say)), game_buttons(say, INVITE, IN_PLACE))


def tournament_menu(say: Voice, tail: str, at: str) -> Screen:
    return Screen(say("tournament-menu", at=at), (*game_buttons(say, TOURNAMENT, tail), (close_button(say),)))


def did_you_mean(unclear: UnclearGame, say: Voice, kind: str, tail: str) -> Screen:
    return Screen(say.tell(unclear.reason), game_buttons(say, kind, tail, unclear.games))


def guesses(commands: Sequence[str], games: Sequence[str], say: Voice, at: str) -> Screen:
    """With nothing to go on, the two commands that lead to all the rest."""
    text = say("did-you-mean") if commands or games else say("not-understood", at=at)
    offered = commands if commands or games else ("new", "help")
    buttons = rows([Button(say(f"command-{name}"), f"{COMMAND}:{name}") for name in offered], 1)
    return Screen(text, (*game_buttons(say, NEW, IN_PLACE, games), *buttons, (close_button(say),)))


def hello(say: Voice, username: str) -> Screen:
    return Screen(paragraphs(say("hello", at=f"@{username}"), catalogue(say)), game_buttons(say, NEW))


def welcome(say: Voice, username: str, private: bool, commands: bool) -> Screen:
    """`/start` in a DM, and with the commands `/help` anywhere."""
    add = Button(say("button-add-to-group"), url=add_to_group_link(username))
    listed = say("help", at="" if private else f"@{username}") if commands else ""
    games = game_buttons(say, NEW) if private else ()
    friends = ((Button(say("button-with-friend"), f"{COMMAND}:invite"),),) if private else ()
    games_offered = paragraphs(say("play-alone"), "" if commands else catalogue(say)) if private else ""
    return Screen(paragraphs(say("about"), listed, games_offered), (*games, *friends, (add,)))


def which_table(
    tables: list[Table], command: str, argument: str, say: Voice, private: bool, *more: Button
) -> Screen:
    """A button for each table, which gives it the command."""
    offered = tables[:MOST_TABLES_OFFERED]
    labels = numbered([heading(table, say) if private else game_name(table, say) for table in offered])
    # Only /addbot takes a word, and any that is too long for a button is as wrong as its beginning.
    choices = [
        action(table, label, command, argument[:8]) for table, label in zip(offered, labels, strict=True)
    ]
    return Screen(
        say("which-table" if private else "which-table-here"),
        (*rows([*choices, *more], 1), (close_button(say),)),
    )
