import pytest


@pytest.fixture(autouse=True)
def words_are_never_missing(request, caplog):
    """Players get a fallback for words that are missing or wrong. A test that meets any fails."""
    yield
    complaints = [record.getMessage() for record in caplog.get_records("call") if record.name == "bot.words"]
    assert not complaints or request.node.get_closest_marker("missing_words"), complaints[0]
