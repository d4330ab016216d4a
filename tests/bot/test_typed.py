from itertools import permutations

import pytest

from bot.tables.parts import Club
from bot.tables.table import Table
from bot.tables.terms import CLOCK, options_of, settle_terms, with_term
from bot.telegram.parsing.games import UnclearGame, game_and_options, game_named
from bot.telegram.parsing.times import with_time_as_option
from bot.text.headings import state_words
from bot.text.words import voice
from games.catalog import GAMES
from games.engine.options import settle
from games.engine.voice import Refusal


@pytest.mark.parametrize(
    ("typed", "game", "options"),
    [
        ("Русский Покер, cap=3,clock = 20", "russian", {"cap": "3", "clock": "20"}),
        ("хвал,clock=20", "khval", {"clock": "20"}),
        ("хвал до 6", "khval", {"target": "6"}),
        ("Хвал, игра до 12, без часов!", "khval", {"target": "12", "clock": "off"}),
        ("сыграем в холдем", "holdem", {}),
        ("let's play hold'em 6+", "holdem", {"deck": "36"}),
        ("давайте в верю-не-верю", "verish", {}),
        ("не верю", "verish", {}),
        ("веришь не веришь на 52 карты", "verish", {"deck": "52"}),
        ("верю не верю до первого", "verish", {"end": "first"}),
        ("believe it or not", "verish", {}),
        ("блеф", "doubt", {}),
        ("сыграем в домино", "russian", {}),
        ("покер на 36 карт", "holdem", {"deck": "36"}),
        ("poker with 36 cards", "holdem", {"deck": "36"}),
        ("holdem clock 30 сек", "holdem", {"clock": "30"}),
        ("holdem 5 hands 2min stack 500", "holdem", {"hands": "5", "clock": "120", "stack": "500"}),
        ("[dfk", "khval", {}),
        ("рщдвуь", "holdem", {}),
        ("6+", "holdem", {"deck": "36"}),
        ("short deck", "holdem", {"deck": "36"}),
        ("техасский холдем 6+", "holdem", {"deck": "36"}),
        ("техасский покер", "holdem", {"deck": "52"}),
        ("техасский", "holdem", {"deck": "52"}),
        ("texas hold'em with rebuys", "holdem", {"deck": "52", "rebuy": "on"}),
        ("холдем на 52 карты с докупкой", "holdem", {"deck": "52", "rebuy": "on"}),
        ("техасский холдем на 36 карт без докупки", "holdem", {"deck": "36", "rebuy": "off"}),
        ("holdem rebuy off", "holdem", {"rebuy": "off"}),
        ("покер холдем", "holdem", {}),
        ("дурак соседи", "durak", {"throw": "neighbours"}),
        ("durak neighbours", "durak", {"throw": "neighbours"}),
        (
            "переводной дурак, подкидывают соседи",
            "durak",
            {"preset": "perevodnoy", "transfer": "on", "throw": "neighbours"},
        ),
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
        ("хвал без таймера", "khval", {"clock": "off"}),
        ("хвал Таймер = 2 мин", "khval", {"clock": "120"}),
        ("хвал, таймер: 30 сек, советы: нет", "khval", {"clock": "30", "advice": "off"}),
        ("хвал таймер 30 до 6", "khval", {"clock": "30", "target": "6"}),
        ("первый отбой=6 дурак перевод=да,deck=24", "durak", {"first": "6", "transfer": "on", "deck": "24"}),
        ("holdem rising blinds=yes blinds=5/10", "holdem", {"growth": "on", "blind": "10"}),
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
        ("дурак на 48 карт", ["durak"]),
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


@pytest.mark.parametrize(
    ("forms", "options"),
    [
        (("подкидной", "переводной"), {"transfer": "on", "throw": "all"}),
        (("переводной", "с проездным"), {"transfer": "show", "throw": "all"}),
        (("простой", "переводной"), {"transfer": "on", "throw": "none"}),
        (("простой", "пара на пару"), {"transfer": "off", "throw": "none", "teams": "on"}),
    ],
)
def test_two_forms_add_up_in_any_order(forms, options):
    remembered = {"transfer": "show"}
    for words in permutations((*forms, "дурак")):
        game, terms = game_and_options(" ".join(words))
        table = settle_terms(Table("", game, "", Club(-1)), remembered, terms)
        assert options.items() <= table.terms.options.items(), words


def test_the_rules_of_one_game_are_not_passed_off_as_anothers():
    assert game_named("как играть в переводного дурака") == "durak"
    assert game_named("простой дурак") == game_named("дурак пара на пару") == "durak"
    with pytest.raises(UnclearGame, match="unknown-game"):
        game_named("японский дурак")


@pytest.mark.parametrize(
    ("typed", "unusual"),
    [
        ("дурак пара на пару", "teams=on"),
        ("сыграем пара на пару в дурака", "teams=on"),
        ("переводной 3х3", "transfer=on teams=on"),
        ("дурак на 52 карты", "deck=52"),
        ("дурак в 52 карты", "deck=52"),
        ("дурак переводной на 24", "transfer=on deck=24"),
        ("переводной с проездным", "transfer=show"),
        ("простой дурак", "throw=none"),
        ("переводной простой", "transfer=on throw=none"),
        ("дурак throw=neighbours preset=prostoy", "throw=neighbours"),
        ("дурак, 5 раздач, из-под дурака", "deals=5 lead=from"),
        ("дурак первый отбой 6", "first=6"),
        ("durak 2v2 with 24 cards", "teams=on deck=24"),
        ("durak teams on", "teams=on"),
        ("durak teams off", ""),
        ("durak deals 3 deck 52", "deals=3 deck=52"),
        ("plain durak, series of 10", "throw=none deals=10"),
        ("transfer durak in pairs", "transfer=on teams=on"),
        ("durak with a travel pass", "transfer=show"),
    ],
)
def test_house_rules_are_understood_as_people_say_them(typed, unusual):
    game, terms = game_and_options(with_time_as_option(typed))
    options = settle_terms(Table("t", game, "00"), None, terms).terms.options
    assert options == settle(GAMES[game].options, dict(each.split("=") for each in unusual.split()))


@pytest.mark.parametrize(("remembered", "throw"), [("none", "all"), ("neighbours", "neighbours")])
def test_a_form_changes_only_the_remembered_rules_that_do_not_suit_it(remembered, throw):
    _, terms = game_and_options("подкидной")
    table = settle_terms(Table("t", "durak", "00"), {"throw": remembered, "deck": "52"}, terms)
    assert (table.terms.options["throw"], table.terms.options["deck"]) == (throw, "52")


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_button_or_a_refusal_shows_can_be_typed_back(game, language):
    say = voice(language)
    for option in options_of(GAMES[game]):
        title = say(option.words)
        for value in option.values:
            label, state = say(f"{option.words}-{value}"), state_words(option, value, say)
            pairs = [
                f"{option.name}={value}",
                f"{title}={state}",
                f"{title}: {state}",
                f"«{title}»=«{label}»",
            ]
            for typed in pairs if option.name == "preset" else [*pairs, label]:
                assert game_and_options(f"{game} {typed}")[1].get(option.name) == value, typed
        assert option.name in game_and_options(f"{game} {title}=x")[1]
        assert option == CLOCK or game_and_options(f"{game} {title}")[1]


@pytest.mark.parametrize("typed", ["stack=300", "фишки=300", "фишки 300", "фишки"])
def test_a_wrong_value_is_answered_with_the_right_ones_in_words_and_in_order(typed):
    game, terms = game_and_options(f"холдем {typed}")
    with pytest.raises(Refusal) as refused:
        with_term(Table("t", game, "00"), *terms.popitem())
    told = voice("ru").tell(refused.value.reason)
    assert "«Фишки»" in told
    assert told.endswith("«по 200 фишек», «по 500 фишек», «по 1000 фишек», «по 2000 фишек».")
