"""Every reason that advice gives in a trick game is true, for any legal move and by the real cards."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.base.languages import LANGUAGES
from bot.text.words import sources, voice
from games.engine.cards import height, suit_of
from games.raspisnoy import RASPISNOY, plays
from games.raspisnoy.model import model_of
from games.raspisnoy.schedule import TRICK_PRICES
from games.tricks.pairs import points
from games.tricks.play import Play
from tests.games.contract import size
from tests.games.raspisnoy.positions import after, dealt, on_clock
from tests.games.search.tables import PAIR_TABLES, TRICK_TABLES, steps


def variants(file, key, selector):
    """The names of all the variants that the words have."""
    message = sources("ru")[file].split(f"\n{key} =")[1]
    return set(re.findall(r"\[([a-z-]+)\]", message.split(f"${selector} ->")[1].split("\n    }")[0]))


def advice_on(step, move):
    advice = step.game.coach.explain(step.view, move, Random(1), 0.001)
    assert all(size(voice(language).tell(advice)) <= 200 for language in LANGUAGES), advice
    return advice.arguments


def pair_truths(step, card, words):
    table, seat, order = step.before.public, step.seat, step.before.public.ranking
    trick, kept = (*table.plays, Play(seat, card)), [each for each in step.cards(seat) if each != card]
    best, lead, spared = order.winning(trick), trick[0].card, words["cards"]
    legal = step.game.rules.legal_cards(step.view)
    hands = [step.cards((seat + place) % 4) for place in range(4)]
    answers = [
        each for place in (1, 3) if len(trick) + place <= 4 for each in order.legal(hands[place], trick)
    ]

    def in_suit(cards):
        return [each for each in cards if order.suits[each] == order.suits[card]]

    higher = [each for each in in_suit(sum(hands[1:], ())) if order.strengths[each] > order.strengths[card]]
    leads, wins, partners = not table.plays, best.seat == seat, best.seat == (seat + 2) % 4
    sure = wins and all(order.power(each, lead) < order.power(card, lead) for each in answers)
    draws = leads and order.is_trump(card)
    top_trump = max(filter(order.is_trump, sum(hands, ())), key=order.strengths.get, default=None)
    keeps_best = spared == top_trump and spared in kept and spared in legal
    assert (words["kept"] == "mother") == (step.game.id == "khval" and spared == "6" + order.trump)
    return {
        "sure": sure,
        "bank": sure and points([card]) > 0,
        "draw": draws,
        "draw-sure": draws and sure,
        "draw-keeping": draws and keeps_best,
        "partner-ruffs": leads and not draws and not in_suit(hands[2]),
        "force": leads and not draws and not (in_suit(hands[1]) and in_suit(hands[3])),
        "master": leads and not draws and not higher,
        "lure": leads and 0 < len(higher) == words["higher"],
        "void": not order.is_trump(card) and not in_suit(kept) and any(map(order.is_trump, kept)),
        "beat": wins and not leads,
        "beat-keeping": wins and not leads and keeps_best,
        "ruff": wins and order.is_trump(card) and not order.is_trump(lead),
        "feed": partners and points([card]) > 0,
        "partner": partners,
        "keep": not wins and not partners and keeps_best,
        "hope": not wins and len(trick) == 2,
        "dear": not wins and spared in kept and points([spared]) < points([card]),
        "least": 0 < points([card]) == min(points([each]) for each in legal),
        "cheap": points([card]) == 0,
    }


def test_every_reason_in_a_game_of_pairs_is_true():
    met, kept = set(), set()
    for step in (step for table in PAIR_TABLES for step in steps(table)[:110] + steps(table, "simple")[:50]):
        for move in step.player.legal(step.view):
            words = advice_on(step, move)
            assert pair_truths(step, move.split()[1], words)[words["reason"]], (move, words, step.before)
            met.add(words["reason"])
            kept.add(words["kept"])
    assert met == variants("advice.ftl", "advice-pairs", "reason")
    assert kept == {"mother", "card"}


def trick_truths(step, play, words):
    table, seat, house = step.before.public, step.seat, step.before.public.house
    trick, kept = (*table.plays, play), [each for each in step.cards(seat) if each != play.card]
    leads, wins, spared = not table.plays, plays.winning(table, trick) == play, words["cards"]
    others = [card for other in range(house.seats) if other != seat for card in step.cards(other)]
    suit = play.named or suit_of(play.card)
    trump = table.trump_for(plays.suit_led(trick[0]))

    def in_suit(cards):
        return [each for each in cards if plays.suit_in_play(house, each) == suit]

    def beats(other):
        return plays.winning(table, (*trick, other)) != play

    later = step.game.play(step.before, seat, plays.spelled(play), lambda index, pack: pack)
    behind = [(seat + place) % house.seats for place in range(1, house.seats - len(table.plays))]
    sure = wins and not any(beats(each) for other in behind for each in plays.legal_plays(later.view(other)))
    rank = -1 if play.mode else height(play.card)
    higher = [each for each in in_suit(others) if height(each) > rank]
    bid, taken = step.view.own.bid, table.taken(seat)
    shuns = bid == taken or TRICK_PRICES.get(table.deal.kind, 0) < 0
    own = plays.legal_plays(step.view)
    winners = [each for each in own if plays.winning(table, (*table.plays, each)) == each]
    chance = model_of(table).chance
    sheds = not plays.declarations(table, seat, play.card) and any(
        chance[step.bit[each.card]] < chance[step.bit[play.card]] for each in own if each not in winners
    )
    least, most = taken + sure, taken + wins + len(kept)
    return {
        "sure": sure,
        "draw": leads and suit == trump,
        "draw-sure": leads and suit == trump and sure and not plays.is_crowned(house, play),
        "demand": leads and play.mode == "high" and not house.crown,
        "master": leads and not play.mode and not higher,
        "lowest": leads
        and play.mode != "high"
        and all(height(each) > rank for each in in_suit(others + kept)),
        "exit": leads and not play.mode and len(higher) <= words["higher"] > 0,
        "lure": leads and not play.mode and not shuns and len(higher) <= words["higher"] > 0,
        "beat": wins and not leads,
        "ruff": wins and not leads and not play.mode and suit == trump != plays.suit_led(trick[0]),
        "cornered": shuns and not leads and len(winners) == len(own),
        "spoil": shuns and not leads and wins,
        "shed": not wins and shuns and sheds,
        "duck": not wins and shuns,
        "wait": not wins and spared in kept and any(each.card == spared for each in winners),
        "trim": not wins and sheds and bid is not None and taken < bid,
        "spare": not wins and spared in kept,
        "lost": not wins,
    } | {
        "made": least == most == bid,
        "tricks": taken <= words["count"] <= most,
        **dict.fromkeys(
            ("likely", "unlikely", "bid"), bid is not None and taken <= bid <= most and bool(kept or behind)
        ),
    }


def test_every_reason_in_a_game_of_tricks_is_true():
    met, aims = set(), set()
    for step in (
        step
        for table in TRICK_TABLES
        for step in steps(table)[::3] + steps(table, "simple")[1::7]
        if step.move.startswith("play")
    ):
        for play in plays.legal_plays(step.view):
            words = advice_on(step, plays.spelled(play))
            truths = trick_truths(step, play, words)
            assert truths[words["reason"]] and truths[words["aim"]], (play, words, step.before)
            assert words["aim"] != "bid" or 0 < words["chance"] < 100
            met.add(words["reason"])
            aims.add(words["aim"])
    assert met == variants("raspisnoy.ftl", "raspisnoy-advice-play", "reason")
    assert aims >= variants("raspisnoy.ftl", "raspisnoy-advice-outlook", "aim") - {"bid"}


def test_the_advice_for_a_bid_names_the_strongest_cards_held():
    met = set()
    for step in (step for step in steps(TRICK_TABLES[0]) if step.move.startswith("bid")):
        words, chance = advice_on(step, step.move), model_of(step.before.public).chance
        named = words["cards"].split()
        cards = [card for card in step.cards(step.seat) if words["bid"] or card != "7s"]
        rest = [chance[step.bit[card]] for card in cards if card not in named]
        assert all(
            card in step.cards(step.seat) and chance[step.bit[card]] >= max(rest, default=0) for card in named
        )
        expected = "count" if words["bid"] else "pass" if cards else "tame"
        assert words["reason"] == (expected if step.cards(step.seat) else "dark")
        assert words["bid"] or "7s" not in named
        met.add(words["reason"])
    assert met >= variants("raspisnoy.ftl", "raspisnoy-advice-bid", "reason") - {"tame"}


@pytest.mark.parametrize("table", [PAIR_TABLES[0], TRICK_TABLES[1]])
def test_advice_is_the_strong_move(table):
    for step in steps(table)[::7]:
        words = step.game.advise(step.view, Random(1), 0.005).arguments
        move = step.game.minds["strong"].move(step.view, Random(1), 0.005)
        assert move.split()[1] == str(words.get("card", words.get("bid")))


def told(match, move):
    return voice("ru").tell(RASPISNOY.coach.explain(on_clock(match), move, Random(1), 0.05))


def test_no_chance_is_given_for_a_bid_that_the_move_loses():
    match = after(dealt("Ac 8d", "6c Kc", bids=(1, 2)), "Ac")
    advice = RASPISNOY.coach.explain(on_clock(match), "play 6c", Random(1), 0.05)
    assert advice.arguments["aim"] == "tricks"


def test_a_card_is_not_called_the_lowest_while_its_holder_has_a_lower_one():
    match = dealt("9h 6h", "Ah Kh", trump="s", bids=(0, 1))
    assert "младше" not in told(match, "play 9h")
    assert "младше" in told(match, "play 6h")


def test_a_joker_is_never_called_a_danger():
    def bidding(*hands):
        match = dealt(*hands)
        table = replace(match.public, phase="bid", bids=(None, None), bids_made=0)
        return replace(match, public=table)

    assert "опаснее всего 10♣️" in told(bidding("Tc 7s 6c", "8d 9d Td"), "bid 0")
    assert "опасн" not in told(bidding("7s", "8d"), "bid 0")
    assert "опасн" not in told(after(dealt("Ad 8c", "7s Qd", bids=(1, 0)), "Ad"), "play 7s low")


def test_each_game_of_pairs_has_its_own_word_for_card_points():
    for table, own, other in ((PAIR_TABLES[0], "зёрна", "очки"), (PAIR_TABLES[2], "очки", "зёрна")):
        advices = (
            step.game.coach.explain(step.view, step.move, Random(1), 0.001) for step in steps(table)[:24]
        )
        said = " ".join(map(voice("ru").tell, advices))
        assert own in said and other not in said
