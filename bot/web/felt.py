"""A game's picture of the table as JSON, with only what the page needs of each card."""

from collections.abc import Iterable

from bot.web import protocol
from games.engine.picture import Chair, Face, Felt, Sweep
from games.engine.recent import remembering


def face_json(face: Face) -> protocol.Face:
    shown: protocol.Face = {"card": face.card} if face.card else {}
    if face.joker:
        shown["joker"] = True
    if face.lit:
        shown["lit"] = True
    if face.trump:
        shown["trump"] = True
    if face.tag:
        shown["tag"] = face.tag
    if face.heap:
        shown["heap"] = face.heap
    if face.worth:
        shown["worth"] = face.worth
    if face.cover:
        shown["cover"] = face.cover
    return shown


def _faces(faces: Iterable[Face]) -> list[protocol.Face]:
    return list(map(face_json, faces))


def _chair(chair: Chair) -> dict[str, object]:
    return vars(chair) | {"cards": _faces(chair.cards)}


def _sweep(sweep: Sweep) -> dict[str, object]:
    return vars(sweep) | {
        "by_seat": [_faces(cards) for cards in sweep.by_seat],
        "centre": _faces(sweep.centre),
    }


@remembering
def felt_json(felt: Felt) -> protocol.FeltJson:
    return vars(felt) | {
        "chairs": [_chair(chair) for chair in felt.chairs],
        "centre": _faces(felt.centre),
        "past_cards": _faces(felt.past_cards),
        "trump_card": felt.trump_card and face_json(felt.trump_card),
        "showdown": [vars(each) | {"cards": _faces(each.cards)} for each in felt.showdown],
        "pair_tricks": list(map(vars, felt.pair_tricks)),
        "sweep": felt.sweep and _sweep(felt.sweep),
    }
