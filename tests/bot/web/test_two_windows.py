"""One match, with people on the page and people on buttons."""

import pytest

from bot.base.tasks import now
from bot.sessions.windows import Overdue
from bot.web.page_window import page_window
from games.catalog import GAMES
from tests.bot.stories.club import find, labels, offered, posts, results, story
from tests.bot.stories.words import button
from tests.simulation.fingers import YOUR_TURN, buttons
from tests.simulation.pages import LIVE, Page, next_controls


async def opened(club, person, **how):
    page = Page(club, person, club.sessions.of(person.id)[0].table.id, **how)
    await club.wait(0.5)
    return page


async def move(club, page):
    for control in next_controls(page.frame["hand"], club.rng):
        answer = await page.act(control)
    return answer


async def on_turn_with_page(club, command="khval", **how):
    """Gives the page of someone whose turn has begun while it was open."""
    group, people = await club.gather(4)
    await club.match(group, people, command)
    first, table = await club.turn(people), club.table(group)
    second = next(each for each in people if table.people[each.id] == (table.on_clock + 1) % 4)
    page = await opened(club, second, **how)
    await club.move(first, wait=0.2)
    return group, page


def timed_out(club):
    return club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'")


def shown_in(chat):
    return [(message.id, message.edits) for message in posts(chat)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@story(**LIVE)
async def test_a_page_plays_beside_buttons_and_its_dm_is_left_alone(club, game):
    group, (on_page, on_buttons) = await club.gather(2)
    await club.match(group, [on_page, on_buttons], game.id)
    page, before = await opened(club, on_page), shown_in(on_page.dm)
    while page.frame["hand"]["moves_made"] < 4 and not results(group):
        await club.wait(0.5)
        if page.is_awaited:
            await move(club, page)
        elif club.on_turn([on_buttons]):
            await club.move(on_buttons)
    # One edit ends a turn that the chat had shown before the page was opened.
    *earlier, (hand, edits) = before
    assert shown_in(on_page.dm) in (before, [*earlier, (hand, edits + 1)])
    assert not timed_out(club)


@story()
async def test_without_its_address_no_button_leads_to_it(club):
    group, people = await club.gather(2)
    board = await club.match(group, people)
    for message in (board, club.hand(people[0])):
        assert buttons(message) and not offered(message, button("button-live"))
        assert not any(each.web_app or club.table(group).id in (each.url or "") for each in buttons(message))


@story(refusals=True, **LIVE)
async def test_the_group_leads_there_by_way_of_the_dm_or_the_main_app(club):
    group, (*people, watcher) = await club.gather(3)
    board, stranger = await club.match(group, people), club.telegram.add_person("Чужой")
    address = f"{LIVE['webapp_url']}?table={club.table(group).id}"
    assert find(club.hand(people[0]), "🎴 Открыть игру").web_app == address
    start = "/start " + find(board, "Открыть игру").url.partition("?start=")[2]
    await club.say(watcher, watcher.dm, start)
    assert find(posts(watcher.dm)[-1], "Открыть игру").web_app == address
    assert "не из вашей группы" in await club.say(stranger, stranger.dm, start)

    club.telegram.has_main_web_app = True
    await club.stop()
    club.start()
    await club.wait()
    assert find(board, "Открыть игру").url.endswith(f"?startapp={club.table(group).id}")


@story(**LIVE)
async def test_the_clock_starts_when_the_page_has_drawn_the_turn(club):
    _, page = await on_turn_with_page(club, "khval clock=8", draws=False)
    await club.wait(9)
    assert not timed_out(club)
    page.say(type="drawn", frame=page.frame["frame"])
    drawn_at = now()
    await club.until(lambda: timed_out(club))
    assert 8 <= now() - drawn_at < 12.5


@pytest.mark.parametrize(("how", "seconds"), [("closes", 2), ("falls silent", 12), ("draws nothing", 15)])
@story(**LIVE)
async def test_the_dm_takes_over_with_a_full_turn(club, how, seconds):
    _, page = await on_turn_with_page(club, "khval clock=8", draws=how != "draws nothing")
    page.close() if how == "closes" else setattr(page, "frozen", how == "falls silent")
    await club.until(lambda: club.on_turn([page.person]), seconds)
    shown_at = now()
    await club.until(lambda: timed_out(club))
    assert now() - shown_at > 7.8 and not page.is_open


@story(**LIVE)
async def test_a_turn_starts_again_only_once(club):
    _, page = await on_turn_with_page(club)
    began = now()
    while not timed_out(club):
        await club.wait(20)
        page.close()
        await club.wait(0.1)
        page = await opened(club, page.person, draws=False)
        assert now() - began < 110
    assert now() - began > 80


@story(**LIVE)
async def test_a_turn_that_the_dm_has_shown_does_not_start_again(club):
    group, people = await club.gather(4)
    await club.match(group, people)
    person = await club.turn(people)
    await club.wait(30)
    page = await opened(club, person)
    assert 20 < page.frame["clock"]["left"] < 30
    page.close()
    await club.until(lambda: timed_out(club), 35)


@story(**LIVE)
async def test_a_draft_goes_back_to_the_dm(club):
    _, page = await on_turn_with_page(club, "doubt")
    await page.act(page.frame["hand"]["cards"][0])
    page.close()
    await club.wait()
    assert sum(label.startswith("✓") for label in labels(club.hand(page.person))) == 1


@story(**LIVE)
async def test_one_who_confirms_lifts_a_card_first(club):
    group, page = await on_turn_with_page(club)
    await club.press(page.person, posts(page.person.dm)[-1], "s:confirm_moves:on")
    moves = club.table(group).moves
    await move(club, page)
    (lifted,) = (card for card in page.frame["hand"]["cards"] if card.get("picked"))
    assert club.table(group).moves == moves
    await page.act(lifted)
    assert club.table(group).moves == moves + 1


@story(**LIVE)
async def test_the_slider_sizes_a_bet(club):
    _, page = await on_turn_with_page(club, "holdem limit=no")
    hand = page.frame["hand"]
    await page.act({"stamp": hand["stamp"], "choice": f"{hand['dial']['verb']} 330"})
    (bet,) = (each for row in page.frame["hand"]["actions"] for each in row if "330" in each["label"])
    await page.act(bet)
    assert club.rows("SELECT move FROM moves ORDER BY number DESC")[0][0].endswith("bet 330")


@story(**LIVE)
async def test_a_slow_reader_gets_the_newest_frame_and_holds_nobody_up(club):
    group, (*people, watcher) = await club.gather(5)
    await club.match(group, people)
    page = Page(club, watcher, club.table(group).id, draws=False)
    await club.play(people, lambda: club.table(group).moves == 6)
    assert len(page.all_of("table")) == 4
    page.say(type="drawn", frame=4)
    await club.wait(0.2)
    assert len(page.all_of("table")) == 5
    assert sum(len(chair["cards"]) for chair in page.frame["felt"]["chairs"]) == 2


@story(**LIVE)
async def test_a_page_that_draws_frames_as_fast_as_they_come_is_no_flood(club):
    group, (player, watcher) = await club.gather(2)
    await club.match(group, [player], "georgian clock=off")
    page = Page(club, watcher, club.table(group).id)
    for _ in range(400):
        page_window(club.sessions.of(group.id)[0]).show(Overdue())
        await club.wait(0.01)
    assert page.is_open and len(page.all_of("table")) > 300


@story(**LIVE)
async def test_someone_who_taps_in_the_chat_beside_an_open_page_is_shown_the_chat_too(club):
    _, page = await on_turn_with_page(club)
    assert (await club.say(page.person, page.person.dm, "/hand")).startswith(YOUR_TURN)
    await club.move(page.person, wait=5)
    assert not club.on_turn([page.person])


@story(**LIVE)
async def test_panels_reactions_and_the_result(club):
    group, page = await on_turn_with_page(club, "raspisnoy advice=on")
    assert len((await page.ask(type="ask", panel="score"))["sheet"]["names"]) == 4
    assert "За этим столом" in (await page.ask(type="ask", panel="rules"))["text"]
    assert "💡" in (await page.ask(type="ask", panel="advice"))["text"]
    answers = [await page.ask(type="react", reaction=0) for _ in range(5)]
    assert [answer["ok"] for answer in answers] == [True] * 3 + [False] * 2
    assert [each["seat"] for each in page.all_of("reaction")] == [page.frame["seat"]] * 3
    await club.say(club.admin, group, "/stop")
    assert page.screen == "result" and "остановлена" in page.text
