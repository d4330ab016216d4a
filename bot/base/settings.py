"""The operator's settings, from the environment or .env. `.env.example` explains each one."""

import io
import logging
import os
import re
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import urlsplit

from dotenv.parser import Binding, parse_stream
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.base.errors import FatalError
from bot.base.text_files import decode

log = logging.getLogger(__name__)

Seconds = Annotated[float, Field(ge=0, le=86400, allow_inf_nan=False)]

TOKEN_PATTERN = r"[0-9]+:[A-Za-z0-9_-]+"

_SCHEMES = {
    "telegram_api_url": ("http", "https"),
    "webhook_url": ("http", "https"),
    "webapp_url": ("http", "https"),
    "proxy_url": ("http", "socks4", "socks5", "socks5h"),
}


def _beside_the_database(earlier: dict[str, Any]) -> Path:
    # A DATABASE_PATH that has been refused is missing here.
    return Path(earlier.get("database_path", "")).parent / "backups"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    bot_token: SecretStr | None = None
    database_path: Path = Path("kartishki.db")
    owner_id: int | None = Field(None, ge=1)
    backup_dir: Path | None = Field(default_factory=_beside_the_database)
    backup_keep: int = Field(7, ge=1)
    telegram_api_url: str | None = None
    proxy_url: str | None = None
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webapp_url: str | None = None
    allowed_chats: Annotated[frozenset[int] | None, NoDecode] = None
    max_tables: int = Field(10_000, ge=1)
    computer_workers: int = Field(1, ge=0, le=64)
    memory_mb: int | None = Field(None, ge=1)
    http_host: str = "127.0.0.1"
    http_port: int | None = Field(None, ge=1, le=65535)
    group_gap_seconds: Seconds = 3.2
    dm_gap_seconds: Seconds = 1
    dm_calls_per_minute: float = Field(20, ge=0, le=100_000, allow_inf_nan=False)
    calls_per_second: float = Field(29, ge=0, allow_inf_nan=False)
    computer_delay_seconds: Seconds = 1
    doubt_pause_seconds: Seconds = 5
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, given: dict[str, object]) -> dict[str, object]:
        trimmed = {
            name: _unquoted(value) if isinstance(value, str) else value for name, value in given.items()
        }
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("backup_dir", mode="before")
    @classmethod
    def _unless_off(cls, folder: object) -> object:
        return None if isinstance(folder, str) and folder.lower() == "off" else folder

    @field_validator("database_path", "backup_dir")
    @classmethod
    def _from_home(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        try:
            os.fsencode(path)
        except UnicodeError:
            raise ValueError("has letters that this system's locale cannot spell; set LANG=C.UTF-8") from None
        return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user.

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _chat_ids(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        ids = given.strip("[]").replace(",", " ").split()
        if not ids or not all(re.fullmatch(r"-[0-9]+", chat) for chat in ids):
            raise ValueError("must be ids of groups separated by commas, as in -1001234567890,-4012345678")
        return frozenset(map(int, ids))

    @field_validator(*_SCHEMES)
    @classmethod
    def _address(cls, url: str | None, info: ValidationInfo) -> str | None:
        schemes = _SCHEMES[str(info.field_name)]
        if url is None:
            return None
        try:
            parts = urlsplit(url)
            port = parts.port
        except ValueError:
            # Not its own message, which quotes what it took for a port: often a password.
            raise ValueError(
                "is not an address; in a password write # as %23, / as %2F and ? as %3F"
            ) from None
        if parts.scheme not in schemes or not parts.hostname or port == 0:
            raise ValueError("must be an address that starts with " + " or ".join(f"{s}://" for s in schemes))
        if info.field_name == "proxy_url" and port is None:
            raise ValueError("must name a port, as in socks5://127.0.0.1:1080")
        # The proxy looks names up either way, which is all that the `h` asks for.
        return re.sub("(?i)^socks5h:", "socks5:", url)

    @model_validator(mode="after")
    def _whole_webhook(self) -> Self:
        if self.webhook_url:
            secret = self.webhook_secret.get_secret_value() if self.webhook_secret else ""
            if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
                raise ValueError(
                    "WEBHOOK_URL needs a WEBHOOK_SECRET of 1 to 256 Latin letters, digits, _ or -"
                )
            if self.http_port is None:
                raise ValueError("WEBHOOK_URL needs an HTTP_PORT to listen on")
            if urlsplit(self.webhook_url).scheme != "https" and self._calls_telegram_itself():
                raise ValueError("WEBHOOK_URL must start with https://, as Telegram calls no other")
        return self

    @model_validator(mode="after")
    def _whole_live_table(self) -> Self:
        if self.webapp_url:
            parts = urlsplit(self.webapp_url)
            is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
            if parts.scheme != "https" and (self._calls_telegram_itself() or not is_local):
                raise ValueError("WEBAPP_URL must start with https://, as Telegram opens no other")
            if parts.fragment or parts.username or not re.fullmatch(r"(/[\w~%-][\w.~%-]*)*/?", parts.path):
                raise ValueError("WEBAPP_URL must be a plain address, as in https://cards.example.org/table")
            if parts.path.rstrip("/") in ("/healthz", "/metrics"):
                raise ValueError(f"WEBAPP_URL cannot end in {parts.path}, which the bot serves itself")
            if self.http_port is None:
                raise ValueError("WEBAPP_URL needs an HTTP_PORT to listen on")
        return self

    def _calls_telegram_itself(self) -> bool:
        return not self.telegram_api_url or urlsplit(self.telegram_api_url).hostname == "api.telegram.org"

    def token(self) -> str:
        if self.bot_token is None:
            raise FatalError(
                "BOT_TOKEN is not set: put the token from @BotFather in .env, "
                "or try the bot without one: kartishki demo"
            )
        token = self.bot_token.get_secret_value()
        if not re.fullmatch(TOKEN_PATTERN, token):
            raise FatalError("BOT_TOKEN is malformed: a token from @BotFather looks like 123456789:AAH4x...")
        return token

    def secrets(self) -> list[str]:
        """What must never reach a log."""
        hook = self.webhook_secret.get_secret_value() if self.webhook_secret else ""
        whole = self.token()
        parts = (whole.partition(":")[2], hook, urlsplit(self.proxy_url or "").password or "")
        # One of a few signs would blot out ordinary words, and is no secret anyway.
        return [whole, *(part for part in parts if len(part) >= 6)]


_LEAD = r"\s*(?:export\s+|set\s+|\$env:)?['\"]?"
_MEANT = re.compile(rf"{_LEAD}({'|'.join(Settings.model_fields)})\b", re.IGNORECASE)
_NAMED = re.compile(rf"{_LEAD}(\w[\w .-]*?)['\"]?\s*[=:]", re.IGNORECASE)
_VARIABLE = re.compile(r"\$[A-Za-z_{(]|%[A-Za-z_]{3,}%")
# What people put before a setting's name, or leave out of BOT_TOKEN.
_PREFIX = re.compile(r"\A(?:(?:kartishki|telegram|tg|bot)_)+")
# Lower than this, other programs' DATABASE_PORT and TELEGRAM_API_ID would pass for ours.
_LIKENESS = 0.85


class _Given(NamedTuple):
    name: str  # In lower case, and not always a setting's.
    value: str
    file: Path | None = None
    line: int = 0

    def __str__(self) -> str:
        return f"{self.where}{self.name.upper()}"

    @property
    def where(self) -> str:
        return f"{self.file}, line {self.line}: " if self.file else ""


def _unquoted(value: str) -> str:
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"" else value


def load_settings(env_file: Path = Path(".env"), warn: Callable[[str], object] = log.warning) -> Settings:
    """The environment wins over the file. What is probably a slip, but need not be, goes to `warn`."""
    saved, inherited = _read(env_file), _inherited()
    given = {each.name: each for each in (*saved, *inherited) if each.name in Settings.model_fields}
    for doubt in (*_repeats(saved), *_misspellings([*saved, *inherited], given)):
        warn(doubt)
    for each in given.values():
        _check_for_variables(each, warn)
    # With a value for every setting, pydantic does not read the environment again in its own way.
    values = {name: given[name].value if name in given else "" for name in Settings.model_fields}
    try:
        return settings_with(values)
    except FatalError as failure:
        culprit = given.get(str(failure).split()[0].lower())
        raise FatalError(f"{culprit.where if culprit else ''}{failure}") from None


def saved_values(env_file: Path) -> dict[str, str]:
    return {each.name: each.value for each in _read(env_file) if each.name in Settings.model_fields}


def inherited_values() -> dict[str, str]:
    return {each.name: each.value for each in _inherited() if each.name in Settings.model_fields}


def _inherited() -> list[_Given]:
    read = {name.lower(): value for name, value in os.environ.items()}
    found = (_Given(name, _as_in_a_file(name, value)) for name, value in read.items())
    return [each for each in found if each.value]


def _repeats(saved: list[_Given]) -> Iterator[str]:
    """Filling in, further down, a line that the example leaves empty is no repeat."""
    latest: dict[str, _Given] = {}
    for each in saved:
        earlier = latest.get(each.name)
        if earlier and earlier.value and each.name in Settings.model_fields:
            yield f"{each} is also set on line {earlier.line}, which is ignored; remove one of them"
        latest[each.name] = each


def _misspellings(everything: list[_Given], given: Mapping[str, _Given]) -> Iterator[str]:
    """Beside the setting that it resembles, a name is taken to be another program's."""
    for each in everything:
        meant = None if each.name in Settings.model_fields else _probably_meant(each)
        if meant and not (meant in given and given[meant].value):
            yield f"{each} is not a setting, and is ignored; did you mean {meant.upper()}?"


def _probably_meant(unknown: _Given) -> str | None:
    by_letters = {name.replace("_", ""): name for name in Settings.model_fields}
    if close := get_close_matches(re.sub(r"[\W_]", "", unknown.name), by_letters, 1, _LIKENESS):
        return by_letters[close[0]]
    if not unknown.file:
        # The environment is full of short names that have nothing to do with us.
        return None
    stem = _PREFIX.sub("", unknown.name)
    fitting = [name for name in Settings.model_fields if f"{_PREFIX.sub('', name)}_".startswith(f"{stem}_")]
    return fitting[0] if fitting else None


def _check_for_variables(setting: _Given, warn: Callable[[str], object]) -> None:
    # Of an address only the host is looked at: its password or its path may hold any sign.
    address = re.search(r"//(?:.*@)?([^/]*)", setting.value) if setting.name in _SCHEMES else None
    if not _VARIABLE.search(address[1] if address else setting.value):
        return
    said = f"{setting} holds a variable, which is not expanded; write the value out in full"
    # A database or a folder that was once made under such a name must go on opening.
    if not os.path.exists(os.path.expanduser(_unquoted(setting.value))):  # noqa: PTH110, PTH111
        raise FatalError(said)
    warn(said)


def _as_in_a_file(name: str, value: str) -> str:
    """`docker run --env-file` passes a line's quotes, comment and CR on as they are."""
    value = value.strip()
    # A database that was once made under such a name must go on opening.
    if "#" not in value or (name == "database_path" and os.path.isfile(value)):  # noqa: PTH113
        return value
    if value.startswith("# "):
        return ""
    return next(parse_stream(io.StringIO(f"{name}={value}"))).value or value


def settings_with(given: Mapping[str, object]) -> Settings:
    """These values, and for the rest the environment's."""
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        raise FatalError(_explain(error)) from None


def _explain(error: ValidationError) -> str:
    # Never the value itself: it may be a token or a proxy's password.
    first = error.errors()[0]
    cause = first["msg"].removeprefix("Value error, ").replace("Input should", "must")
    return f"{str(first['loc'][0]).upper()} {cause}" if first["loc"] else cause


def _read(env_file: Path) -> list[_Given]:
    try:
        text = decode(env_file.read_bytes(), errors="replace")
    except FileNotFoundError:
        return []
    except OSError as error:
        raise FatalError(f"{env_file} cannot be read: {error.strerror}") from None
    bindings = parse_stream(io.StringIO(text, newline=None))
    return [given for binding in bindings if (given := _given_by(binding, env_file))]


def _given_by(binding: Binding, env_file: Path) -> _Given | None:
    written = binding.original.string
    named = _MEANT.match(written) or _NAMED.match(written)
    if not named:
        return None
    line = binding.original.line + written.count("\n", 0, named.start(1))
    given = _Given(named[1].lower(), binding.value or "", env_file, line)
    if given.name in Settings.model_fields:
        _check_is_readable(given, binding, rest=written[named.end() :])
    return given


def _check_is_readable(setting: _Given, binding: Binding, rest: str) -> None:
    """A line that means to set a setting and fails is refused: ignoring it would mislead."""
    if (binding.key or "").lower() != setting.name or (binding.value is None and rest.strip()):
        form = f"{setting.name.upper()}=value"
        raise FatalError(f"{setting} cannot be read; write it as {form}, closing any quotes")
    if "\ufffd" in setting.value:
        raise FatalError(f"{setting} is not in UTF-8; save the file as UTF-8")
    if not setting.value.strip().isprintable():
        raise FatalError(
            f"{setting} holds a line break or an unseen sign; put a Windows path in single quotes"
        )
