from dataclasses import replace
from random import Random

import pytest

from games.durak import DURAK, strong
from games.durak.moves import legal_moves
from games.durak.results import duraks
from games.durak.search import play
from games.durak.search.knowledge import known_hands, mask_of, moment_of, numbering, terms_of, unseen_by
from games.durak.search.position import DECLINE, DRAW, LOSS, SHOW_TRUMP, TRUMPS, WIN
from games.durak.search.values import Solver
from games.engine.cards import PACK_36
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.search.layout import ORDINARY, bits, lowest
from tests.games.contract import setups
from tests.games.durak.positions import position
from tests.games.search.tables import steps

FORMS = ({"transfers": False}, {"transfers": True}, {"shows": True}, {"throws_in": False})


def result(match, seat):
    losers = duraks(match.public)
    return DRAW if not losers else LOSS if seat in losers else WIN


def timeless(match):
    """Without what only tells how it came about, so that cards that go round come back to one position."""
    gone, bout = tuple(sorted(match.public.beaten_off)), match.public.bout
    table = replace(match.public, bouts=5, last_bout=None, known=((), ()), beaten_off=gone, bout=bout)
    return replace(match, public=table, private=tuple(tuple(sorted(hand)) for hand in match.private))


def brute_force(first):
    """For every position that the real rules can reach: its moves, and the seat that can force a win."""
    moves, waiting, winners = {}, [first], {}
    while waiting:
        if (match := waiting.pop()) not in moves:
            mover = DURAK.rules.turn(match.public).seat
            legal = [] if mover is None else legal_moves(match.view(mover))
            moves[match] = mover, {move: timeless(DURAK.play(match, mover, move, None)) for move in legal}
            waiting += moves[match][1].values()
    while True:
        settled = len(winners)
        for match, (mover, afters) in reversed(moves.items()):
            ends = {winners.get(after) for after in afters.values()}
            if mover is None and duraks(match.public):
                winners[match] = 1 - duraks(match.public)[0]
            elif mover is not None and (mover in ends or ends == {1 - mover}):
                winners[match] = mover if mover in ends else 1 - mover
        if len(winners) == settled:
            return moves, winners


@pytest.mark.parametrize("seed", range(32))
def test_the_solver_agrees_with_brute_force_on_every_move_of_an_ending(seed):
    rng = Random(seed)
    cards = rng.sample([card for card in PACK_36 if card[0] in "678"], 5 + seed // 24)
    match = position(" ".join(cards[:3]), " ".join(cards[3:]), **FORMS[seed % 4])
    moves, winners = brute_force(timeless(match))
    open_ones = [each for each, (_, afters) in moves.items() if afters]
    for match in rng.sample(open_ones, min(25, len(open_ones))):
        mover, afters = moves[match]
        values = {
            move: {mover: WIN, None: DRAW}.get(winners.get(after), LOSS) for move, after in afters.items()
        }
        solver = Solver(match.view(mover), 20_000)
        assert {move: solver.value(move) for move in afters} == values
        assert values[strong.strong_move(match.view(mover), rng, 0.001)] == max(values.values())


def spelt(move, now, table):
    """A move of the search, as the rules spell it."""
    names = {bit: card for card, bit in numbering(table.trump).items()}
    if move == DECLINE:
        return "take" if now.mover == now.defender else "pass"
    card = names[move & ORDINARY or now.wanted & TRUMPS]
    if now.mover != now.defender:
        return f"attack {card}"
    if move & play.beaters(lowest(now.unbeaten)):
        return f"beat {names[lowest(now.unbeaten)]} {card}"
    return f"show {card}" if move == SHOW_TRUMP else f"transfer {card}"


def hands_of(match):
    return [mask_of(hand, match.public) for hand in match.private] + [0] * (6 - len(match.private))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "setup"), setups(DURAK))
def test_the_search_plays_by_the_real_rules(game, setup, seed):
    rng = Random(seed)
    match = game.rules.start(
        replace(setup, options=setup.options | {"deals": "1"}), decks_from(bytes([seed]))
    )
    table = match.public
    terms, now = terms_of(table), moment_of(table, table.bout, hands_of(match))
    terms.stock[: table.stock] = [mask_of([card], table) for card in reversed(match.hidden)]
    now.mover, now.options = now.attacker, now.hands[now.attacker]
    while now.options:
        assert (game.rules.turn(match.public).seat, hands_of(match)) == (now.mover, now.hands)
        move = rng.choice(bits(now.options)[:2] if rng.random() < 0.7 else bits(now.options))
        match = game.play(match, now.mover, spelt(move, now, table), None)
        play.make(terms, now, move)
        # The search does not ask those who can only pass.
        while (seat := game.rules.turn(match.public).seat) is not None and legal_moves(match.view(seat)) == [
            "pass"
        ]:
            match = game.play(match, seat, "pass", None)
    assert match.public.over
    assert [play.outcome(terms, now, seat) for seat in table.seats] == [
        result(match, seat) for seat in table.seats
    ]


@pytest.mark.parametrize(("game", "setup"), setups(DURAK))
def test_strong_plays_every_form_and_places_every_card_that_it_has_seen(game, setup):
    decks, minds = decks_from(b"strong"), ["strong"] + ["simple"] * 5
    start = game.rules.start(replace(setup, options=setup.options | {"deals": "1"}), decks)
    for *_, match in play_on(game, start, decks, minds, Random(1), 0.001):
        table, view = match.public, match.view(0)
        unknown = sum(hands_of(match)) - sum(known_hands(view)) + mask_of(match.hidden[:-1], table)
        assert unseen_by(view) == unknown
        if table.last_bout and table.last_bout.is_taken and not table.bout.attacks:
            assert not mask_of(table.last_bout.cards, table) & ~known_hands(view)[table.last_bout.defender]


def best_result(match, seat):
    """With open cards, when each side plays for itself."""
    mover = DURAK.rules.turn(match.public).seat
    if mover is None:
        return result(match, seat)
    ends = [
        best_result(DURAK.play(match, mover, move, None), seat) for move in legal_moves(match.view(mover))
    ]
    return max(ends) if mover % 2 == seat % 2 else min(ends)


def test_strong_plays_for_its_side():
    rng, decisive = Random(1), 0
    for _ in range(25):
        first, second, *others = rng.sample(PACK_36, 5)
        match = position(f"{first} {second}", *others, transfers=False, teams=True)
        match = replace(match, public=replace(match.public, known=match.private))
        values = {
            move: best_result(DURAK.play(match, 0, move, None), 0) for move in legal_moves(match.view(0))
        }
        assert values[strong.strong_move(match.view(0), rng, 0.3)] == max(values.values())
        decisive += len(set(values.values())) > 1
    assert decisive >= 3


def test_advice_says_when_the_win_is_certain():
    advice = DURAK.advise(position("6s Ah", "7s Kh").view(0), Random(1), 0.01)
    assert (advice.arguments["card"], advice.arguments["reason"]) == ("Ah", "wins")


def test_every_reason_is_true_of_any_legal_move():
    met = set()
    for step in (step for table in ("durak 2", "durak 3 transfer=show", "durak 5") for step in steps(table)):
        table, moves = step.before.public, legal_moves(step.view)
        for move in moves if table.stock else ():
            advice, card = DURAK.coach.explain(step.view, move, Random(1), 0), move[-2:]
            others = [each[-2:] for each in moves if each not in ("take", "pass")]
            reason, spared = advice.arguments.get("reason", "keeps"), advice.arguments.get("spared")
            assert {
                "only": moves == [move],
                "keeps-trumps": card not in others and all(each[1] == table.trump for each in others),
                "keeps": spared in others and spared != card,
                "transfer": move.startswith("transfer"),
                "show": move.startswith("show"),
                "no-new-rank": card[0] in {each[0] for each in table.bout.cards},
                "pair": sum(each[0] == card[0] for each in step.view.own) > 1 and table.bout.room > 1,
                "cheapest": card in others
                and all(table.price(each)[:2] >= table.price(card)[:2] for each in others),
            }["cheapest" if reason == "unload" else reason]
            met.add(reason)
    assert len(met - {"show"}) == 8
