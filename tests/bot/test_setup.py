"""`kartishki setup` against the stand-in, answered as a person would."""

import asyncio
import io
import os
import re
import select
import socket
from pathlib import Path

import pytest

from bot.base.errors import FatalError
from bot.base.settings import Settings, load_settings, saved_values
from bot.cli.setup import env_file, machine, owner, setup
from bot.cli.setup.terminal import Terminal
from bot.playground.server import serve
from bot.playground.telegram import TOKEN, Telegram
from bot.playground.wire import Params, Refused
from bot.store.checks import sole_use
from tests.bot.process.running import free_port
from tests.bot.stories.words import says

ENV = Path(".env")
PUBLIC = "93.184.216.34"  # Nothing is ever sent to it.


class Desk:
    def __init__(self, telegram, url, monkeypatch, capsys):
        self.telegram, self.url, self._monkeypatch, self._capsys = telegram, url, monkeypatch, capsys
        self.said = ""

    def read(self):
        self.said += self._capsys.readouterr().out
        return self.said

    async def answer(self, *answers, language="ru"):
        """Gives the exit status."""
        self._monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        self.said = ""
        status = await asyncio.to_thread(setup, language, False)
        assert TOKEN not in self.read()
        return status

    def have_addresses(self, addresses):
        Path("hostname").write_text(f"#!/bin/sh\necho {addresses}\n")
        Path("hostname").chmod(0o755)


@pytest.fixture
async def desk(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(owner, "POLL_SECONDS", 0)
    monkeypatch.setattr("bot.playground.updates.REPEAT_SECONDS", 0)
    monkeypatch.setattr("bot.cli.setup.interview.USUAL_PORT", free_port())
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        monkeypatch.delenv(name)
    telegram = Telegram(flood_control=False)
    async with serve(telegram) as url:
        monkeypatch.setenv("TELEGRAM_API_URL", url)
        yield Desk(telegram, url, monkeypatch, capsys)


async def test_a_first_run_learns_the_owner_by_the_link_and_a_second_changes_nothing(desk):
    desk.have_addresses(f"10.0.0.5 {PUBLIC} fe80::1")
    stranger, anya = desk.telegram.add_person("Чужой"), desk.telegram.add_person("Аня")
    for _ in range(owner.FULL_BATCH + 5):
        desk.telegram.say(stranger, stranger.dm, "/start 0guess")
    running = asyncio.create_task(desk.answer("", f"API: {TOKEN} Keep it safe", "", "", "", language=None))
    while not (link := re.search(r"t\.me/kartishki_bot\?start=(\w+)", desk.read())):
        assert not running.done()
        await asyncio.sleep(0.01)
    desk.telegram.say(anya, anya.dm, f"/start {link[1]}")
    assert await running == 0 and "ok   Telegram" in desk.said
    saved = saved_values(ENV)
    assert (saved["bot_token"], saved["telegram_api_url"]) == (TOKEN, desk.url)
    assert saved["owner_id"] == str(anya.id) and ENV.stat().st_mode & 0o777 == 0o600
    assert saved["webapp_url"] == "https://93-184-216-34.sslip.io/table"
    assert desk.telegram.updates.waiting()[-1]["message"]["from"]["id"] == anya.id
    before = ENV.read_text()
    assert await desk.answer("", "", "") == 0 and ENV.read_text() == before
    assert says(desk.said, "setup-unchanged")
    assert await desk.answer("", "", "да", "-") == 0
    assert saved_values(ENV) == saved | {"webapp_url": ""}


async def test_bad_answers_are_explained_and_asked_again_in_english_too(desk):
    answers = ("x", "EN", "", "hello", "1:wrong", TOKEN, "@anya", "77", "?", "y", "192.168.1.5", "Карты.рф")
    assert await desk.answer(*answers, language=None) == 0
    for slip in ("token-malformed", "token-wrong", "owner-malformed", "address-malformed"):
        assert says(desk.said, f"setup-{slip}", language="en")
    assert (load_settings().owner_id, load_settings().webapp_url) == (
        77,
        "https://xn--80atti9b.xn--p1ai/table",
    )


async def test_an_answer_may_end_in_a_stop(desk):
    assert await desk.answer(TOKEN, "-", "Да.", "cards.example.org") == 0
    assert load_settings().webapp_url == "https://cards.example.org/table"


async def test_a_phone_number_is_not_taken_for_the_owners_id(desk):
    assert await desk.answer(TOKEN, "+79161234567", "77", "") == 0
    assert says(desk.said, "setup-owner-malformed") and load_settings().owner_id == 77


@pytest.mark.parametrize("answered", range(4))
async def test_the_end_of_input_at_any_question_changes_nothing(desk, answered):
    ENV.write_text("# Mine.\n")
    assert await desk.answer(*(TOKEN, "77", "да")[:answered]) == 1
    assert says(desk.said, "setup-stopped") and ENV.read_text() == "# Mine.\n"


async def test_ctrl_c_while_waiting_for_the_owner_changes_nothing(desk, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(owner, "wait_for_start", interrupt)
    assert await desk.answer(TOKEN, "") == 130 and says(desk.said, "setup-stopped") and not ENV.exists()


async def test_enter_pressed_while_waiting_for_the_owner_does_not_answer_the_next_question(desk, monkeypatch):
    keys, line = os.openpty()

    def press_enter(*_):
        os.write(keys, b"\n")
        select.select([line], [], [])
        return 77, "Аня"

    def agree(*_, **__):
        assert not select.select([line], [], [], 0)[0], "the question has an answer before it is asked"

    monkeypatch.setattr(owner, "wait_for_start", press_enter)
    monkeypatch.setattr(Terminal, "agrees", agree)
    with os.fdopen(keys, "wb"), os.fdopen(line) as terminal:
        monkeypatch.setattr("sys.stdin", terminal)
        os.write(keys, f"{TOKEN}\n\n".encode())
        assert await asyncio.to_thread(setup, "ru", False) == 0
    assert load_settings().owner_id == 77


async def _pass_on(reader, writer):
    while data := await reader.read(4096):
        writer.write(data)
    writer.close()


async def test_a_proxy_is_offered_when_telegram_cannot_be_reached(desk, monkeypatch):
    async def tunnel(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", int(desk.url.split(":")[2]))
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(_pass_on(reader, far_writer), _pass_on(far_reader, writer))

    monkeypatch.setenv("TELEGRAM_API_URL", f"http://127.0.0.1:{free_port()}")
    async with await asyncio.start_server(tunnel, "127.0.0.1") as server:
        proxy = f"http://me:it's$secret@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        assert await desk.answer(TOKEN, "", "tg://proxy?server=x", proxy, "-", "") == 0
    assert says(desk.said, "setup-unreachable") and says(desk.said, "setup-proxy-malformed")
    assert load_settings().proxy_url == proxy and "secret" not in desk.said


@pytest.mark.parametrize("by_webhook", [False, True])
async def test_a_copy_that_runs_elsewhere_is_noticed_and_left_alone(desk, monkeypatch, by_webhook):
    async def displaced(_):
        raise Refused("terminated by other getUpdates request", 409)

    if by_webhook:
        desk.telegram.updates.set_webhook(Params({"url": f"{desk.url}/hook"}))
    monkeypatch.setattr(desk.telegram.updates, "poll", displaced)
    assert await desk.answer(TOKEN, "") == 1 and says(desk.said, "setup-rival") and not ENV.exists()
    assert desk.telegram.calls["getUpdates"] == (not by_webhook) and not desk.telegram.calls["deleteWebhook"]


async def test_a_bot_that_runs_here_keeps_its_updates_and_its_port(desk):
    with sole_use(Path("kartishki.db")), socket.create_server(("127.0.0.1", 0)) as own:
        ENV.write_text(f"BOT_TOKEN={TOKEN}\nHTTP_PORT={own.getsockname()[1]}\n")
        assert await desk.answer("", "77", "") == 0
    assert says(desk.said, "setup-restart") and not says(desk.said, "setup-port-taken")
    assert load_settings().owner_id == 77 and not desk.telegram.calls["getUpdates"]


async def test_a_taken_port_is_passed_over(desk, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr("bot.cli.setup.interview.USUAL_PORT", port := taken.getsockname()[1])
        assert await desk.answer(TOKEN, "-", "да", "cards.example.org") == 0
    assert says(desk.said, "setup-port-taken", port=str(port)) and load_settings().http_port > port


async def test_a_file_that_cannot_be_understood_is_refused_with_its_line(desk):
    ENV.write_text("# Mine.\nOWNER_ID 77\n")
    with pytest.raises(FatalError, match="line 2"):
        await desk.answer(TOKEN)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"A=1", b"A=1\nOWNER_ID=7\n"),
        (b"# OWNER_ID=\r\nA=1\r\n", b"# OWNER_ID=\r\nA=1\r\nOWNER_ID=7\r\n"),
        (b"\n\nexport owner_id='1' # me\r\nA='x\ny'\n", b"\n\nexport owner_id=7 # me\r\nA='x\ny'\n"),
        (b"OWNER_ID=\nOWNER_ID=2\n", b"OWNER_ID=\nOWNER_ID=7\n"),
        (b"OWNER_ID= # me\n", b"OWNER_ID=7 # me\n"),
        (b"OWNER_ID\nnot a setting\n", b"OWNER_ID=7\nnot a setting\n"),
        (b"# \xec\xee\xb8\nOWNER_ID=1\n", b"# \xec\xee\xb8\nOWNER_ID=7\n"),
        ("# моё\nOWNER_ID=1".encode("utf-16"), "# моё\nOWNER_ID=7".encode()),
    ],
)
def test_only_the_value_is_changed_even_through_a_link(tmp_path, before, after):
    (tmp_path / "real").write_bytes(before)
    (tmp_path / ".env").symlink_to("real")
    env_file.save(tmp_path / ".env", {"owner_id": "7"})
    assert (tmp_path / "real").read_bytes() == after and len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("HTTPS://Cards.Example.org/", "https://cards.example.org/table"),
        ("https://home.example.org:8443/cards", "https://home.example.org:8443/cards"),
        ("http://localhost:8080/table", "http://localhost:8080/table"),
        *((f"{PUBLIC}{rest}", "https://93-184-216-34.sslip.io/table") for rest in ("", ":22", "/32")),
        ("192.168.1.5:8080", None),
        *((bad, None) for bad in ("", "да", "a b.org", "me@mail.org", "127.0.0.1", "1.2.3", "a..org", "[")),
    ],
)
def test_the_apps_address_is_made_from_what_people_type(typed, address):
    assert machine.app_address(typed) == address
