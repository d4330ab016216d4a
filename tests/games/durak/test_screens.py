from random import Random

import pytest

from bot.text.words import voice
from games.durak import DURAK
from games.durak.table import Series
from games.engine.cards import PACK_52
from games.engine.screen import Drafted
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.engine.voice import Refusal, plain
from tests.games.contract import check_hand, size
from tests.games.durak.positions import position

SAY = voice("ru", ("Аня", "Борис", "Вера"))
HANDS = ("7s 7d 9c Ac", "Ts 7h 7c 6d", "Kd Qd 8d")


def labels(view, draft=()):
    return [each.label for row in DURAK.screens.hand(view, draft, SAY).actions for each in row]


@pytest.mark.parametrize(("card", "move"), [("Ts", "beat 7s Ts"), ("7c", "transfer 7c")])
def test_a_card_that_can_do_one_thing_does_it(card, move):
    view = position(*HANDS, moves=["0 attack 7s"]).view(1)
    assert DURAK.screens.tap(view, (), f"with {card}").move == move


def test_a_card_that_can_do_several_things_asks():
    view = position(*HANDS, moves=["0 attack 7s", "0 attack 7d"]).view(1)
    tapped = DURAK.screens.tap(view, (), "with 7h")
    assert isinstance(tapped, Drafted)
    assert labels(view, tapped.draft)[:3] == ["Бить 7-ку ♠️", "Бить 7-ку ♦️", "Перевести"]


def test_a_throw_in_that_meets_a_transfer_is_no_defence():
    hands = ("7s 9c", "7c 6d", "7h Qd 8d")
    before = position(*hands, moves=["0 attack 7s"])
    choice = next(held.choice for held in DURAK.screens.hand(before.view(2), (), SAY).cards if held.playable)
    with pytest.raises(Refusal, match="durak-you-defend"):
        DURAK.screens.tap(position(*hands, moves=["0 attack 7s", "1 transfer 7c"]).view(2), (), choice)


def test_everyone_must_pass_whether_or_not_they_could_throw_in():
    match = position(*HANDS, moves=["0 attack 7s", "1 beat 7s Ts"])
    assert labels(match.view(0)) == labels(match.view(2)) == ["Бито"]
    assert DURAK.rules.turn(match.public).waited == (2,)


def test_a_trump_that_may_be_shown_is_kept_and_everyone_is_told():
    match = position(*HANDS, shows=True, moves=["0 attack 7s"])
    assert labels(match.view(1), ("7h",))[:3] == ["Бить 7-ку ♠️", "Перевести", "Показать козырь"]
    shown = DURAK.play(match, 1, DURAK.screens.tap(match.view(1), ("7h",), "show 7h").move, None)
    assert "7h" in shown.private[1]
    assert "Борис показывает 7♥️" in DURAK.screens.bare_table(shown.public, SAY).caption
    assert "Борис показывает 7♥️" in str(DURAK.screens.bare_hand(shown.view(2), (), SAY))


def test_the_largest_hand_fits_a_pop_up_and_a_keyboard():
    view = position(" ".join(PACK_52[1:]), "2s", pack_size=52).view(0)
    assert size(DURAK.screens.peek(view, SAY)) <= 200
    check_hand(DURAK.screens.hand(view, (), SAY), SAY)


def test_the_result_names_the_durak_and_the_epaulettes():
    match = position("6s 6c", "9d Td", moves=["0 attack 6s", "0 attack 6c", "1 take"])
    assert plain(DURAK.screens.ending(match.public, SAY)).splitlines() == [
        "Дурак на этот раз — Борис. Повезёт в следующей партии!",
        "И погоны на память: 6♠️ 6♣️",
    ]
    assert DURAK.rules.standings(match).figures == (
        {"escapes": 1, "durak": 0, "epaulettes": 2},
        {"escapes": 0, "durak": 1, "epaulettes": 0},
    )


@pytest.mark.parametrize(("deals", "offered"), [(1, []), (3, ["pass"])])
def test_passing_ahead_lasts_through_a_series_for_someone_who_is_out(deals, offered):
    match = position("7s", "8s", "", gone_out=((2,),), series=Series(deals))
    assert [each.name for each in DURAK.premoves(match.view(2))] == offered


def test_each_reader_is_told_their_own_part():
    match = position(*HANDS, moves=["0 attack 7s"])
    told = [DURAK.screens.hand(match.view(seat), (), SAY).text.splitlines()[1] for seat in range(3)]
    assert told == ["Вы ходите, отбивается Борис", "Ходит Аня, вы отбиваетесь", "Ходит Аня, отбивается Борис"]
    taking = position(*HANDS, moves=["0 attack 7s", "1 take"])
    assert "Вы берёте" in DURAK.screens.hand(taking.view(1), (), SAY).caption


@pytest.mark.parametrize(("lead", "is_shown"), [("trump", True), ("under", False)])
def test_the_lowest_trump_is_shown_in_a_later_deal_that_it_opens(lead, is_shown):
    decks = decks_from(b"series")
    first = DURAK.rules.start(DURAK.setup(3, 0, {"deals": "3", "lead": lead}), decks)
    played = play_on(DURAK, first, decks, ["simple"] * 3, Random(1))
    match = next(after for _, _, after in played if after.public.series.past)
    table, trumps = match.public, [card for card in sum(match.private, ()) if card[1] == match.public.trump]
    lowest = SAY("durak-lowest-trump", who=table.bout.attacker, card=min(trumps, key=table.price))
    for told in (
        DURAK.screens.bare_table(table, SAY).caption,
        DURAK.screens.hand(match.view(0), (), SAY).text,
    ):
        assert "Раздача 1: в дураках" in told and (lowest in told) == is_shown


def test_the_text_names_the_trump_that_the_dealer_keeps_when_there_is_no_stock():
    say = voice("ru", ("Аня", "Борис", "Вера", "Глеб"))
    match = DURAK.rules.start(DURAK.setup(4, 1, {"deck": "24"}), lambda index, pack: pack)
    kept = f"колоды нет, последнюю карту {say.card(match.public.bottom)} получает Борис"
    assert kept in DURAK.screens.hand(match.view(0), (), say).text
    assert kept in DURAK.screens.table(match.public, say).text
    assert "получает" not in DURAK.screens.table(position(*HANDS).public, SAY).text


def test_a_draw_names_its_last_place_if_somebody_went_out_before():
    last_bout = ["2 pass", "1 attack 8s", "2 beat 8s 9s"]
    three = position("6s", "7s 8s", "9s", transfers=False, moves=["0 attack 6s", "1 beat 6s 7s", *last_bout])
    two = position("6s", "7s", transfers=False, moves=["0 attack 6s", "1 beat 6s 7s"])
    assert SAY("durak-share-last", names="Борис и Вера") in DURAK.screens.ending(three.public, SAY)
    assert DURAK.screens.ending(two.public, SAY) == SAY("durak-draw")
