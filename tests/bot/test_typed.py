import pytest

from bot.chat.typed import UnclearGame, game_and_options
from games.catalog import GAMES


@pytest.mark.parametrize(
    ("typed", "game", "options"),
    [
        ("Русский Покер, cap=3,clock = 20", "russian", {"cap": "3", "clock": "20"}),
        ("хвал,clock=20", "khval", {"clock": "20"}),
        ("хвал до 6", "khval", {"target": "6"}),
        ("Хвал, игра до 12, без часов!", "khval", {"target": "12", "clock": "off"}),
        ("сыграем в холдем", "holdem", {}),
        ("let's play hold'em 6+", "holdem", {}),
        ("давайте в верю-не-верю", "doubt", {}),
        ("holdem clock 30 сек", "holdem", {"clock": "30"}),
        ("holdem 5 hands 2min stack 500", "holdem", {"hands": "5", "clock": "120", "stack": "500"}),
        ("[dfk", "khval", {}),
        ("рщдвуь", "holdem", {}),
        ("6+", "holdem", {}),
    ],
)
def test_what_is_plain_is_understood(typed, game, options):
    assert game_and_options(typed) == (game, options)


@pytest.mark.parametrize(
    ("typed", "games"),
    [
        ("holdme", ["holdem"]),
        ("сомниваюсь", ["doubt"]),
        ("покер", ["raspisnoy", "georgian", "rotating", "russian"]),
        ("хвал до 60", ["khval"]),
        ("холдем 30", ["holdem"]),
        ("преферанс", list(GAMES)),
    ],
)
def test_anything_else_gets_the_nearest_games(typed, games):
    with pytest.raises(UnclearGame) as caught:
        game_and_options(typed)
    assert list(caught.value.games) == games
