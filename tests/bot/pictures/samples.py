"""Made-up pictures at the limits of what a game may ask for."""

from random import Random

from games.engine.picture import Cell, Chair, Chart, Curve, Face, Felt, Placing, Podium, Row, Sheet

NAMES = (
    "Аня",
    "🤖 Борис",
    "Константин Константинопольский",
    "🔥🔥",
    "李小龙",
    "محمد",
    "שרה כהן",
    "Z̷̢a̶l̸g̵o̴",
    "Tom &amp; Jerry",
    "𝓜𝓪𝓼𝓱𝓪",
    "Константин Константинов",
    "Вера 🌸",
)
CARDS = (
    Face("10", "h"),
    Face("Д", "s", lit=True),
    Face(joker=True, tag="↑♦️"),
    Face("Т", "d"),
    Face("7", "s", joker=True, tag="↓"),
    Face("Q", "c"),
    Face(),
    Face(joker=True),
)


def felt(seats, held=1, centre=0, bet=""):
    chairs = tuple(
        Chair(
            NAMES[seat],
            note="взято 3 из 10",
            badge="сдаёт" if seat % 3 == 0 else "",
            cards=(CARDS * 3)[seat : seat + held],
            bet=bet,
            on_turn=seat == 1,
            dimmed=seat == 2,
        )
        for seat in range(seats)
    )
    note = "банк 1 250" if centre else ""
    return Felt("Стол", "раздача 3", chairs, CARDS[:centre], note, "h", "козырь", "берёт 李小龙", CARDS)


def sheet(players, deals):
    rng, totals, rows = Random(deals), [0] * players, []
    played = deals * 3 // 4
    for deal in range(deals):
        cells = []
        for seat in range(players):
            bid, taken = rng.randrange(3), rng.randrange(3)
            totals[seat] += 20 * (deal < played) * (bid if bid == taken else -1)
            scored = Cell(f"{bid}/{taken}", str(totals[seat]), bid == taken)
            cells.append(scored if deal < played else Cell(str(bid)) if deal == played else Cell())
        rows.append(Row(f"{deal % 9 + 1} ♥️", tuple(cells), current=deal == played))
    return Sheet("Счёт", NAMES[:players], tuple(rows), tuple(map(str, totals)), "заказ/взято и счёт")


def podium(places, scores=None):
    placings = tuple(
        Placing(place, NAMES[seat], str(400 - 35 * place), f"1 020 ({25 - 10 * place:+})")
        for seat, place in enumerate(places)
    )
    return Podium("Итоги", "12 раздач", placings, scores)


def chart(curves, points):
    rng = Random(points)

    def curve(number):
        ratings = [1000 + 30 * number]
        while len(ratings) < points:
            ratings.append(ratings[-1] + rng.randint(-20, 22))
        return Curve(f"Игра {number}", tuple((86400.0 * day, rating) for day, rating in enumerate(ratings)))

    return Chart("Рейтинг", tuple(map(curve, range(curves))), "1 мая", "9 мая" if points > 1 else "1 мая")
