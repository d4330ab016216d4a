"""A review finds real mistakes, in every game, and knows no more than the seat did."""

import pytest

from bot.base.languages import LANGUAGES
from bot.text.verdicts import verdict
from bot.text.words import voice
from games.catalog import GAMES
from games.doubt.coach import KEEP_QUIET
from games.engine.game import Appraisal
from games.engine.review import Decision, judge
from games.engine.voice import phrase
from games.raspisnoy import RASPISNOY
from tests.games.contract import LONG_NAMES, size
from tests.games.durak.positions import position
from tests.games.holdem import hands
from tests.games.raspisnoy.positions import after, dealt, on_clock
from tests.games.search.tables import steps

TABLES = {
    "durak": "3",
    "khval": "4",
    "belka": "4",
    "doubt": "3",
    "verish": "3",
    "raspisnoy": "3 cap=3",
    "georgian": "2",
    "rotating": "3 cap=3",
    "russian": "3 cut=on",
    "holdem": "3",
}


@pytest.mark.parametrize("name", GAMES)
def test_a_random_player_is_shown_a_legal_better_move_in_words_that_fit(name):
    game, found = GAMES[name], 0
    for number, step in enumerate(steps(f"{name} {TABLES[name]}")):
        mistake = judge(game.coach, Decision(number, step.view, step.move), 0.04 if game.searched else 0.2)
        if mistake:
            assert mistake.better != step.move and mistake.loss >= game.coach.least_loss(step.view) > 0
            if (name, mistake.better) != ("doubt", KEEP_QUIET):
                game.play(step.before, step.seat, mistake.better, lambda index, pack: pack)
            assert all(size(verdict(game, mistake, voice(each, LONG_NAMES))) < 400 for each in LANGUAGES)
            found += 1
        if found == 3:
            break
    assert found


def test_throwing_a_made_bid_away_costs_what_the_sheet_says():
    match = after(dealt("9c", "7s", bids=(0, 1)), "9c")
    mistake = judge(RASPISNOY.coach, Decision(4, on_clock(match), "play 7s low"), 0.01)
    assert mistake.as_json() == {
        "move": 4,
        "seat": 1,
        "played": "play 7s low",
        "better": "play 7s high",
        "loss": 20,
    }
    assert judge(RASPISNOY.coach, Decision(4, on_clock(match), "play 7s high"), 0.01) is None


def test_letting_a_won_ending_slip_costs_the_game():
    mistake = judge(GAMES["durak"].coach, Decision(1, position("6s Ah", "7s Kh").view(0), "attack 6s"), 0.1)
    assert (mistake.better, mistake.why.arguments["reason"]) == ("attack Ah", "wins")
    assert mistake.loss == pytest.approx(0.5, abs=0.1)  # The other lead draws.


def test_folding_aces_is_a_mistake_even_against_better_luck():
    match = hands.after(hands.dealt([1000, 1000], ["Ah As", "6c 7c"], "8c 9c Tc Kd Qd"), "bet 1000")
    mistake = judge(GAMES["holdem"].coach, Decision(2, match.view(0), "fold"), 1)
    assert mistake.better == "call" and mistake.loss > 200
    assert judge(GAMES["holdem"].coach, Decision(2, match.view(0), "call"), 1) is None


class Noisy:
    """Ten moves that only seem to differ, unless the first is made truly worse."""

    def __init__(self, setback):
        self._setback = setback

    def choices(self, view):
        return list("abcdefghij")

    def least_loss(self, view):
        return 0.01

    def appraise(self, view, moves, rng, effort):
        return [Appraisal(*[rng.gauss(-self._setback * (move == "a"), 1)] * 2) for move in moves]

    def explain(self, view, move, rng, effort, played):
        return phrase("advice-any-card")


def test_noise_is_not_called_a_mistake_and_a_loss_is_not_inflated_by_it():
    def verdicts(setback):
        return [judge(Noisy(setback), Decision(number, None, "a"), 1) for number in range(300)]

    assert sum(map(bool, verdicts(0))) <= 8
    losses = [mistake.loss for mistake in verdicts(5) if mistake]
    assert len(losses) > 290
    assert sum(losses) / len(losses) == pytest.approx(5, abs=0.15)


def cards_kept(advice):
    """Those that the words tell the reader to hold on to."""
    words = advice.arguments
    is_keeping = advice.key == "advice-pairs" or words.get("reason") in ("wait", "spare")
    return words.get("spared") or (words["cards"] if is_keeping else "")


@pytest.mark.parametrize("name", ["durak", "khval", "belka", "raspisnoy"])
def test_a_card_that_should_have_been_kept_is_the_one_that_was_played(name):
    game, named = GAMES[name], 0
    for step in steps(f"{name} {TABLES[name]}")[:120]:
        # The coach's own words, on whichever move is made to look the best.
        for better in set(game.coach.choices(step.view)) - {step.move}:
            mistake = judge(Favouring(game.coach, better), Decision(1, step.view, step.move), 0.001)
            if kept := cards_kept(mistake.why):
                assert kept in step.move.split() and kept not in better.split(), (step.move, mistake.why)
                named += 1
    assert named


def test_a_doubt_is_answered_with_why_to_believe_even_on_ones_own_turn():
    game = GAMES["doubt"]
    step = next(
        step for step in steps("doubt 3") if step.move == "doubt" and step.before.public.on_turn == step.seat
    )
    lay = game.coach.choices(step.view)[0]
    mistake = judge(Favouring(game.coach, lay), Decision(1, step.view, step.move), 0.1)
    assert mistake.why.key in ("doubt-advice-believe", "doubt-advice-let-pass")


class Favouring:
    def __init__(self, coach, favourite):
        self._favourite = favourite
        self.choices, self.least_loss, self.explain = coach.choices, coach.least_loss, coach.explain

    def appraise(self, view, moves, rng, effort):
        return [Appraisal(*[100 * (move == self._favourite)] * 2) for move in moves]
