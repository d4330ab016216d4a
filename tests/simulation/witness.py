"""Watches all that the bot shows and does, and holds it against what the bot has stored."""

import asyncio
import json
import re
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from functools import cache
from unittest.mock import patch

from bot.base.tasks import now
from bot.services.rating import rate_sides
from bot.services.records import record_of
from bot.sessions.committer import Committer, TableStorage
from bot.sessions.turns.clock import REMINDER_SHARE
from bot.store.matches import _SIDES
from bot.store.snapshots import table_from
from bot.store.tables import Entry, TableRow
from bot.tables.outcome import final_places, has_standings, unplaced
from bot.tables.substitutes import first_holders
from bot.telegram.buttons import read
from bot.telegram.intake.updates import Inbox
from bot.telegram.window import drawing
from bot.text.words import voice
from games.engine.picture import Face
from games.engine.record import first_state, replay
from games.engine.voice import plain
from games.tricks.pairs import BEST_JACK
from tests.simulation.fingers import RESULT, YOUR_TURN, buttons

_SHOWN_CARD = re.compile(r"(10|[2-9ВДКТJQKA])([♠♣♦♥])")
_HELD_CARD = re.compile(r"'([2-9TJQKA][scdh])'")
_REMARK = re.compile(r"ау[0-9]+ау")
_REMARK_LINE = re.compile(rf"\n💬.*{_REMARK.pattern}")
_NOTATION = str.maketrans("ВДКТ♠♣♦♥", "JQKAscdh")


def cards_in(text):
    return {(rank + suit).translate(_NOTATION).replace("10", "T") for rank, suit in _SHOWN_CARD.findall(text)}


def _drawn(part):
    if isinstance(part, Face):
        return {(part.index.translate(_NOTATION).replace("10", "T") + part.suit)} if part.suit else set()
    parts = [getattr(part, each.name) for each in fields(part)] if is_dataclass(part) else part
    return set().union(*(_drawn(each) for each in parts if isinstance(each, tuple) or is_dataclass(each)))


def _as_known(side, holders, skills):
    """Of someone forgotten there is only the skill that the match has kept."""
    contenders = (
        replace(each, skill=skills.get(person)) if (person := holders[each.seat].person) else each
        for each in side.contenders
    )
    return replace(side, contenders=tuple(contenders))


class Witness:
    def __init__(self, rig):
        self.rig = rig
        self.sightings = defaultdict(list)  # By table: the moves so far, the chat, its seat, the cards shown.
        self.highest_shown = defaultdict(int)
        self.prompted_at = {}
        self.taps = set()
        self.screens = {}
        self.moves = defaultdict(list)
        self.cut_off_people = set()
        self.cleared_chats = set()
        self.results = set()
        self.seats = defaultdict(dict)  # By table and person, as they were before anyone was forgotten.
        self.places = {}  # By table, as they were first stored.
        self.authors = {}  # By remark.
        self.heard_at = {}  # By remark, the tables that could explain everyone who has been shown it.
        self.complaints = []
        rig.disk.sql.set_trace_callback(self._check_statement)
        rig.overhear = self._overhear
        rig.telegram.watchers.append(self._shown)

    def tapped(self, person, data):
        self.taps.add((person.id, *read(data)[1:3]))

    def cut_off(self, person):
        self.cut_off_people.add(person.id)

    def new_remark(self, person):
        remark = f"ау{len(self.authors)}ау"
        self.authors[remark] = person.id
        return remark

    def _check_statement(self, sql):
        if _REMARK.search(sql):
            self.complaints.append("a remark was stored")

    def check_remarks(self, text, reader, table):
        """Only the players of one table may be shown one. A hand's last frame does not name its table."""
        for remark in _REMARK.findall(text):
            shared = {
                each for each, seats in self.seats.items() if {self.authors[remark], reader} <= {*seats}
            }
            self.heard_at[remark] = (
                self.heard_at.get(remark, shared) & shared & ({table} if table else shared)
            )
            if not self.heard_at[remark]:
                self.complaints.append(f"a remark reached chat {reader}, away from its table")

    def _overhear(self, method, params):
        rows = json.loads(params.get("reply_markup", "{}")).get("inline_keyboard", ())
        keys = [button for row in rows for button in row]
        button_data = read(keys[-1].get("callback_data", "")) if keys else None
        session = button_data and self.rig.sessions.get(button_data.first)
        if session and session.table.in_play and button_data.second in ("rules", "book", "absent", "score"):
            media = json.loads(params.get("media", "{}"))
            words = [params.get("text", ""), params.get("caption", ""), media.get("caption", "")]
            cards = cards_in(" ".join([*words, *(button["text"] for button in keys)]))
            cards |= _drawn(self.rig.picture) if media or "photo" in params else set()
            self._note_sighting(session.table, int(params["chat_id"]), cards)

    def _note_sighting(self, table, chat, cards):
        """With their seat as it is now, since someone who is forgotten may come back to another."""
        seat = table.people.get(chat, self.seats[table.id].get(chat))
        self.sightings[table.id].append((table.moves, chat, seat, cards))

    def see_page(self, person, frame):
        table, hand = self.rig.sessions.get(frame["table"]), frame["hand"]
        if table is None or frame["is_over"]:
            return
        text = json.dumps(frame, ensure_ascii=False)
        cards = cards_in(text) | set(re.findall(r'"card": "(.[scdh])"', text))
        self._note_sighting(table.table, person.id, cards)
        if hand:
            decision = int(hand["stamp"][1:])
            self.highest_shown[frame["table"]] = max(self.highest_shown[frame["table"]], decision)
            if hand["is_awaited"]:
                self.prompted_at.setdefault((frame["table"], decision, person.id), now())

    def _shown(self, message):
        if message.text.startswith(RESULT) and not message.buttons:
            self.results.add(message.chat.id)  # Of a tournament, or one of its tables.
        elif message.text.startswith(RESULT):
            self.results.add(read(buttons(message)[0].data).first)
        stamps = {
            read(button.data)[1:3] for button in buttons(message) if button.data and button.data[0] == "g"
        }
        self.check_remarks(message.text, message.chat.id, next((table for table, _ in stamps), None))
        for table, stamp in stamps:
            if stamp[0] == "d":
                self.highest_shown[table] = max(self.highest_shown[table], int(stamp[1:]))
                if message.text.startswith(YOUR_TURN):
                    self.prompted_at.setdefault((table, int(stamp[1:]), message.chat.id), now())

    @contextmanager
    def watching_moves(self):
        real = Committer.move

        async def move(committer, seat, text, by, prepared=None):
            before = committer.table
            await real(committer, seat, text, by, prepared)
            self.moves[before.id].append((before.moves + 1, f"{seat} {text}", by))
            # Someone who comes in by /join has tapped no button of the game.
            if not prepared:
                self._check_cause(before, before.seats[seat].person, text, by)

        with patch.object(Committer, "move", move):
            yield

    @contextmanager
    def watching_updates(self):
        """However often an update comes, only one handling of it may change a table."""
        real_handle, real_save = Inbox._handle, TableStorage.save
        in_hand, acted_in = {}, {}

        async def handle(inbox, update, *rest):
            in_hand[asyncio.current_task()] = update.update_id
            try:
                await real_handle(inbox, update, *rest)
            finally:
                del in_hand[asyncio.current_task()]

        async def save(*arguments):
            self.seats[arguments[2].id] |= arguments[2].people if arguments[2].dealt else {}
            table, task = await real_save(*arguments), asyncio.current_task()
            if table.ending and table.dealt:
                self.places.setdefault(table.id, final_places(table))
            if task in in_hand and acted_in.setdefault(in_hand[task], task) is not task:
                self.complaints.append(f"update {in_hand[task]} acted twice")
            return table

        with patch.object(Inbox, "_handle", handle), patch.object(TableStorage, "save", save):
            yield

    def check_no_complaints(self):
        assert not self.complaints, self.complaints[0]

    def check_erased(self, person):
        assert not self.rig.rows("SELECT 1 FROM forgotten WHERE person"), "an erasure is unfinished"
        assert str(person.id) not in "".join(self.rig.disk.sql.iterdump()), (
            "someone forgotten is still stored"
        )

    def check_upgrades(self, party):
        """Nothing that was played in a group is left behind once its supergroup has been played in."""
        old, new = party.clubs[0], party.clubs[-1]
        chats = {chat for (chat,) in self.rig.rows("SELECT chat FROM results WHERE chat IN (?, ?)", old, new)}
        assert len(chats) <= 1, "an upgrade has split the figures"

    def _check_cause(self, table, person, text, by):
        claim, began = table.turn.claim, table.decision_began(table.people.get(person, 0))
        stamp = f"c{claim.number}" if claim and text == claim.challenge else f"d{began}"
        # A screen outlasts its person's own move, for as long as the game says that it means the same.
        decision = table.game.decision(table.view(table.people.get(person, 0)))
        meant, stamps = self.screens.get((person, table.id), (None, set()))
        stamps = {stamp, *stamps} if table.game.deciding and meant == decision else {stamp}
        self.screens[person, table.id] = decision, stamps
        # A move that was held for a doubt is still played if its person has been forgotten meanwhile.
        seat = table.people.get(person, 0)
        is_wished = table.seats[seat].wish and table.due_at_once.get(seat) == text
        if is_wished or (table.seats[seat].premove and table.unasked.get(seat) == text):
            stamps = {"h"}  # It was chosen ahead.
        if by == "person" and person and not any((person, table.id, each) in self.taps for each in stamps):
            self.complaints.append(f"move {table.moves + 1} was made by a tap that was meant for another")
        waited = now() - self.prompted_at.get((table.id, began, person), now())
        # In a chat that has been cleared, nothing is seen before the reminder.
        share = REMINDER_SHARE if person in self.cleared_chats else 1
        in_time = table.terms.clock and waited > table.terms.clock * share - 0.1
        if by == "clock" and person not in self.cut_off_people and not in_time:
            self.complaints.append(
                f"{table.id}: move {table.moves + 1} was timed out after being shown for {waited:.1f} s"
            )

    def stored(self, table_id):
        columns = "id, chat, topic, version, snapshot, state"
        return table_from(TableRow(*self.rig.rows(f"SELECT {columns} FROM tables WHERE id = ?", table_id)[0]))

    def check_nothing_shown_is_lost(self):
        for table, shown in self.highest_shown.items():
            ((kept,),) = self.rig.rows("SELECT max(number) FROM moves WHERE table_id = ?", table)
            assert kept is not None and kept >= shown, f"move {shown} was shown, and only {kept} are stored"

    def check_screens(self, party, table_id):
        """At a table that stands still, the messages say what the store does."""
        table, username = self.stored(table_id), self.rig.telegram.username
        state = replace(self.rig.sessions.get(table_id).state, table=table)
        is_in_group = table.board and not table.is_quiet
        truths = [(party.chat, drawing.in_group(state, "", username))] if is_in_group else []
        for person in party.people:
            # Another table's turns come first in a DM, and may leave this hand behind for a while.
            is_busy = len(self.rig.sessions.of(person.id)) > 1
            if person.id in table.people and not person.deactivated and not is_busy:
                truths.append((person.dm, drawing.in_private(state, "", person.id, username, None)))
        for chat, truth in truths:
            messages = (chat.cleared | chat.messages).values()
            # A remark stays under a hand until its next redraw.
            shown = [_REMARK_LINE.sub("", message.text) for message in messages if message.buttons]
            wanted = {plain(truth.text).strip(), plain(truth.caption).strip()}
            assert wanted & set(shown), f"a screen does not show the truth:\n{truth.text}\n---\n{shown[-2:]}"

    def check_ended(self, party, table_id):
        """Gives the ended table."""
        table = self.stored(table_id)
        assert table.ending and table.ending.reason != "fault", f"it ended by {table.ending}"
        rows = self.rig.rows(
            "SELECT number, move, decks, made_by FROM moves WHERE table_id = ? ORDER BY number", table_id
        )
        assert [row[0] for row in rows] == list(range(table.moves + 1)), "moves are lost or doubled"
        for number, move, by in self.moves[table_id]:
            assert (rows[number][1], rows[number][3]) == (move, by), "a move was replaced"
        record = record_of(
            table, [Entry(number, move, tuple(decks.splitlines())) for number, move, decks, _ in rows]
        )
        states = [first_state(table.game, record)]
        states += [state for _, _, state in replay(table.game, record, states[0])]
        finished = table.game.rules.turn(states[-1].public).seat is None
        assert finished == (table.ending.reason == "finished"), "the record does not end where the match did"
        self._check_secrecy(table, states)
        replayed = replace(table, state=states[-1])
        places = final_places(replayed)
        assert places == self.places.get(table_id, places), "places have changed since the match ended"
        self._check_figures(replayed, places)
        reachable = party.chat.person is None or party.people[0].id not in self.cut_off_people
        assert (
            table_id in self.results or table.slot or not reachable or {*table.people} <= self.cut_off_people
        ), "no result"
        return table

    def _check_secrecy(self, table, states):
        # A card that the game's own description or rules name may stand in a text, whoever holds it.
        described = voice("ru")(f"{table.game_id}-blurb")
        famous = cards_in(described) | ({BEST_JACK} if table.game_id in ("khval", "belka") else set())

        @cache
        def known(moves, seat):
            if seat is None:
                return set(_HELD_CARD.findall(repr(states[moves].public)))
            return known(moves, None) | set(_HELD_CARD.findall(repr(states[moves].view(seat).own)))

        for moves, chat, seat, cards in self.sightings[table.id]:
            # A screen is drawn a moment before it is sent, so it may be of the move before.
            unexplained = cards - famous - known(moves, seat) - known(max(0, moves - 1), seat)
            assert not unexplained, f"{unexplained} leaked to chat {chat} after move {moves}"

    def _check_figures(self, table, places):
        entered = self.rig.rows(
            "SELECT max(person, 0), chat, place FROM results WHERE table_id = ? AND counts", table.id
        )
        is_placed = has_standings(table, table.ending.reason)
        due = [
            (holder.person or 0, table.place.chat, places[seat] if is_placed else None)
            for seat, holder in enumerate(first_holders(table))
            if not holder.computer and seat not in unplaced(table)
        ]
        assert sorted(entered) == sorted(due), f"results are amiss: {entered}, not {due}"
        for person in table.people:
            ((games,),) = self.rig.rows(
                "SELECT total(games) FROM tallies WHERE person = ? AND day = 0", person
            )
            others = self.rig.rows(
                "SELECT id FROM results JOIN matches ON id = table_id "
                "WHERE person = ? AND counts AND NOT voided",
                person,
            )
            assert games == sum(self.stored(each).ending.counted for (each,) in others), (
                "a result counts twice"
            )

    def check_ratings(self, party):
        """They are those of the matches that stand, rated in order from nothing."""
        skills = defaultdict(dict)
        chats = (party.clubs[0], party.clubs[-1])
        for table_id, sides in self.rig.rows(
            "SELECT id, sides FROM matches WHERE chat IN (?, ?) AND rated AND NOT voided ORDER BY number",
            *chats,
        ):
            table = self.stored(table_id)
            holders, known = first_holders(table), skills[table.game_id]
            sides = [_as_known(side, holders, known) for side in _SIDES.validate_json(sides)]
            known |= {
                holders[seat].person: skill
                for seat, skill in rate_sides(sides).items()
                if holders[seat].person
            }
        stored = self.rig.rows("SELECT game, person, mu, sigma FROM ratings WHERE chat IN (?, ?)", *chats)
        due = [(game, person, *skill) for game, own in skills.items() for person, skill in own.items()]
        assert sorted(stored) == sorted(due), "ratings are not those of the matches that stand"

    def check_tournaments(self, party):
        tables = [table for table_id, _ in party.dealt if (table := self.stored(table_id)).slot]
        seats = [(each.slot.tournament, each.slot.round, person) for each in tables for person in each.people]
        assert len(seats) == len(set(seats)), "someone played twice in a round"
        played = {table.slot.tournament for table in tables}
        voided = {table for (table,) in self.rig.rows("SELECT id FROM matches WHERE voided")}
        for cup in played:
            totals = Counter()
            for table in (each for each in tables if each.slot.tournament == cup and each.id not in voided):
                totals.update({person: table.ending.points[seat] for person, seat in table.people.items()})
            for (holder,) in self.rig.rows("SELECT person FROM titles WHERE cup = ?", cup):
                assert totals[holder] == max(totals.values()), "the cup is not the leader's"
        cups = self.rig.rows("SELECT DISTINCT cup FROM titles WHERE cup != '' AND chat = ?", party.chat.id)
        return Counter({"tournaments": len(played), "cups": len(cups)})
