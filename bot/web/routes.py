"""The Mini App over HTTP: the page, its files, and its socket."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from importlib.resources import files
from string import Template

from aiohttp import WSMsgType, web
from yarl import URL

from bot.base.languages import LANGUAGES, READS_RUSSIAN, language_for
from bot.text.words import voice, words_under
from bot.web.gateway import SocketGateway
from bot.web.protocol import MOST_BYTES, REACTIONS, Refused
from bot.web.rendering import compile_templates

_TYPES = {"js": "text/javascript", "html": "text/html"}
_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'"
# With start.js, all that any screen but the table takes. A browser fetches six files at a time.
_FIRST_MODULES = ("app.js", "link.js", "screens.js", "telegram.js", "dom.js")


class _Socket:
    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket

    async def receive(self) -> str | bytes | None:
        message = await self._socket.receive()
        return message.data if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None

    async def send(self, text: bytes) -> None:
        await self._socket.send_frame(text, WSMsgType.TEXT)


class MiniAppRoutes:
    """It is served from the very start. There is no gateway until the tables have been resumed."""

    def __init__(self, address: str, gateway: Callable[[], SocketGateway | None]) -> None:
        compile_templates()
        self._gateway = gateway
        self._url = URL(address)
        self._base = self._url.path.rstrip("/")
        texts = {file.name: file.read_text("utf-8") for file in (files("bot.web") / "page").iterdir()}
        self._words = {language: words_under("live-page-", language) for language in LANGUAGES}
        # In every file's address, so that a browser may keep them for good and still never mix releases.
        # In the socket's too, so that a page of another release is told to load itself again.
        self._version = hashlib.sha256(repr((sorted(texts.items()), self._words)).encode()).hexdigest()[:12]
        # They are put into the page itself, which spares a slow link some round trips.
        self._styles = "".join(texts.pop(name) for name in sorted(texts) if name.endswith(".css"))
        self._inline = {name: texts.pop(f"{name}.js") for name in ("early", "welcome")}
        self._markup = {name: texts.pop(f"{name}.html") for name in ("table", "art", "icons")}
        texts["index.html"] = self._index(texts)
        self._files = {name: (text.encode(), gzip.compress(text.encode())) for name, text in texts.items()}

    def routes(self) -> list[web.RouteDef]:
        return [
            *(web.get(path, self._page) for path in {self._base or "/", f"{self._base}/"}),
            web.get(f"{self._base}/files/{{version}}/{{name}}", self._file),
            web.get(f"{self._base}/socket", self._socket),
        ]

    def _index(self, texts: dict[str, str]) -> str:
        base = self._url.raw_path.rstrip("/")
        folder = f"{base}/files/{self._version}"
        later = {name for name in texts if name.endswith(".js")} - {*_FIRST_MODULES, "start.js", "types.js"}
        given = {
            "socket": f"{base}/socket?page={self._version}",
            "words": self._words,
            "reactions": REACTIONS,
            "reads_russian": READS_RUSSIAN,
        }
        return Template(texts["index.html"]).substitute(
            self._inline | self._markup,
            folder=folder,
            styles=self._styles,
            socket=given["socket"],
            first_modules=_preloads(folder, _FIRST_MODULES),
            later_modules=_preloads(folder, sorted(later)),
            given=json.dumps(given, ensure_ascii=False).replace("<", "\\u003c"),
        )

    @cached_property
    def _policy(self) -> str:
        # Safari does not count a socket as 'self'. Framing is free: without launch data the page is empty.
        socket = self._url.origin().with_scheme("wss" if self._url.scheme == "https" else "ws")
        scripts = " ".join(map(_fingerprint, self._inline.values()))
        inline = f"style-src {_fingerprint(self._styles)}; script-src 'self' {scripts}"
        return f"{_POLICY}; {inline}; connect-src 'self' {socket}"

    async def _page(self, request: web.Request) -> web.Response:
        headers = {
            "Content-Security-Policy": self._policy,
            "Cache-Control": "no-cache",
            "Referrer-Policy": "no-referrer",
        }
        return self._respond(request, "index.html", headers)

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if request.match_info["version"] != self._version or name not in self._files or name == "index.html":
            raise web.HTTPNotFound
        return self._respond(request, name, {"Cache-Control": "max-age=31536000, immutable"})

    def _respond(self, request: web.Request, name: str, headers: dict[str, str]) -> web.Response:
        body, packed = self._files[name]
        headers |= {"X-Content-Type-Options": "nosniff", "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = packed, "gzip"
        kind = _TYPES[name.rpartition(".")[2]]
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        gateway = self._gateway()
        if gateway is None:
            raise web.HTTPServiceUnavailable(headers={"Retry-After": "1"})
        # Compression would cost each socket some 300 KB.
        socket = web.WebSocketResponse(timeout=1, max_msg_size=MOST_BYTES, compress=False)
        await socket.prepare(request)
        if self._is_outdated(request):
            await self._ask_to_reload(request, socket)
        else:
            await gateway.serve(_Socket(socket))
        await socket.close(drain=False)
        return socket

    def _is_outdated(self, request: web.Request) -> bool:
        """A browser that sends no version has a page older than versions. Other clients have no page."""
        if "page" in request.query:
            return request.query["page"] != self._version
        return request.headers.get("User-Agent", "").startswith("Mozilla/")

    async def _ask_to_reload(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        """Pages of every release must understand this. One that cannot reload shows the text."""
        language = language_for(request.headers.get("Accept-Language", "").partition(",")[0])
        text = voice(language)("live-malformed")
        refusal: Refused = {"type": "refused", "text": text, "passes": False, "version": self._version}
        with suppress(ConnectionError):
            await socket.send_json(refusal)


def _preloads(folder: str, names: Iterable[str]) -> str:
    return "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in names)


def _fingerprint(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
