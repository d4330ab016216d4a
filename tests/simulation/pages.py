"""A page of the Mini App with no browser and no socket: it says what the real one says."""

import asyncio
import json
import re
from itertools import count

from bot.base.tasks import now
from bot.playground.mini_apps import launch_data
from games.engine.voice import plain

LIVE = {"webapp_url": "https://bot.example/table", "http_port": 8080}
BEAT_SECONDS = 4
DELAY = 0.02


class Page:
    """To the bot it is the socket. While it is `frozen`, nothing passes either way."""

    def __init__(self, rig, person, table="", *, at="", launch=None, draws=True):
        self.person, self.draws = person, draws
        self.frozen = False
        self.heard = []
        self.on_frame = lambda frame: None
        self._rig, self._said, self._ids = rig, asyncio.Queue(), count(1)
        launch = launch or launch_data(rig.telegram.token, person, rig.wall_clock())
        self.say(type="hello", launch=launch, at=f"table/{table}" if table else at)
        self.serving = rig.within_life(rig.running.gateway.serve(self))
        asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat)

    @property
    def is_open(self):
        return not self.serving.done()

    def all_of(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    @property
    def frame(self):
        return next((message for message in reversed(self.heard) if message["type"] == "table"), None)

    @property
    def screen(self):
        """The name of what is showing."""
        shown = (
            each.get("name", "table") for each in reversed(self.heard) if each["type"] in ("table", "screen")
        )
        return next(shown, None)

    @property
    def html(self):
        return self.all_of("screen")[-1]["html"]

    @property
    def text(self):
        return " ".join(plain(re.sub(r"</(p|b|small|h.|button|span)>(?=\s|<)", " ", self.html)).split())

    def controls(self, **wanted):
        """The `data-` attributes of the screen's controls that have these."""
        tags = re.findall(r"<(?:button|select)\b[^>]*>", self.html)
        found = (dict(re.findall(r'data-(\w+)="([^"]*)"', tag)) for tag in tags if " disabled" not in tag)
        return [each for each in found if wanted.items() <= each.items()]

    async def tap(self, action, value="", **wanted):
        """Presses the first such control on the screen. The value is one chosen from its list."""
        control = self.controls(action=action, **wanted)[0]
        if "go" in control:
            return await self.go(control["go"])
        return await self.press(action, control["subject"], control["argument"] + value)

    @property
    def is_awaited(self):
        return bool(self.screen == "table" and self.frame["hand"] and self.frame["hand"]["is_awaited"])

    def say_raw(self, text):
        if not self.frozen:
            asyncio.get_running_loop().call_later(DELAY, self._said.put_nowait, text)

    def say(self, **message):
        self.say_raw(json.dumps(message))

    def close(self):
        self.say_raw(None)
        self.frozen = True

    async def ask(self, **request):
        """Gives the answer, or nothing if the socket closes first."""
        number, deadline = next(self._ids), now() + 30
        self.say(id=number, **request)
        while self.is_open and now() < deadline:
            await asyncio.sleep(0.05)
            if answers := [each for each in self.heard[-30:] if each.get("id") == number]:
                return answers[0]
        return None

    async def go(self, address):
        self.say(type="go", to=address)
        await asyncio.sleep(0.5)

    async def press(self, action, subject, argument=""):
        answer = await self.ask(type="press", action=action, subject=subject, argument=argument)
        await asyncio.sleep(0.5)
        return answer

    async def act(self, control):
        return await self.ask(type="act", stamp=control["stamp"], choice=control["choice"])

    def _beat(self):
        if self.is_open:
            self.say(type="beat")
            asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat)

    async def receive(self):
        return await self._said.get()

    async def send(self, text):
        self._rig.life.check()
        message = json.loads(text)
        if self.frozen or message["type"] == "beat":
            return
        self.heard.append(message)
        if message["type"] == "table" and self.draws:
            self.on_frame(message)
            self.say(type="drawn", frame=message["frame"])
            if message["is_over"]:
                self.say(type="go", to=f"table/{message['table']}")


def next_controls(hand, rng):
    """What to press, in order, for a move or a step towards one."""
    actions = [action for row in hand["actions"] for action in row if action["lasts"] == "decision"]
    cards = [card for card in hand["cards"] if card.get("playable")]
    coloured = [action for action in actions if action["style"]] or actions
    if cards and cards[0]["lasts"] == "hand":
        lay = rng.choice(coloured)
        if not lay["choice"].startswith("as:"):
            return [lay]
        honest = [card for card in cards if card["card"][0] == lay["choice"][-1]][:4]
        return [*([] if any(card.get("picked") for card in cards) else honest or [rng.choice(cards)]), lay]
    if any(card.get("picked") for card in cards):
        return [rng.choice(coloured)]
    usual = [action for action in actions if action["style"] == "success"]
    return [rng.choice((cards and cards + usual) or usual * 6 + coloured)]


def premove_controls(hand):
    cards = (card for card in hand["cards"] if "ahead" in card)
    return hand["premoves"] + [{"choice": card["ahead"], "stamp": hand["ahead_stamp"]} for card in cards]
