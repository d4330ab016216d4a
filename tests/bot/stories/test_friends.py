"""Playing with a friend by a link, with no group."""

from urllib.parse import parse_qs, urlsplit

import pytest

from bot.tables.table import DAY, HOUR
from games.catalog import GAMES
from tests.benchmarks.allowance import CallLog
from tests.bot.stories.club import find, labels, offered, posts, results, story
from tests.bot.stories.words import button, says

SHORT = "holdem hands=5 limit=fixed"


def strangers(club, *names, language="ru"):
    return [club.telegram.add_person(name, language=language) for name in names]


def last(person):
    return posts(person.dm)[-1]


def token_of(lobby):
    address = urlsplit(find(lobby, button("button-share")).url)
    assert (address.netloc, address.path) == ("t.me", "/share/url") and "+" not in address.query
    return parse_qs(urlsplit(parse_qs(address.query)["url"][0]).query)["start"][0]


async def invite(club, host, game=SHORT):
    await club.say(host, host.dm, f"/invite {game}")
    return token_of(last(host))


async def follow(club, person, token):
    return await club.say(person, person.dm, f"/start {token}")


async def seated(club, *names, game=SHORT):
    """Gives the people, with the host first, and the link's token."""
    people = strangers(club, *names)
    token = await invite(club, people[0], game)
    for guest in people[1:]:
        await follow(club, guest, token)
    return people, token


async def dealt(club, *names, game=SHORT):
    people, token = await seated(club, *names, game=game)
    await club.tap(people[0], last(people[0]), button("button-deal"))
    return people, token


async def forget(club, person):
    await club.say(person, person.dm, "/forget")
    await club.tap(person, last(person), button("button-erase"))


@story()
async def test_a_stranger_is_seated_by_one_start_and_the_pair_plays_three_matches_with_a_tap_each(club):
    people, token = await dealt(club, "Аня", "Борис")
    assert club.table(people[0].dm).id not in token and all(map(club.hand, people))
    for number in (1, 2, 3):
        await club.play_out(people[0].dm, people)
        assert [len(results(each.dm)) for each in people] == [number, number]
        if number == 3:
            break
        await club.tap(people[1], results(people[1].dm)[-1], button("button-again"))
        assert all("1/2" in labels(results(each.dm)[-1])[0] for each in people)
        await club.tap(people[0], results(people[0].dm)[-1], button("button-again"))
        assert club.table(people[0].dm).in_play and club.table(people[0].dm).host == people[0].id
    wins = [count for (count,) in club.rows("SELECT sum(won) FROM results GROUP BY person ORDER BY 1 DESC")]
    assert says(results(people[1].dm)[-1].text, "result-series", score=f"{wins[0]} : {wins[1]}")
    assert club.rows("SELECT count(DISTINCT chat), sum(rated) FROM matches") == [(1, 3)]


@pytest.mark.parametrize("game", GAMES)
@story(refusals=True)
async def test_every_game_is_dealt_with_a_clock_and_goes_on_after_a_restart(club, game):
    people, _ = await dealt(club, "Аня", "Борис", game=game)
    await club.restart()
    before = club.table(people[0].dm)
    await club.play(people, lambda: club.table(people[0].dm).moves > before.moves + 2)
    assert before.terms.clock == 60 and before.people.keys() == {each.id for each in people}


@pytest.mark.parametrize("way", ["the lobby", "/invite", "words", "the welcome"])
@story()
async def test_the_ways_to_a_friends_table(club, way):
    (host,) = strangers(club, "Аня")
    if way == "words":
        await club.say(host, host.dm, "Хочу сыграть с другом в дурака")
    elif way == "the welcome":
        await club.say(host, host.dm, "/start")
        await club.tap(host, last(host), button("button-with-friend"))
        await club.tap(host, last(host), button("durak-name"))
    else:
        await club.say(host, host.dm, "/new durak")
        await (
            club.say(host, host.dm, way) if way == "/invite" else club.tap(host, last(host), "Позвать друга")
        )
    (table,) = club.tables(host.dm)
    assert (table.game_id, table.terms.clock) == ("durak", 60)
    assert any(offered(each, button("button-share")) for each in posts(host.dm))


@story()
async def test_each_has_their_own_pages_and_language_and_only_the_host_sets_the_rules(club):
    (host,), token = await seated(club, "Аня", game="durak")
    (guest,) = strangers(club, "Bob", language="en")
    await follow(club, guest, token)
    await club.tap(guest, last(guest), "rules")
    assert offered(last(host), button("button-deal")) and "Deal" not in labels(last(guest))
    before = club.table(host.dm)
    for action in ("deal:", "term:clock=off", "addbot:", "renew:", f"free:{host.id}"):
        assert "host" in (await club.press(guest, last(guest), f"t:{before.id}:{action}")).text
    assert club.table(host.dm) == before


@pytest.mark.parametrize("how", ["leaves", "is forgotten"])
@story()
async def test_when_the_host_goes_the_next_player_is_host_and_the_link_lives_on(club, how):
    (host, second), token = await seated(club, "Аня", "Борис")
    await (club.say(host, host.dm, "/leave") if how == "leaves" else forget(club, host))
    await follow(club, host, token)
    await club.tap(second, last(second), button("button-deal"))
    assert club.table(second.dm).host == second.id and club.hand(host)


@story()
async def test_a_removed_guest_needs_a_new_link_and_the_old_one_dies(club):
    (host, guest), old = await seated(club, "Аня", "Борис")
    await club.press(host, last(host), f"t:{club.table(host.dm).id}:free:{guest.id}")
    assert says(last(guest).text, "you-were-freed") and says(
        await follow(club, guest, old), "friends-removed"
    )
    await club.tap(host, last(host), button("button-renew"))
    assert says(await follow(club, guest, old), "friends-link-dead")
    await follow(club, guest, token_of(last(host)))
    assert guest.id in club.table(host.dm).people


@story()
async def test_a_link_lasts_through_a_restart_for_a_day_after_the_last_match(club):
    people, token = await dealt(club, "Аня", "Борис")
    await club.play_out(people[0].dm, people)
    early, late = strangers(club, "Вера", "Глеб")
    await club.wait(DAY - 2 * HOUR)
    await club.restart()
    await follow(club, early, token)
    assert early.id in club.table(early.dm).people and says(last(people[0]).text, "call-again")
    await club.wait(3 * HOUR)
    assert says(await follow(club, late, token), "friends-link-dead") and offered(last(late), "Дурак")
    await club.tap(people[0], results(people[0].dm)[-1], button("button-again"))
    assert token_of(last(people[0])) != token


@pytest.mark.parametrize("is_renewed", [False, True])
@story()
async def test_a_removal_and_a_new_link_outlast_the_lobby_in_which_they_were_made(club, is_renewed):
    (host, guest), old = await dealt(club, "Аня", "Борис")
    await club.tap(host, await club.play_out(host.dm, [host, guest]), button("button-set-up"))
    await follow(club, guest, old)
    await club.press(host, last(host), f"t:{club.table(host.dm).id}:free:{guest.id}")
    if is_renewed:
        await club.tap(host, last(host), button("button-renew"))
    new = token_of(last(host))
    await club.say(host, host.dm, "/leave")
    assert says(await follow(club, guest, old), "friends-link-dead" if is_renewed else "friends-removed")
    assert says(
        (await club.tap(guest, results(guest.dm)[-1], button("button-again"))).text, "friends-removed"
    )
    (other,) = strangers(club, "Вера")
    await follow(club, other, new)
    assert club.table(other.dm).gathering.company == (host.id,)


@story()
async def test_an_old_result_leads_to_the_companys_table_even_after_a_new_link(club):
    people, _ = await dealt(club, "Аня", "Борис")
    await club.play_out(people[0].dm, people)
    for person in people:
        await club.tap(person, results(person.dm)[-1], button("button-again"))
    await club.tap(people[0], await club.play_out(people[0].dm, people), button("button-set-up"))
    await club.tap(people[0], last(people[0]), button("button-renew"))
    await club.tap(people[1], results(people[1].dm)[0], button("button-again"))
    assert len(club.sessions) == 1 and len(club.table(people[0].dm).people) == 2


@story()
async def test_someone_with_a_forwarded_link_does_not_become_host_between_matches(club):
    people, token = await dealt(club, "Аня", "Борис")
    await club.play_out(people[0].dm, people)
    (outsider,) = strangers(club, "Вера")
    assert says(await follow(club, outsider, token), "friends-awaited")
    for action in ("renew", "deal"):
        tap = await club.press(outsider, last(outsider), f"t:{club.table(outsider.dm).id}:{action}:")
        assert says(tap.text, "host-only")


@story()
async def test_a_wrong_link_or_a_tables_id_tells_a_stranger_no_name_and_gives_no_seat(club):
    people, token = await dealt(club, "Аня", "Борис")
    (stranger,), table = strangers(club, "Вера"), club.table(people[0].dm)
    for payload in (token[:-1], "f", f"f{table.id}", f"j{table.id}", f"w{table.id}", f"v{table.id}", "x-1"):
        assert await follow(club, stranger, payload)
    taps = [await club.press(stranger, last(stranger), f"t:{table.id}:{each}:") for each in ("join", "score")]
    await club.play_out(people[0].dm, people)
    for data in (f"t:{table.id}:again:", f"h:show:{table.id}", f"h:record:{table.id}", "b:holdem:all:0"):
        taps.append(await club.press(stranger, last(stranger), data))
    await club.say(stranger, stranger.dm, "/stats")
    told = " ".join(each.text or "" for each in (*posts(stranger.dm), *taps))
    assert "Аня" not in told and "Борис" not in told and not club.tables(stranger.dm)
    own = await club.say(people[0], people[0].dm, "/stats")
    assert "Борис" in own and says(own, "with-friends")


@story()
async def test_two_friends_tables_are_told_apart_by_who_sits_there(club):
    guest, *hosts = strangers(club, "Аня", "Борис", "Вера <3")
    for host in hosts:
        await follow(club, guest, await invite(club, host))
    await club.say(guest, guest.dm, "/leave")
    await club.tap(guest, last(guest), "Вера <3")
    assert [table.host for table in club.tables(guest.dm)] == [hosts[0].id]


@story()
async def test_a_guests_stop_in_the_lobby_takes_only_the_guest_away(club):
    (host, guest), token = await seated(club, "Аня", "Борис")
    assert says(await club.say(guest, guest.dm, "/stop"), "you-left")
    await club.wait(600)
    assert [*club.table(host.dm).people] == [host.id]
    await follow(club, guest, token)
    assert guest.id in club.table(host.dm).people


@story(refusals=True)
async def test_a_guest_who_blocks_the_bot_is_shown_as_missing_and_can_be_dealt_without(club):
    (host, guest, third), _ = await seated(club, "Аня", "Борис", "Вера")
    club.telegram.block(guest)
    await club.wait()
    await club.tap(host, last(host), button("button-deal"))
    await club.tap(host, last(host), button("button-deal-anyway"))
    table = club.table(host.dm)
    assert (table.people.keys(), table.queue) == ({host.id, third.id}, (guest.id,))


@story()
async def test_the_host_has_no_power_to_stop_or_void_alone(club):
    (host, guest), _ = await dealt(club, "Аня", "Борис")
    table = club.table(host.dm).id
    await club.say(host, host.dm, "/stop")
    await club.tap(guest, next(each for each in posts(guest.dm) if says(each.text, "stop-asked")), "Игра")
    await club.play_out(host.dm, [host, guest])
    await club.press(host, last(host), f"h:void:{table}")
    assert club.rows("SELECT voided FROM matches") == [(0,)]
    await club.tap(guest, last(guest), button("button-void-agree"))
    assert club.rows("SELECT voided FROM matches") == [(1,)] and says(last(host).text, "voided-by-all")


@story()
async def test_a_player_who_keeps_friends_waiting_can_be_called_absent(club):
    people, _ = await dealt(club, "Аня", "Борис")
    idle = await club.turn(people)
    (other,) = (each for each in people if each is not idle)
    await club.wait(20)
    await club.tap(other, last(other), button("button-absent"))
    assert idle.id not in club.table(other.dm).playing


@story()
async def test_someone_forgotten_leaves_no_trace_in_a_series_or_a_circle(club):
    (host, guest), _ = await dealt(club, "Аня", "Борис")
    await club.play_out(host.dm, [host, guest])
    for person in (host, guest):
        await club.tap(person, results(person.dm)[-1], button("button-again"))
    await club.play_out(host.dm, [host, guest])
    await club.tap(guest, results(guest.dm)[-1], button("button-again"))
    await forget(club, host)
    stored = " ".join(snapshot for (snapshot,) in club.rows("SELECT snapshot FROM tables"))
    assert "Борис" in stored and "Аня" not in stored and str(host.id) not in stored
    assert club.table(guest.dm).in_lobby


@story(allowed_chats="-1000000000001")
async def test_under_allowed_chats_a_guest_plays_at_that_table_alone(club):
    host, guest = strangers(club, "Аня", "Борис")
    assert says(await club.say(host, host.dm, "/invite durak"), "private-games-not-allowed")
    await club.parts.database.write("INSERT INTO players VALUES (?, -1000000000001)", host.id)
    token = await invite(club, host)
    await follow(club, guest, token)
    await club.tap(host, last(host), button("button-deal"))
    await club.play_out(host.dm, [host, guest])
    for command in ("/new durak", "/invite durak"):
        assert says(await club.say(guest, guest.dm, command), "private-games-not-allowed")
    for person in (guest, host):
        await club.tap(person, results(person.dm)[-1], button("button-again"))
    assert club.table(guest.dm).in_play


@pytest.mark.parametrize("game", ["durak", "holdem", "khval"])
@story()
async def test_no_private_chat_gets_over_twenty_calls_in_any_minute_from_a_busy_lobby_on(club, game):
    calls = CallLog(club.telegram)
    (host, guest, restless), token = await seated(club, "Аня", "Борис", "Вера", game=game)
    lobby, table = last(host), club.table(host.dm)
    for number in range(120):
        await club.press(host, lobby, f"t:{table.id}:term:clock={181 + number}", wait=0.7)
        if number % 6 == 0:
            club.telegram.say(restless, restless.dm, f"/start {token}" if number % 12 else "/leave")
    await club.until(lambda: says(last(host).text, "minutes", count=5), 7)
    await club.press(host, lobby, f"t:{table.id}:deal:anyway", wait=0)
    people = [host, guest, restless]
    await club.play(people, lambda: not club.tables(host.dm) or club.table(host.dm).moves > 60)
    assert 15 < calls.busiest(each.id for each in people) <= 20


@story()
async def test_after_a_restart_each_friends_result_counts_who_is_ready(club):
    people, _ = await dealt(club, "Аня", "Борис")
    await club.play_out(people[0].dm, people)
    await club.wait(60)
    await club.restart()
    await club.tap(people[1], results(people[1].dm)[-1], button("button-again"))
    assert all("1/2" in labels(results(each.dm)[-1])[0] for each in people)
    await forget(club, people[0])
    assert club.rows("SELECT chat FROM result_messages") == [(people[1].id,)]


@story()
async def test_a_friend_who_comes_late_takes_over_a_leavers_seat_and_joins_the_company(club):
    (host, stayer, leaver), token = await dealt(club, "Аня", "Борис", "Вера")
    await club.say(leaver, leaver.dm, "/leave")
    (late,) = strangers(club, "Глеб")
    await follow(club, late, token)
    await club.tap(late, last(late), button("button-take-over"))
    await club.tap(host, club.hand(host), button("button-admit"))
    assert club.hand(late) is None
    await club.tap(stayer, club.hand(stayer), button("button-admit"))
    assert club.hand(late) and not club.hand(leaver) and says(last(leaver).text, "your-seat-was-taken")

    people = [host, stayer, late]
    await club.play_out(late.dm, people)
    for person in people:
        assert says(results(person.dm)[-1].text, "result-substitute", name="Вера", who="Глеб")
    assert {person for (person,) in club.rows("SELECT person FROM ratings")} == {
        host.id,
        stayer.id,
        leaver.id,
    }
    for person in people:
        await club.tap(person, results(person.dm)[-1], button("button-again"))
    assert club.table(late.dm).in_play and club.table(late.dm).people.keys() == {each.id for each in people}


@story(refusals=True)
async def test_a_guest_deals_while_the_host_has_the_bot_blocked(club):
    (host, guest, third), _ = await seated(club, "Аня", "Борис", "Вера")
    club.telegram.block(host)
    await club.wait()
    await club.tap(guest, last(guest), button("button-deal"))
    await club.tap(guest, last(guest), button("button-deal-anyway"))
    assert club.table(guest.dm).people.keys() == {guest.id, third.id}
