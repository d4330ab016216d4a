import pytest

from bot.telegram.parsing.games import UnclearGame, game_and_options, game_named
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
        ("техасский покер", "holdem", {}),
        ("покер холдем", "holdem", {}),
        ("дурак соседи", "durak", {"throw": "neighbours"}),
        ("durak neighbours", "durak", {"throw": "neighbours"}),
        ("переводной дурак, подкидывают соседи", "durak", {"transfer": "on", "throw": "neighbours"}),
        ("durak with neighbours", "durak", {"throw": "neighbours"}),
        ("холдем с ростом блайндов", "holdem", {"growth": "on"}),
        ("дурак с переводом", "durak", {"transfer": "on"}),
        ("холдем навылет", "holdem", {"hands": "all"}),
        ("фиксированный холдем", "holdem", {"limit": "fixed"}),
        ("holdem limit pot", "holdem", {"limit": "pot"}),
        ("khval clock off", "khval", {"clock": "off"}),
        ("khval unrated", "khval", {"rated": "off"}),
        ("хочу сыграть в белку без рейтинга", "belka", {"rated": "off"}),
        ("без часов хвал", "khval", {"clock": "off"}),
        ("хвал clock = 2 мин.", "khval", {"clock": "120"}),
        ("хвал clock=2 минуты, target=6!", "khval", {"clock": "120", "target": "6"}),
        ("хвал clock=30.", "khval", {"clock": "30"}),
        ("хвал clock=30 до 6", "khval", {"clock": "30", "target": "6"}),
    ],
)
def test_what_is_plain_is_understood(typed, game, options):
    assert game_and_options(typed) == (game, options)


@pytest.mark.parametrize(
    ("typed", "games"),
    [
        ("holdme", ["holdem"]),
        ("сомниваюсь", ["doubt"]),
        ("покер", ["raspisnoy", "georgian", "rotating", "russian", "holdem"]),
        ("poker", ["raspisnoy", "georgian", "rotating", "russian", "holdem"]),
        ("простой дурак", ["durak"]),
        ("дурак простой", ["durak"]),
        ("японский дурак", ["durak"]),
        ("не переводной дурак", ["durak"]),
        ("омаха холдем", ["holdem"]),
        ("русский дурак", ["durak", "russian"]),
        ("не дурак, а хвал", ["durak", "khval"]),
        ("белка сбрасывать", ["belka"]),
        ("расписной бьёт джокера", ["raspisnoy"]),
        ("хвал часов", ["khval"]),
        ("хвал до 60", ["khval"]),
        ("холдем 30", ["holdem"]),
        ("преферанс", list(GAMES)),
    ],
)
def test_anything_else_gets_the_nearest_games(typed, games):
    with pytest.raises(UnclearGame) as caught:
        game_and_options(typed)
    assert list(caught.value.games) == games


def test_the_rules_of_one_game_are_not_passed_off_as_anothers():
    assert game_named("как играть в переводного дурака") == "durak"
    with pytest.raises(UnclearGame, match="unknown-game"):
        game_named("простой дурак")
