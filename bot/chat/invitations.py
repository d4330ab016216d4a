"""The DMs that call people to a lobby, each withdrawn once it is accepted or too late."""

from functools import partial

from bot.chat.asides import Asides
from bot.chat.screens.lobbies import call_to_table
from bot.delivery.painter import Painter
from bot.place import Place
from bot.tables.table import Table


class Invitations:
    __slots__ = ("_posted",)

    def __init__(self, painter: Painter) -> None:
        self._posted = Asides(painter)

    def follow(self, before: Table | None, table: Table) -> None:
        self._posted.withdraw(but_for=[each.person for each in table.invited])
        for invitee in table.invited:
            if before is None or invitee not in before.invited:
                self._posted.post(Place(invitee.person), partial(call_to_table, table, invitee.language))
