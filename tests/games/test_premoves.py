"""What every game promises of its pre-moves and its computers' moves out of turn."""

from random import Random

import pytest

from games.catalog import GAMES
from games.durak import DURAK
from games.engine.screen import CHOICE_BYTES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.games.durak.positions import position

DECKS = decks_from(bytes(32))


def positions(game):
    state = game.rules.start(game.setup(4, 0, game.quick), DECKS)
    for _, (_, _, after) in zip(
        range(150), play_on(game, state, DECKS, ["random"] * 4, Random(1)), strict=False
    ):
        if game.rules.turn(after.public).seat is not None:
            yield after


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.id not in ("doubt", "verish")], ids=lambda game: game.id
)
def test_a_premove_that_is_due_is_legal(game):
    due = 0
    for state in positions(game):
        turn = game.rules.turn(state.public)
        for seat in range(4):
            for premove in game.premoves(state.view(seat)):
                assert len(premove.name.encode()) < CHOICE_BYTES and bool(premove.label) != bool(premove.card)
                if seat in (turn.seat, *turn.waited) and (premove.move or not premove.stands):
                    game.play(state, seat, premove.move, DECKS)
                    due += 1
    assert due > 10


def test_a_card_picked_before_the_lead_is_played_only_to_follow_suit():
    game, picked, dropped = GAMES["khval"], {}, 0
    for state in positions(game):
        table = state.public
        seat, suits = game.rules.turn(table).seat, table.ranking.suits
        if not table.plays:
            picked = {each: game.premoves(state.view(each)) for each in range(4)}
            assert not picked[seat]
        for premove in picked.get(seat, ()):
            holds = premove.name in [each.name for each in game.premoves(state.view(seat))]
            assert holds == (suits[premove.card] == suits[table.plays[0].card])
            dropped += not holds
    assert dropped


@pytest.mark.parametrize("mind", ["simple", "strong"])
@pytest.mark.parametrize("others", [(), ("9c Tc",)], ids=["two players", "three"])
def test_out_of_turn_a_mind_throws_in_or_waits(mind, others):
    view = position("6s 6c 6h", "7s 8c Ah 9d", *others, moves=["0 attack 6s"]).view(0)
    assert sorted(DURAK.cut_ins(view)) == ["attack 6c", "attack 6h"]
    assert DURAK.minds[mind].move(view, Random(1), 0.05) in (*DURAK.cut_ins(view), "pass")
