"""The table from one seat, over that seat's own cards."""

from dataclasses import replace
from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.pictures import palette as colours
from bot.pictures.canvas import WIDTH, Box, Surface
from bot.pictures.cards import draw_cards, face_down, spread
from bot.pictures.fan import draw_fan, fan_height
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import CHIP
from bot.pictures.names import labels, with_names
from bot.pictures.palette import GOLD, MUTED, ROOM, SHADOW
from bot.pictures.pieces import draw_centre, draw_past, draw_plate, draw_showdown, draw_trump, showdown_height
from bot.pictures.seat_layout import BAR, BOTTOM, CLOTH_TOP, PAST, seat_layout
from bot.pictures.seating import ChairLayout
from games.engine.cards import clockwise
from games.engine.picture import Chair, Felt, SeatPicture


def draw_seat(picture: SeatPicture) -> Surface:
    felt, names = picture.felt, [chair.name for chair in picture.felt.chairs]
    fan_top = BOTTOM + (showdown_height(felt) + 6 if felt.showdown else 0) - 8
    height = fan_top + fan_height(len(picture.cards), picture.large) + 4
    canvas = Surface(Image.new("RGB", (WIDTH, height), colours.FELT_SHADE), picture.four_colours)
    canvas.image.paste(_cloth())
    _draw_bar(canvas, felt, names)
    places, centre = seat_layout(felt)
    shown = labels(names, Type(22, bold=True), places[1].plate.width - 14)
    for seat, place in zip(clockwise(picture.seat, len(names)), places, strict=True):
        chair = felt.chairs[seat]
        if seat == picture.seat and face_down(chair.cards):
            chair = replace(chair, cards=())
        _draw_chair(canvas, chair, shown[seat], place)
    if centre.height:
        draw_centre(canvas, felt.centre, with_names(felt.centre_note, names), centre)
    if felt.past_cards or felt.past_note:
        canvas.panel(PAST, SHADOW, 14)
        draw_past(canvas, felt.past_cards, with_names(felt.past_note, names), PAST)
    draw_showdown(canvas, felt, shown, BOTTOM + 6)
    draw_fan(canvas, picture.cards, picture.large, fan_top)
    return canvas


@cache
def _cloth() -> Image.Image:
    """Under a lamp, with the far rail along its top. It fades into the plain shade that the hand lies on."""
    lamp = Image.new("L", (WIDTH, BOTTOM + 120))
    ImageDraw.Draw(lamp).ellipse((70, 130, WIDTH - 70, BOTTOM - 30), 255)
    lit = lamp.filter(ImageFilter.GaussianBlur(55))
    canvas = Surface(ImageOps.colorize(lit, colours.FELT_SHADE, colours.FELT))
    bands = ((20, SHADOW), (16, colours.RAIL), (9, colours.RAIL_SHINE), (4, colours.RAIL), (0, ROOM))
    for depth, colour in bands:
        canvas.fill(Box(0, 0, WIDTH, CLOTH_TOP + depth), colour)
    return canvas.image


def _draw_bar(canvas: Surface, felt: Felt, names: list[str]) -> None:
    room = BAR._replace(width=BAR.width - draw_trump(canvas, felt, BAR))
    canvas.write(legible(felt.title), room.band(-2, 34), Type(30, bold=True), "left")
    canvas.write(with_names(felt.subtitle, names), room.band(31, 30), Type(25, MUTED), "left")


def _draw_chair(canvas: Surface, chair: Chair, label: str, place: ChairLayout) -> None:
    draw_plate(canvas, chair, label, place)
    draw_cards(canvas, chair.cards, spread(chair.cards, place.cards, place.cards.height))
    if chair.bet:
        canvas.pill(f"{CHIP} {legible(chair.bet)}", place.bet, Type(26, GOLD, bold=True), ROOM)
