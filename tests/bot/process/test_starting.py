"""What keeps the program from starting is said in one line."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.base.settings import Settings
from bot.cli import main
from bot.playground.telegram import TOKEN
from bot.store.checks import APPLICATION_ID
from bot.telegram.parsing import games as typed
from tests.bot.process.running import environment, free_port


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    """Runs the command, which must fail with one line, and gives that line."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.app.running.start_logging", lambda *_: None)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def refusal(*arguments, **settings):
        for name, value in ({"TELEGRAM_API_URL": f"http://127.0.0.1:{free_port()}"} | settings).items():
            monkeypatch.setenv(name, str(value))
        assert main(arguments) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refusal


def test_a_missing_or_malformed_token(refusal):
    assert "BOT_TOKEN" in (line := refusal("run")) and "kartishki demo" in line
    assert "malformed" in (line := refusal("run", BOT_TOKEN="12 hunter2")) and "hunter2" not in line


def test_a_bad_setting_in_the_demos_environment(refusal):
    assert "DM_GAP_SECONDS" in refusal("demo", "--port", "0", "--no-browser", DM_GAP_SECONDS="soon")


def test_two_games_with_one_name(refusal, monkeypatch):
    names_of = typed._names_of
    monkeypatch.setattr(typed, "_names_of", lambda game: [*names_of(game), *["ХВАЛ!"] * (game == "holdem")])
    typed.games_by_name.cache_clear()
    said = refusal("run", BOT_TOKEN=TOKEN)
    assert said == "kartishki: In locales/ both khval and holdem are called «ХВАЛ!»: rename one"


def test_a_busy_port(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in refusal("demo", "--port", str(port), "--no-browser")
        assert f"HTTP_PORT {port}" in refusal("run", BOT_TOKEN=TOKEN, HTTP_PORT=port)


@pytest.mark.parametrize("path", ["no/such/folder.db", ".", "junk.db"])
def test_an_unusable_database(refusal, tmp_path, path):
    (tmp_path / "junk.db").write_text("not a database, but long enough to be looked at" * 5)
    assert "cannot be used" in refusal("run", BOT_TOKEN=TOKEN, DATABASE_PATH=path)


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 999", "newer release"),
        ("CREATE TABLE recipes (name)", "another program's"),
    ],
)
def test_a_database_that_is_not_for_this_release_is_left_alone(refusal, tmp_path, script, said):
    with closing(sqlite3.connect(tmp_path / "kartishki.db")) as database:
        database.executescript(script)
    before = (tmp_path / "kartishki.db").read_bytes()
    assert said in refusal("run", BOT_TOKEN=TOKEN)
    assert (tmp_path / "kartishki.db").read_bytes() == before


def test_a_backup_of_nothing_or_onto_itself(refusal, tmp_path):
    assert "no database" in refusal("backup", "copy.db")
    (tmp_path / "kartishki.db").touch()
    assert "the database itself" in refusal("backup", "./kartishki.db")
    assert "cannot be copied" in refusal("backup", "no/such/copy.db")


@pytest.mark.parametrize(
    "arguments", ["--help", "replay none.json", "arena khval --players simple --games 0"]
)
def test_the_offline_commands_never_import_aiogram(arguments):
    script = "import sys, bot.cli\ntry: bot.cli.main()\nfinally: print('aiogram' in sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", script, *arguments.split()], env=environment(), capture_output=True, text=True
    )
    assert ran.stdout.splitlines()[-1] == "False"
