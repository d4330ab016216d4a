"""/backup, which needs the database in a real file."""

import gzip

import pytest

from bot.base.errors import FatalError
from bot.cli.backup import restore
from bot.store.checks import flaw_of
from bot.telegram.delivery import backups
from games.engine.voice import Refusal
from tests.bot.stories.club import posts
from tests.saved.releases import SECOND


async def test_the_owner_gets_a_whole_copy_privately_and_nobody_else_knows_of_it(club):
    group, (owner, boris) = await club.gather(2)
    await club.start(OWNER_ID=owner.id, MEMORY_MB=512)
    await club.until(lambda: posts(boris.dm))
    answers = []
    for command in ("/backup", "/bakcup"):
        before = len(posts(boris.dm))
        await club.say(boris, boris.dm, command)
        answers += await club.until(lambda at=before: [each.text for each in posts(boris.dm)[at:]])
    assert answers[0] == answers[1]
    await club.say(owner, group, "/BACKUP@kartishki_bot")
    (sent,) = await club.until(lambda: [each.document for each in posts(owner.dm) if each.document])
    (club.folder / sent.filename).write_bytes(sent.data)
    assert flaw_of(club.folder / sent.filename) is None
    assert not [each for chat in (group, boris.dm) for each in posts(chat) if each.document]
    assert "backup" not in str(club.telegram.commands) and "the search is not compiled" in club.log
    await club.until(lambda: not list(club.folder.glob(".sending-*")))


def test_a_large_copy_is_packed_and_can_be_restored_and_a_larger_one_is_refused(tmp_path, monkeypatch):
    database = tmp_path / "live.db"
    database.write_bytes(SECOND.read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", "restored.db")
    monkeypatch.setattr(backups, "MOST_BYTES", database.stat().st_size - 1)
    packed = backups._fitting_copy(database, tmp_path / "copy.db")
    assert gzip.decompress(packed.read_bytes()) == (tmp_path / "copy.db").read_bytes()
    restore(packed)
    assert flaw_of(tmp_path / "restored.db") is None
    packed.write_bytes(packed.read_bytes()[:500])
    with pytest.raises(FatalError, match="cannot be unpacked"):
        restore(packed)
    monkeypatch.setattr(backups, "MOST_BYTES", 100)
    with pytest.raises(Refusal):
        backups._fitting_copy(database, tmp_path / "other.db")
