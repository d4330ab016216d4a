"""The mounted table by finger and by keyboard, with the test in the server's place."""

import asyncio
from dataclasses import replace

import pytest
from playwright.async_api import expect

from bot.tables import play, substitutes
from bot.tables.occupants import Occupant
from games.engine.shuffle import decks_from
from tests.bot.process.running import PATIENCE
from tests.bot.web.mounted import answer, frame_of, mounted, requests, show, tables

CORNER = {"x": 10, "y": 14}
CLOCK = {"seat": 0, "seconds": 60, "left": 42, "runs": True}


@pytest.fixture
async def tab(page):
    await page.emulate_media(reduced_motion="reduce")
    async with mounted(page):
        yield page


def following():
    """A trick in which the seat on turn has a choice, and also cards that it may not play."""
    for table in tables("khval 4"):
        cards = frame_of(table)["hand"]["cards"]
        if 1 < sum("playable" in card for card in cards) < len(cards):
            return table
    raise AssertionError


def defending():
    """Gives a frame in which two cards wait to be beaten."""
    for table in (each for each in tables("durak 3") if each.public.bout.unbeaten):
        bout = table.public.bout
        for card in frame_of(table, bout.attacker)["hand"]["cards"]:
            if "playable" in card:
                thrown = play.move(table, bout.attacker, card["choice"], "person", decks_from(bytes(32)))
                frame = frame_of(thrown, bout.defender)
                if any("playable" in held for held in frame["hand"]["cards"]):
                    return frame
    raise AssertionError


def button(page, name):
    return page.get_by_role("button", name=name)


async def drag(page, card, target):
    await card.drag_to(target, source_position=CORNER, force=True)


async def is_uncovered(control):
    return await control.evaluate(
        """node => {
            const { x, y, height } = node.getBoundingClientRect();
            return node.contains(document.elementFromPoint(x + 10, y + height / 2));
        }"""
    )


async def test_a_move_shows_before_its_answer_and_goes_back_with_the_reason(tab):
    frame = frame_of(following())
    await show(tab, frame)
    held, laid = tab.locator("[data-card]"), tab.locator(".laid .card")
    before = await held.count(), await laid.count()
    await tab.locator("[data-playable]").first.click(position=CORNER)
    assert (await held.count(), await laid.count()) == (before[0] - 1, before[1] + 1)
    await show(tab, frame | {"frame": 2})
    assert await held.count() == before[0] - 1
    await answer(tab, ok=False, text="Стол на паузе")
    await expect(tab.locator("#toast")).to_have_text("Стол на паузе")
    assert (await held.count(), await laid.count()) == before
    felt = [each.get("notification_type", each["type"]) for each in await tab.evaluate("posted")]
    assert felt == ["success", "impact", "error"]


async def test_a_card_dragged_to_the_cloth_is_played_and_one_let_go_at_once_is_not(tab):
    await show(tab, frame_of(following()))
    card = tab.locator("[data-playable]").last
    name = await card.get_attribute("data-card")
    await card.drag_to(card, source_position=CORNER, target_position={"x": 25, "y": 5}, force=True)
    assert await requests(tab) == []
    await drag(tab, card, tab.locator(".cloth"))
    assert [each["choice"] for each in await requests(tab)] == [name]


@pytest.mark.parametrize("which", [0, 1])
async def test_a_card_dragged_onto_another_covers_that_one(tab, which):
    frame = defending()
    await show(tab, frame)
    attack = [face for face in frame["felt"]["centre"] if "cover" in face][which]
    card, uncovered = tab.locator("[data-playable]").first, tab.locator(".laid [data-lit]")
    name, count = await card.get_attribute("data-card"), await uncovered.count()
    await drag(tab, card, uncovered.nth(which))
    assert [each["choice"] for each in await requests(tab)] == [f"beat {attack['card']} {name}"]
    assert await uncovered.count() == count - 1


async def test_a_card_to_be_confirmed_is_only_lifted(tab):
    frame = frame_of(following())
    frame["hand"]["confirms_moves"] = True
    await show(tab, frame)
    await tab.locator("[data-playable]").first.click(position=CORNER)
    await expect(tab.locator("[data-picked]")).to_have_count(1)
    await expect(tab.locator("[data-card]")).to_have_count(len(frame["hand"]["cards"]))


async def test_cards_that_cannot_be_played_stay_white(tab):
    await show(tab, frame_of(following()))
    for style, value in (("background-color", "rgb(255, 255, 255)"), ("filter", "none"), ("opacity", "1")):
        await expect(tab.locator("[data-card]:not([data-playable])").first).to_have_css(style, value)


async def test_the_hand_is_one_stop_with_arrows_and_keeps_the_focus_after_a_move(tab):
    await show(tab, frame_of(tables("khval 4")[0]))
    cards = tab.locator("[data-card]")
    await expect(tab.locator("[data-card][tabindex='0']")).to_have_count(1)
    for key, at in (*[("Tab", None)] * 4, ("Tab", 0), ("ArrowLeft", 8), ("Home", 0), ("ArrowRight", 1)):
        await tab.keyboard.press(key)
        if at is not None:
            await expect(cards.nth(at)).to_be_focused()
    await tab.keyboard.press("Enter")
    await expect(cards).to_have_count(8)
    await expect(cards.nth(1)).to_be_focused()


async def test_after_a_button_has_gone_the_next_tab_finds_the_next_buttons(tab):
    table = tables("holdem 3 limit=fixed")[0]
    await show(tab, frame_of(table))
    await button(tab, "Колл").press("Enter")
    await expect(button(tab, "Колл")).to_have_attribute("data-pressed", "")
    await show(tab, frame_of(play.pause(table, 1), frame=2))
    await expect(tab.locator("#docked")).to_be_focused()
    await show(tab, frame_of(table, frame=3))
    await tab.keyboard.press("Tab")
    await expect(button(tab, "Пас")).to_be_focused()


async def test_a_remark_is_typed_and_its_bubble_is_only_text(tab):
    await show(tab, frame_of(following()))
    await button(tab, "Реакция").click()
    await tab.get_by_role("textbox").press_sequentially("я" * 85)
    await tab.keyboard.press("Enter")
    assert await requests(tab) == [{"type": "say", "text": "я" * 80}]
    await answer(tab, ok=False, text="Не так быстро")
    await expect(tab.locator("#panel")).to_contain_text("Не так быстро")
    await expect(tab.get_by_role("textbox")).to_have_value("я" * 80)
    remark = "<img src=x> <b>ну</b> &amp; " + "ш" * 50
    for seat in range(4):
        await tab.evaluate("said => table.react(said)", {"seat": seat, "reaction": remark})
        await expect(tab.locator(".remark").last).to_have_text(remark)
        await expect(tab.locator(".remark").last).to_be_in_viewport(ratio=1)


async def test_a_tap_on_the_table_puts_a_remark_away(tab):
    await show(tab, frame_of(following()))
    await tab.evaluate("() => { window.setTimeout = () => 0; }")
    await tab.evaluate("table.react({ seat: 1, reaction: 'Ну и карты' })")
    await expect(tab.locator(".remark")).to_be_visible()
    await tab.locator("#table").click()
    await expect(tab.locator(".remark")).to_have_count(0)


@pytest.mark.parametrize(("label", "deed", "told"), [("Закончить", "stop", []), ("Выйти", "leave", ["home"])])
async def test_stopping_and_leaving_are_asked_about_first(tab, label, deed, told):
    await show(tab, frame_of(following()))
    for reply in ("Отмена", label):
        assert await requests(tab) == []
        await button(tab, "Меню").click()
        await button(tab, label).press("Enter")
        await button(tab, reply).press("Enter")
    assert await requests(tab) == [{"type": "do", "deed": deed, "argument": ""}]
    await answer(tab, ok=True)
    assert await tab.evaluate("told") == told


async def test_a_latecomer_is_answered_on_the_table(tab):
    table = substitutes.apply(play.leave(following(), 4), Occupant(9, "Яна"), 3)
    await show(tab, frame_of(table, 0))
    await expect(tab.locator("#notes")).to_contain_text("Яна")
    await button(tab, "Пустить").click()
    assert await requests(tab) == [{"type": "do", "deed": "admit", "argument": "9"}]


async def test_a_panel_leaves_the_turn_the_clock_and_the_hand_in_sight(tab):
    await tab.set_viewport_size({"width": 320, "height": 568})
    table = following()
    await show(tab, frame_of(replace(table, terms=replace(table.terms, advice=True)), clock=CLOCK, tip=""))
    await button(tab, "Совет").click()
    await answer(tab, ok=True, text="Длинный совет. " * 200)
    await expect(tab.locator("#panel")).to_be_visible()
    for part in ("#status", "#seconds", "[data-card]"):
        assert await is_uncovered(tab.locator(part).first), part
    assert await tab.evaluate("[table.back(), table.back()]") == [True, False]
    await tab.evaluate("document.body.dataset.offline = ''")
    assert await is_uncovered(tab.locator("#banner")) and await is_uncovered(tab.locator("#title"))


async def test_a_photo_that_does_not_come_leaves_the_initials_and_a_computer_has_a_face(tab):
    table = following().with_occupant(1, person=None, computer=1)
    await show(tab, frame_of(table, 0, photos=[None, None, "/table/no-such-photo", None]))
    portraits = tab.locator(".avatar")
    await expect(portraits).to_have_text(["А", "", "ВП", "Г"])
    await expect(portraits.locator("img")).to_have_count(0)
    await expect(portraits.nth(1).locator("svg")).to_be_visible()


@pytest.mark.parametrize("is_kept", [True, False])
async def test_the_sound_is_switched_whether_or_not_that_can_be_kept(tab, is_kept):
    if not is_kept:
        await tab.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    await tab.evaluate(
        """() => {
            const start = AudioScheduledSourceNode.prototype.start;
            window.tones = 0;
            AudioScheduledSourceNode.prototype.start = function (at) { tones++; start.call(this, at); };
        }"""
    )
    await show(tab, frame_of(following()))
    await button(tab, "Меню").click()
    playing = """async () => {
        tones = 0;
        const { play } = await load("sounds");
        for (const sound of ["card", "deal", "chips", "turn", "win"]) play(sound);
        return tones;
    }"""
    async with asyncio.timeout(PATIENCE):
        while not await tab.evaluate(playing):
            await asyncio.sleep(0.02)
    await tab.get_by_role("switch").click()
    await expect(tab.get_by_role("switch")).not_to_be_checked()
    assert await tab.evaluate(playing) == 0
    assert await tab.evaluate("localStorage.getItem('sound')") == ("off" if is_kept else None)


async def test_the_result_is_told_of_once_and_a_destroyed_table_leaves_nothing_running(tab):
    await tab.clock.install()
    frame = frame_of(following(), clock=CLOCK, is_over=True)
    await show(tab, frame)
    await tab.locator("#table").dispatch_event("pointerdown")
    assert await tab.evaluate("[told, sent]") == [["over"], [{"type": "drawn", "frame": 1}]]
    await tab.evaluate("mount()")
    await show(tab, frame)
    await tab.evaluate("() => { table.destroy(); window.setTimeout = () => told.push('timer'); }")
    await tab.clock.run_for(60_000)
    assert await tab.evaluate("told") == ["over"]


@pytest.mark.parametrize(
    ("game", "motion"),
    [*((game, "no-preference") for game in ("khval", "durak", "holdem", "doubt")), ("khval", "reduce")],
)
async def test_things_fly_unless_motion_is_unwanted(tab, game, motion):
    await tab.emulate_media(reduced_motion=motion)
    flown = await tab.evaluate(
        """async (frames) => {
            const tap = () => new PointerEvent("pointerdown", { bubbles: true });
            let most = 0;
            for (const frame of frames) {
                table.draw(frame);
                document.querySelector("#table").dispatchEvent(tap());
                await new Promise(requestAnimationFrame);
                if (frame.frame > 1) most = Math.max(most, document.querySelectorAll(".ghost").length);
                for (const each of document.getAnimations()) each.finish();
                await new Promise(requestAnimationFrame);
            }
            return most;
        }""",
        [frame_of(table, 0, frame=at) for at, table in enumerate(tables(f"{game} 4", most=20), 1)],
    )
    assert bool(flown) == (motion != "reduce")
    await expect(tab.locator(".ghost")).to_have_count(0)


async def test_several_stills_lie_on_one_page_with_nothing_to_press(tab):
    frames = [frame_of(following()), defending()]
    await tab.evaluate(
        """async (frames) => {
            const { drawStill } = await load("still");
            (await load("dom")).speak("ru");
            table.destroy();
            for (const { felt, seat, hand } of frames) {
                const root = document.createElement("div");
                drawStill(root, { felt, seat, cards: hand.cards });
                document.body.append(root);
            }
        }""",
        frames,
    )
    await expect(tab.locator(".still .chair")).to_have_count(7)
    await expect(tab.locator(".still-cards .card")).to_have_count(
        sum(len(each["hand"]["cards"]) for each in frames)
    )
    await expect(tab.locator("button")).to_have_count(0)
