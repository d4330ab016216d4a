"""`kartishki doctor` and the daily backup, as an operator meets them."""

import shutil
import sqlite3
import time
from contextlib import closing

from tests.bot.stories.club import posts
from tests.saved.releases import SECOND


async def doctor(club, **settings):
    (club.folder / "log").write_text("")
    return await (await club.launch("doctor", **settings)).wait(), club.log


async def test_a_running_bot_is_well_and_backs_itself_up(club):
    process = await club.start(BACKUP_DIR="copies")
    await club.until(lambda: [*club.folder.glob("copies/kartishki-*.db")])
    status, said = await doctor(club, BACKUP_DIR="copies", HTTPS_PROXY="http://u:Tulip77@127.0.0.1:1")
    assert status == 0 and f"@{club.telegram.username}" in said and "is whole" in said
    assert "does not use HTTPS_PROXY" in said and "Tulip77" not in said
    assert await club.end(process) == 0


async def test_each_ailment_has_its_line_and_its_mend(club):
    (club.folder / "kartishki.db").write_text("shopping list " * 100)
    status, said = await doctor(club, BOT_TOKEN="1:revoked-long-ago")
    assert status == 1 and "kartishki restore" in said and "@BotFather" in said and "long-ago" not in said
    assert [line[:4] for line in said.splitlines() if "proxy" not in line] == ["ok  ", "FAIL", "ok  ", "FAIL"]


async def test_the_owner_hears_of_a_failed_backup(club):
    owner = club.telegram.add_person("Аня")
    owner.started = True
    (club.folder / "file").touch()
    await club.start(OWNER_ID=owner.id, BACKUP_DIR="file/backups")
    assert "Резервная копия не получилась" in (await club.until(lambda: posts(owner.dm)))[0].text


async def test_a_slip_in_the_env_file_is_named_by_the_doctor_and_at_the_start(club):
    (club.folder / ".env").write_text("DOMAIN=cards.example.org\nOWNERID=1\n")
    slip = ".env, line 2: OWNERID is not a setting, and is ignored; did you mean OWNER_ID?"
    await club.start()
    assert slip in club.log
    status, said = await doctor(club)
    assert status == 1 and f"FAIL settings: {slip}" in said


async def test_it_tells_of_a_typo_in_the_databases_path(club):
    (club.folder / "backups").mkdir()
    shutil.copy(SECOND, club.folder / "backups/kartishki-2020-01-01.db")
    status, said = await doctor(club, DATABASE_PATH="kartishky.db")
    assert status == 1 and "FAIL backups: kartishky.db has no matches" in said
    owner = club.telegram.add_person("Хозяин")
    owner.started = True
    await club.start(DATABASE_PATH="kartishky.db", OWNER_ID=owner.id, BACKUP_KEEP=1)
    await club.until(lambda: posts(owner.dm))
    assert "DATABASE_PATH" in posts(owner.dm)[0].text and "kartishky.db has no matches" in club.log
    assert [copy.name for copy in (club.folder / "backups").iterdir()] == ["kartishki-2020-01-01.db"]


async def test_it_tells_of_a_clock_that_telegrams_messages_show_to_be_wrong(club):
    assert "ok   clock" in (await doctor(club))[1]
    club.telegram.calendar = lambda: time.time() - 31 * 86400
    process = await club.start()
    await club.gather(1)
    await club.until(lambda: "31 days ahead" in club.log)
    await club.end(process)
    status, said = await doctor(club)
    assert status == 1 and "FAIL clock" in said


async def test_a_database_with_a_crown_and_a_cup_is_upgraded_backed_up_restored_and_found_whole(club):
    shutil.copy(SECOND, club.folder / "kartishki.db")
    assert (await doctor(club))[0] == 0
    for command in (("backup", "copy.db"), ("restore", "copy.db")):
        await club.end(await club.start())
        assert await (await club.launch(*command)).wait() == 0, club.log
    await club.start()
    assert (await doctor(club))[0] == 0
    assert len(list((club.folder / "backups").glob("*.before-upgrade.db"))) == 1
    with closing(sqlite3.connect(club.folder / "kartishki.db")) as sql:
        assert sql.execute("SELECT count(*) FROM titles").fetchone() == (2,)
