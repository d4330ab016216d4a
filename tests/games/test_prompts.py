"""What a hand asks of its reader is true of that hand at that moment."""

import pytest

from bot.text.words import voice
from games.catalog import GAMES
from games.durak.moves import legal_moves
from games.engine.voice import plain
from tests.bot.stories.words import says
from tests.games.durak.positions import position
from tests.games.search.tables import steps

SAY = voice("ru", ("Аня", "Борис", "Вера", "Глеб"))


def hand_words(name, state, seat):
    hand = GAMES[name].screens.hand(state.view(seat), (), SAY)
    return plain(hand.text), plain(hand.caption)


@pytest.mark.parametrize("name", ["khval", "belka"])
def test_a_pair_is_told_what_it_needs_only_while_it_can_get_it(name):
    met = set()
    for step in steps(f"{name} 4"):
        table, ours = step.after.public, step.seat % 2
        taken, most = table.taken(ours), 120 - table.taken(1 - ours)
        needed = 60 if name == "khval" and table.holder % 2 != ours else 61
        for words in hand_words(name, step.after, step.seat):
            assert (f"нужно {needed}" in words) == (taken < needed <= most), words
            assert ("раздача ваша" in words or "раздача наша" in words) == (taken >= needed), words
            assert "спас" not in words or taken < table.spas <= most, words
        met.add((taken >= needed, most < needed))
    assert len(met) == 3


def test_the_group_is_not_told_what_a_pair_needs_once_the_deal_is_decided():
    decided = 0
    for step in steps("khval 4"):
        table = step.after.public
        if max(table.taken(0), table.taken(1)) > 60 and table.taken(0) + table.taken(1) < 120:
            decided += 1
            lines = plain(GAMES["khval"].screens.table(table, SAY).text)
            assert says(lines, "khval-pair-line", deal="won")
            assert not says(lines, "khval-pair-line", deal="open")
    assert decided


def test_no_spas_is_promised_in_a_deal_whose_price_is_fixed():
    caption = hand_words("belka", steps("belka 4")[0].before, 0)[1]
    assert says(caption, "belka-race", deal="open") and not says(caption, "belka-race-to-spas")


@pytest.mark.parametrize(
    ("hands", "seat", "prompt"),
    [
        (("7s 9c Ac", "Ts 6d 8c Qc Kc", "Kd Qd"), 2, "Подкинуть нечего."),
        (("7s 9c Ac", "Ts 6d 8c Qc Kc", "7d Qd"), 2, "Можно подкинуть ещё одну карту."),
        (("7s 7c 7d 7h", "Ts 6d 8c", "Kd Qd"), 0, "Можно подкинуть ещё 2 карты."),
        (("7s 9c Ac", "Ts 6d", "Kd Qd"), 1, "Нужно побить: 7♠️"),
        (("7s 9c Ac", "6s 6d", "Kd Qd"), 1, "7♠️ побить нечем: придётся взять."),
        (("7s 9c Ac", "6s 7d", "Kd Qd"), 1, "7♠️ побить нечем, но можно перевести."),
    ],
)
def test_durak_asks_only_for_what_the_hand_can_do(hands, seat, prompt):
    for words in hand_words("durak", position(*hands, moves=["0 attack 7s"]), seat):
        assert words.splitlines()[-1] == prompt


@pytest.mark.parametrize("table", ["durak 3 transfer=on", "durak 4 throw=neighbours"])
def test_a_throw_in_is_offered_just_when_there_is_one(table):
    for step in steps(table)[:100]:
        for seat in range(len(step.after.private)) if step.after.public.bout.attacks else ():
            may_throw = any(move.startswith("attack") for move in legal_moves(step.after.view(seat)))
            assert ("Можно подкинуть" in hand_words("durak", step.after, seat)[1]) == may_throw
