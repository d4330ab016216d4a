"""A match as a file: its decks and moves, and playing them through the rules again."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from games.engine.cards import Cards
from games.engine.game import AnyGame, AnyState
from games.engine.shuffle import decks_from, draw_for_dealer
from games.engine.voice import Argument, Phrase, Refusal

FORMAT = 1

_MOVE = re.compile(r"\s*([0-9]{1,2})\s+(\S.*)", re.DOTALL)
_SECRET = re.compile(r"(?:[0-9a-fA-F]{2})+")


class Fault(Exception):
    """What is wrong with a record. `move` counts from 1, and is there only if a move was refused."""

    def __init__(self, reason: Phrase, move: int | None = None) -> None:
        super().__init__(reason, move)
        self.reason = reason
        self.move = move


def _fault(key: str, **arguments: Argument) -> Fault:
    return Fault(Phrase(key, arguments))


class Substitute(NamedTuple):
    """Someone who took a seat over. `move` counts from 1, and is the first that they made."""

    seat: int
    move: int
    name: str


@dataclass(frozen=True)
class Record:
    game: str
    players: tuple[str, ...]
    dealer: int
    # Decks and moves are as the file had them: a bad one is a fault only when play reaches it.
    decks: tuple[object, ...]
    moves: tuple[object, ...]
    options: Mapping[str, str] = field(default_factory=dict)
    secret: str | None = None
    substitutes: tuple[Substitute, ...] = ()
    late: int = 0  # How many of the players, from the last, came after the deal.

    def as_json(self) -> dict[str, object]:
        written = {
            "format": FORMAT,
            "game": self.game,
            "options": dict(self.options),
            "players": list(self.players),
            "dealer": self.dealer,
            "decks": list(self.decks),
            "moves": list(self.moves),
        }
        if self.late:
            written["late"] = self.late
        if self.substitutes:
            written["substitutes"] = [each._asdict() for each in self.substitutes]
        return written if self.secret is None else written | {"secret": self.secret}

    @classmethod
    def from_json(cls, data: object) -> "Record":
        if not isinstance(data, dict):
            raise _fault("record-not-object")
        if _key(data, "format", int) != FORMAT:
            raise _fault("record-format", format=str(data["format"]))
        options = _key(data, "options", dict) if "options" in data else {}
        players = _key(data, "players", list)
        for name, values in (("options", options.values()), ("players", players)):
            if not all(isinstance(value, str) for value in values):
                raise _fault("record-not-strings", name=name)
        secret = _key(data, "secret", str) if "secret" in data else None
        if secret is not None and not _SECRET.fullmatch(secret):
            raise _fault("record-secret-not-hex")
        game, dealer = _key(data, "game", str), _key(data, "dealer", int)
        decks, moves = _key(data, "decks", list), _key(data, "moves", list)
        listed = _key(data, "substitutes", list) if "substitutes" in data else []
        substitutes = tuple(_substitute(each, len(players)) for each in listed)
        late = _key(data, "late", int) if "late" in data else 0
        return cls(
            game, tuple(players), dealer, tuple(decks), tuple(moves), options, secret, substitutes, late
        )

    def deck(self, index: int, pack: Cards) -> Cards:
        """The record as a source of decks."""
        if index >= len(self.decks):
            raise _fault("record-deck-missing", number=index + 1)
        written = self.decks[index]
        deck = tuple(written.split()) if isinstance(written, str) else ()
        if sorted(deck) != sorted(pack):
            raise _fault("record-deck-wrong", number=index + 1, count=len(pack))
        if self.secret is not None and deck != decks_from(bytes.fromhex(self.secret))(index, pack):
            raise _fault("record-deck-not-from-secret", number=index + 1)
        return deck


def _key(data: dict[str, Any], name: str, kind: type) -> Any:
    if name not in data:
        raise _fault("record-key-missing", name=name)
    # Not isinstance: that would take `true` for the number 1.
    if type(data[name]) is not kind:
        raise _fault("record-key-type", name=name, kind=kind.__name__)
    return data[name]


def _substitute(data: object, seats: int) -> Substitute:
    if not isinstance(data, dict) or _key(data, "seat", int) not in range(seats):
        raise _fault("record-substitute")
    return Substitute(data["seat"], _key(data, "move", int), _key(data, "name", str))


def first_state(game: AnyGame, record: Record) -> AnyState:
    try:
        setup = game.setup(len(record.players), record.dealer, record.options)
    except Refusal as refusal:
        raise Fault(refusal.reason) from None
    entry, starters = game.entry_under(setup.options), setup.seats - record.late
    if record.late and not entry:
        raise _fault("record-late-not-allowed")
    if record.late < 0 or starters not in game.seat_counts(setup.options) or setup.dealer >= starters:
        raise _fault("record-late")
    if record.secret and draw_for_dealer(bytes.fromhex(record.secret), starters).dealer != setup.dealer:
        raise _fault("record-dealer-not-from-secret")
    state = game.rules.start(replace(setup, seats=starters), record.deck)
    while entry and len(state.private) < setup.seats:
        state = entry.with_seat(state)
    return state


def replay(game: AnyGame, record: Record, state: AnyState) -> Iterator[tuple[int, str, AnyState]]:
    """Each of the record's moves from its first state on, with the state that it leads to."""
    for number, written in enumerate(record.moves, 1):
        try:
            seat, move = _read_move(written)
            state = game.play(state, seat, move, record.deck)
        except Refusal as refusal:
            raise Fault(refusal.reason, number) from None
        yield seat, move, state


def _read_move(written: object) -> tuple[int, str]:
    found = _MOVE.fullmatch(written) if isinstance(written, str) else None
    if not found:
        raise Refusal("malformed-move")
    return int(found[1]), " ".join(found[2].split())


def outcome(game: AnyGame, state: AnyState) -> dict[str, object]:
    """Where a match stands, as `kartishki replay --json` gives it."""
    seat = game.rules.turn(state.public).seat
    standings = game.rules.standings(state)
    finished = seat is None
    return {
        "finished": finished,
        "turn": seat,
        "scores": list(standings.scores),
        "winners": list(standings.leaders) if finished else [],
        "chips": [chips if finished else 0 for chips in standings.chips],
    }
