"""Everything that goes wrong: in chats, on the line to Telegram, and on the bot's own machine."""

import asyncio
from collections import Counter

from bot.base.tasks import now
from bot.playground.wire import Flood, HtmlPage, Params, ServerError, Silence

SPOILED_CALLS = 0.01
SPOILED_LOOK_UPS = 0.2
LATE_UPDATES = 0.01
YEAR = 365 * 86400
JUNK = (
    {"message": {"chat": "none"}},
    {"message": {"message_id": 1, "date": "never", "chat": {"id": 5, "type": "private"}, "text": "/new"}},
    {"callback_query": {"id": 1}},
    {"poll": {}},
)


class Faults:
    def __init__(self, rig, witness, rng):
        self.rig, self.telegram, self.witness, self.rng = rig, rig.telegram, witness, rng
        self.counts = Counter()
        self._outage_until = 0
        self._mending = set()
        self.telegram.mischief = self._spoil
        self.telegram.updates.lateness = self._lateness

    def _lateness(self):
        if self.rng.random() > LATE_UPDATES:
            return 0
        self.counts["late update"] += 1
        return self.rng.choice((0.5, 5, 40))

    def _spoil(self, method, params):
        if method.startswith("getChat") and self.rng.random() < SPOILED_LOOK_UPS:
            self.counts["failed look-up"] += 1
            return self.rng.choice((HtmlPage(), Silence(acted=True, seconds=8)))
        if now() >= self._outage_until and self.rng.random() > SPOILED_CALLS:
            return None
        self.counts["spoiled call"] += 1
        wait = self.rng.choice((1, 3, 90))
        return self.rng.choice((Flood(wait), ServerError(), HtmlPage(), Silence(), Silence(acted=True)))

    async def stop(self):
        self.telegram.mischief = self.telegram.updates.lateness = None
        while self._mending:
            await asyncio.sleep(1)

    def _for_a_while(self, mend):
        def mended():
            self._mending.discard(handle)
            mend()

        handle = asyncio.get_running_loop().call_later(self.rng.uniform(1, 120), mended)
        self._mending.add(handle)

    async def strike_bot(self):
        faults = ["kill -9", "kill -9", "SIGTERM", "full disk", "outage", "repeat", "junk", "clock jump"]
        fault = self.rng.choice(faults + ["stolen webhook"] * 2 * bool(self.rig.settings.webhook_url))
        self.counts[fault] += 1
        if fault in ("kill -9", "SIGTERM"):
            await (self.rig.kill() if fault == "kill -9" else self.rig.stop())
            self.witness.check_nothing_shown_is_lost()
            if fault == "kill -9":
                self.telegram.repeat_update(self.rng.randint(1, 30))
            await asyncio.sleep(self.rng.choice((0, 2, 200)))
            self.rig.start()
        elif fault == "full disk":
            self.rig.disk.full = True
            await asyncio.sleep(self.rng.uniform(1, 30))
            self.rig.disk.full = False
        elif fault == "outage":
            self._outage_until = now() + self.rng.uniform(5, 200)
        elif fault == "repeat":
            self.telegram.repeat_update(self.rng.randint(1, 30))
        elif fault == "clock jump":
            self.rig.clock_error = self.rng.choice((YEAR, -YEAR / 12, 3600, 0))
        elif fault == "stolen webhook":
            self.telegram.updates.set_webhook(Params({}))
        else:
            self.telegram.push_raw(self.rng.choice(JUNK))

    def strike_chat(self, party):
        personal = (self._delete, self._delete, self._block, self._clear_chat)
        mishaps = personal if party.chat.person else (*personal, *self._of_groups())
        mishap = self.rng.choice(mishaps)
        self.counts[mishap.__name__.strip("_").replace("_", " ")] += 1
        mishap(party, self.rng.choice(party.people))

    def _of_groups(self):
        return (
            self._delete_account,
            self._leave_group,
            self._upgrade,
            self._hide_members,
            self._forget,
            self._remove_bot,
            self._mute,
            self._close_topic,
        )

    def _delete(self, party, person):
        chat = self.rng.choice((party.chat, person.dm))
        for message in [message for message in chat.messages.values() if message.buttons]:
            self.telegram.delete_message(message)

    def _clear_chat(self, party, person):
        self.telegram.clear_chat(person)
        self.witness.cleared_chats.add(person.id)

    def _forget(self, party, person):
        party.forget(person)

    def _hide_members(self, party, person):
        party.chat.hides_members = True

    def _block(self, party, person):
        self.telegram.block(person)
        self.witness.cut_off(person)
        self._for_a_while(lambda: self.telegram.unblock(person))

    def _delete_account(self, party, person):
        # With no clock the others must wait a day before they may go on, which a story of its own tells.
        if party.table and party.table.terms.clock and party.table.dealt and self.rng.random() < 0.5:
            self.telegram.deactivate(person)
            self.witness.cut_off(person)

    def _leave_group(self, party, person):
        self.telegram.leave_group(person, party.chat)
        self._for_a_while(lambda: self.telegram.join_group(person, party.chat))

    def _upgrade(self, party, person):
        # A bot that is not in the group hears nothing of it, and finds a new chat when it comes back.
        if party.chat.type == "group" and party.chat.has_bot:
            signals = self.rng.sample(("to", "from", "added"), self.rng.randint(0, 3))
            party.chats.append(self.telegram.upgrade(party.chat, signals=signals))

    def _remove_bot(self, party, person):
        self.telegram.remove_bot(party.chat)
        self._for_a_while(lambda: party.chat.has_bot or self.telegram.add_bot(party.chat, party.admin))

    def _mute(self, party, person):
        self.telegram.restrict(party.chat, text=self.rng.random() < 0.5, photos=False)
        self._for_a_while(lambda: self.telegram.restrict(party.chat))

    def _close_topic(self, party, person):
        if party.topic:
            self.telegram.close_topic(party.chat, party.topic)
            self._for_a_while(lambda: self.telegram.reopen_topic(party.chat, party.topic))
