from collections import Counter
from itertools import islice
from random import Random

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import voice
from games.bluffing.groups import all_of, count_of
from games.doubt import DOUBT
from games.doubt.plans import ranks_ahead
from tests.games.contract import LONG_NAMES, size
from tests.games.doubt.tables import dealt, game_of, played

THINKERS = ["simple", "strong"]
# With four players seat 0 gets aces, tens, sixes, jacks, sevens, queens, eights, kings and nines.
OTHERS = (..., ..., ...)


def moves(mind, view, tries=30):
    return Counter(DOUBT.minds[mind].move(view, Random(seed), 1) for seed in range(tries))


def doubts(mind, view, tries=40):
    return sum(DOUBT.minds[mind].challenges(view, Random(seed), 1) for seed in range(tries)) / tries


def last(states):
    *_, end = states
    return end


@pytest.mark.parametrize("mind", [*THINKERS, "cautious", "keeper"])
def test_it_goes_out_when_it_can(mind):
    assert set(moves(mind, dealt("As Ah", *OTHERS).view(0))) == {"lay A As Ah"}


@pytest.mark.parametrize("mind", [*THINKERS, "cautious"])
def test_it_bluffs_with_its_worst_card_and_keeps_an_honest_last_group(mind):
    assert set(moves(mind, dealt("Ts Th 9c", *OTHERS).view(0))) == {"lay A 9c"}


@pytest.mark.parametrize("mind", THINKERS)
def test_it_counts_its_own_copies(mind):
    counted, unsure = (dealt("As 7c 6d 6h 8s", hand, ..., ...) for hand in ("Ac Ad Ah 9s", "Kc Kd Kh 9s"))
    assert doubts(mind, played(counted, "0 lay A As 7c").view(1)) > 0.85
    assert doubts(mind, played(unsure, "0 lay A As").view(1)) < 0.25


@pytest.mark.parametrize("mind", THINKERS)
def test_it_has_no_fixed_habit(mind):
    """Neither the size of a group nor one hand seen again gives it away."""
    honesty, varied = set(), 0
    for seed in range(4):
        for match in game_of([mind, "simple", "simple", "simple"], seed):
            if match.public.on_turn == 0 and not match.public.over:
                groups = [move.split()[2:] for move in moves(mind, match.view(0), 4)]
                honesty |= {(len(group), all_of(group, match.public.due)) for group in groups}
                varied += len(groups) > 1
    assert honesty >= {(count, true) for count in (1, 2) for true in (False, True)}
    assert varied


@pytest.mark.parametrize("mind", ["cautious", "keeper"])
def test_nobody_doubts_for_a_person(mind):
    assert doubts(mind, played(dealt("7c 6d", "As Ac Ad Ah", ...), "0 lay A 7c").view(1)) == 0


def test_with_three_players_a_seat_only_ever_gets_three_ranks():
    table = dealt(..., ..., ...).public
    assert ["".join(ranks_ahead(table, seat)) for seat in range(3)] == ["AJ8", "KT7", "Q96"]


@pytest.mark.parametrize("mind", THINKERS)
def test_a_hand_that_could_never_go_out_doubts_to_get_cards_that_can(mind):
    lacking = played(dealt(..., "Ks Kh 7c", "As Jc"), "0 lay A Qs", "1 lay K Ks", "2 lay Q Jc", "0 lay J Js")
    assert doubts(mind, lacking.view(2)) > 0.3


@pytest.mark.parametrize("seats", DOUBT.seats)
def test_simple_players_finish_by_going_out(seats):
    assert all(last(game_of(["simple"] * seats, seed)).public.winning_cards for seed in range(5))


@pytest.mark.parametrize(("rival", "games"), [("simple", 30), ("never-doubt", 20), ("always-doubt", 10)])
def test_one_strong_player_wins_more_than_its_share_against_three(rival, games):
    ends = (last(game_of(["strong", rival, rival, rival], seed, 0.3)) for seed in range(games))
    assert sum(DOUBT.rules.standings(end).leaders == (0,) for end in ends) >= 0.4 * games


def test_a_seed_repeats_a_game_of_strong_players():
    assert last(game_of(["strong"] * 3, 4, 0.2)) == last(game_of(["strong"] * 3, 4, 0.2))


@pytest.mark.parametrize("seats", [2, 3, 4, 7])
def test_advice_fits_a_pop_up_and_its_reasons_are_true(seats):
    for match in islice(game_of(["simple", "random", *["simple"] * (seats - 2)], seats), 50):
        table, group = match.public, match.public.open_group
        for seat in {table.on_turn, (table.on_turn + 1) % seats} if not table.over else ():
            advice = DOUBT.advise(match.view(seat), Random(1), 0.2)
            assert all(size(voice(language, LONG_NAMES).tell(advice)) <= 200 for language in LANGUAGES)
            if advice.key == "doubt-advice-counted":
                assert not all_of(match.hidden[-group.size :], group.rank)
            if cards := advice.arguments.get("cards"):
                after = played(match, f"{seat} lay {table.due} {cards}")
                reason = advice.arguments["reason"]
                assert (reason in ("truth", "out")) == all_of(cards.split(), table.due)
                assert (reason == "out") == bool(after.public.winning_cards)
                assert reason != "forced" or not count_of(match.private[seat].cards, table.due)
                if kept := advice.arguments.get("rank"):
                    assert count_of(after.private[seat].cards, kept)
                    assert kept in ranks_ahead(after.public, seat)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("reason", ["truth", "padded", "kept", "forced"])
def test_the_longest_advice_fits(language, reason):
    cards = "Ts Ts Tc Tc Td Td Th Th"
    assert (
        size(
            voice(language)("doubt-advice-plan", cards=cards, named="eight", size=8, reason=reason, rank="T")
        )
        <= 200
    )


def test_the_seat_on_turn_is_told_to_doubt_a_sure_bluff_before_it_lays():
    match = played(dealt("As 7c 6d", "Ac Ad Ah Ks", ..., ...), "0 lay A As 7c")
    assert DOUBT.advise(match.view(1), Random(1), 1).key == "doubt-advice-counted"
    assert DOUBT.advise(played(match, "1 doubt").view(1), Random(1), 1).arguments["cards"].startswith("Ks")
