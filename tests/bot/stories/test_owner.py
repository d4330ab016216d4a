"""The bot's owner is told of trouble, and has /status."""

from bot.tables.table import HOUR
from bot.telegram.window import drawing
from tests.bot.stories.club import labels, posts, results, story
from tests.bot.stories.words import button, says
from tests.simulation.witness import cards_in

OWNER = 5_000_000_001  # The first person of a story.


def alarms(person):
    return [message.text for message in posts(person.dm) if message.text.startswith("⚠️")]


@story(owner_id=OWNER, errors=True)
async def test_each_kind_of_trouble_is_told_once_an_hour(club, long_polls, monkeypatch):
    group, (owner, boris) = await club.gather(2)
    monkeypatch.setattr(drawing, "in_group", lambda *_: 1 / 0)
    for wait in (60, HOUR, 60):
        await club.say(boris, group, "/new khval")
        await club.wait(wait)
    assert len(alarms(owner)) == 2 and says(alarms(owner)[0], "owner-fault")
    for _ in range(2):
        club.disk.full = True
        await club.say(boris, group, "/new khval")
        club.disk.full = False
        await club.wait(60)
    assert len(alarms(owner)) == 3 and "disk is full" in alarms(owner)[2] and not alarms(boris)


@story(owner_id=OWNER, errors=True)
async def test_a_table_that_cannot_be_read_is_a_fault(club):
    group, (owner, boris) = await club.gather(2)
    await club.lobby(group, [boris])
    await club.kill()
    club.rows("UPDATE tables SET snapshot = '{'")
    club.disk.sql.commit()
    await club.restart()
    assert len(alarms(owner)) == 1


@story(owner_id=OWNER)
async def test_status_is_private_shows_no_card_and_closes_a_stuck_table_unrated(club):
    group, (owner, *people) = await club.gather(3)
    await club.match(group, people, "holdem hands=50 limit=fixed clock=off")
    await club.play(people, lambda: club.table(group).standings.under_way)
    await club.wait(600)
    assert not says(await club.say(owner, group, "/status"), "owner-tables")
    status = posts(owner.dm)[-1]
    assert says(status.text, "owner-tables", count=1) and "Семья · 10 мин" in status.text
    assert not cards_in(status.text + " ".join(labels(status)))
    await club.move(await club.turn(people), wait=10)
    close = button("button-close-table", number=1)
    assert says((await club.tap(owner, status, close)).text, "owner-table-moved")
    await club.tap(owner, status, close, wait=15)
    assert says(posts(group)[-1].text, "ending-operator") and says(status.text, "owner-tables", count=0)
    assert results(group)[-1].text.startswith("🏁") and not club.rows("SELECT 1 FROM tallies")


@story(owner_id=OWNER)
async def test_for_anyone_else_status_does_not_exist(club):
    group, (_, boris) = await club.gather(2)
    lobby = await club.lobby(group, [boris])
    assert await club.say(boris, boris.dm, "/status") == await club.say(boris, boris.dm, "/statsu")
    await club.press(boris, posts(boris.dm)[-1], f"o:close:{club.table(group).id}:0")
    assert says(lobby.text, "lobby-seats")
