from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image

from bot.pictures import lettering, palette, render
from bot.pictures.seating import seating
from games.catalog import GAMES
from games.engine.picture import Chair, Chart, Curve, Face, Felt, Podium, Sheet
from tests.bot.pictures import samples
from tests.bot.pictures.frames import speaker, states


def opened(picture):
    return Image.open(BytesIO(render(picture)), formats=["PNG"]).convert("RGB")


def share(image, colour):
    counts = {found: count for count, found in image.getcolors()}
    return counts.get(colour, 0) / (image.width * image.height)


def plate_shares(felt, colour):
    image = opened(felt)
    plates = (place.plate for place in seating(felt).places)
    return [share(image.crop((box.left, box.top, box.right, box.bottom)), colour) for box in plates]


def test_every_table_has_one_size_and_a_small_file():
    files = [render(samples.felt(seats, 1 + (seats <= 6), 8, "250" * (seats <= 6))) for seats in range(2, 13)]
    assert len({Image.open(BytesIO(file)).size for file in files}) == 1
    assert max(map(len, files)) < 60_000


def test_only_the_seat_on_turn_is_gold():
    assert [gold > 0.4 for gold in plate_shares(samples.felt(5), palette.GOLD)] == [0, 1, 0, 0, 0]


def test_partners_share_a_colour():
    felt = Felt("", "", tuple(Chair("Аня", pair=seat % 2) for seat in range(4)))
    assert [blue > 0.5 for blue in plate_shares(felt, palette.BLUE)] == [1, 0, 1, 0]


def test_all_that_a_table_says_shows_in_its_picture():
    chair = Chair("Аня")
    bare = Felt("", "", (chair, Chair("Борис")))
    cards = [Face(), Face(joker=True), Face(joker=True, tag="⬆️"), Face("7", "s", lit=True)]
    cards += [Face("7", "s", joker=True), Face("8", "s"), *(Face("7", suit) for suit in "scdh")]
    chairs = [replace(chair, **{field: "12"}) for field in ("name", "note", "badge", "bet")]
    chairs += [replace(chair, dimmed=True), *(replace(chair, cards=(card,)) for card in cards)]
    felts = [bare, replace(bare, trump="h"), *(replace(bare, chairs=(one, bare.chairs[1])) for one in chairs)]
    felts += [
        replace(bare, **{f: "12"}) for f in ("title", "subtitle", "centre_note", "trump_note", "past_note")
    ]
    felts += [replace(bare, **{field: (Face(),)}) for field in ("centre", "past_cards")]
    assert len(set(map(render, felts))) == len(felts)


def test_a_sheet_marks_hits_misses_and_the_current_row():
    played, blank = samples.sheet(4, 12), samples.sheet(4, 1)
    blank = replace(blank, rows=(replace(blank.rows[0], current=False),))
    for colour in (palette.HIT, palette.MISS, palette.LIT):
        assert share(opened(played), colour) > 0.01 > share(opened(blank), colour)


@pytest.mark.parametrize(
    "picture",
    [
        *(samples.sheet(players, deals) for players in (2, 10) for deals in (1, 65)),
        *(
            samples.podium(places)
            for places in ([1, 2], [1, 1, 3, 3], [1] * 12, [1] + [2] * 11, range(1, 13))
        ),
        samples.podium(range(1, 11), samples.sheet(10, 65)),
        samples.podium([1, 1], samples.sheet(2, 65)),
        samples.chart(1, 1),
        samples.chart(7, 200),
        Sheet("", ("Аня", "Борис"), (), ("0", "0")),
        Podium("", "", ()),
        Chart("", (Curve("Игра", ()),), "", ""),
    ],
)
def test_telegram_has_no_need_to_shrink_a_picture(picture):
    short, long = sorted(opened(picture).size)
    assert long <= min(1280, 20 * short)


def test_every_curve_has_its_own_colour():
    image = opened(samples.chart(7, 30))
    assert all(share(image, colour) > 0.001 for colour in palette.CURVES)


def test_threads_with_cold_caches_draw_the_same_bytes():
    pictures = [samples.felt(12, 1, 8), samples.sheet(4, 10), samples.podium([1, 2, 3])] * 3
    alone = list(map(render, pictures))
    for cached in (lettering.glyph, lettering.advance, palette.palette):
        cached.cache_clear()
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(render, pictures)) == alone


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_real_table_changes_as_it_is_played(game):
    seats = game.seats[-1]
    tables = (game.screens.table(state.public, speaker("ru", seats)) for state in states(game, seats))
    felts = {table.picture for table in islice(tables, 0, 25, 6)}
    assert len(set(map(render, felts))) == len(felts) > 1
