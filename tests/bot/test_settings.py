"""Settings, and .env as people really save it."""

import re
from pathlib import Path

import pytest

from bot.base.errors import FatalError
from bot.base.settings import Settings, load_settings
from tests.bot.process.running import ROOT

PLAIN = "BOT_TOKEN=1:abc\nDM_GAP_SECONDS=0.5\nALLOWED_CHATS=-1,-2\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def load(saved):
        (tmp_path / ".env").write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return load_settings(tmp_path / ".env")

    return load


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.replace("\n", "\r"),
        PLAIN.lower(),
        "# Привет\n".encode("cp1251") + PLAIN.encode(),
        "export BOT_TOKEN = '1:abc'  \n DM_GAP_SECONDS=\"0.5\" # half\nALLOWED_CHATS= -1, -2,",
        PLAIN + "HTTP_PORT=\nOTHER=x\n???",
    ],
)
def test_a_file_saved_in_any_usual_way_works(load, saved):
    settings = load(saved)
    assert (settings.token(), settings.dm_gap_seconds, settings.allowed_chats) == ("1:abc", 0.5, {-1, -2})


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ("WEBAPP_URL=https://cards.example.org/table", "WEBAPP_URL needs an HTTP_PORT"),
        ("WEBAPP_URL=http://cards.example.org\nHTTP_PORT=80", "WEBAPP_URL must start with https"),
        ("WEBAPP_URL=https://cards.example.org/{x}\nHTTP_PORT=80", "WEBAPP_URL must be a plain"),
        ("WEBAPP_URL=https://cards.example.org/metrics\nHTTP_PORT=80", "WEBAPP_URL cannot end"),
        ("DM_GAP_SECONDS=-1", "DM_GAP_SECONDS must be greater"),
        ("DOUBT_PAUSE_SECONDS=nan", "DOUBT_PAUSE_SECONDS"),
        ("HTTP_PORT=http", "HTTP_PORT must be a valid integer"),
        ("ALLOWED_CHATS=family", "ALLOWED_CHATS must be ids"),
        ("PROXY_URL=socks5://u:hunter2#x@127.0.0.1:1080", "PROXY_URL is not an address"),
        ("PROXY_URL=http://u:hunter2/x@127.0.0.1:1080", "PROXY_URL is not an address"),
        ("PROXY_URL=user:hunter2@host", "PROXY_URL must be an address"),
        ("WEBHOOK_URL=https://example.org/hook", "needs a WEBHOOK_SECRET"),
        ("\nBOT_TOKEN: 1:hunter2", "line 2: BOT_TOKEN cannot be read"),
        ('BOT_TOKEN="1:hunter2', "line 1: BOT_TOKEN cannot be read"),
        ("DATABASE_PATH=база.db".encode("cp1251"), "not in UTF-8"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(load, saved, said):
    with pytest.raises(FatalError, match=said) as failure:
        load(saved)
    assert "hunter2" not in str(failure.value)


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("DM_GAP_SECONDS", "2")
    monkeypatch.setenv("BOT_TOKEN", "")
    settings = load(PLAIN)
    assert (settings.token(), settings.dm_gap_seconds) == ("1:abc", 2)


def test_the_example_names_every_setting_with_its_default(load):
    example = (ROOT / ".env.example").read_text()
    assert {name.lower() for name in re.findall(r"^#? ?([A-Z_]+)=", example, re.M)} == set(
        Settings.model_fields
    )
    assert load(re.sub(r"^# ([A-Z_]+=)", r"\1", example, flags=re.M)) == load("")


@pytest.mark.parametrize(
    "line",
    [
        "DATABASE_PATH=cards.db # ours",
        "DATABASE_PATH='my #1.db'   # ours",
        'HTTP_PORT="8080"',
        "HTTP_PORT=8080\t# for the proxy",
        "OWNER_ID= # nobody yet",
        "PROXY_URL=socks5://u:p%23x@127.0.0.1:1080 # tunnel",
    ],
)
def test_a_line_means_the_same_when_docker_passes_it_on_unread(load, monkeypatch, line):
    from_file = load(line)
    monkeypatch.setenv(*line.split("=", 1))
    assert load("") == from_file


def test_a_database_once_made_under_a_name_with_its_comment_goes_on_opening(load, monkeypatch, tmp_path):
    made = tmp_path / "cards.db # ours"
    made.touch()
    monkeypatch.setenv("DATABASE_PATH", str(made))
    assert load("").database_path == made


@pytest.mark.parametrize(
    ("saved", "folder"),
    [
        ("", Path("backups")),
        ("BACKUP_DIR=\nDATABASE_PATH=/data/cards.db", Path("/data/backups")),
        ("DATABASE_PATH=~/cards.db", Path.home() / "backups"),
        ("BACKUP_DIR=copies\nDATABASE_PATH=/data/cards.db", Path("copies")),
        ("BACKUP_DIR=off", None),
        ("BACKUP_DIR= 'OFF' # no room", None),
    ],
)
def test_backups_go_beside_the_database_unless_they_are_moved_or_off(load, saved, folder):
    assert load(saved).backup_dir == folder


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("OWNERID=1", "OWNER_ID"),
        ("export owner-id = 1", "OWNER_ID"),
        ("OWNER ID=1", "OWNER_ID"),
        ("ONWER_ID=1", "OWNER_ID"),
        ("ОWNER_ID=1", "OWNER_ID"),
        ("OWNER=1", "OWNER_ID"),
        ("KARTISHKI_OWNER_ID=1", "OWNER_ID"),
        ("TELEGRAM_BOT_TOKEN=1:hunter2", "BOT_TOKEN"),
        ("TOKEN=1:hunter2", "BOT_TOKEN"),
        ("WEB_APP_URL=https://cards.example.org", "WEBAPP_URL"),
        ("ALLOWED_CHAT=-1", "ALLOWED_CHATS"),
        ("GROUP_GAP=4", "GROUP_GAP_SECONDS"),
    ],
)
def test_a_misspelt_setting_is_named_with_its_line_and_the_start_goes_on(load, caplog, line, meant):
    assert load(f"# Ours\r\n\r\n{line}\r\n") == load("")
    (said,) = caplog.messages
    assert ".env, line 3: " in said and f"{meant}?" in said and "hunter2" not in said


def test_a_misspelt_setting_is_named_when_docker_passes_it_on(load, caplog, monkeypatch):
    monkeypatch.setenv("OWNERID", "1")
    load("")
    assert caplog.messages == ["OWNERID is not a setting, and is ignored; did you mean OWNER_ID?"]


def test_other_programs_variables_and_an_example_filled_in_at_its_end_pass_in_silence(load, caplog):
    others = (
        "DOMAIN BOT_ADDRESS COMPOSE_PROFILES TZ LANG HTTPS_PROXY HTTP_PROXY PORT DATABASE_URL DATABASE_PORT"
    )
    others += " TELEGRAM_API_ID TELEGRAM_API_HASH NUMBA_CACHE_DIR GRAFANA_LOG_LEVEL"
    saved = (ROOT / ".env.example").read_text() + "".join(f"{name}=$x\n{name}=y\n" for name in others.split())
    settings = load(saved + "BOT_TOKEN=1:abc\nPROXY_URL=socks5://u:pa$word@127.0.0.1:1080")
    assert settings.token() == "1:abc" and "pa$word" in settings.proxy_url and not caplog.messages


@pytest.mark.parametrize(("later", "owner"), [("owner_id=2", 2), ("OWNER_ID=", None)])
def test_a_setting_given_twice_is_named_with_both_lines_and_the_later_counts(load, caplog, later, owner):
    assert load(f"OWNER_ID=1\n\n{later}").owner_id == owner
    (said,) = caplog.messages
    assert "line 3: OWNER_ID" in said and "line 1" in said


@pytest.mark.parametrize(
    "line",
    [
        "BACKUP_DIR=$HOME/x",
        'DATABASE_PATH="${STATE}/cards.db"',
        "BACKUP_DIR=%USERPROFILE%/x",
        "BACKUP_DIR=$(pwd)/x",
        "BOT_TOKEN=$hunter2",
        "WEBAPP_URL=https://${DOMAIN}/table",
    ],
)
def test_a_variable_in_a_value_is_refused(load, line):
    with pytest.raises(FatalError, match=f"line 2: {line.partition('=')[0]} holds a variable") as failure:
        load(f"HTTP_PORT=80\n{line}")
    assert "hunter2" not in str(failure.value)


def test_a_folder_once_made_under_a_variables_name_is_still_used(load, caplog, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("$HOME/x").mkdir(parents=True)
    assert load("BACKUP_DIR=$HOME/x").backup_dir == Path("$HOME/x")
    assert "line 1: BACKUP_DIR holds a variable" in caplog.text


@pytest.mark.parametrize(
    "line", ["HTTP_PORT=http", "WEBAPP_URL=https://cards.example.org", "DATABASE_PATH=\0"]
)
def test_a_bad_value_is_named_with_its_line(load, line):
    with pytest.raises(FatalError, match=f"line 2: {line.partition('=')[0]} "):
        load(f"\n{line}")


@pytest.mark.parametrize("api", ["", "https://API.telegram.org/"])
@pytest.mark.parametrize("name", ["WEBAPP_URL", "WEBHOOK_URL"])
def test_telegram_itself_takes_no_plain_http_but_another_server_may(load, api, name):
    saved = f"{name}=http://localhost:8080/table\nHTTP_PORT=8080\nWEBHOOK_SECRET=secret\nTELEGRAM_API_URL="
    with pytest.raises(FatalError, match=f"line 1: {name} must start with https"):
        load(saved + api)
    assert getattr(load(saved + "http://127.0.0.1:8081"), name.lower()) == "http://localhost:8080/table"
