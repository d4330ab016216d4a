"""A match from the deal to the result: hands, taps, the clock, leaving, pausing and stopping."""

import pytest

from bot.tables.table import DAY, WEEK
from games.catalog import GAMES
from games.raspisnoy import schedule
from tests.bot.stories.club import count_with_games, labels, offered, posts, results, story
from tests.bot.stories.words import button, says
from tests.simulation.fingers import YOUR_TURN, game_buttons, next_taps
from tests.simulation.witness import cards_in


@pytest.mark.parametrize(
    ("command", "count"),
    [
        ("khval", 4),
        ("doubt", 12),
        ("raspisnoy specials=off", 10),
        ("georgian", 2),
        ("rotating", 3),
        ("russian defence=on cut=on", 2),
        ("holdem limit=no", 6),
        ("holdem limit=pot", 3),
        ("holdem limit=fixed", 2),
    ],
)
@story()
async def test_a_match_is_played_to_its_end_and_posts_only_its_result(club, command, count):
    club.folding = 0
    group, people = await club.gather(count)
    table = await club.match(group, people, command)
    result = await club.play_out(group, people)
    assert posts(group)[1:] == [table, result]
    assert result.photo if says(result.text, "result-won") else says(result.text, "result-draw")
    assert not any(YOUR_TURN in message.text for person in people for message in posts(person.dm))
    stats = await club.say(people[0], group, "/stats")
    assert all(person.name in stats for person in people) and count_with_games(stats, 1) == count


@story()
async def test_a_hand_of_27_cards_is_played(club, monkeypatch):
    # The first 25 deals would only take time.
    monkeypatch.setattr(schedule, "ladder", lambda *terms, whole=schedule.ladder: whole(*terms)[-29:])
    group, people = await club.gather(2)
    await club.match(group, people, "raspisnoy deck=54 cap=none specials=off")
    await club.play(people, lambda: any(len(own.cards) == 27 for own in club.table(group).state.private))
    await club.wait()
    assert sum(bool(cards_in(label)) or "🃏" in label for label in labels(club.hand(people[0]))) == 27
    await club.play(people, lambda: not club.table(group).state.private[0].cards[1:])
    assert await club.say(people[0], group, "/score") and posts(group)[-1].photo


@story()
async def test_only_a_fresh_tap_by_the_one_on_turn_moves(club):
    group, people = await club.gather(5)
    table = await club.match(group, people[:4])
    mover = await club.turn(people)
    hand, other = club.hand(mover), next(each for each in people if each is not mover)
    (data,) = next_taps(hand, club.rng)
    stamp, card = data.split(":")[2:]
    forged = [
        data.replace(stamp, "h"),
        data.replace(stamp, "d7"),
        data.replace(card, "Zz"),
        "g",
        "",
        "t:::",
        "??",
    ]
    refused = [(other, hand, data), (people[4], table, data), *((mover, hand, each) for each in forged)]
    for person, message, each in refused:
        assert (await club.press(person, message, each, wait=0)).text
    assert club.table(group).moves == 0
    taps = [club.telegram.tap(mover, hand, data) for _ in range(3)]
    await club.wait()
    assert club.table(group).moves == 1
    assert says(taps[0].text, "card-played") and all(says(tap.text, "already-moved") for tap in taps[1:])


@story()
async def test_a_forged_tap_cannot_rewrite_or_delete_the_table(club):
    group, people = await club.gather(2)
    table = await club.match(group, people[:1])
    await club.say(people[0], group, "/pause")
    before = table.text
    for data in ("x", "r:khval:1:", "b::all:0", "n:khval:here"):
        await club.press(people[1], table, data)
    assert table.exists and table.text.endswith(before)


@story()
async def test_cards_go_to_their_holder_alone(club):
    group, people = await club.gather(5)
    table = await club.match(group, people[:4])
    for seat, person in enumerate(people[:4]):
        held = set(club.table(group).view(seat).own)
        assert cards_in(" ".join(labels(club.hand(person)))) == held
        assert cards_in((await club.tap(person, table, button("button-peek"), wait=0)).text) == held
    assert not cards_in(table.text + (await club.tap(people[4], table, button("button-peek"))).text)


@story()
async def test_the_clock_reminds_moves_and_after_two_misses_keeps_the_seat(club):
    group, (anya,) = await club.gather(1)
    await club.match(group, [anya], "khval clock=40")
    await club.turn([anya])
    hand = club.hand(anya)
    reminder = await club.until(lambda: posts(anya.dm)[-1] is not hand and posts(anya.dm)[-1], 40)
    assert (
        says(reminder.text, "status-hurry", time="10 с")
        and reminder is club.hand(anya)
        and not club.table(group).seats[0].misses
    )
    await club.wait(11)
    assert not hand.exists and not reminder.exists and club.table(group).seats[0].misses == 1
    await club.until(lambda: club.table(group).seats[0].away)
    moves = club.table(group).moves
    await club.wait(300)
    assert club.table(group).moves == moves and says(club.hand(anya).text, "status-abandoned")
    await club.tap(anya, club.hand(anya), button("button-come-back"))
    assert await club.turn([anya])


@story()
async def test_a_hand_is_sent_afresh_only_to_someone_who_has_drifted_away(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=300")
    await club.wait(100)
    await club.move(await club.turn(people))
    second = await club.turn(people)
    hands = {person: club.hand(person) for person in people}
    assert posts(second.dm)[-1].edits == 0 and len(posts(second.dm)) == 2
    for person in people:
        await club.tap(person, hands[person], button("button-score"), wait=0)
    await club.play(people, lambda: club.table(group).moves == 8)
    assert hands == {person: club.hand(person) for person in people}


@story()
async def test_table_and_hand_are_posted_afresh_and_the_old_ones_removed(club):
    group, people = await club.gather(2, supergroup=True)
    table = await club.match(group, people, "khval clock=off")
    hand = club.hand(people[0])
    await club.say(people[1], group, "/table")
    await club.say(people[0], people[0].dm, "/hand")
    assert not table.exists and not hand.exists and len(posts(group)) == 2
    assert f"https://t.me/c/{str(group.id)[4:]}/{posts(group)[-1].id}" in club.hand(people[1]).html


@story()
async def test_a_pause_stops_the_clock_and_the_computers(club):
    group, people = await club.gather(3)
    table = await club.match(group, people[:2])
    assert says(await club.say(people[2], group, "/pause"), "not-playing")
    await club.say(people[0], people[0].dm, "/pause")
    moves = club.table(group).moves
    await club.wait(600)
    assert club.table(group).moves == moves and not club.on_turn(people)
    await club.tap(people[1], table, button("button-resume"))
    assert await club.turn(people)


@story()
async def test_leaving_hands_the_seat_over_and_join_takes_that_seat_back(club):
    group, (anya, boris) = await club.gather(2)
    table = await club.match(group, [anya, boris])
    await club.say(anya, group, "/leave")
    await club.play([boris], lambda: club.table(group).moves > 8)
    assert says(table.text, "away-seats", names="Аня")
    await club.say(anya, group, "/join")
    assert says(await club.say(anya, group, "/join"), "already-playing")
    assert club.table(group).people == {anya.id: 0, boris.id: 1} and club.table(group).seats[0].present


@story()
async def test_stop_takes_a_majority_or_two_minutes_without_objection(club):
    group, people = await club.gather(5)
    table = await club.match(group, people[:4], "khval clock=300")
    assert says(await club.say(people[4], group, "/stop"), "stop-not-allowed")
    await club.say(people[0], people[0].dm, "/stop")
    assert all(says(posts(chat)[-1].text, "stop-asked", count=1) for chat in (group, people[3].dm))
    assert posts(group)[-1] is not table and posts(people[3].dm)[-1] is not club.hand(people[3])
    await club.say(people[1], group, "/stop")
    assert says(club.hand(people[3]).text, "stop-asked", names="Аня и Борис", count=2)
    await club.tap(people[3], club.hand(people[3]), button("button-play-on"))
    await club.wait(130)
    await club.say(people[2], group, "/stop")
    await club.wait(100)
    assert not results(group)
    await club.wait(30)
    assert says(results(group)[0].text, "ending-stopped") and not table.buttons
    await club.match(group, people[:3])
    await club.say(people[0], group, "/stop")
    await club.say(people[1], group, "/stop")
    assert len(results(group)) == 2


@story()
async def test_an_admin_stops_at_once_even_anonymously_and_a_channel_cannot(club):
    group, people = await club.gather(3)
    await club.match(group, people)
    channel = club.telegram.add_channel("Новости")
    assert says(await club.say(people[0], group, "/join", sender_chat=group), "anonymous")
    await club.say(people[0], group, "/stop", sender_chat=channel)
    assert not results(group)
    await club.say(group.admins[0], group, "/stop", sender_chat=group)
    assert len(results(group)) == 1


@story()
async def test_a_dm_command_asks_which_of_three_tables_is_meant(club):
    first, (anya,) = await club.gather(1)
    second = club.telegram.add_group("Офис", [anya], forum=True)
    club.telegram.add_bot(second, anya)
    await club.match(first, [anya], "khval clock=off")
    await club.match(second, [anya], "holdem clock=off", topic=5)
    await club.match(second, [anya], "doubt clock=off", topic=6)
    assert says(await club.say(anya, anya.dm, "/pause"), "which-table")
    await club.tap(anya, posts(anya.dm)[-1], "Холдем 6+ · Офис")
    assert [session.table.halt.paused for session in club.sessions.of(anya.id)] == [False, True, False]
    assert {message.topic for message in posts(second)} == {None, 5, 6}


@story()
async def test_with_no_clock_the_others_may_relieve_a_seat_after_a_day(club, long_polls):
    group, people = await club.gather(4)
    table = await club.match(group, people, "khval clock=off")
    idler = await club.turn(people)
    other = next(each for each in people if each is not idler)
    await club.press(other, table, f"t:{club.table(group).id}:relieve:0")
    await club.wait(DAY - 100)
    assert club.table(group).moves == 0 and not offered(table, button("button-relieve"))
    await club.wait(200)
    await club.tap(other, club.hand(other), button("button-relieve"))
    assert club.table(group).moves == 1 and offered(club.hand(idler), button("button-come-back"))


@story()
async def test_a_match_closes_after_a_week_untouched(club, long_polls):
    group, people = await club.gather(2)
    await club.match(group, people)
    await club.wait(WEEK - 100)
    assert not results(group)
    await club.wait(200)
    assert says(results(group)[0].text, "ending-expired") and len(club.sessions) == 0


@story()
async def test_when_only_computers_have_chips_left_they_finish_at_once(club):
    group, (anya,) = await club.gather(1)
    await club.lobby(group, [anya], "holdem hands=50 stack=200 blind=50")
    for words in ("/addbot", "/addbot", "/addbot", "/addbot", "/deal"):
        await club.say(anya, group, words)
    while club.sessions.of(group.id) and 0 not in club.table(group).standings.out:
        if club.on_turn([anya]):
            shown = game_buttons(club.hand(anya))
            await club.press(anya, club.hand(anya), (shown.get("call") or shown["check"]).data, wait=0)
        await club.wait(0.5)
    await club.wait(10)
    assert results(group)


@pytest.mark.parametrize("interruption", ["restart", "time-out"])
@story(refusals=True)
async def test_a_jokers_declaration_survives_an_interruption(club, interruption):
    group, people = await club.gather(2)
    await club.match(group, people, "raspisnoy deck=54 cap=none specials=off")

    def joker():
        person = club.on_turn(people)
        shown = game_buttons(club.hand(person)).values() if person else ()
        return next(((person, each) for each in shown if "🃏" in each.text and each.style), None)

    person, card = await club.play(people, joker)
    moves = club.table(group).moves
    await club.press(person, club.hand(person), card.data)
    assert club.table(group).moves == moves and club.sessions.of(group.id)[0].state.drafts
    await (club.restart() if interruption == "restart" else club.wait(55))
    assert not club.sessions.of(group.id)[0].state.drafts
    await club.play(people, lambda: club.table(group).moves > moves + 4)


@pytest.mark.parametrize("game", GAMES)
@story()
async def test_advice_is_given_in_every_game_and_only_where_it_is_on(club, game):
    group, people = await club.gather(2)
    await club.match(group, people, f"{game} advice=on")
    person = await club.turn(people)
    assert (await club.tap(person, club.hand(person), button("button-advice"))).text.startswith("💡")
    await club.say(group.admins[0], group, "/stop")
    await club.match(group, people, f"{game} advice=off")
    person = await club.turn(people)
    refused = await club.press(person, club.hand(person), f"t:{club.table(group).id}:advice:")
    assert says(refused.text, "no-advice-here")
