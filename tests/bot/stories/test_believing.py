"""Верю-не-верю from the deal to its result."""

import pytest

from bot.telegram.parsing.games import game_and_options
from tests.bot.stories.club import posts, results, story
from tests.bot.stories.test_hands import choose
from tests.bot.stories.words import button, says
from tests.bot.web.test_two_windows import move, opened
from tests.simulation.pages import LIVE


@pytest.mark.parametrize("end", ["last", "first"])
@pytest.mark.parametrize("deck", [36, 52])
@story(**LIVE)
async def test_it_is_played_to_its_end_with_pictures_as_text_and_on_the_page(club, deck, end):
    group, people = await club.gather(3)
    on_page, with_text, with_pictures = people
    await choose(club, with_text, "button-text")
    await club.match(group, people, f"verish deck={deck} end={end} clock=off")
    page = await opened(club, on_page)
    assert club.hand(with_pictures).photo and not club.hand(with_text).photo
    for _ in range(2000):
        if results(group):
            break
        if page.is_awaited:
            await move(club, page)
        elif person := club.on_turn([with_text, with_pictures]):
            await club.move(person)
        await club.wait(0.5)
    result = posts(group)[-1]
    assert says(result.text, "verish-first-out")
    assert bool(says(result.text, "verish-loser")) == (end == "last")
    await club.wait(10)
    told = [line for line in posts(with_text.dm)[-1].text.splitlines() if says(line, "verish-first-out")]
    assert len(told) == 1
    assert any(frame["felt"]["sweep"] for frame in page.all_of("table"))


@story()
async def test_a_card_ticked_ahead_is_still_ticked_when_the_turn_comes(club):
    group, people = await club.gather(2)
    await club.match(group, people, "верю не верю clock=off")
    opener = await club.turn(people)
    (other,) = (each for each in people if each is not opener)
    await club.tap(other, club.hand(other), "♠️")
    await club.move(opener, wait=5)
    await club.tap(other, club.hand(other), button("verish-button-add"))
    assert len(club.table(group).state.public.pile) == 2


@pytest.mark.parametrize("deck", ["36", "52"])
def test_a_deck_is_understood_as_it_is_said_of_any_game(deck):
    assert game_and_options(f"верю не верю на {deck} картах") == ("verish", {"deck": deck})
