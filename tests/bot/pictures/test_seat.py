from dataclasses import replace
from itertools import combinations, islice

import pytest
from PIL import Image

from bot.pictures import render
from bot.pictures.canvas import WIDTH, Surface
from bot.pictures.fan import draw_fan, fan, fan_height, size_for
from bot.pictures.palette import GOLD
from games.catalog import GAMES
from games.engine.picture import Face
from tests.bot.pictures.frames import speaker, states

SEVEN = Face("7", "s")


def hand(game, seats, moves):
    state = next(islice(states(game, seats), moves, None))
    return game.screens.hand(state.view(0), (), speaker("ru", seats)).picture


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("count", [1, 2, 9, 14, 15, 27, 40, 57, 104])
def test_every_card_of_a_fan_is_in_the_picture_with_its_corner_free(count, large):
    boxes = fan([SEVEN] * count, large, 0)
    assert len(boxes) == count
    assert all(
        box.left >= 0 and box.right <= WIDTH and box.bottom <= fan_height([SEVEN] * count, large)
        for box in boxes
    )
    index = size_for(count, large)[-1]
    for one, other in combinations(boxes, 2):
        assert abs(one.left - other.left) >= 0.9 * index or abs(one.top - other.top) >= index


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("count", [9, 15, 27, 40])
def test_no_row_covers_the_stars_of_the_row_above(count, large):
    def gold_in(cards):
        canvas = Surface(Image.new("RGB", (WIDTH, fan_height(cards, large))))
        draw_fan(canvas, cards, large, 0)
        return sum(pixels for pixels, colour in canvas.image.getcolors(10**6) if colour == GOLD)

    star = replace(SEVEN, trump=True)
    assert (
        gold_in([star] * count)
        == count * gold_in([star] + [SEVEN] * (count - 1))
        == count * gold_in([SEVEN] * (count - 1) + [star])
        > 0
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_hand_is_a_small_file_at_the_smallest_and_the_largest_table(game):
    for seats in (game.seats[0], game.seats[-1]):
        assert len(render(hand(game, seats, 9))) < 60_000


def test_each_preference_and_each_state_of_a_card_shows():
    plain = replace(hand(GAMES["khval"], 4, 0), cards=(Face("7", "d"), SEVEN))
    marked = (replace(SEVEN, **{state: True}) for state in ("trump", "dimmed", "picked"))
    others = [replace(plain, cards=(plain.cards[0], card)) for card in marked]
    pictures = [plain, replace(plain, large=True), replace(plain, four_colours=True), *others]
    assert len(set(map(render, pictures))) == len(pictures)
