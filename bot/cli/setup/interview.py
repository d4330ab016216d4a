"""The questions of `kartishki setup`. The answers are only gathered here: nothing is written."""

import re
import secrets

from bot.base.errors import FatalError
from bot.base.settings import TOKEN_PATTERN, Settings, settings_with
from bot.cli.bot_api import Conflict, Unreachable, WrongToken, call
from bot.cli.setup import machine, owner
from bot.cli.setup.terminal import Terminal, drop_what_is_typed

USUAL_PORT = 8080
NONE = "-"


class GivenUp(Exception):
    pass


class Interview:
    def __init__(self, terminal: Terminal, given: dict[str, str]) -> None:
        self.changes: dict[str, str] = {}
        self._terminal = terminal
        self._given = given
        self._before = settings_with(given)
        self._is_running = machine.is_bot_running(self._before.database_path)

    @property
    def settings(self) -> Settings:
        return settings_with(self._given | self.changes)

    def hold(self) -> None:
        if self._is_running:
            self._terminal.tell("setup-running")
        self._choose_token()
        username = self._reach_telegram()
        self._terminal.tell("setup-bot-found", bot=username)
        self._choose_owner(username, self._may_listen())
        self._choose_app()
        self._choose_port()

    def _accepts(self, **values: str) -> bool:
        try:
            settings_with(self._given | self.changes | values)
        except FatalError:
            return False
        self.changes |= values
        return True

    def _choose_token(self) -> None:
        token = self._before.bot_token
        if not (token and re.fullmatch(TOKEN_PATTERN, token.get_secret_value())):
            self._ask_token("setup-token")
        else:
            self._ask_token("setup-token-again", may_keep=True)

    def _ask_token(self, question: str, may_keep: bool = False) -> None:
        while (typed := self._terminal.ask(question)) or not may_keep:
            # It may come with the words round it.
            if found := re.findall(TOKEN_PATTERN, typed):
                self.changes["bot_token"] = max(found, key=len)
                return
            self._terminal.tell("setup-token-malformed")

    def _reach_telegram(self) -> str:
        """Gives the bot's username."""
        while True:
            try:
                return str(call(self.settings, "getMe").result["username"])
            except WrongToken:
                self._terminal.tell("setup-token-wrong")
                self._ask_token("setup-token")
            except Unreachable as trouble:
                self._terminal.tell("setup-unreachable", why=str(trouble))
                self._ask_proxy()

    def _ask_proxy(self) -> None:
        while typed := self._terminal.ask("setup-proxy"):
            if typed.isprintable() and self._accepts(proxy_url="" if typed == NONE else typed):
                return
            self._terminal.tell("setup-proxy-malformed")

    def _may_listen(self) -> bool:
        """Not beside a running bot: two that poll knock each other out."""
        if self._is_running and self.settings.bot_token == self._before.bot_token:
            return False
        if not owner.has_rival(self.settings):
            return not self.settings.webhook_url
        self._terminal.tell("setup-rival")
        if not self._terminal.agrees("setup-go-on", by_default=False):
            raise GivenUp
        return False

    def _choose_owner(self, username: str, may_listen: bool) -> None:
        known = self._before.owner_id
        if known and not self._terminal.agrees("setup-owner-again", by_default=False, id=str(known)):
            return
        while typed := self._terminal.ask("setup-owner" if may_listen else "setup-owner-by-id"):
            if typed == NONE or (typed.isdecimal() and self._accepts(owner_id=typed)):
                return
            self._terminal.tell("setup-owner-malformed")
        if may_listen:
            self._learn_owner(username)

    def _learn_owner(self, username: str) -> None:
        # It begins with a digit, as none of the bot's own links does, so the bot will answer with a greeting.
        code = f"0{secrets.token_hex(8)}"
        self._terminal.tell("setup-owner-link", link=f"https://t.me/{username}?start={code}")
        try:
            found = owner.wait_for_start(self.settings, code)
        except Conflict:
            self._terminal.tell("setup-rival")
            raise GivenUp from None
        except Unreachable as trouble:
            self._terminal.tell("setup-unreachable", why=str(trouble))
            found = None
        drop_what_is_typed()
        if found:
            self.changes["owner_id"] = str(found[0])
            self._terminal.tell("setup-owner-found", name=found[1], id=str(found[0]))
        else:
            self._terminal.tell("setup-owner-unknown")

    def _choose_app(self) -> None:
        name, address = machine.own_name(), self._before.webapp_url
        if address:
            is_asked = self._terminal.agrees("setup-app-again", by_default=False, address=address)
        else:
            # Enter must change nothing on a second run.
            is_asked = self._terminal.agrees(
                "setup-app", by_default=bool(name and not self._before.bot_token)
            )
        if is_asked:
            self._ask_address(name)

    def _ask_address(self, own_name: str | None) -> None:
        port = {} if self._before.http_port else {"http_port": str(USUAL_PORT)}
        while True:
            question = "setup-address-or-own" if own_name else "setup-address"
            typed = self._terminal.ask(question, name=own_name or "") or own_name or ""
            if typed == NONE:
                self.changes["webapp_url"] = ""
                return
            address = machine.app_address(typed)
            if address and self._accepts(webapp_url=address, **port):
                self._terminal.tell("setup-app-at", address=address)
                return
            self._terminal.tell("setup-address-malformed")

    def _choose_port(self) -> None:
        host, port = self.settings.http_host, self.settings.http_port
        is_our_own = self._is_running and port == self._before.http_port
        if port is None or is_our_own or machine.is_free(host, port):
            return
        nearby = range(port + 1, min(port + 100, 2**16))
        free = next((each for each in nearby if machine.is_free(host, each)), None)
        self._terminal.tell("setup-port-taken", port=str(port))
        # A port that its owner has chosen may be written in their proxy too.
        if free and (
            self._before.http_port is None
            or self._terminal.agrees("setup-port-move", by_default=False, port=str(free))
        ):
            self.changes["http_port"] = str(free)
            self._terminal.tell("setup-port-moved", port=str(free))
