"""How a bout, a deal and a match ended, in words."""

from games.durak.results import epaulettes, marks, outcomes, places
from games.durak.table import MOST_BOUTS, Bout, Outcome, Public
from games.engine.screen import lines
from games.engine.voice import Voice


def last_bout(public: Public) -> Bout | None:
    """In the first bout of a later deal, the one that ended the deal before."""
    past = public.series.past
    return public.last_bout or (past[-1].last_bout if past else None)


def bout_outcome(bout: Bout, say: Voice) -> str:
    if bout.is_taken:
        return say("durak-took", who=bout.defender, count=len(bout.cards))
    return say("durak-beaten-off")


def what_went_before(public: Public, say: Voice) -> str:
    if public.last_bout:
        return say("durak-last-bout", outcome=bout_outcome(public.last_bout, say))
    past = public.series.past
    return _deal_outcome(past[-1], len(past), say) if past else ""


def _deal_outcome(outcome: Outcome, number: int, say: Voice) -> str:
    if not outcome.duraks:
        return say("durak-deal-drawn", number=number)
    return say("durak-deal-lost", number=number, names=say.together(outcome.duraks))


def what_came_of(before: Public, after: Public, say: Voice) -> str:
    """Of one move."""
    series = after.series
    if series.number > before.series.number:
        ended = series.past[-1]
        return lines(
            bout_outcome(ended.last_bout, say),
            _deal_outcome(ended, len(series.past), say),
            say("durak-story-deals", who=series.dealer),
        )
    gone = [each for each in after.out if each not in before.out]
    is_series_over = after.over and series.deals > 1
    return lines(
        bout_outcome(after.last_bout, say) if after.last_bout and after.bouts > before.bouts else "",
        say("durak-story-out", names=say.together(gone)) if gone else "",
        _deal_outcome(outcomes(after)[-1], series.deals, say) if is_series_over else "",
        ending(after, say) if after.over else "",
    )


def ending(public: Public, say: Voice) -> str:
    if public.series.deals > 1:
        return _series_ending(marks(public), say)
    (outcome,) = outcomes(public)
    sixes = [each.card for each in epaulettes(outcome)]
    return lines(
        say("durak-too-many-bouts", count=MOST_BOUTS) if public.has_rivals else "",
        _verdict(outcome.duraks, say),
        "" if outcome.duraks else _shared_last_place(public, say),
        say("durak-epaulettes", cards=" ".join(sixes)) if sixes else "",
    )


def _verdict(duraks: tuple[int, ...], say: Voice) -> str:
    if len(duraks) > 1:
        return say("durak-are", names=say.together(duraks))
    return say("durak-is", who=duraks[0]) if duraks else say("durak-draw")


def _shared_last_place(public: Public, say: Voice) -> str:
    """Whoever went out before a draw is placed, and rated, above it."""
    placed = places(public)
    last = [seat for seat, place in enumerate(placed) if place == max(placed)]
    return say("durak-share-last", names=say.together(last)) if len(last) < len(placed) else ""


def _series_ending(counts: tuple[int, ...], say: Voice) -> str:
    if min(counts) == max(counts):
        return say("durak-series-level")
    worst = [seat for seat, count in enumerate(counts) if count == max(counts)]
    return say("durak-series-lost", names=say.together(worst))
