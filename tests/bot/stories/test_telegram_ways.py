"""Telegram as it really behaves: look-ups that fail, upgrades in any order, and webhooks."""

import asyncio
from itertools import permutations

import pytest

from bot.playground.wire import HtmlPage, Params, Silence
from bot.tables.table import DAY
from bot.telegram.handlers import commands
from tests.bot.stories.club import posts, story
from tests.bot.stories.words import button, says
from tests.simulation.rig import WEBHOOK

FIRST_GROUP = -4_000_000_004  # Of two people and an admin.


def spoil(club, fault, *methods):
    club.telegram.mischief = lambda method, params: fault if method in methods else None


@pytest.mark.parametrize("fault", [None, HtmlPage(), Silence(acted=True, seconds=8)])
@story(refusals=True)
async def test_an_admin_and_a_player_are_known_when_members_cannot_be_looked_up(club, fault):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem hands=5 limit=fixed")
    await club.play_out(group, people)
    group.hides_members = fault is None
    spoil(club, fault, "getChatMember")
    assert says(await club.say(group.admins[0], group, "/settings"), "settings-group")
    assert says(await club.say(people[0], group, "/settings"), "admins-only")
    await club.tap(people[1], posts(people[1].dm)[-1], button("button-again"))
    assert people[1].id in club.table(group).people


@story()
async def test_with_no_answer_at_all_it_uses_what_it_knows_or_says_so(club):
    group, (anya, boris) = await club.gather(2)
    await club.lobby(group, [anya, boris])
    await club.say(group.admins[0], group, "/settings")
    spoil(club, HtmlPage(), "getChatMember", "getChatAdministrators")
    assert says(await club.say(group.admins[0], group, "/settings"), "settings-group")
    assert says(await club.say(anya, group, "/settings"), "cannot-check")
    await club.say(anya, group, "/stop")
    assert club.table(group).halt.stoppers == (anya.id,)


@pytest.mark.parametrize("signals", [*permutations(("added", "to", "from")), ("added",)])
@story(refusals=True, allowed_chats=str(FIRST_GROUP))
async def test_an_upgrade_brings_only_the_table_in_whatever_order_it_is_told(club, signals):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem clock=300")
    group.title = "Родня"
    supergroup = club.telegram.upgrade(group, signals=signals)
    await club.wait(20)
    assert [message.text.split(" · ")[0] for message in posts(supergroup)] == ["Холдем 6+"]


@story(allowed_chats="-1", refusals=True)
async def test_a_supergroup_that_is_really_new_and_not_listed_is_told_once(club):
    group, _ = await club.gather(2, supergroup=True)
    await club.wait(30)
    assert len(posts(group)) == 1 and says(posts(group)[0].text, "chat-not-allowed")


@pytest.mark.parametrize("renamed", [False, True])
@story(refusals=True)
async def test_figures_are_found_after_an_upgrade_that_was_missed(club, long_polls, renamed):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem hands=5 limit=fixed")
    await club.play_out(group, people)
    await club.stop()
    supergroup = club.telegram.upgrade(group)
    supergroup.title = "Родня" if renamed else group.title
    await club.wait(2 * DAY)
    await club.restart()
    board = await club.say(group.admins[0], supergroup, "/stats")
    assert ("Аня" in board) != renamed
    assert "Аня" in await club.say(people[1], supergroup, "/stats")


@story()
async def test_only_texts_that_have_changed_are_set_again(club, monkeypatch):
    def set_calls():
        return {name: count for name, count in club.telegram.calls.items() if name.startswith("setMy")}

    await club.wait()
    first = set_calls()
    await club.restart()
    assert set_calls() == first
    monkeypatch.setattr(commands, "_IN_GROUPS", commands._IN_GROUPS[1:])
    await club.restart()
    assert set_calls() == first | {"setMyCommands": first["setMyCommands"] * 3 // 2}


@pytest.mark.parametrize("taken_to", ["", "https://other.example/hook"])
@story(**WEBHOOK)
async def test_a_stolen_webhook_stops_the_clocks_and_is_set_again(club, taken_to, caplog):
    deliveries = asyncio.create_task(club.take_webhooks())
    group, people = await club.gather(2)
    await club.match(group, people, "holdem clock=20")
    for _ in range(3000):
        club.telegram.updates.webhook_url = taken_to
        await club.wait(0.02)
    assert not club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'") and club.running.ailment()
    await club.wait()
    assert club.telegram.updates.webhook_url == WEBHOOK["webhook_url"] and "taken away" in caplog.text
    assert (await club.move(await club.turn(people))).answered and club.table(group).moves == 1
    deliveries.cancel()


@story()
async def test_a_polling_copy_says_that_it_removes_a_webhook(club, caplog):
    await club.kill()
    club.telegram.updates.set_webhook(Params({"url": WEBHOOK["webhook_url"]}))
    await club.restart()
    assert not club.telegram.updates.webhook_url and "a webhook is set, and is being removed" in caplog.text


@story(**WEBHOOK)
async def test_a_restart_ends_the_back_off_of_a_webhook(club):
    deliveries = asyncio.create_task(club.take_webhooks())
    _, (anya,) = await club.gather(1)
    await club.stop()
    club.telegram.say(anya, anya.dm, "/help")
    await club.wait(130)
    await club.restart()
    assert "/addbot" in posts(anya.dm)[-1].text
    deliveries.cancel()


@story(refusals=True)
async def test_a_promotion_from_an_older_server_is_noticed(club, caplog):
    group, people = await club.gather(2)
    await club.lobby(group, people, "holdem clock=300")
    group.allows_photos = False
    await club.say(people[0], group, "/deal")
    group.allows_photos = True
    await club.wait()
    assert not posts(group)[-1].photo
    me = {"user": club.telegram.me}
    change = {
        "old_chat_member": me | {"status": "member"},
        "new_chat_member": me | {"status": "administrator"},
    }
    club.telegram.updates.push(
        "my_chat_member", change | {"chat": group.json(), "from": people[0].json(), "date": 1}
    )
    await club.wait(10)
    assert posts(group)[-1].photo and "cannot be decoded" not in caplog.text
