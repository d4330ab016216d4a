"""The real process: whole games over HTTP, being killed, and what an operator does to it."""

import asyncio
import json
import re
import signal
import sqlite3
from contextlib import closing

from aiohttp import ClientSession

from bot.cli.replay import replay_files
from bot.playground.telegram import TOKEN
from games.catalog import GAMES
from tests.bot.process.running import free_port
from tests.bot.stories.club import posts, results
from tests.simulation.fingers import next_taps
from tests.simulation.party import SHORT as BRIEF

SHORT = "holdem hands=5 limit=fixed"


def stored(club, sql, name="kartishki.db"):
    with closing(sqlite3.connect(club.folder / name)) as database:
        return database.execute(sql).fetchall()


async def text_only(club, *places):
    """Drawing every frame would take most of a test's time. The first test has some pictures."""
    for person, chat in places:
        await club.press(person, club.telegram.say(person, chat, "/settings"), "s:pictures:off")


def everywhere(group, people):
    return (group.admins[0], group), *((each, each.dm) for each in people)


async def test_four_people_and_one_with_three_computers_finish_a_game(club):
    process = await club.start(LOG_LEVEL="debug")
    group, people = await club.gather(4)
    await text_only(club, *((each, each.dm) for each in people[1:]))
    await club.match(group, people, "khval target=6")
    assert (await club.play_out(group, people)).photo.startswith(b"\x89PNG")
    await club.match(people[0].dm, people[:1], SHORT)
    await club.play_out(people[0].dm, people[:1])
    await club.lobby(group, people[:1], "khval target=6")
    for words in ("/addbot simple", "/addbot simple", "/addbot simple", "/deal"):
        await club.say(people[0], group, words)
    await club.play_out(group, people[:1])
    await club.say(people[0], group, "/stats")
    await club.until(lambda: "Глеб" in posts(group)[-1].text)
    assert await club.end(process) == 0
    assert club.telegram.refusals == [] and not club.telegram.unanswered
    assert re.search(rf"chat {group.id} table \w+: ended", club.log)
    assert not re.search(rf"ERROR|WARNING|{TOKEN.partition(':')[2]}|\b[6-9TJQKA][scdh]\b|[♠♣♦♥]", club.log)


async def test_every_game_is_played_to_its_end(club):
    process = await club.start(COMPUTER_WORKERS=0)

    async def play(game):
        terms = " ".join(f"{each.name}={BRIEF[each.name]}" for each in game.options if each.name in BRIEF)
        group, people = await club.gather(2)
        await text_only(club, *everywhere(group, people))
        await club.match(group, people, f"{game.id} {terms}")
        assert (await club.play_out(group, people)).text.startswith(("🏆", "🤝"))

    await asyncio.gather(*map(play, GAMES.values()))
    assert await club.end(process) == 0
    assert club.telegram.refusals == [] and not re.search("ERROR|WARNING", club.log)


async def test_a_game_outlives_being_killed_at_random_moments(club, capsys):
    process = await club.start()
    group, people = await club.gather(4)
    await text_only(club, *everywhere(group, people))
    await club.match(group, people, "khval target=6")
    acknowledged = {}

    def tap_whatever_is_shown(message):
        if message.text.startswith("👉"):
            (data,) = next_taps(message, club.rng)
            acknowledged[club.telegram.tap(message.chat.person, message, data)] = data.split(":")[2:]

    club.telegram.watchers.append(tap_whatever_is_shown)
    tap_whatever_is_shown(club.hand(await club.turn(people)))
    for _ in range(3):
        taps = len(acknowledged) + club.rng.randint(2, 10)
        await club.until(lambda taps=taps: len(acknowledged) >= taps)
        await asyncio.sleep(club.rng.uniform(0, 0.02))
        await club.end(process, signal.SIGKILL)
        process = await club.start()
        # The tap that was in flight may be lost unanswered, and its person would tap again.
        tap_whatever_is_shown(club.hand(await club.turn(people)))
    await club.until(lambda: results(group))
    await club.say(people[0], group, "/export")
    file = club.folder / "match.json"
    file.write_bytes((await club.until(lambda: posts(people[0].dm)[-1].document)).data)
    assert replay_files([str(file)], as_json=True, language="en") == 0
    assert json.loads(capsys.readouterr().out)["finished"]
    moves = json.loads(file.read_bytes())["moves"]
    made = [
        (int(stamp[1:]), card)
        for tap, (stamp, card) in acknowledged.items()
        if (tap.text or "")[:4] == "Ход:"
    ]
    assert len(made) > 30 and all(moves[number].endswith(card) for number, card in made)
    assert stored(club, "SELECT games FROM tallies WHERE day = 0") == [(1,)] * 4


async def test_a_webhook_checks_its_secret_and_a_backup_restores(club):
    port = free_port()
    own = f"http://127.0.0.1:{port}"
    process = await club.start(WEBHOOK_URL=f"{own}/hook/1", WEBHOOK_SECRET="open-sesame", HTTP_PORT=port)
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    await club.move(await club.turn(people))
    async with ClientSession(own) as client:
        for secret in ({}, {"X-Telegram-Bot-Api-Secret-Token": "guess"}):
            assert (await client.post("/hook/1", json={"update_id": 1}, headers=secret)).status == 401
        assert (await client.get("/healthz")).status == 200
        assert "kartishki_open_tables 1.0" in await (await client.get("/metrics")).text()
    assert await (await club.launch("backup", "copy.db")).wait() == 0
    assert await club.end(process) == 0
    assert club.telegram.updates.webhook_url
    await club.start(DATABASE_PATH="copy.db")
    assert not club.telegram.updates.webhook_url
    await club.play_out(group, people)
    assert stored(club, "SELECT count(*) FROM results", "copy.db") == [(2,)]


async def test_a_second_copy_quits_and_a_revoked_token_stops_the_first(club):
    first = await club.start()
    assert await (await club.launch("run")).wait() == 1
    assert "already running with DATABASE_PATH" in club.log.splitlines()[-1]
    # Of two copies the older stays, so there must be an older one.
    await asyncio.sleep(4)
    assert await (await club.launch("run", DATABASE_PATH="other.db")).wait() == 1
    assert "Another copy of the bot is running with this BOT_TOKEN" in club.log.splitlines()[-1]
    assert first.returncode is None
    club.telegram.token = "1:new"
    assert await first.wait() == 1
    assert "does not accept BOT_TOKEN" in club.log.splitlines()[-1] and "Traceback" not in club.log


async def test_calls_go_through_the_proxy(club):
    tunnels = []

    async def pipe(reader, writer):
        while data := await reader.read(65536):
            writer.write(data)
        writer.close()

    async def tunnel(reader, writer):
        tunnels.append((await reader.readuntil(b"\r\n\r\n")).split()[:2])
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer), return_exceptions=True)

    port = int(club.settings["TELEGRAM_API_URL"].rpartition(":")[2])
    async with await asyncio.start_server(tunnel, "127.0.0.1", 0) as proxy:
        process = await club.start(PROXY_URL=f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        group, _ = await club.gather(0)
        await club.until(lambda: posts(group))
        await club.end(process)
    assert tunnels and all(each == [b"CONNECT", f"127.0.0.1:{port}".encode()] for each in tunnels)
