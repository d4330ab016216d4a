"""How a match ended: the verdict, and each seat's place, score and rating."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from bot.tables.outcome import deserters, has_standings, is_level, placed, unplaced, winners
from bot.tables.parts import Ending, RatingChange
from bot.tables.substitutes import first_holders
from bot.tables.table import Table
from bot.text.names import name_of
from games.engine.screen import dotted, lines, paragraphs
from games.engine.state import put
from games.engine.voice import Voice

Verdict: TypeAlias = Literal["won", "drawn", "no-winner"]


@dataclass(frozen=True)
class SeatResult:
    seat: int
    place: int  # From 1; shared in a tie.
    name: str  # Of whoever the seat was dealt to, since a substitute plays for no place.
    score: str  # In the game's words.
    gain: str  # The chips won or lost, in the game's words, if there are any.
    points: int | None  # What a person has earned in a tournament.
    rating: RatingChange | None

    @property
    def rating_words(self) -> str:
        """As in «1520 (+12)»."""
        rating = self.rating
        return f"{rating.after} ({signed(rating.after - rating.before)})" if rating else ""


@dataclass(frozen=True)
class ResultView:
    verdict: Verdict
    headline: str  # The verdict in words.
    reason: str  # Why play stopped, in words.
    is_finished: bool = False  # It was played to the end.
    is_level: bool = False  # Every seat shares the first place.
    story: str = ""  # The game's account of how a finished match was decided.
    seats: tuple[SeatResult, ...] = ()  # Best first. There are none for a lobby, or after a fault.
    series: str = ""  # The company's running score, from its second match on.
    absences: str = ""  # Who left early, and who took their seats.
    footnote: str = ""  # That no rating has changed, if none has.


def result_view(table: Table, say: Voice) -> ResultView:
    ending = table.ending
    assert ending is not None
    reason = _reason(table, ending, say)
    if not has_standings(table, ending.reason):
        return ResultView("no-winner", reason, reason)
    is_finished, verdict = ending.reason == "finished", _verdict(table, ending)
    if verdict == "won":
        headline = dotted(_winners_line(table, as_dealt(table, say)), "" if is_finished else reason)
    else:
        headline = say("result-draw") if verdict == "drawn" else reason
    return ResultView(
        verdict,
        headline,
        reason,
        is_finished,
        is_level(table),
        story=table.game.screens.ending(table.public, say) if is_finished else "",
        seats=_seats(table, ending, as_dealt(table, say)),
        series=_series(table, as_dealt(table, say)) if table.gathering.follows else "",
        absences=_absences(table, say),
        footnote="" if ending.changes else say("result-practice" if ending.counted else "result-not-counted"),
    )


def as_dealt(table: Table, say: Voice) -> Voice:
    """The voice with a leaver's name where a substitute sits, since the place and rating are the leaver's."""
    for each in reversed(table.seat_changes.departed):
        say = replace(say, names=put(say.names, each.seat, name_of(each.occupant, say)))
    return say


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def summary(table: Table, say: Voice) -> str:
    """The whole result as one text, for the chat's history."""
    view = result_view(table, say)
    return paragraphs(
        view.story or view.reason, standings(view, say), lines(view.series, view.absences, view.footnote)
    )


def standings(view: ResultView, say: Voice) -> str:
    """A line of text for each seat."""

    def line(each: SeatResult) -> str:
        place = "•" if view.is_level else f"{each.place}."
        earned = "" if each.points is None else say("points-earned", count=each.points)
        rating = say("rating", rating=each.rating_words) if each.rating else ""
        return dotted(f"{place} {each.name}: <b>{each.score}</b>", each.gain, earned, rating)

    return lines(*map(line, view.seats))


def _reason(table: Table, ending: Ending, say: Voice) -> str:
    if table.slot and ending.reason == "expired":
        return say("heat-expired")
    if table.dealt or ending.reason == "fault":
        return say(f"ending-{ending.reason}")
    return say("lobby-closed", reason=ending.reason)


def _verdict(table: Table, ending: Ending) -> Verdict:
    # A match that has been voided is no longer counted, and was still no draw.
    if (ending.counted or ending.reason == "finished") and winners(table):
        return "won"
    is_level_by_desertion = is_level(table) and deserters(table)
    return "drawn" if ending.reason == "finished" and not is_level_by_desertion else "no-winner"


def _winners_line(table: Table, say: Voice) -> str:
    """Only a side that is alone in first place is said to have won: in a tie, a rating may have gone down."""
    spared = table.standings.spared
    first = [seat for seat, place in placed(table).items() if place == 1]
    is_outright = any(set(first) <= set(side) for side in table.sides)
    has_won = is_outright and (spared is None or table.in_teams)
    return say("result-won" if has_won else "result-first", names=say.together(first))


def _seats(table: Table, ending: Ending, say: Voice) -> tuple[SeatResult, ...]:
    ratings = {change.seat: change for change in ending.changes}
    seats = (
        SeatResult(
            seat,
            place,
            say.names[seat],
            _score(table, seat, say),
            _gain(table, seat, say),
            ending.points[seat] if ending.points and table.slot and table.seats[seat].person else None,
            ratings.get(seat),
        )
        for seat, place in placed(table).items()
    )
    return tuple(sorted(seats, key=lambda each: each.place))


def _score(table: Table, seat: int, say: Voice) -> str:
    final = table.standings
    if final.won_by and seat in final.leaders:
        return say(final.won_by)
    return say(final.score_words or f"{table.game.family}-score", count=final.scores[seat]).replace("-", "−")


def _gain(table: Table, seat: int, say: Voice) -> str:
    chips = table.standings.chips[seat]
    # Chips that a substitute has played for go into nobody's figures.
    if not chips or any(each.seat == seat for each in table.seat_changes.departed):
        return ""
    return say(f"{table.game.family}-gain", sign="+" if chips > 0 else "−", count=abs(chips))


def _series(table: Table, say: Voice) -> str:
    """The leader comes first. Partners who have won the same number of matches are named together."""
    holders, won = first_holders(table), dict(table.series)
    rivals: dict[tuple[tuple[int, ...], int], list[int]] = {}
    for side in table.sides:
        for seat in side:
            rivals.setdefault((side, won.get(holders[seat].key, 0)), []).append(seat)
    ranked = sorted(((wins, seats) for (_side, wins), seats in rivals.items()), key=lambda each: -each[0])
    score = " : ".join(str(wins) for wins, _seats in ranked)
    return say("result-series", score=score, names=" — ".join(say.together(seats) for _wins, seats in ranked))


def _absences(table: Table, say: Voice) -> str:
    departed = table.seat_changes.departed
    seats = sorted(deserters(table) - {each.seat for each in departed})
    substitutes = (
        say("result-substitute", name=name_of(each.occupant, say), who=each.seat) for each in departed
    )
    return lines(
        say("result-deserters", names=say.together(seats)) if seats else "",
        *substitutes,
        say("result-unplaced", names=say.together(unplaced(table))) if unplaced(table) else "",
    )


def readiness(last: Table, rematch: Table, say: Voice) -> list[tuple[str, bool]]:
    """Each of the company, and whether they have sat down for the rematch."""
    company = (person for person in rematch.gathering.company if person in last.people)
    return [(say.names[last.people[person]], person in rematch.people) for person in company]
