"""The picture of the table."""

from games.engine.cards import Cards
from games.engine.picture import BACK, Chair, Face, Felt, Revealed, Sweep, SweepKind, face, faces
from games.engine.recent import remembering
from games.engine.screen import dotted
from games.engine.voice import Voice
from games.holdem.betting import PREFLOP, RIVER
from games.holdem.pots import winnings
from games.holdem.showdown import category_name, headline, in_brief, seven_cards, winners
from games.holdem.table import BOARD_SIZES, Public, Result, Shown
from games.holdem.wording import doing, hand_line, pot_line


@remembering
def felt(public: Public, say: Voice) -> Felt:
    last, showdown = public.results[-1] if public.results else None, _fresh_showdown(public)
    best = _winning_five(public, showdown or last)
    past_cards: tuple[Face, ...] = ()
    if not public.in_hand:
        centre = _lit(last.board if last else (), best, say)
    else:
        centre = faces(public.board, say) + (BACK,) * (BOARD_SIZES[RIVER] - len(public.board))
        if showdown:
            past_cards = _lit(showdown.board, best, say)
        elif last and len(winners(last)) == 1:
            # Several winners have no five cards in common, and their names need the whole strip.
            past_cards = faces(best, say)
    return Felt(
        title=say(f"holdem-name-{public.house.deck}"),
        subtitle=hand_line(public, say),
        chairs=tuple(_chair(public, seat, say) for seat in range(len(public.careers))),
        centre=centre,
        centre_note=pot_line(public, say) if public.in_hand else "",
        past_note=_past_note(public, showdown, say),
        past_cards=past_cards,
        showdown=tuple(_revealed(public, showdown, shown, say) for shown in showdown.shown)
        if showdown
        else (),
        sweep=_sweep(public, last, say) if last else None,
        pot=0 if public.over else sum(stake.spent for stake in public.betting.stakes),
        dealer=public.button if public.in_hand else None,
    )


def _sweep(public: Public, result: Result, say: Voice) -> Sweep:
    shown = {each.seat: _hole_faces(public, result, each, say) for each in result.shown}
    by_seat = tuple(shown.get(seat, ()) for seat in range(len(public.careers)))
    board = _lit(result.board, _winning_five(public, result), say)
    note, paid = in_brief(result, public.ranking, say), tuple(winners(result))
    kind: SweepKind = "showdown" if shown else "reveal" if board else "note"
    return Sweep(kind, note, paid[0], by_seat, board, result.number, paid)


def _fresh_showdown(public: Public) -> Result | None:
    """It stays until the next flop, so that even a table that skips frames shows it."""
    recent = public.results if public.in_hand else public.results[-1:]
    shown = [result for result in recent if result.shown]
    return shown[-1] if shown and public.betting.street == PREFLOP else None


def _past_note(public: Public, showdown: Result | None, say: Voice) -> str:
    if showdown:
        return say("holdem-showdown", number=showdown.number)
    return headline(public.results[-1], public.ranking, say) if public.results else ""


def _winning_five(public: Public, result: Result | None) -> Cards:
    """The cards that took the main pot, unless it was won unseen."""
    cards = seven_cards(result, winners(result)[0]) if result else ()
    return public.ranking.best_five(cards) if cards else ()


def _hole_faces(public: Public, result: Result, shown: Shown, say: Voice) -> tuple[Face, ...]:
    """Each winner's are lit by their own hand."""
    has_won = shown.seat in winners(result)
    return _lit(shown.cards, public.ranking.best_five(shown.cards + result.board) if has_won else (), say)


def _revealed(public: Public, result: Result, shown: Shown, say: Voice) -> Revealed:
    ranking, won = public.ranking, winnings(result.pots, shown.seat)
    made = category_name(ranking, ranking.value_of(shown.cards + result.board), say)
    note = dotted(say("holdem-chips", chips=won), made) if won else made
    return Revealed(shown.seat, _hole_faces(public, result, shown, say), note, won > 0)


def _lit(cards: Cards, best: Cards, say: Voice) -> tuple[Face, ...]:
    return tuple(face(card, say, lit=card in best) for card in cards)


def _chair(public: Public, seat: int, say: Voice) -> Chair:
    stake = public.betting.stakes[seat]
    return Chair(
        say.names[seat],
        note=_chair_note(public, seat, say),
        badge=say("holdem-badge") if seat == public.button and public.in_hand else "",
        cards=(BACK, BACK) if stake.live and public.in_hand else (),
        bet=say("holdem-chips", chips=stake.bet) if stake.bet else "",
        on_turn=seat == public.asked,
        dimmed=not stake.live,
    )


def _chair_note(public: Public, seat: int, say: Voice) -> str:
    stake = public.betting.stakes[seat]
    if stake.stack:
        # Any other move shows as the chips in front of the seat.
        did = "" if stake.live and stake.bet else doing(public, seat, say)
        return dotted(say("holdem-chips", chips=stake.stack), did)
    return say("holdem-seat-all-in", chips=0) if stake.live else doing(public, seat, say)
