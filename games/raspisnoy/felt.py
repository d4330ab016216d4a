"""The picture of the table."""

from functools import partial

from games.engine.picture import Chair, Face, Felt, face
from games.engine.recent import remembering
from games.engine.screen import dotted
from games.engine.voice import Voice
from games.raspisnoy.plays import suit_led, winning
from games.raspisnoy.rules import turn
from games.raspisnoy.table import Public
from games.raspisnoy.wording import balance_line, deal_line, declared, number, seat_progress
from games.tricks.felt import with_tricks
from games.tricks.play import Play, cards_left


@remembering
def felt(table: Public, say: Voice) -> Felt:
    kind = table.deal.kind
    trump = table.trump_for(suit_led(table.plays[0])) if table.plays else table.trump
    bare = Felt(
        title=say(f"{table.house.game}-name") if kind == "plain" else say("raspisnoy-kind", kind=kind),
        subtitle=deal_line(table, say),
        chairs=_chairs(table, say),
        centre_note="" if table.plays else balance_line(table, say),
        trump=trump,
        trump_note=_trump_note(table, trump is not None, say),
        trump_card=_turned(table, say),
        dealer=table.dealer,
    )
    return with_tricks(bare, table, partial(winning, table), partial(_face, table, say), say)


def _trump_note(table: Public, has_trump: bool, say: Voice) -> str:
    if not has_trump:
        return say("raspisnoy-felt-trump", why=_why_no_trump(table))
    return say("raspisnoy-felt-dealers-card" if table.turned and table.whole_pack else "trump")


def _why_no_trump(table: Public) -> str:
    if table.deal.kind == "notrump" or table.house.trumps == "none":
        return "none"
    return "hidden" if not table.dealt else "trick" if table.trump_by_trick else "none"


def _chairs(table: Public, say: Voice) -> tuple[Chair, ...]:
    return tuple(
        Chair(
            say.names[seat],
            note=dotted(seat_progress(table, seat), number(total)),
            badge=say("raspisnoy-dealer") if seat == table.dealer else "",
            on_turn=seat == turn(table).seat,
            holds=cards_left(table, seat, table.deal.size) if table.dealt else 0,
            tricks=table.taken(seat),
        )
        for seat, total in enumerate(table.totals)
    )


def _turned(table: Public, say: Voice) -> Face | None:
    """It is drawn beside the trump. On the cloth it would be taken for a lead."""
    return face(table.turned, say, joker=table.turned in table.house.jokers) if table.turned else None


def _face(table: Public, say: Voice, play: Play) -> Face:
    joker = play.card in table.house.jokers
    return face(play.card, say, joker=joker, tag=declared(table.house, play, say))
