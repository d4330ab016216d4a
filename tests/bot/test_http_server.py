"""The open port gives a stranger nothing to spend our time or our sockets on."""

import asyncio
import gzip
import zlib
from types import SimpleNamespace

import pytest

from bot.app import http_server as http_server
from bot.cli.health import is_healthy
from bot.sessions.uptime import Uptime
from bot.telegram.delivery.connection import MOST_CONNECTIONS, telegram_session
from bot.telegram.intake import webhook
from tests.bot.process.running import free_port

HEAD = "POST /hook HTTP/1.1\r\nHost: bot\r\n"


@pytest.fixture
async def port(monkeypatch):
    for module in (http_server, webhook):
        monkeypatch.setattr(module, "REQUEST_SECONDS", 0.2)
    started, port = asyncio.Future(), free_port()
    hook = webhook.Webhook(None, None, Uptime(), "", "secret", print)
    started.set_result(SimpleNamespace(webhook=hook, ailment=lambda: None))
    async with http_server.HttpServer(started).listening("127.0.0.1", port, "/hook"):
        yield port


async def answer_to(port, request):
    """All that comes before the bot closes the connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request)
    try:
        return await asyncio.wait_for(reader.read(), 60)
    finally:
        writer.close()


@pytest.mark.parametrize(("encoding", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress)])
async def test_a_compressed_body_is_refused_unread(port, encoding, pack, monkeypatch):
    body = pack(bytes(5_000_000))
    monkeypatch.setattr(zlib, "decompressobj", lambda *_, **__: pytest.fail("it was unpacked"))
    head = f"{HEAD}Content-Encoding: {encoding}\r\nContent-Length: {len(body)}\r\n\r\n"
    assert (await answer_to(port, head.encode() + body)).startswith(b"HTTP/1.1 401")


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ("", b""),
        (HEAD, b""),
        (f"{HEAD}Content-Length: 99\r\n\r\n{{", b"401"),
        (f"{HEAD}{webhook.SECRET_HEADER}: secret\r\nContent-Length: 99\r\n\r\n{{", b"408"),
    ],
)
async def test_a_half_sent_request_is_dropped(port, sent, status):
    assert (await answer_to(port, sent.encode()))[9:12] == status


@pytest.mark.parametrize("written", ['"{}"', "{} # ours\r"])
async def test_the_containers_health_check_reads_the_port_as_the_bot_does(
    port, written, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HTTP_HOST", "0.0.0.0")
    monkeypatch.setenv("HTTP_PORT", written.format(port))
    assert await asyncio.to_thread(is_healthy)


@pytest.mark.parametrize("proxy", ["socks5://127.0.0.1:1", "http://127.0.0.1:1"])
async def test_a_proxy_keeps_the_limit_of_connections(proxy):
    async with telegram_session(None, proxy) as session:
        assert (await session.create_session()).connector.limit == MOST_CONNECTIONS
