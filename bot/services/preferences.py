"""Changing one's own settings or a group's, which open tables follow at once."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace

from bot.base.languages import LANGUAGES
from bot.base.zones import local, next_at
from bot.services.access import Asker, Members
from bot.sessions.registry import SessionRegistry
from bot.store.chats import Chats, Group
from bot.store.people import People, Person
from bot.tables.occupants import Preferences
from bot.tables.table import Table
from games.engine.voice import Refusal

AUTOMATIC = "auto"
QUIET_HOURS = ("22-7", "22-8", "23-8", "23-9", "0-9", "1-10", "9-18", "")
_SWITCHES = tuple(each.name for each in fields(Preferences))


@dataclass(eq=False, repr=False)
class PreferenceKeeper:
    _people: People
    _chats: Chats
    _sessions: SessionRegistry
    _members: Members
    _wall_clock: Callable[[], float]

    async def check_may_change(self, asker: Asker) -> None:
        if not await self._members.is_admin(asker, asker.place.chat):
            raise Refusal("admins-only")

    async def change(self, asker: Asker, name: str, value: str) -> None:
        """In a group it is the group's setting, and elsewhere the person's. The asker is left with it."""
        if asker.place.private:
            asker.person = await self._save_person(_changed_person(asker.person, name, value))
        else:
            asker.group = await self._save_group(_changed_group(asker.group, name, value))

    async def ask_for_calls(self, asker: Asker) -> None:
        """It also tells us that they belong to this group, even if they have never played in it."""
        await self._people.enrol(asker.person, asker.place.chat)
        await self._people.change(asker.person.id, wants_calls=True)

    async def _save_person(self, person: Person) -> Person:
        def seated_so(table: Table) -> Table:
            if table.club.id == person.id and person.zone:
                table = self._in_zone(table, person.zone)
            return table.with_person(person.id, language=person.language, preferences=person.preferences)

        await self._people.change(
            person.id,
            language=person.language,
            preferences=person.preferences,
            zone=person.zone,
            quiet_hours=person.quiet_hours,
            wants_calls=person.wants_calls,
        )
        await self._sessions.change_all(person.id, seated_so, by_person=True)
        return person

    async def _save_group(self, group: Group) -> Group:
        def set_so(table: Table) -> Table:
            table = self._in_zone(table, group.zone)
            return table.with_club(language=group.language, pictures=group.pictures)

        await self._chats.save(group)
        await self._sessions.change_all(group.id, set_so, by_person=True)
        return group

    def _in_zone(self, table: Table, zone: str) -> Table:
        """A lobby for later keeps the hour that was typed: it was the zone that was wrong."""
        if table.gathering.starts_at and not table.gathering.start_zone and zone != table.club.zone:
            hour = local(table.gathering.starts_at, table.club.zone).time()
            table = table.with_gathering(starts_at=next_at(hour, self._wall_clock(), zone))
        return table.with_club(zone=zone)


def _changed_person(person: Person, name: str, value: str) -> Person:
    if name == "language" and value in (*LANGUAGES, AUTOMATIC):
        return replace(person, language=None if value == AUTOMATIC else value)
    if name in _SWITCHES and value in ("on", "off"):
        return replace(person, preferences=replace(person.preferences, **{name: value == "on"}))
    if name == "wants_calls":
        return replace(person, wants_calls=value == "on")
    if name == "quiet_hours" and value in QUIET_HOURS:
        return replace(person, quiet_hours=value)
    if name == "zone":
        return replace(person, zone=value)
    raise Refusal("stale-tap")


def _changed_group(group: Group, name: str, value: str) -> Group:
    if name == "language" and value in LANGUAGES:
        return replace(group, language=value)
    if name == "pictures":
        return replace(group, pictures=value == "on")
    if name == "zone":
        return replace(group, zone=value)
    raise Refusal("stale-tap")
