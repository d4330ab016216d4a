"""The screens round the table, by the controls that they draw."""

import re
from base64 import b64encode
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.web.chart import BOTTOM, LEFT, RIGHT, TOP, plot
from games.catalog import GAMES
from games.engine.picture import Chart, Curve
from tests.bot.stories.club import posts, results, story
from tests.bot.stories.test_friends import follow, seated, strangers
from tests.bot.stories.words import says
from tests.bot.web.test_two_windows import move
from tests.simulation.pages import LIVE, Page

SHORT = "holdem hands=5 limit=fixed"
PHOTO = b"\xff\xd8 a photo"
SERVED = b64encode(PHOTO).decode()


async def opened(club, person, at=""):
    page = Page(club, person, at=at)
    await club.wait(0.5)
    return page


async def at_home(club, name="Аня", **how):
    (person,) = strangers(club, name, **how)
    await club.say(person, person.dm, "/start")
    return await opened(club, person)


async def play_out(club, *pages):
    for _ in range(5000):
        if all(page.screen == "result" for page in pages):
            return await club.wait(1)
        awaited = next((page for page in pages if page.is_awaited), None)
        await (move(club, awaited) if awaited else club.wait(0.5))
    pytest.fail("the match is stuck")


async def in_a_lobby(club):
    """The pages of a host and a friend."""
    people, _ = await seated(club, "Аня", "Борис")
    return [await opened(club, each, f"table/{club.table(each).id}") for each in people]


async def after_a_match(club):
    host, guest = await in_a_lobby(club)
    await host.tap("deal")
    await play_out(club, host, guest)
    return host, guest


def token_in(page):
    share = urlsplit(unescape(next(each["telegram"] for each in page.controls() if "telegram" in each)))
    return parse_qs(urlsplit(parse_qs(share.query)["url"][0]).query)["start"][0]


def all_said(page):
    return str(page.heard)


@pytest.mark.parametrize("game", GAMES)
@story(**LIVE)
async def test_one_press_deals_a_game_and_one_more_deals_it_again(club, game):
    page = await at_home(club)
    assert f'data-game="{game}"' in page.html
    await page.tap("solo", subject=game)
    first = club.table(page.person)
    assert page.screen == "table" and page.frame["seat"] is not None and first.game_id == game
    await club.say(page.person, page.person.dm, "/stop")
    assert page.screen == "result"
    await page.tap("again")
    assert page.screen == "table" and page.frame["table"] == club.table(page.person).id != first.id


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@story(**LIVE)
async def test_a_lobby_sets_every_option_and_solo_remembers_them(club, game, language):
    page = await at_home(club, language=language)
    await page.tap("set-up", subject=game.id)
    assert page.screen == "lobby"
    for option in game.options:
        if page.controls(argument=f"{option.name}="):
            assert (await page.tap("term", option.values[-1], argument=f"{option.name}="))["ok"]
            assert club.table(page.person).terms.options[option.name] == option.values[-1]
    assert language == "ru" or not re.search("[а-я]", page.text.replace("Аня", ""))
    await page.tap("deal")
    dealt = club.table(page.person)
    assert page.screen == "table" and dealt.terms.options != {
        each.name: each.values[0] for each in game.options
    }
    await page.go("home")
    await page.tap("solo", subject=game.id, argument=dealt.id)
    again = club.table(page.person)
    assert again.id != dealt.id and len(again.seats) == len(dealt.seats)
    assert again.terms == dealt.with_terms(seats=again.terms.seats).terms


@story(**LIVE)
async def test_a_running_solo_match_is_ended_only_by_the_button_that_says_so(club):
    page = await at_home(club)
    await page.tap("solo", subject="khval")
    running = club.table(page.person).id
    await page.go("home")
    for argument in ("", "another"):
        answer = await page.press("solo", "durak", argument)
        assert (
            says(answer["text"], "app-instead-table-already-open") and club.table(page.person).id == running
        )
    await page.tap("solo", subject="durak", argument=running)
    assert club.table(page.person).game_id == "durak"


@story(refusals=True, **LIVE)
async def test_someone_who_has_never_started_the_bot_sets_up_and_plays_a_whole_match(club):
    (person,) = strangers(club, "Аня")
    page = await opened(club, person)
    await page.tap("set-up", subject="holdem")
    await club.wait()
    await page.tap("term", "5", argument="hands=")
    await page.tap("deal")
    await club.until(lambda: page.is_awaited)
    await page.go("home")
    await club.wait(60)
    await page.go(f"table/{club.table(person).id}")
    await play_out(club, page)
    assert not posts(person.dm) and not club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'")
    await page.tap("again")
    club.telegram.allow_writing(person)
    await club.wait()
    assert not any(says(message.text, "not-understood") for message in posts(person.dm))
    page.close()
    await club.until(lambda: club.hand(person))


@story(**LIVE)
async def test_friends_meet_play_and_play_again_without_the_chat(club):
    host, (friend,) = await at_home(club), strangers(club, "Борис")
    await host.tap("friends", subject="holdem")
    await host.tap("term", "5", argument="hands=")
    await follow(club, friend, token_in(host))
    guest = await opened(club, friend)
    await guest.go(guest.controls()[0]["go"])
    assert "Борис" in host.text and guest.screen == "lobby"
    assert not guest.controls(action="deal") and not guest.controls(action="term")
    for action, argument in (
        ("deal", ""),
        ("term", "hands=10"),
        ("free", str(host.person.id)),
        ("renew", ""),
    ):
        assert says((await guest.press(action, club.table(friend).id, argument))["text"], "host-only")
    await host.tap("deal")
    await play_out(club, host, guest)

    await guest.tap("again")
    assert (host.screen, guest.screen) == ("result", "result") and says(guest.text, "app-waiting-for-others")
    assert "✓ Борис" in host.text and "… Аня" in host.text
    await host.tap("again")
    assert (host.screen, guest.screen) == ("table", "table")
    await play_out(club, host, guest)
    assert says(host.text, "result-series")
    await host.go("stats")
    assert "Борис" in host.text and "<polyline" in host.html


@story(**LIVE)
async def test_setting_up_a_rematch_brings_those_who_were_waiting_to_its_lobby(club):
    host, guest = await after_a_match(club)
    await guest.tap("again")
    await host.tap("change")
    assert (host.screen, guest.screen) == ("lobby", "lobby") and host.controls(action="deal")


@story(**LIVE)
async def test_a_group_has_one_lobby_in_both_windows_and_home_keeps_up(club):
    group, (anya, boris) = await club.gather(2)
    await club.match(anya.dm, [anya], "durak")
    await club.lobby(group, [anya], "khval")
    await club.say(anya, group, "/leave")
    page = await opened(club, anya)
    assert not says(page.text, "app-group-lobbies") or "Семья" not in page.text
    board = await club.lobby(group, [boris], "khval")
    table = club.table(group).id
    assert page.controls(go=f"table/{table}")
    await page.go(f"table/{table}")
    assert says((await page.press("deal", table))["text"], "app-instead-sit-first")
    await page.tap("join")
    await page.tap("term", "12", argument="target=")
    await club.wait()
    assert "Аня" in board.text and club.table(group).terms.options["target"] == "12"
    await club.say(boris, group, "/deal")
    assert page.screen == "table"
    await page.go("home")
    await club.play(
        [boris],
        lambda: club.on_turn([anya]) and club.table(group).on_clock == club.table(group).people[anya.id],
    )
    await club.wait(1)
    assert page.text.count("Ваш ход") == sum(
        each.is_waiting_for(each.people[anya.id]) for each in club.tables(anya)
    )


@story(**LIVE)
async def test_an_outsider_sees_nothing_of_a_group_at_any_address(club):
    group, (*people, leaver) = await club.gather(3, names=("Аглая", "Борислав", "Вера"), title="Тайна")
    await club.match(group, [*people, leaver], SHORT)
    await club.play_out(group, [*people, leaver])
    await club.match(group, people, SHORT)
    ended = club.table(group).id
    await club.play_out(group, people)
    await club.lobby(group, people, "khval")
    lobby = club.table(group).id
    del group.members[leaver.id]
    addresses = [f"{kind}/{table}" for kind in ("table", "review", "rules/khval") for table in (ended, lobby)]
    addresses += [f"{kind}/{club}" for kind in ("stats", "history") for club in (group.id, -1, people[0].id)]
    for outsider in (leaver, *strangers(club, "Чужой")):
        page = await opened(club, outsider)
        for address in addresses:
            await page.go(address)
            assert page.screen == "home", address
        for action, table in (("join", lobby), ("book", lobby), ("addbot", lobby), ("again", ended)):
            assert says((await page.press(action, table))["text"], "live-no-table")
        assert not re.search("Аглая|Борислав|Тайна", all_said(page))
    assert club.table(group).people.keys() == {each.id for each in people}


@story(**LIVE)
async def test_a_friends_table_is_closed_to_all_but_its_own_people(club):
    (host, guest), _ = await seated(club, "Аглая", "Борис")
    table = club.table(host).id
    pages = [await opened(club, each, f"table/{table}") for each in (host, guest, *strangers(club, "Чужой"))]
    assert [page.screen for page in pages] == ["lobby", "lobby", "home"] and "Аглая" not in all_said(pages[2])
    await pages[0].tap("free")
    assert pages[1].screen == "home" and not (await pages[1].press("join", table))["ok"]


@story(allowed_chats=frozenset({-5}), **LIVE)
async def test_a_private_bot_deals_nothing_to_a_stranger(club):
    page = await opened(club, *strangers(club, "Чужой"))
    assert says(page.text, "private-games-not-allowed") and "data-game" not in page.html
    for action in ("solo", "set-up", "friends"):
        assert not (await page.press(action, "durak"))["ok"]
    assert not len(club.sessions)


@story(**LIVE)
async def test_names_and_titles_stay_text_on_every_screen(club):
    names = ('"><img src=x>', "<script>&amp;", "{{ 7*7 }}' a='")
    group, people = await club.gather(3, names=names, title='<i>"Семья"</i>')
    await club.match(group, people, SHORT)
    ended = club.table(group).id
    await club.play_out(group, people)
    await club.lobby(group, people, "khval")
    page = await opened(club, people[0])
    for address in (
        *("home", "stats", f"stats/{group.id}/holdem", "history", f"history/{group.id}"),
        *(f"table/{ended}", f"table/{club.table(group).id}", f"review/{ended}"),
    ):
        await page.go(address)
        assert page.screen != "home" or address == "home"
        assert not re.search(r"<img|<script|<i>\"|\"Семья\"</i>", page.html), address
    await page.go(f"table/{ended}")
    assert all(name in page.text for name in names)


@pytest.mark.parametrize(
    "address",
    [
        "",
        "/",
        "what",
        "table",
        "table/",
        "stats//chess",
        "stats///never",
        "history//-1",
        "rules/chess",
        "stats/-²",
    ],
)
@story(**LIVE)
async def test_a_senseless_address_or_press_leaves_the_page_working(club, address):
    page = await at_home(club)
    await page.go(address)
    for press in (("solo", "chess"), ("stop", "x"), ("setting", "zone", "Mars/Base"), ("setting", "id", "1")):
        assert not (await page.press(*press))["ok"]
    assert page.is_open and page.screen in ("home", "history", "rules")


@story(**LIVE)
async def test_history_leads_to_a_result_and_its_review_after_a_restart(club):
    group, people = await club.gather(2)
    await club.match(group, people, "raspisnoy cap=3 specials=off")
    await club.play_out(group, people)
    await club.restart()
    page = await opened(club, people[0], "history")
    await page.go(next(each["go"] for each in page.controls() if each.get("go", "").startswith("table/")))
    ratings = [str(rating) for (rating,) in club.rows("SELECT rating FROM results")]
    assert page.screen == "result" and "<table>" in page.html and all(each in page.text for each in ratings)
    await page.tap("review")
    await club.until(lambda: "<progress" not in page.html)
    assert page.screen == "review" and says(page.text, "review-clean")


@story(**LIVE)
async def test_settings_are_those_of_the_chat(club):
    page = await at_home(club)
    await page.go("settings")
    await page.tap("setting", subject="four_colours")
    await page.tap("setting", "Asia/Omsk", subject="zone")
    await page.tap("setting", "en", subject="language")
    assert says(page.text, "app-in-chat", language="en") and page.controls(
        subject="four_colours", argument="off"
    )
    await club.say(page.person, page.person.dm, "/settings")
    labels = " ".join(key.text for row in posts(page.person.dm)[-1].buttons for key in row)
    assert "Omsk" in labels and re.search("✓ Four", labels)


@story(**LIVE)
async def test_only_an_open_table_keeps_a_turn_from_the_chat(club):
    page = await at_home(club)
    await page.tap("solo", subject="khval")
    await club.until(lambda: page.is_awaited)
    await move(club, page)
    await club.until(lambda: page.is_awaited)
    await club.wait()
    assert not club.on_turn([page.person])
    await page.go("stats")
    await club.until(lambda: club.on_turn([page.person]), 5)


@story(**LIVE)
async def test_a_watcher_is_shown_the_podium(club):
    group, (*people, watcher) = await club.gather(3)
    await club.match(group, people, SHORT)
    club.folding = 0
    page = Page(club, watcher, club.table(group).id)
    result = await club.play_out(group, people)
    await page.go(f"table/{club.rows('SELECT table_id FROM moves')[0][0]}")
    assert result.text.startswith("🏆") and page.screen == "result" and people[0].first_name in page.text


@story(**LIVE)
async def test_a_remark_typed_on_the_page_reaches_the_table_and_a_watcher_has_no_voice(club):
    group, (*people, watcher) = await club.gather(3)
    await club.match(group, people, "khval clock=off")
    talker, hearer, watching = [Page(club, each, club.table(group).id) for each in (*people, watcher)]
    await club.wait(1)
    assert (await talker.ask(type="say", text="<b>Ходи!"))["ok"]
    assert not (await talker.ask(type="say", text="я" * 81))["ok"]
    assert not (await watching.ask(type="say", text="Бей тузом"))["ok"]
    assert [each["reaction"] for each in hearer.all_of("reaction")] == ["<b>Ходи!"]
    assert not watching.all_of("reaction")


@story(**LIVE)
async def test_a_photo_goes_to_its_own_table_alone_until_its_person_is_forgotten(club):
    group, (anya, boris) = await club.gather(2)
    anya.photo = PHOTO
    await club.lobby(group, [anya, boris], "khval clock=off")
    table = club.table(group).id
    page, outsider = Page(club, boris, table), Page(club, *strangers(club, "Чужой"), table)
    await club.wait(1)
    assert SERVED in page.html
    await club.say(anya, group, "/deal")
    (photos,) = [frame["photos"] for frame in page.all_of("table") if frame.get("photos")]
    assert [bool(each) for each in photos] == [each.person == anya.id for each in club.table(group).seats]
    assert SERVED not in all_said(outsider) and club.telegram.token not in all_said(page)
    assert club.telegram.calls["getFile"] == 1

    await club.press(anya, posts(anya.dm)[-1], f"f:{anya.id}")
    page.heard.clear()
    await club.say(club.admin, group, "/stop")
    assert page.screen == "result" and results(group) and SERVED not in all_said(page)
    assert club.running.services.photos.of(anya.id) is None


@story(**LIVE)
async def test_the_menu_button_opens_the_app_and_goes_with_its_address(club):
    await club.wait()
    assert club.telegram.menu_button["web_app"]["url"] == LIVE["webapp_url"]
    club.settings = club.settings.model_copy(update={"webapp_url": None})
    await club.restart()
    assert club.telegram.menu_button == {"type": "default"}


@story()
async def test_with_no_app_the_owners_menu_button_is_left_alone(club):
    await club.wait()
    assert club.telegram.calls["setMyCommands"] and not club.telegram.calls["setChatMenuButton"]


@pytest.mark.parametrize("ratings", [(1000,), (1000, 1000), (1000, 1057, 928), (-40, 2600)])
def test_a_chart_keeps_its_points_between_round_levels(ratings):
    levels, (curve,) = plot(Chart("", (Curve("", tuple(enumerate(ratings))),), "", ""))
    assert 2 <= len(levels) <= 6 and levels[0][0] <= min(ratings) and max(ratings) <= levels[-1][0]
    assert all(LEFT <= x <= RIGHT and TOP <= y <= BOTTOM for x, y in curve)
