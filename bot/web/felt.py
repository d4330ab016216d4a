"""A game's picture of the table, for the wire. Its texts stay in the markup of all our words."""

from collections.abc import Iterable

from bot.web.protocol import Json
from games.engine.picture import Chair, Face, Felt, Sweep
from games.engine.recent import remembering


def face_json(face: Face) -> Json:
    """One that lies face down is empty."""
    parts = {"card": face.card, "joker": face.joker, "lit": face.lit, "tag": face.tag, "heap": face.heap}
    return {name: part for name, part in parts.items() if part}


def _faces(faces: Iterable[Face]) -> list[Json]:
    return [face_json(face) for face in faces]


def _chair(chair: Chair) -> Json:
    return vars(chair) | {"cards": _faces(chair.cards)}


def _sweep(sweep: Sweep) -> Json:
    return vars(sweep) | {
        "by_seat": [_faces(cards) for cards in sweep.by_seat],
        "centre": _faces(sweep.centre),
    }


@remembering
def felt_json(felt: Felt) -> Json:
    return vars(felt) | {
        "chairs": [_chair(chair) for chair in felt.chairs],
        "centre": _faces(felt.centre),
        "past_cards": _faces(felt.past_cards),
        "trump_card": felt.trump_card and face_json(felt.trump_card),
        "showdown": [vars(each) | {"cards": _faces(each.cards)} for each in felt.showdown],
        "sweep": felt.sweep and _sweep(felt.sweep),
    }
