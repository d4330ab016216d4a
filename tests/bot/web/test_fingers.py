"""Quick fingers on the page in Chromium, and a table that changes under them."""

import re
import sqlite3
from contextlib import closing
from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.bot.stories.club import results
from tests.bot.web.browser import open_table
from tests.simulation.fingers import game_buttons

CORNER = {"x": 10, "y": 14}
# What the page says waits until `release()`, as on a link with any lag at all.
LAG = """() => {
    const [send, held] = [WebSocket.prototype.send, []];
    WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
    window.release = () => { WebSocket.prototype.send = send; for (const go of held) go(); };
}"""
# To the page, whatever follows happens in one instant.
FREEZE = "() => { const now = performance.now(); performance.now = () => now; }"

# Whatever flies waits where it starts.
GROUND = """
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        const flight = animate.apply(this, given);
        flight.pause();
        return flight;
    };
"""
# Moves the flights on until a card of the hand is over the control, and gives that card's middle.
FLY_OVER = """(control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    for (let moment = 0; moment < 1000; moment += 2) {
        for (const flight of document.getAnimations()) flight.currentTime = moment;
        for (const card of document.querySelectorAll("[data-card]")) {
            const box = card.getBoundingClientRect();
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            if (x > left + 10 && x < right - 10 && y > top + 10 && y < bottom - 10) return [x, y];
        }
    }
}"""


def moves(club):
    with closing(sqlite3.connect(next(club.folder.rglob("*.db")))) as database:
        return [
            move[2:] for (move,) in database.execute("SELECT move FROM moves WHERE number ORDER BY number")
        ]


def key(page, label):
    return page.locator(".controls").get_by_role("button", name=label)


async def point_of(control):
    await control.evaluate("() => Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    box = await control.bounding_box()
    return box["x"] + CORNER["x"], box["y"] + CORNER["y"]


async def duel(club, command):
    """Gives the person on turn, and the other."""
    group, people = await club.gather(2)
    await club.match(group, people, f"{command} clock=off")
    mover = await club.turn(people)
    return mover, people[people.index(mover) - 1]


async def choose(club, person, choice):
    """In the chat."""
    shown = await club.until(lambda: game_buttons(club.hand(person)).get(choice))
    await club.press(person, club.hand(person), shown.data)


async def lay_a_card(club, person):
    await club.turn([person])
    await club.move(person)


async def leading_a_pair(club, page, live):
    """Gives two cards of a rank, on the page of the person who leads in Дурак."""
    await club.start(COMPUTER_WORKERS=0, **live)
    pairs = []
    while not pairs:
        leader, _ = await duel(club, "durak")
        held = [choice[-2:] for choice in game_buttons(club.hand(leader))]
        pairs = [pair for pair in combinations(held, 2) if pair[0][0] == pair[1][0]]
    await open_table(club, page, leader)
    return {card: page.locator(f"[data-card='{card}']") for card in pairs[0]}


async def facing_a_claim(club, page, live):
    """Gives the person who lays next, before the one on the page."""
    await club.start(COMPUTER_WORKERS=0, **live)
    group, people = await club.gather(3)
    await club.match(group, people, "doubt clock=600")
    first = people.index(await club.turn(people))
    await open_table(club, page, people[first - 1])
    await lay_a_card(club, people[first])
    return people[first - 2]


async def betting(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    mover, _ = await duel(club, "holdem limit=no")
    await open_table(club, page, mover)


async def test_two_cards_tapped_before_any_answer_are_both_played(club, page, live):
    cards = await leading_a_pair(club, page, live)
    await page.evaluate(LAG)
    for card in cards.values():
        await card.click(position=CORNER)
    await page.evaluate("release()")
    await club.until(lambda: len(moves(club)) == 2)
    assert moves(club) == [f"attack {card}" for card in cards]


async def test_the_second_card_stays_where_the_finger_is_going(club, page, live):
    cards = await leading_a_pair(club, page, live)
    points = [await point_of(card) for card in cards.values()]
    await page.emulate_media(reduced_motion="reduce")
    await page.evaluate(FREEZE)
    for left, point in zip((5, 4), points, strict=True):
        await page.mouse.click(*point)
        await expect(page.locator("[data-card]")).to_have_count(left)
    await club.until(lambda: len(moves(club)) == 2)
    assert moves(club) == [f"attack {card}" for card in cards]


async def test_steps_of_a_bet_are_counted_on_the_page_and_the_bet_is_the_one_shown(club, page, live):
    await betting(club, page, live)
    await page.evaluate(LAG)
    for _ in range(5):
        await key(page, "+20").click()
    await key(page, "Рейз до 140").click()
    await page.evaluate("release()")
    assert await club.until(lambda: moves(club)) == ["bet 140"]


async def test_a_bet_straight_after_the_slider_or_a_preset_has_that_size(club, page, live):
    await betting(club, page, live)
    await page.evaluate(LAG)
    await key(page, re.compile("^Банк")).click()
    await expect(key(page, "Рейз")).to_have_text("Рейз до 60")
    await page.get_by_role("slider").fill("29")
    await key(page, "Рейз до 330").click()
    await page.evaluate("release()")
    assert await club.until(lambda: moves(club)) == ["bet 330"]


async def test_a_step_past_the_end_is_refused_aloud_and_the_whole_stack_is_asked_about(club, page, live):
    await betting(club, page, live)
    await key(page, "−20").click()
    await expect(page.locator("#toast")).to_contain_text("можно поставить от 40")
    await page.get_by_role("slider").press("End")
    await key(page, re.compile(r"Ва-банк \d")).click()
    await expect(page.get_by_role("slider")).to_be_hidden()
    assert moves(club) == []


async def test_a_repeat_is_refused_aloud_and_another_move_is_made(club, page, live):
    """Heads-up, the big blind who checks is at once on the clock again."""
    await club.start(COMPUTER_WORKERS=0, **live)
    opener, blind = await duel(club, "holdem limit=fixed")
    await choose(club, opener, "call")
    await open_table(club, page, blind)
    await page.evaluate(FREEZE)
    await key(page, "Чек").click()
    await expect(key(page, "Ставка")).to_be_visible()
    await key(page, "Чек").click()
    await expect(page.locator("#toast")).to_contain_text("двойное нажатие")
    await key(page, "Ставка").click()
    await club.until(lambda: len(moves(club)) == 3)
    assert moves(club) == ["call", "check", "bet 20"]


async def test_a_finger_that_bounces_does_not_press_what_has_come_in_its_place(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    opener, blind = await duel(club, "holdem limit=fixed")
    await open_table(club, page, opener)
    point = await point_of(key(page, "Колл"))
    await page.evaluate(FREEZE)
    await page.mouse.click(*point)
    await choose(club, blind, "check")
    await club.until(lambda: "bet 20" in game_buttons(club.hand(blind)))
    await choose(club, blind, "check")
    await expect(key(page, "Чек")).to_be_visible()
    await page.mouse.click(*point)
    await expect(page.locator("#toast")).to_contain_text("двойное нажатие")
    assert moves(club) == ["call", "check", "check"]


async def test_a_claim_does_not_turn_the_focused_button_into_a_doubt(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    mover, other = await duel(club, "doubt announce=auto")
    await open_table(club, page, other)
    await page.locator("[data-card]").first.press("Enter")
    await expect(page.locator("[data-picked]")).to_have_count(1)
    await key(page, "Положить").focus()
    await lay_a_card(club, mover)
    await expect(key(page, "Верю")).to_be_visible()
    await page.keyboard.press("Enter")
    await club.until(lambda: len(moves(club)) == 2)
    assert moves(club)[1] != "doubt"


async def test_a_doubt_under_a_finger_does_not_pass_to_the_next_claim(club, page, live):
    second = await facing_a_claim(club, page, live)
    await page.mouse.move(*await point_of(key(page, "Сомневаюсь")))
    await page.mouse.down()
    await lay_a_card(club, second)
    await expect(page.locator(".live-table[data-awaited]")).to_be_attached()
    await page.mouse.up()
    await expect(page.locator("#toast")).to_contain_text("когда вы нажимали")
    assert len(moves(club)) == 2


async def test_a_card_tapped_while_a_bout_is_swept_away_gets_an_answer(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    leader, defender = await duel(club, "durak")
    await open_table(club, page, leader)
    await page.locator("[data-playable]").first.press("Enter")
    await choose(club, defender, "take")
    await expect(key(page, re.compile("^Пас$"))).to_be_visible()
    await page.evaluate("() => { window.setTimeout = () => 0; }")
    await key(page, re.compile("^Пас$")).click()
    await expect(key(page, re.compile("^Пас$"))).to_be_hidden()
    await page.locator("[data-card]").last.press("Enter")
    await expect(page.locator("#toast")).to_contain_text("Поздно")
    assert len(moves(club)) == 3


async def test_a_card_tapped_before_ones_turn_is_lifted_and_put_back(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    group, people = await club.gather(4)
    await club.match(group, people, "khval clock=off")
    await open_table(club, page, people[people.index(await club.turn(people)) - 1])
    for picked in (1, 0):
        await page.locator("[data-card]").first.press("Enter")
        await expect(page.locator("[data-picked]")).to_have_count(picked)
    assert moves(club) == []


@pytest.mark.parametrize(("game", "label"), [("holdem", "Чек/пас"), ("durak", "если нечего")])
async def test_a_premove_has_a_button_that_shows_it_is_chosen(club, page, live, game, label):
    await club.start(COMPUTER_WORKERS=0, **live)
    _, other = await duel(club, game)
    await open_table(club, page, other)
    await key(page, label).click()
    await expect(key(page, label)).to_have_attribute("data-style", "primary")


async def test_a_card_that_is_being_dealt_does_not_take_a_tap_from_the_button_under_it(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    _, other = await duel(club, "durak")
    await page.add_init_script(GROUND)
    await open_table(club, page, other)
    await page.mouse.click(*await key(page, "если нечего").evaluate(FLY_OVER))
    await expect(key(page, "если нечего")).to_have_attribute("data-style", "primary")


async def test_believing_a_claim_is_marked_until_the_next(club, page, live):
    second = await facing_a_claim(club, page, live)
    await key(page, "Верю").click()
    await expect(key(page, "Верю")).to_contain_text("✓")
    await lay_a_card(club, second)
    await expect(key(page, "Верю")).not_to_contain_text("✓")


async def test_a_stop_is_asked_for_in_the_chat_and_seconded_on_the_table(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    group, people = await club.gather(2)
    await club.match(group, people, "durak clock=off")
    await open_table(club, page, people[0])
    await club.say(people[1], group, "/stop")
    await page.locator("#answers").get_by_role("button", name="Закончить").press("Enter")
    await page.locator("#panel").get_by_role("button", name="Закончить").press("Enter")
    await expect(page.locator("#answers")).to_be_hidden()
    assert await club.until(lambda: results(group))
