"""The opening of a match of each game, as its players see it, kept as a page to read.

After a deliberate change: `python -m tests.games.test_transcripts`, and read the difference.
"""

from itertools import islice
from pathlib import Path
from random import Random

import pytest

from bot.text.words import voice
from games.catalog import GAMES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.engine.voice import plain

FOLDER = Path(__file__).parent / "transcripts"
NAMES = ("Anna", "Boris", "Vera", "Gleb")
MOVES = 18


def _block(title, text, buttons=()):
    rows = [" ".join(f"[{each.label}{'*' if each.style else ''}]" for each in row) for row in buttons]
    return [f"┌ {title}", *(f"│ {line}".rstrip() for line in [*plain(text).splitlines(), *rows]), "└"]


def _hand(game, state, say):
    seat = game.rules.turn(state.public).seat
    hand = game.screens.hand(state.view(seat), (), say)
    return _block(f"{NAMES[seat]}'s hand", hand.text, hand.buttons)


def transcript(game):
    seats, decks = max(3, game.seats[0]), decks_from(game.id.encode())
    say, state = voice("en", NAMES[:seats]), game.rules.start(game.setup(seats, 0, game.quick), decks)
    told = [
        f"{say(f'{game.id}-name')}, played by `simple`. A * marks a coloured button.",
        *_hand(game, state, say),
    ]
    for seat, move, after in islice(play_on(game, state, decks, ["simple"] * seats, Random(1)), MOVES):
        story = plain(game.screens.retell(state.public, seat, move, after.public, say))
        told.append(f"{seat} {move}".ljust(20) + story.replace("\n", "\n" + " " * 20))
        state = after
    told += [*_hand(game, state, say), *_block("The table", game.screens.table(state.public, say).text)]
    return "\n".join(told) + "\n"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reads_as_its_transcript(game):
    assert transcript(GAMES[game]) == (FOLDER / f"{game}.txt").read_text("utf-8")


if __name__ == "__main__":
    for each in GAMES.values():
        (FOLDER / f"{each.id}.txt").write_text(transcript(each), "utf-8")
