"""Settings, and .env as people really save it."""

import re
from pathlib import Path

import pytest

from bot.config import Settings, load_settings
from bot.failure import Failure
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
    with pytest.raises(Failure, match=said) as failure:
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
