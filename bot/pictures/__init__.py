"""Turns the plain data of `games.engine.picture` into PNG files made for a phone's screen."""

from bot.pictures.chart import draw_chart
from bot.pictures.felt import draw_felt
from bot.pictures.podium import draw_podium
from bot.pictures.primer import draw_primer
from bot.pictures.seat import draw_seat
from bot.pictures.sheet import draw_sheet
from games.engine.picture import Chair, Chart, Face, Felt, Picture, Podium, Primer, SeatPicture, Sheet


def render(picture: Picture) -> bytes:
    """The same picture always gives the same bytes. Safe to call from several threads at once."""
    match picture:
        case Felt():
            return draw_felt(picture).png()
        case SeatPicture():
            return draw_seat(picture).png()
        case Sheet():
            return draw_sheet(picture).png()
        case Podium():
            return draw_podium(picture).png()
        case Chart():
            return draw_chart(picture).png()
        case Primer():
            return draw_primer(picture).png()


def warm_up() -> None:
    """The first pictures of a process draw the cloth and the portraits, and take ten times as long."""
    felt = Felt("", "", (Chair("A"), Chair("B")))
    courts = tuple(Face(rank, suit, rank=rank) for rank in "JQK" for suit in "sh")
    render(SeatPicture(felt, 0, courts))
    render(felt)
