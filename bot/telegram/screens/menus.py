"""The hello, the help, the menu of games and the choice of a table."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.base.user_text import numbered
from bot.tables.table import Table
from bot.telegram.buttons import CLOSE, COMMAND, FORMS, INVITE, NEW, TOURNAMENT, action
from bot.telegram.links import add_to_group_link
from bot.telegram.parsing.games import UnclearGame
from bot.text.headings import game_name, heading
from bot.text.names import name_of
from bot.views.home import offer
from games.catalog import GAMES
from games.engine.game import AnyGame
from games.engine.screen import Button, Keyboard, Screen, dotted, lines, paragraphs, rows
from games.engine.voice import Refusal, Voice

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


def _families() -> dict[str, list[AnyGame]]:
    return {family: list(forms) for family, forms in groupby(GAMES.values(), lambda game: game.family)}


def family_buttons(say: Voice, kind: str, tail: str = "") -> Keyboard:
    """The forms of one game share a button, which leads to `forms_menu`."""

    def button(family: str, forms: list[AnyGame]) -> Button:
        if len(forms) > 1:
            return Button(say(f"{family}-forms"), f"{FORMS}:{family}:{kind}:{tail}")
        return Button(say(f"{forms[0].id}-name"), f"{kind}:{forms[0].id}:{tail}")

    return side_by_side(button(family, forms) for family, forms in _families().items())


def _game_line(game: AnyGame, say: Voice) -> str:
    _game, name, players, time = offer(game, say)
    return say("menu-game", game=name, players=players, time=time)


def menu(say: Voice, kind: str = NEW) -> Screen:
    """To play here, or with `INVITE` with a friend."""
    listed = lines(*(_game_line(forms[0], say) for forms in _families().values()))
    return Screen(
        paragraphs(say("menu" if kind == NEW else "friends-menu"), listed),
        family_buttons(say, kind, IN_PLACE),
    )


def forms_menu(family: str, kind: str, say: Voice) -> Screen:
    forms = _families().get(family)
    if not forms or kind not in (NEW, INVITE):
        raise Refusal("stale-tap")
    text = paragraphs(*(lines(_game_line(form, say), say(f"{form.id}-blurb")) for form in forms))
    back = Button(say("button-back"), f"{COMMAND}:{'new' if kind == NEW else 'invite'}")
    return Screen(text, (*game_buttons(say, kind, IN_PLACE, (form.id for form in forms)), (back,)))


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
    return Screen(paragraphs(say("hello", at=f"@{username}"), say("menu-begin")), family_buttons(say, NEW))


def welcome(say: Voice, username: str, private: bool, commands: bool) -> Screen:
    """`/start` in a DM, and with the commands `/help` anywhere."""
    add = Button(say("button-add-to-group"), url=add_to_group_link(username))
    friend = Button(say("button-with-friend"), f"{COMMAND}:invite")
    buttons = (*family_buttons(say, NEW), (friend,), (add,)) if private else ((add,),)
    if commands:
        return Screen(paragraphs(say("about"), say("help", at="" if private else f"@{username}")), buttons)
    return Screen(paragraphs(say("welcome"), say("menu-begin")), buttons)


def _among_own(table: Table, say: Voice) -> str:
    """A friends' table has no title, and is known by its people."""
    if not table.circle:
        return heading(table, say)
    names = (name_of(occupant, say) for occupant in table.seats if occupant.person)
    return dotted(game_name(table, say), ", ".join(names))


def which_table(
    tables: list[Table], command: str, argument: str, say: Voice, private: bool, *more: Button
) -> Screen:
    """A button for each table, which gives it the command."""
    offered = tables[:MOST_TABLES_OFFERED]
    labels = numbered([_among_own(table, say) if private else game_name(table, say) for table in offered])
    # Only /addbot takes a word, and any that is too long for a button is as wrong as its beginning.
    choices = [
        action(table, label, command, argument[:8]) for table, label in zip(offered, labels, strict=True)
    ]
    return Screen(
        say("which-table" if private else "which-table-here"),
        (*rows([*choices, *more], 1), (close_button(say),)),
    )
