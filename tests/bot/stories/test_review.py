"""«Разбор»: private, only after the match, and only of one's own moves."""

import asyncio

import pytest

from bot.services.reviews import own_moves
from bot.store.tables import Entry
from bot.tables import substitutes
from bot.tables.occupants import Occupant
from bot.tables.parts import Departed
from bot.tables.table import Table
from bot.workers import reviewer
from bot.workers.worker import REVIEW_EFFORTS
from tests.bot.stories.club import find, posts, story
from tests.bot.stories.words import button, says
from tests.simulation.fingers import buttons
from tests.simulation.rig import ReviewsHere

QUICK = "raspisnoy cap=5 specials=off"


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """Here reviews are really worked out. Gives the moves that were gone over."""
    moves = []

    async def run(pool, function, record, numbers, is_compiled):
        await asyncio.sleep(10)
        moves.extend(record.moves[number - 1] for number in numbers)
        return function(record, numbers, is_compiled)

    monkeypatch.setattr(ReviewsHere, "run", run)
    monkeypatch.setitem(REVIEW_EFFORTS, False, 0.03)
    return moves


async def finished(club, person):
    return await club.until(
        lambda: (page := posts(person.dm)[-1]).photo and says(page.text, "review-title") and page
    )


@story()
async def test_a_review_comes_by_dm_with_progress_and_then_pages(club, asked):
    group, (anya, boris, vera) = await club.gather(3)
    await club.match(group, [anya, boris], QUICK)
    session = club.sessions.of(group.id)[0]
    assert says(await club.say(anya, anya.dm, "/review"), "nothing-to-review")
    early = await club.press(anya, club.hand(anya), f"v:{session.table.id}")
    assert says(early.text, "review-after-match")
    result = await club.play_out(group, [anya, boris])
    in_group = len(posts(group))

    assert says((await club.tap(vera, result, button("button-review"))).text, "review-not-yours")
    await club.tap(anya, result, button("button-review"))
    assert "▱" in posts(anya.dm)[-1].text
    await club.tap(anya, result, button("button-review"), wait=4)
    assert sum(says(each.text, "review-title") for each in posts(anya.dm)) == 1
    page = await finished(club, anya)
    seat = session.table.people[anya.id]
    assert {move.split()[0] for move in asked} == {str(seat)}
    assert len(asked) == session.table.seats[seat].own_moves
    assert says(page.text, "review-played") and "👉" not in page.text
    assert buttons(page) == [find(page, button("button-more"))]
    first = page.text
    await club.tap(anya, page, button("button-more"))
    assert page.text != first and find(page, button("button-back"))
    assert len(posts(group)) == in_group

    # It is worked out once, and the same comes back after a restart.
    assert await club.say(anya, anya.dm, "/review") == first
    assert len(asked) == session.table.seats[seat].own_moves
    await club.restart()
    await club.tap(anya, page, button("button-back"))
    assert (await finished(club, anya)).text == first


@story()
async def test_moves_that_the_computer_made_are_left_out(club, asked):
    group, (anya, boris) = await club.gather(2)
    await club.match(group, [anya, boris], f"{QUICK} clock=30")
    await club.play_out(group, [anya])
    assert says(await club.say(boris, group, "/review"), "sent-by-dm")
    assert says(posts(boris.dm)[-1].text, "review-no-moves")
    assert not asked


@story()
async def test_it_says_so_when_it_finds_nothing_and_when_it_fails(club, monkeypatch):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], "holdem hands=5")
    await club.play_out(anya.dm, [anya])

    def broken(*_):
        raise OSError

    for work, key in ((broken, "review-failed"), (lambda *_: [], "review-clean")):
        monkeypatch.setattr(reviewer, "mistakes_in", work)
        await club.say(anya, anya.dm, "/review")
        await club.until(lambda key=key: says(posts(anya.dm)[-1].text, key))


@story()
async def test_advice_is_worked_out_once_for_a_decision(club, monkeypatch):
    group, people = await club.gather(2)
    await club.match(group, people, f"{QUICK} advice=on")
    computer_pool, questions = club.parts.computer_pool, []
    ask = computer_pool.ask
    monkeypatch.setattr(
        computer_pool, "ask", lambda question: questions.append(question.about) or ask(question)
    )
    for decisions in (1, 2):
        person = await club.turn(people)
        taps = [await club.tap(person, club.hand(person), button("button-advice"), wait=1) for _ in range(4)]
        assert len({tap.text for tap in taps}) == 1 and taps[0].text.startswith("💡")
        assert questions.count("advice") == decisions
        await club.move(person, wait=7)


def test_each_holder_of_a_seat_gets_only_the_moves_that_they_chose():
    makers = ["person", "person", "clock", "computer", "person", "forced", "proxy", "person"]
    entries = [Entry(0, None, ("deck",))]
    for by in makers:
        entries += [Entry(0, "0 check", (), by), Entry(0, "1 check", (), "person")]
    leaver, latecomer, other = Occupant(1, own_moves=2, missed_moves=2), Occupant(2, own_moves=2), Occupant(3)
    table = Table("", "holdem", "", seats=(latecomer, other)).with_seat_changes(
        departed=(Departed(0, leaver),)
    )
    assert [own_moves(table, entries, person) for person in (1, 2)] == [[1, 3], [9, 15]]
    assert own_moves(table, entries, 3) == list(range(2, 17, 2))


def test_forgetting_a_leaver_gives_their_moves_to_nobody_else():
    entries = [Entry(number, "0 check", (), "person") for number in range(1, 7)]
    first, second, third = (Occupant(person, own_moves=2) for person in (1, 2, 3))
    table = Table("", "holdem", "", seats=(third,)).with_seat_changes(
        departed=(Departed(0, first), Departed(0, second))
    )
    assert [own_moves(substitutes.forget(table, 1), entries, person) for person in (2, 3)] == [[3, 4], [5, 6]]


@story()
async def test_a_review_is_given_up_only_when_someone_in_it_is_forgotten(club):
    group, (anya, boris, vera) = await club.gather(3)
    await club.match(group, [anya, boris], QUICK)
    await club.play_out(group, [anya, boris])
    await club.say(anya, anya.dm, "/review")
    for person, key in ((vera, "review-working"), (boris, "review-failed")):
        await club.press(person, posts(person.dm)[-1], f"f:{person.id}", wait=4)
        assert says(posts(anya.dm)[-1].text, key)


def test_moves_of_unknown_makers_count_only_if_no_computer_ever_stood_in():
    entries = [Entry(1, "0 check", ()), Entry(2, "1 check", ())]
    table = Table("", "holdem", "", seats=(Occupant(1, own_moves=1), Occupant(2, missed_moves=1)))
    assert [own_moves(table, entries, person) for person in (1, 2)] == [[1], []]
