"""The page's pure functions, and whether what they lay out is whole at every size."""

from itertools import pairwise

import pytest

from games.catalog import GAMES
from tests.bot.web.mounted import frame_of, mounted, show, tables

SCREENS = [(320, 568), (390, 700), (1000, 700)]
# Gives what is wrong with the page as it is drawn.
FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.offsetWidth);
    const name = (node) => `${node.className || node.id} ${node.textContent}`;
    const meet = (one, other) => {
        const [a, b] = [one, other].map((node) => node.getBoundingClientRect());
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 5;
    };
    const parts = all(".plate, .bet, .centre-note, .thing .shown > *, .thing p, .laid .card, .key, #tip");
    const group = (node) => node.closest(".laid, .thing, .chair") ?? node;
    const covered = parts.flatMap((one, at) =>
        parts.slice(0, at).filter((other) => group(one) !== group(other) && meet(one, other))
            .map((other) => `${name(one)} is on ${name(other)}`));
    const clipped = all(".key, #caption, #status").filter((node) =>
        node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 2);
    const outside = [...parts, ...all("#hand")].filter((node) => {
        const { left, right, top, bottom } = node.getBoundingClientRect();
        return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    });
    return [...covered, ...[...clipped, ...outside].map((node) => `${name(node)} is cut off`)];
}"""


@pytest.fixture
async def tab(page):
    await page.emulate_media(reduced_motion="reduce")
    async with mounted(page):
        yield page


async def call(tab, module, function, *arguments):
    script = "async ([module, name, given]) => (await load(module))[name](...given)"
    return await tab.evaluate(script, [module, function, arguments])


def fullest(description):
    """The frames with the most on the cloth, and with the most in the dock."""
    frames = [frame_of(table) for table in tables(description)]

    def on_cloth(frame):
        felt = frame["felt"]
        return len(felt["centre"]) + sum(len(chair["cards"]) + bool(chair["bet"]) for chair in felt["chairs"])

    def in_dock(frame):
        return len(frame["hand"]["cards"]) + 5 * len(frame["hand"]["actions"])

    return [max(frames, key=measure) for measure in (on_cloth, in_dock)]


@pytest.mark.parametrize("game", ["khval", "raspisnoy", "durak", "holdem", "doubt", "verish"])
async def test_nothing_is_covered_or_cut_off(tab, game):
    seats = GAMES[game].seats
    frames = [
        frame
        for count in {seats[0], seats[len(seats) // 2], seats[-1]}
        for frame in fullest(f"{game} {count}")
    ]
    faults = []
    for width, height in SCREENS:
        await tab.set_viewport_size({"width": width, "height": height})
        for frame in frames:
            await tab.evaluate("mount()")
            await show(tab, frame)
            faults += [(width, len(frame["felt"]["chairs"]), fault) for fault in await tab.evaluate(FAULTS)]
    assert faults == []


async def test_nine_seats_leave_room_for_a_legible_board_and_for_every_bet(tab):
    for width, height in ((320, 310), (390, 440), (940, 420)):
        table = await call(
            tab, "seating", "plan", {"width": width, "height": height, "seats": 9, "hasBets": True}
        )
        board = await call(tab, "laying", "rowOf", table, 5, 1.07, {"width": 150, "height": 29})
        assert len(table["spots"]) == 9 and board["cards"][0]["width"] >= width / 11


async def test_fewer_heaps_are_larger(tab):
    needs = {"width": 390, "height": 420, "seats": 3, "hasHeaps": True, "corners": 2}
    table, none = await call(tab, "seating", "plan", needs), {"width": 0, "height": 0}
    laid = [
        await call(tab, "laying", "heapsOf", table, list(range(1, count + 1)), none) for count in (1, 3, 6)
    ]
    widths = [each["cards"][0]["width"] for each in laid]
    assert widths == sorted(widths, reverse=True) and widths[0] >= 100 and widths[-1] >= 60


@pytest.mark.parametrize("is_large", [False, True])
async def test_every_card_of_a_hand_has_a_fingers_width_and_its_star_in_sight(tab, is_large):
    space = {"width": 320, "screenHeight": 568, "isLarge": is_large}
    for count in (1, 9, 13, 30, 52):
        cards = [{"card": "6s", "trump": True, "playable": at > 11} for at in range(count)]
        places = (await call(tab, "fan", "fanOf", cards, space))["places"]
        for at, one in enumerate(places):
            assert one["width"] / 2 <= one["x"] <= 320 - one["width"] / 2
            for other in places[at + 1 :]:
                assert other["x"] - one["x"] >= 24 or other["y"] - one["y"] >= 1.03 * one["width"]


async def test_initials_are_letters_of_the_name_as_it_is_shown(tab):
    names = {"вера павловна р.": "ВП", "&lt;img&gt;": "I", "🌸 Мия": "М", "🌸": "🌸", "": ""}
    assert {name: await call(tab, "chairs", "initialsOf", name) for name in names} == names


async def test_the_end_of_a_long_note_becomes_the_badge_where_there_is_none(tab):
    chair = {"note": "14 карт · пас", "badge": "", "tricks": 0, "bet": ""}
    assert await call(tab, "chairs", "labelsOf", chair, False, 72) == ["14 карт", "пас"]
    assert await call(tab, "chairs", "labelsOf", chair, False, 128) == ["14 карт · пас", ""]
    assert await call(tab, "chairs", "labelsOf", chair | {"badge": "берёт"}, False, 72) == [
        "14 карт · пас",
        "берёт",
    ]


async def test_a_guess_is_the_table_that_the_move_makes(tab):
    """For a lead, and for the cover of a lone card."""
    match = tables("durak 2")
    checked = set()
    for table, after in pairwise(match[:40]):
        before, real = frame_of(table), frame_of(after, table.turn.seat)
        laid = {face["card"] for face in real["felt"]["centre"]} & {
            card["card"] for card in before["hand"]["cards"]
        }
        if (
            laid
            and real["felt"]["defender"] == before["felt"]["defender"]
            and len(table.public.bout.unbeaten) < 2
        ):
            guessed = await call(tab, "guesses", "foresee", before, {"kind": "lay", "key": f"{laid.pop()}/0"})
            heaps = [
                [(face["card"], face["heap"]) for face in each["felt"]["centre"]] for each in (guessed, real)
            ]
            assert heaps[0] == heaps[1]
            checked.add(before["seat"] == before["felt"]["defender"])
    assert checked == {False, True}


async def test_cards_taken_off_the_table_are_not_dealt_from_the_stock(tab):
    def felt(stock, *holds):
        return {"stock": stock, "pile": 0, "chairs": [{"holds": each, "cards": []} for each in holds]}

    step = {"before": felt(20, 4, 6), "frame": {"felt": felt(18, 6, 8)}, "sweep": {"taker": 1}}
    assert await call(tab, "flights", "dealtIn", step) == [2, 0]
