"""The table alone in Chromium: real frames are handed to it, and the test plays the server."""

import json
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import islice
from random import Random

from aiohttp import web
from aiohttp.test_utils import TestServer
from pydantic_core import to_json

from bot.sessions.state import SessionState
from bot.tables.occupants import Occupant, Preferences
from bot.tables.table import Table
from bot.web.routes import MiniAppRoutes
from bot.web.snapshot import snapshot
from games.catalog import GAMES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.bot.process.running import free_port
from tests.games.room import with_room_for

NAMES = (
    "Аня",
    "Борис",
    "Вера Павловна",
    "Глеб",
    "Константин",
    "Ева",
    "Жора",
    "Зоя",
    "Илья",
    "Кира",
    "Лев",
    "Мия",
)
# Each request waits in `asked` until the test answers it. What Telegram is told goes to `posted`.
MOUNT = """async () => {
    const folder = document.querySelector("script[type=module]").src.replace(/[^/]*$/, "");
    window.load = (name) => import(`${folder}${name}.js`);
    const { mountTable } = await load("table");
    const root = document.createElement("div");
    root.style.height = "100vh";
    document.body.replaceChildren(root, ...document.querySelectorAll("#table-markup, #art, #given"));
    Object.assign(window, { asked: [], sent: [], posted: [], told: [] });
    window.TelegramWebviewProxy = { postEvent: (_, data) => posted.push(JSON.parse(data)) };
    const link = {
        isOpen: true,
        send: (message) => sent.push(message),
        ask: (request) => new Promise((answer) => asked.push({ request, answer })),
    };
    const host = { link, onOver: () => told.push("over"), onHome: () => told.push("home") };
    window.mount = () => {
        window.table?.destroy?.();
        window.table = mountTable(root, host);
    };
    mount();
}"""


@asynccontextmanager
async def mounted(page):
    port, app = free_port(), web.Application()
    address = f"http://127.0.0.1:{port}/table"
    app.add_routes(MiniAppRoutes(address, lambda: None).routes())
    async with TestServer(app, port=port):
        # The page's own start would mount a table too.
        await page.route("**/start.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
        await page.goto(address)
        await page.evaluate(MOUNT)
        yield page


def tables(description, mind="random", most=100, **preferences):
    """The first positions of a match like `khval 4`, among people whose ids are their seats plus one."""
    name, count, *options = description.split()
    game, rng = GAMES[name], Random(description)
    decks = decks_from(rng.randbytes(32))
    options = with_room_for(int(count), game, dict(each.split("=") for each in options))
    start = game.rules.start(game.setup(int(count), 0, options), decks)
    later = (state for _, _, state in play_on(game, start, decks, [mind] * int(count), rng))
    liked = Preferences(**preferences)
    seats = tuple(Occupant(seat + 1, NAMES[seat], preferences=liked) for seat in range(int(count)))
    table = Table("t", name, "00", seats=seats, dealer=0)
    found = (replace(table, state=state, moves=at) for at, state in enumerate([start, *islice(later, most)]))
    return [each for each in found if each.turn.seat is not None]


def frame_of(table, seat=None, **changes):
    """For the seat on turn, unless another is named."""
    person = (table.turn.seat if seat is None else seat) + 1
    return json.loads(to_json(snapshot(SessionState(table), person, None))) | changes


async def show(page, frame):
    await page.evaluate("frame => table.draw(frame)", frame)


async def requests(page):
    return await page.evaluate("asked.map(({ request }) => request)")


async def answer(page, **reply):
    """The oldest request."""
    await page.evaluate("reply => asked.shift().answer(reply)", reply)
