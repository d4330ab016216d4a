from itertools import count

from games.engine.search import search


def test_the_best_choice_on_average_wins_and_keeps_its_outcomes():
    verdict = search([1, 5, 3, 9, 7], count(), lambda world, choice: world % 3 - abs(choice - 7), float, 300)
    assert verdict.choice == 7
    assert set(verdict.outcomes) == {0, 1, 2}


def test_of_equals_the_earlier_wins():
    assert search("abc", count(), lambda world, choice: world, float, 100).choice == "a"


def test_an_only_choice_is_not_tried():
    verdict = search("a", count(), lambda world, choice: world, float, 100)
    assert (verdict.choice, list(verdict.outcomes)) == ("a", [])


def test_the_work_stays_within_its_count_but_is_never_none():
    tried = []

    def play_out(world, choice):
        tried.append(choice)
        return choice

    search(range(8), count(), play_out, float, 300)
    assert 200 < len(tried) <= 300
    assert search(range(8), count(), play_out, float, 0).choice == 7
