import json
from random import Random

import pytest

from bot.base.languages import LANGUAGES
from bot.cli.replay import MOST_MEGABYTES, replay_files
from bot.text.words import voice
from games.catalog import GAMES
from games.engine.record import Fault, Record, first_state, outcome, replay
from games.engine.selfplay import play_on
from games.engine.shuffle import Shoe, decks_from, draw_for_dealer

SECRET = bytes(range(32))
PLAYERS = ("Аня", "Борис", "Вера", "Глеб")
ABSENT = object()


def recorded(game, options):
    """A whole match of simple players as JSON data, and its last state."""
    shoe, dealer, moves = Shoe(decks_from(SECRET)), draw_for_dealer(SECRET, 4).dealer, []
    state = game.rules.start(game.setup(4, dealer, options), shoe)
    for seat, move, after in play_on(game, state, shoe, ["simple"] * 4, Random(1)):
        moves.append(f"{seat} {move}")
        state = after
    decks = tuple(" ".join(deck) for deck in shoe.drawn.values())
    return Record(game.id, PLAYERS, dealer, decks, tuple(moves), options, SECRET.hex()).as_json(), state


GOOD, END = recorded(GAMES["khval"], {"target": "6"})
DECKS, MOVES = GOOD["decks"], GOOD["moves"]


def changed(**changes):
    return {key: value for key, value in (GOOD | changes).items() if value is not ABSENT}


def last_state(data):
    record = Record.from_json(data)
    game = GAMES[record.game]
    first = first_state(game, record)
    return [first, *(state for *_, state in replay(game, record, first))][-1]


def fault(data):
    with pytest.raises(Fault) as raised:
        last_state(data)
    assert all(voice(language, PLAYERS).tell(raised.value.reason) for language in LANGUAGES)
    return raised.value.reason.key, raised.value.move


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_record_replays_to_the_same_end(game):
    data, end = recorded(game, game.quick)
    assert last_state(json.loads(json.dumps(data))) == end


@pytest.mark.parametrize(
    "changes",
    [
        {"secret": ABSENT},
        {"secret": SECRET.hex().upper()},
        {"comment": nested(10_000)},
        {"decks": [*DECKS, "not examined", None]},
        {"moves": [f" {move.replace(' ', '  ')}\n" for move in MOVES]},
    ],
    ids=["no secret", "capitals", "unknown key", "spare decks", "loose spacing"],
)
def test_what_a_record_is_allowed(changes):
    assert last_state(changed(**changes)) == END


def test_a_record_may_stop_anywhere_and_leave_out_its_options():
    state = last_state(changed(options=ABSENT, moves=MOVES[:3], decks=DECKS[:1]))
    assert state.public.target == 12
    nothing = [0] * 4
    expected = {
        "finished": False,
        "turn": int(MOVES[3][0]),
        "scores": nothing,
        "winners": [],
        "chips": nothing,
    }
    assert outcome(GAMES["khval"], state) == expected


@pytest.mark.parametrize("data", [None, 1, "record", [], [GOOD]], ids=lambda data: type(data).__name__)
def test_a_record_is_an_object(data):
    assert fault(data) == ("record-not-object", None)


@pytest.mark.parametrize("key", ["format", "game", "players", "dealer", "decks", "moves"])
def test_a_key_may_not_be_missing(key):
    assert fault(changed(**{key: ABSENT})) == ("record-key-missing", None)


@pytest.mark.parametrize("key", GOOD)
def test_a_key_may_not_hold_another_type(key):
    for value in (None, True, 1, 1.0, "1", ["1"], {"1": "1"}):
        if type(value) is not type(GOOD[key]):
            assert fault(changed(**{key: value})) == ("record-key-type", None)


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"format": 2}, "record-format"),
        ({"format": 10**400}, "record-format"),
        ({"dealer": -1}, "dealer-not-seated"),
        ({"dealer": 4}, "dealer-not-seated"),
        ({"dealer": 10**400}, "dealer-not-seated"),
        ({"players": []}, "wrong-seat-count"),
        ({"players": ["Аня"] * 100_000}, "wrong-seat-count"),
        ({"players": [1, 2, 3, 4]}, "record-not-strings"),
        ({"players": nested(10_000)}, "record-not-strings"),
        ({"options": {"target": 6}}, "record-not-strings"),
        ({"options": {"target": "7"}}, "unknown-value"),
        ({"options": {"clock": "60"}}, "unknown-option"),
        ({"decks": []}, "record-deck-missing"),
        ({"decks": DECKS[:1], "moves": MOVES[:36]}, "record-deck-missing"),
        ({"decks": [DECKS[0][3:]]}, "record-deck-wrong"),
        ({"decks": [DECKS[0][3:6] + DECKS[0][3:]]}, "record-deck-wrong"),
        ({"decks": [DECKS[0].split()]}, "record-deck-wrong"),
        ({"decks": ["As " * 100_000]}, "record-deck-wrong"),
        ({"decks": nested(10_000)}, "record-deck-wrong"),
        ({"secret": ""}, "record-secret-not-hex"),
        ({"secret": "abc"}, "record-secret-not-hex"),
        ({"secret": "zz"}, "record-secret-not-hex"),
        ({"secret": SECRET.hex() + "\n"}, "record-secret-not-hex"),
        ({"dealer": (GOOD["dealer"] + 1) % 4}, "record-dealer-not-from-secret"),
        ({"decks": [DECKS[0], DECKS[0]]}, "record-deck-not-from-secret"),
    ],
    ids=lambda value: value if isinstance(value, str) else " ".join(value),
)
def test_a_fault_of_the_record_names_no_move(changes, key):
    assert fault(changed(**changes)) == (key, None)


@pytest.mark.parametrize(
    "changes",
    [
        {"format": 10**4000},
        {"dealer": 10**4000},
        {"options": {"x" * 3000: "6"}},
        {"options": {"target": "6" * 3000}},
        {"players": ["Я" * 3000] * 4, "moves": MOVES[1:]},
    ],
    ids=["format", "dealer", "option", "value", "names"],
)
def test_a_fault_is_told_however_long_the_text_that_it_quotes(changes, tmp_path, capsys):
    file = tmp_path / "long.json"
    file.write_text(json.dumps(changed(**changes)), "utf-8")
    assert replay_files([str(file)], True, "en") == 1
    assert json.loads(capsys.readouterr().out)["ok"] is False


def test_a_wrong_secret_is_found_even_if_it_draws_the_same_dealer():
    found = {fault(changed(secret=f"{last:064x}")) for last in range(20)}
    assert found == {("record-dealer-not-from-secret", None), ("record-deck-not-from-secret", None)}


@pytest.mark.parametrize(
    "move",
    [
        None,
        3,
        nested(10_000),
        "",
        "3",
        "play Jc",
        "-1 play Jc",
        "٣ play Jc",
        "9" * 10_000 + " play Jc",
        " " * 10**5,
    ],
    ids=range(10),
)
def test_a_malformed_move_is_named_by_its_number(move):
    assert fault(changed(moves=[*MOVES[:2], move, *MOVES[2:]])) == ("malformed-move", 3)


def test_a_refused_move_is_named_by_its_number():
    assert fault(changed(moves=MOVES[1:])) == ("not-your-turn", 1)
    assert fault(changed(moves=["99 play Jc"])) == ("not-your-turn", 1)
    assert fault(changed(moves=[MOVES[0] + " Jc" * 100_000])) == ("malformed-move", 1)
    assert fault(changed(moves=MOVES * 2)) == ("match-is-over", len(MOVES) + 1)


def test_the_first_fault_met_in_play_is_the_one_reported():
    assert fault(changed(decks=[DECKS[0], "bad"], moves=[*MOVES[:35], "bad"])) == ("malformed-move", 36)
    assert fault(changed(decks=[DECKS[0], "bad"], moves=[*MOVES[:36], "bad"])) == ("record-deck-wrong", None)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"[" * 200_000, "nested"),
        (b'{"a":' * 100_000, "nested"),
        (b" " * (MOST_MEGABYTES * 2**20 + 1), "MB"),
        (b'{"format": ' + b"9" * 10_000 + b"}", "not JSON"),
        (b"", "not JSON"),
        (b'{"game": "\xff"}', "UTF-8"),
    ],
    ids=["lists", "objects", "huge", "huge number", "empty", "not text"],
)
def test_a_file_that_is_no_record_is_a_fault_and_the_next_still_runs(content, told, tmp_path, capsys):
    bad, good = tmp_path / "bad.json", tmp_path / "good.json"
    bad.write_bytes(content)
    good.write_text(json.dumps(GOOD), "utf-8")
    assert replay_files([str(bad), str(good)], True, "en") == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first["ok"], first["move"], second["ok"]) == (False, None, True)
    assert told in first["error"]
