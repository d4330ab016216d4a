"""What Telegram, people and the machine can do to a table, and how it goes on."""

import json

import pytest

from bot.playground.wire import Flood, HtmlPage, ServerError, Silence
from bot.text.words import voice
from games.khval import rules, screens
from tests.bot.stories.club import count_with_games, find, posts, results, story
from tests.bot.stories.words import button, says
from tests.simulation.fingers import game_buttons, next_taps

SHORT = "holdem hands=5 limit=fixed"


@story(refusals=True)
async def test_a_deleted_table_or_hand_is_posted_afresh(club):
    group, people = await club.gather(4)
    table = await club.match(group, people)
    mover = await club.turn(people)
    for message in (table, *(club.hand(each) for each in people if each is not mover)):
        club.telegram.delete_message(message)
    await club.move(mover, wait=8)
    assert posts(group)[-1].photo and all(map(club.hand, people))


@story()
async def test_a_stray_copy_of_a_hand_gives_way_to_the_real_one_when_it_is_tapped(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=off")
    mover = await club.turn(people)
    hand = club.hand(mover)
    keyboard = {"inline_keyboard": [[{"text": "6", "callback_data": next_taps(hand, club.rng)[0]}]]}
    await club.move(mover)
    await club.play(people, lambda: club.on_turn([mover]))
    sent = {"chat_id": mover.id, "text": hand.text, "reply_markup": json.dumps(keyboard)}
    await club.telegram.call(club.telegram.token, "sendMessage", sent)
    stray, moves = posts(mover.dm)[-1], club.table(group).moves
    await club.tap(mover, stray, "6")
    assert stray not in posts(mover.dm) and club.table(group).moves == moves
    assert [each for each in posts(mover.dm) if game_buttons(each)] == posts(mover.dm)[-1:]
    await club.move(mover)
    assert club.table(group).moves == moves + 1


@pytest.mark.parametrize("mishap", ["block", "deactivate", "leave_group"])
@story(refusals=True)
async def test_a_match_outlives_a_player_who_vanishes_on_their_turn(club, mishap):
    group, people = await club.gather(3)
    await club.match(group, people, SHORT)
    lost = await club.turn(people)
    getattr(club.telegram, mishap)(lost, *([group] if mishap == "leave_group" else []))
    result = await club.play_out(group, [each for each in people if each is not lost])
    assert says(result.text, "result-deserters", names=lost.name)


@story(refusals=True)
async def test_a_block_is_out_of_time_even_with_no_clock(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=off")
    club.telegram.block(await club.turn(people))
    await club.wait()
    assert club.table(group).moves == 1


@pytest.mark.parametrize("announce", [True, False])
@story(refusals=True)
async def test_table_settings_and_figures_follow_a_group_to_its_supergroup(club, announce):
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    await club.play_out(group, people)
    await club.match(group, people, "holdem")
    bigger = club.telegram.upgrade(group, announce)
    await club.play_out(bigger, people)
    assert count_with_games(await club.say(people[0], bigger, "/stats"), 2) == 2
    await club.restart()
    await club.lobby(bigger, people, "holdem")
    assert club.table(bigger).terms.options["limit"] == "fixed"


@pytest.mark.parametrize("mishap", ["removed", "muted", "topic closed"])
@story(refusals=True)
async def test_a_match_goes_on_by_dm_when_the_group_is_shut(club, mishap):
    group, people = await club.gather(2, forum=True)
    await club.match(group, people, SHORT, topic=3)
    {
        "removed": lambda: club.telegram.remove_bot(group),
        "muted": lambda: club.telegram.restrict(group, text=False),
        "topic closed": lambda: club.telegram.close_topic(group, 3),
    }[mishap]()
    await club.play_out(people[0].dm, people)
    assert results(people[1].dm) and not results(group) and len(club.sessions) == 0


@story()
async def test_a_lobby_closes_with_its_reason_when_the_bot_is_removed(club):
    group, people = await club.gather(1)
    await club.lobby(group, people)
    club.telegram.remove_bot(group)
    await club.wait()
    club.telegram.refusals.clear()
    assert says(posts(people[0].dm)[-1].text, "lobby-closed", reason="shut-out") and len(club.sessions) == 0


@story(refusals=True)
async def test_text_takes_over_where_photos_are_forbidden(club):
    group, people = await club.gather(2)
    await club.match(group, people, "raspisnoy specials=off")
    club.telegram.restrict(group, photos=False)
    await club.play(people, lambda: club.table(group).moves > 10)
    assert people[0].name in await club.say(people[0], group, "/score")
    await club.play_out(group, people)
    assert not any(message.photo for message in posts(group))


@story()
async def test_any_names_are_shown_safely_and_told_apart(club):
    names = ("<b>&", "שרה", "🙂", "Аня", "Аня", "👉🏆", "Ж" * 64, "\u202e\u2800")
    group, people = await club.gather(8, names=names, title="🏆 <i>")
    lobby = await club.lobby(group, people, "doubt")
    seated = next(line[2:] for line in lobby.text.splitlines() if line.startswith("• ")).split(" • ")
    first, second = (f"{voice('ru')('nameless')} {number}" for number in (1, 2))
    assert seated == ["<b>&", "\u2068שרה\u2069", "🙂", "Аня 1", "Аня 2", first, "Ж" * 15 + "…", second]
    await club.say(people[0], group, "/deal")
    assert sum("👉" in club.hand(each).text for each in people) == 1
    assert not any("🏆" in club.hand(each).text for each in people)


@story()
async def test_a_flood_is_refused_briefly_and_slows_nobody_else(club):
    group, people = await club.gather(5)
    table = await club.match(group, people[:4])
    taps = [club.telegram.tap(people[4], table, "junk") for _ in range(500)]
    for _ in range(500):
        club.telegram.say(people[4], group, "/help")
    await club.move(await club.turn(people), wait=1)
    assert club.table(group).moves == 1 and club.on_turn(people)
    await club.wait(60)
    assert sum(says(tap.text, "too-fast") for tap in taps) > 450
    assert len(posts(group)) <= 5 and any(says(each.text, "too-fast") for each in posts(group))


@pytest.mark.parametrize("fault", [Flood(100), ServerError(), HtmlPage(), Silence(), Silence(acted=True)])
@pytest.mark.parametrize("spoiled", ["getUpdates", ("edit", "send")])
@story(refusals=True)
async def test_no_clock_runs_out_while_telegram_fails(club, fault, spoiled):
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=20")
    mover = await club.turn(people)
    club.telegram.mischief = lambda method, _: (
        fault if method.startswith(spoiled) and spoiled != "getUpdates" else None
    )
    await club.move(mover, wait=0)
    club.telegram.mischief = lambda method, _: fault if method.startswith(spoiled) else None
    await club.wait(200)
    club.telegram.mischief = None
    assert club.table(group).moves == 1
    await club.play(people, lambda: club.table(group).moves > 8)
    assert not any(occupant.missed_moves for occupant in club.table(group).seats)


@story(refusals=True)
async def test_a_clock_does_not_run_out_on_a_line_that_has_just_gone_silent(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=15")
    club.telegram.mischief = lambda method, _: Silence() if method == "getUpdates" else None
    await club.wait(60)
    assert club.table(group).moves == 0
    club.telegram.mischief = None
    await club.until(lambda: club.table(group).moves, 40)


@story()
async def test_the_clock_waits_for_the_next_step_of_a_move_to_show(club):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem clock=20")
    person, floods = await club.turn(people), [Flood(100)]
    club.telegram.mischief = lambda method, _: floods.pop() if floods and "edit" in method else None
    await club.tap(person, club.hand(person), button("holdem-size-all-in"), wait=105)
    assert club.table(group).moves == 0 and find(club.hand(person), button("holdem-sure"))
    await club.wait(15)
    assert club.table(group).moves == 1


@story()
async def test_repeated_and_undecodable_updates_change_nothing(club):
    group, people = await club.gather(1)
    await club.lobby(group, people, "doubt")
    club.telegram.say(people[0], group, "/addbot")
    club.telegram.repeat_update()
    nested = {"type": "bold", "text": "x"}
    for _ in range(50):
        nested = {"type": "bold", "text": nested}
    said = {"message_id": 9, "date": 1, "chat": group.json(), "from": people[0].json()}
    for junk in (
        {"message": 5},
        {"message": said | {"rich_message": nested}},
        {"message": said | {"date": [], "text": "/addbot"}},
    ):
        club.telegram.push_raw(junk)
    await club.say(people[0], group, "/addbot")
    assert len(club.table(group).seats) == 3


@story(refusals=True)
async def test_a_restart_resumes_lobbies_and_matches_and_gives_a_full_turn(club):
    group, people = await club.gather(4)
    table = await club.match(group, people)
    await club.say(people[0], people[0].dm, "/new doubt")
    lobby = posts(people[0].dm)[-1]
    await club.wait(30)
    before = club.table(group)
    await club.restart()
    await club.wait(35)
    assert club.table(group) == before and posts(group)[-1] is table
    await club.tap(people[0], lobby, button("button-deal"))
    assert says(lobby.text, "doubt-name") and club.hand(people[0]) is lobby


@story(refusals=True)
async def test_a_result_that_a_crash_held_back_is_posted_and_counts_once(club):
    group, people = await club.gather(2)
    await club.match(group, people, SHORT)
    club.telegram.mischief = lambda method, _: ServerError() if method == "sendPhoto" else None
    await club.play(people, lambda: not club.sessions.of(group.id))
    await club.kill()
    club.telegram.mischief = None
    club.start()
    await club.wait(10)
    assert len(results(group)) == 1 and len(club.sessions) == 0
    assert count_with_games(await club.say(people[0], group, "/stats"), 1) == 2


@story(errors=True, refusals=True)
async def test_a_full_disk_refuses_the_move_says_so_and_recovers(club):
    group, people = await club.gather(2)
    await club.match(group, people, "khval clock=20")
    mover = await club.turn(people)
    moves, club.disk.full = club.table(group).moves, True
    assert says((await club.move(mover, wait=100)).text, "not-stored")
    assert club.table(group).moves == moves
    club.disk.full = False
    await club.move(mover)
    assert club.table(group).moves > moves and not any(each.missed_moves for each in club.table(group).seats)


@pytest.mark.parametrize(("module", "name"), [(rules, "apply"), (screens, "hand"), (screens, "table")])
@story(errors=True)
async def test_a_fault_closes_its_match_with_an_apology_and_no_other(club, monkeypatch, module, name):
    group, people = await club.gather(4)
    other, others = await club.gather(2)
    await club.match(group, people)
    await club.match(other, others, SHORT)
    mover = await club.turn(people)
    data = next_taps(club.hand(mover), club.rng)[0]
    monkeypatch.setattr(module, name, lambda *_: 1 / 0)
    await club.press(mover, club.hand(mover), data, wait=15)
    assert says(posts(group)[-1].text, "ending-fault") and not club.sessions.of(group.id)
    assert await club.play_out(other, others)


@story(errors=True, refusals=True)
async def test_an_unreadable_snapshot_is_set_aside_with_an_apology(club):
    group, people = await club.gather(1)
    await club.match(group, people)
    await club.kill()
    club.rows("UPDATE tables SET state = '{}'")
    club.disk.sql.commit()
    await club.restart()
    assert says(posts(group)[-1].text, "ending-fault")
    assert says(await club.say(people[0], group, "/new khval"), "lobby-seats")


@story(refusals=True, allowed_chats={-4_000_000_003})
async def test_allowed_chats(club):
    group, (anya,) = await club.gather(1)
    other, (boris,) = await club.gather(1)
    assert group.id == -4_000_000_003
    assert str(other.id) in await club.say(boris, other, "/new khval")
    assert says(await club.say(boris, boris.dm, "/new khval"), "private-games-not-allowed")
    await club.lobby(group, [anya])
    bigger = club.telegram.upgrade(group)
    await club.say(anya, bigger, "/deal")
    await club.say(anya, anya.dm, "/new khval")
    assert club.table(bigger).dealt and len(club.sessions) == 2
