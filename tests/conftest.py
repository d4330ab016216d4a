import gc

import pytest


def pytest_sessionstart():
    """Imports and collected tests are millions of lasting objects, which the collector need not go over."""
    gc.disable()


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


@pytest.fixture(autouse=True)
def words_are_never_missing(request, caplog):
    """Players get a fallback for words that are missing or wrong. A test that meets any fails."""
    yield
    complaints = [
        record.getMessage() for record in caplog.get_records("call") if record.name == "bot.text.words"
    ]
    assert not complaints or request.node.get_closest_marker("missing_words"), complaints[0]


@pytest.fixture(autouse=True)
def compile_only_when_asked(request, monkeypatch):
    """Otherwise every bot and arena that a test starts would spend half a minute on it."""
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "0" if request.node.get_closest_marker("compiled") else "1")
