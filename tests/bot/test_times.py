import pytest

from bot.base.zones import local, next_at
from bot.telegram.parsing.games import game_and_options
from bot.telegram.parsing.times import typed_time, typed_zone, with_time_as_option
from bot.text.words import voice
from games.engine.voice import Refusal

NOON = 1_804_248_000  # 5 March 2027, in UTC.


def hours_ahead(zone):
    return local(NOON, zone).utcoffset().total_seconds() / 3600


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("Казань", 3),
        ("санкт-петербург", 3),
        ("Ростов на Дону", 3),
        ("Нижний Новгород", 3),
        ("Орел", 3),
        ("Уфа", 5),
        ("Челябинск", 5),
        ("Красноярск", 7),
        ("Хабаровск", 10),
        ("Kazan", 3),
        ("St. Petersburg", 3),
        ("Лиссабон", 0),
        ("Нью-Йорк", -5),
        ("Ташкент", 5),
        ("Астана", 5),
        ("Германия", 1),
        ("Moscow Time", 3),
        ("Eastern Time", -5),
        ("Центральная Европа", 1),
        ("МСК", 3),
        ("msk", 3),
        ("мск+2", 5),
        ("МСК−1", 2),
        ("по Москве", 3),
        ("по московскому времени", 3),
        ("московское время", 3),
        ("по Екатеринбургу", 5),
        ("по Перми", 5),
        ("Europe/Lisbon", 0),
        ("UTC+5:30", 5.5),
    ],
)
def test_a_zone_is_found_by_what_people_call_it(typed, hours):
    assert hours_ahead(typed_zone(typed)) == hours


@pytest.mark.parametrize("typed", ["Атлантида", "Россия", "США", "по", "мск+20", "Мо", "", "?"])
def test_what_names_no_one_zone_is_refused(typed):
    with pytest.raises(Refusal, match="unknown-zone"):
        typed_zone(typed)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_listed_city_is_in_its_zone(language):
    for line in voice(language)("zone-names").splitlines():
        zone, names = line.split(": ")
        assert {typed_zone(name) for name in names.split(", ")} == {zone}
        assert local(NOON, zone)


@pytest.mark.parametrize(
    ("typed", "utc_hour"),
    [
        ("хвал в 20:00 мск", 17),
        ("хвал в 20:00мск", 17),
        ("хвал в 20:00 (МСК).", 17),
        ("хвал в 20:00 по Москве до 6", 17),
        ("в 20 по Нижнему Новгороду хвал", 17),
        ("хвал at=20:00 UTC+5, clock=20", 15),
        ("khval at 8 pm Europe/Berlin", 19),
        ("khval at 8 am New York", 13),
        ("хвал в 20:00.", 20),
        ("в 20:00 хвал", 20),
    ],
)
def test_a_time_may_be_typed_with_its_zone(typed, utc_hour):
    game, options = game_and_options(with_time_as_option(typed))
    assert (game, next_at(typed_time(options["at"]), NOON, "UTC")) == ("khval", NOON + (utc_hour - 12) * 3600)
