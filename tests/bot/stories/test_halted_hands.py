"""A hand that cannot move asks for nothing, and has nothing lit."""

import pytest

from bot.sessions.state import SessionState
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.telegram.screens.hands import hand_screen
from bot.web.snapshot import snapshot
from games.catalog import GAMES
from games.engine.voice import plain
from tests.bot.stories.club import labels, story
from tests.games.search.tables import steps
from tests.simulation.fingers import game_buttons

ASKING = ("Ходите", "подкинуть", "побить", "(у вас", "Сколько", "Отметьте", "Нажмите на", "Как ")
HALTS = {
    "paused": lambda table, seat: table.with_halt(paused=True),
    "stopping": lambda table, seat: table.with_halt(stop_carried=True, stoppers=(1,)),
    "away": lambda table, seat: table.with_occupant(seat, away=True),
}


@pytest.mark.parametrize("halt", HALTS)
@pytest.mark.parametrize("name", GAMES)
def test_in_every_game(name, halt):
    seats = tuple(Occupant(number, f"Имя {number}") for number in range(1, 5))
    for step in steps(f"{name} 4")[:12]:
        table = Table("t", name, "00", seats=seats, dealer=0, state=step.before)
        state = SessionState(HALTS[halt](table, step.seat))
        screen, page = hand_screen(state, step.seat + 1, None), snapshot(state, step.seat + 1, None)
        assert not [each for each in ASKING if each in plain(screen.text + screen.caption + page["caption"])]
        assert not [each for row in screen.buttons for each in row if each.style and each.choice[:2] == "g:"]
        assert not [face for face in screen.picture.cards if face.playable or face.dimmed]


@story()
async def test_the_question_comes_back_with_the_game_and_no_card_moves(club):
    group, people = await club.gather(2)
    await club.match(group, people, "дурак")
    mover = await club.turn(people)

    def shown():
        hand = club.hand(mover)
        return "Ходите" in hand.text, any(button.style for button in game_buttons(hand).values())

    cards = labels(club.hand(mover))[-8:]
    await club.say(mover, group, "/pause")
    assert shown() == (False, False)
    assert labels(club.hand(mover))[-8:] == cards
    await club.say(mover, group, "/resume")
    assert shown() == (True, True)
