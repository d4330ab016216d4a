"""Who has lost a deal, and how a match stands."""

from games.durak.table import Attack, Outcome, Public
from games.engine.cards import rank_of
from games.engine.state import Standings, places_by


def _side_places(table: Public, burdens: tuple[int, ...]) -> tuple[int, ...]:
    """The side with the smaller burden in all is first."""
    places = places_by([-sum(burdens[0::2]), -sum(burdens[1::2])])
    return tuple(places[seat % 2] for seat in table.seats)


def _deal_places(table: Public) -> tuple[int, ...]:
    if table.teams:
        return _side_places(table, table.counts)
    went = {seat: order for order, together in enumerate(table.gone_out) for seat in together}
    return places_by([(-table.counts[seat], -went.get(seat, len(table.seats))) for seat in table.seats])


def duraks(table: Public) -> tuple[int, ...]:
    """Of this deal: one seat, or a whole side. Nobody in a draw, or before the end."""
    last_place = 2 if table.teams else len(table.seats)
    return tuple(seat for seat, place in enumerate(_deal_places(table)) if table.over and place == last_place)


def outcomes(table: Public) -> tuple[Outcome, ...]:
    """Of every deal that has been played out."""
    if table.over and table.last_bout:
        return (*table.series.past, Outcome(duraks(table), table.last_bout))
    return table.series.past


def marks(table: Public) -> tuple[int, ...]:
    """How often each seat has been the дурак."""
    played = outcomes(table)
    return tuple(sum(seat in each.duraks for each in played) for seat in table.seats)


def places(table: Public) -> tuple[int, ...]:
    if table.series.deals == 1:
        return _deal_places(table)
    return _side_places(table, marks(table)) if table.teams else places_by([-each for each in marks(table)])


def epaulettes(outcome: Outcome) -> list[Attack]:
    """The sixes that the last attack left to the дурак."""
    last = outcome.last_bout
    if last.defender not in outcome.duraks:
        return []
    return [each for each in last.attacks if rank_of(each.card) == "6" and each.answer is None]


def _figures(played: tuple[Outcome, ...], seat: int) -> dict[str, int]:
    return {
        "escapes": sum(bool(each.duraks) and seat not in each.duraks for each in played),
        "durak": sum(seat in each.duraks for each in played),
        "epaulettes": sum(six.seat == seat for each in played for six in epaulettes(each)),
    }


def standings_of(table: Public) -> Standings:
    series, played, losers = table.series, outcomes(table), duraks(table)
    is_single = series.deals == 1
    return Standings(
        scores=table.counts if is_single else marks(table),
        places=places(table),
        chips=(0,) * len(table.seats),
        figures=tuple(_figures(played, seat) for seat in table.seats),
        under_way=bool(played) or (is_single and table.bouts > 0),
        # Someone who is out still has a stake in a partner's play, and in the deals to come.
        out=table.out if series.is_last and not table.teams else (),
        spared=tuple(seat for seat in table.seats if seat not in losers)
        if is_single and table.over
        else None,
        score_words="" if is_single else "durak-losses",
    )
