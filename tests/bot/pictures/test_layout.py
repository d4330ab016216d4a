from itertools import combinations, pairwise
from math import atan2, tau

import pytest

from bot.pictures.canvas import LONGEST_SIDE, WIDTH, Box
from bot.pictures.cards import spread
from bot.pictures.chart import grid_levels
from bot.pictures.seating import PAST, TABLE, seating
from bot.pictures.sheet import plan
from tests.bot.pictures import samples

SEATS = range(2, 13)
CROWDS = [(seats, 1, centre, "") for seats in SEATS for centre in (0, 1, 8)]
CROWDS += [(seats, 2, centre, "250") for seats in range(2, 7) for centre in (0, 5, 8)]


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


@pytest.mark.parametrize(("seats", "held", "centre", "bet"), CROWDS)
def test_nothing_on_the_felt_covers_anything_else(seats, held, centre, bet):
    felt = samples.felt(seats, held, centre, bet)
    places, middle = seating(felt)
    boxes = [middle]
    for chair, place in zip(felt.chairs, places, strict=True):
        boxes += [
            place.plate,
            *spread(chair.cards, place.cards, place.cards.height),
            *[place.bet] * bool(bet),
        ]
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    for place in places:
        assert [box for box in boxes if overlap(box, place.badge)] == [place.plate]
    assert all(box.left >= 0 and box.right <= WIDTH and box.bottom <= PAST.top for box in boxes)


@pytest.mark.parametrize("seats", SEATS)
def test_seats_run_clockwise_and_never_move(seats):
    bare, full = ([place.plate for place in seating(samples.felt(seats, n, 4 * n)).places] for n in (0, 2))
    assert bare == full
    angles = [atan2(plate.y - TABLE.y, plate.x - TABLE.x) for plate in (*bare, bare[0])]
    assert sum((after - before) % tau for before, after in pairwise(angles)) == pytest.approx(tau)


@pytest.mark.parametrize("count", range(1, 9))
def test_faces_lie_apart_within_their_room(count):
    room = Box(100, 100, 220, 240)
    boxes = spread(samples.CARDS[:count], room, 124)
    assert len(boxes) == count
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(room.left <= box.left and box.right <= room.right and box.height >= 64 for box in boxes)


@pytest.mark.parametrize(("players", "deals", "least"), [(2, 10, 32), (4, 20, 28), (4, 48, 20), (10, 65, 14)])
def test_a_sheet_holds_every_row_in_type_that_can_be_read(players, deals, least):
    grid = plan(samples.sheet(players, deals), LONGEST_SIDE - 104)
    assert grid.blocks * grid.rows >= deals
    assert grid.size >= least


@pytest.mark.parametrize("ratings", [[1000], [999, 1001], [-40, 3000], [1000, 1250]])
def test_a_few_grid_lines_enclose_the_ratings(ratings):
    levels = grid_levels(ratings)
    assert levels[0] < min(ratings) and max(ratings) < levels[-1]
    assert 2 <= len(levels) <= 7
