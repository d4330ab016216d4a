import shutil
from pathlib import Path

import pytest

from bot.store.backup import back_up
from bot.telegram.intake import poller


@pytest.fixture
def database(tmp_path):
    """A file with people, results and open tables in it."""
    return Path(shutil.copy(Path(__file__).parents[1] / "saved/schema-2.db", tmp_path / "live.db"))


@pytest.fixture
def copy(database):
    back_up(database, database.with_name("copy.db"))
    return database.with_name("copy.db")


@pytest.fixture
def long_polls(monkeypatch):
    """So that days pass in few steps."""
    monkeypatch.setattr(poller, "POLL_SECONDS", 600)
