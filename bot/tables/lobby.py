"""What can happen to a lobby. Each function gives the next table, or raises a `Refusal`."""

from dataclasses import replace
from itertools import count
from math import comb

from bot.tables.occupants import LEVELS, Occupant
from bot.tables.parts import without
from bot.tables.table import Table
from games.engine.shuffle import Decks, draw_for_dealer
from games.engine.voice import Phrase, Refusal


def check_seated(table: Table, person: int) -> Table:
    if not table.in_lobby:
        raise Refusal("already-dealt")
    if person not in table.people:
        raise Refusal("sit-first")
    return table


def may_host(table: Table, person: int) -> bool:
    """In a group any seated person may change the lobby and deal. Among friends only the host may."""
    return person == table.host if table.circle else person in table.people


def is_guest(table: Table, person: int) -> bool:
    """In a friends' lobby."""
    return table.in_lobby and person in table.people and not may_host(table, person)


def check_host(table: Table, person: int) -> Table:
    if not may_host(check_seated(table, person), person):
        raise Refusal("host-only")
    return table


def sit(table: Table, occupant: Occupant) -> Table:
    """At a full table a person takes the place of the last computer, or else that of a rematch's guest."""
    if occupant.person in table.people:
        raise Refusal("already-seated")
    table = replace(table, queue=without(table.queue, occupant.person))
    table = _readmitted(uninvite(table, occupant.person), occupant.person)
    computers = [seat for seat, seated in enumerate(table.seats) if not seated.person]
    if len(table.seats) < table.most_seats:
        return _paired_as_before(replace(table, seats=(*table.seats, occupant)))
    if computers:
        return _paired_as_before(table.seated(computers[-1], occupant))
    guest = guest_to_yield(table, occupant.person)
    if guest is None:
        raise Refusal("lobby-full")
    return sit(replace(free(table, str(guest)), queue=(guest, *table.queue)), occupant)


def company_of(match: Table) -> tuple[int, ...]:
    """Those whose rematch it would be: everyone who had not left by its end."""
    return tuple(person for person, seat in match.people.items() if not match.seats[seat].left)


def guest_to_yield(table: Table, person: int | None) -> int | None:
    """Whoever must go back to the queue, if this person of the company finds their rematch full."""
    guests = [each for each in table.people if each not in table.gathering.company]
    return guests[-1] if guests and person in table.gathering.company else None


def has_spare_seat(table: Table) -> bool:
    """One that nobody of the company will need."""
    return len({*table.people, *table.gathering.company}) < table.most_seats


def has_seat_for_queue(table: Table) -> bool:
    """Nobody has it or is still invited to it, though one of the company may have given it up."""
    awaited = filter(table.is_invited, table.gathering.company)
    return table.in_lobby and len({*table.people, *awaited}) < table.most_seats


def uninvite(table: Table, person: int | None) -> Table:
    return table.with_gathering(
        invited=tuple(each for each in table.gathering.invited if each.person != person)
    )


def forget(table: Table, person: int) -> Table:
    """Wherever its gathering, its circle or its series names them."""
    gathering, circle = table.gathering, table.circle
    if circle:
        host = None if circle.host == person else circle.host
        table = _readmitted(replace(table, circle=replace(circle, host=host)), person)
    if person in gathering.company:
        table = hold_deal(table)
    table = replace(table, series=tuple(wins for wins in table.series if wins[0] != str(person)))
    if table.ending:
        winners = tuple(key for key in table.ending.winners if key != str(person))
        table = replace(table, ending=replace(table.ending, winners=winners))
    return uninvite(table, person).with_gathering(
        opener=None if gathering.opener == person else gathering.opener,
        company=without(gathering.company, person),
        former_pairs=tuple(pair for pair in gathering.former_pairs if str(person) not in pair),
    )


def pairs_of(table: Table) -> tuple[tuple[str, ...], ...]:
    sides = table.sides if table.in_teams else ()
    return tuple(tuple(sorted(table.seats[seat].key for seat in side)) for side in sides)


def _paired_as_before(table: Table) -> Table:
    """Partners who come back for another match stay partners, in whatever order they sit down."""
    if not table.gathering.former_pairs:
        return table
    ways = (table.with_gathering(pairing=pairing) for pairing in range(pairings(table)))
    return max(ways, key=lambda way: len(set(pairs_of(filled(way))) & set(table.gathering.former_pairs)))


def add_computer(table: Table, level: str = "") -> Table:
    if level and level not in LEVELS:
        raise Refusal("unknown-level")
    if len(table.seats) >= table.most_seats:
        raise Refusal("table-full", most=table.most_seats)
    taken = {occupant.computer for occupant in table.seats}
    number = next(number for number in count(1) if number not in taken)
    return replace(table, seats=(*table.seats, Occupant(computer=number, level=level or table.terms.level)))


def set_level(table: Table, level: str) -> Table:
    if level not in LEVELS:
        raise Refusal("unknown-level")
    seats = tuple(
        replace(occupant, level=level) if occupant.computer else occupant for occupant in table.seats
    )
    return replace(table, seats=seats).with_terms(level=level)


def free(table: Table, key: str) -> Table:
    seats = tuple(occupant for occupant in table.seats if occupant.key != key)
    if seats == table.seats:
        raise Refusal("seat-already-free")
    stoppers = tuple(person for person in table.halt.stoppers if str(person) != key)
    table = hold_deal(replace(table, seats=seats).with_halt(stoppers=stoppers))
    if table.circle and str(table.circle.host) == key:
        table = replace(
            table, circle=replace(table.circle, host=table.host or next(iter(table.people), None))
        )
    return table if table.people else table.ended("deserted")


def remove(table: Table, key: str) -> Table:
    """By the host. Among friends the person loses their place in the company, and the use of the link."""
    person = next((person for person in table.people if str(person) == key and person != table.host), None)
    table = free(table, key)
    if table.circle is None or person is None:
        return table
    circle = replace(
        table.circle, removed=(*table.circle.removed, person), barred=(*table.circle.barred, person)
    )
    return replace(table, circle=circle).with_gathering(company=without(table.gathering.company, person))


def _readmitted(table: Table, person: int | None) -> Table:
    circle = table.circle
    if circle is None:
        return table
    removed, barred = without(circle.removed, person), without(circle.barred, person)
    return replace(table, circle=replace(circle, removed=removed, barred=barred))


def renew_link(table: Table, token: str) -> Table:
    """Whoever is given the new link may come, even if they were removed."""
    if table.circle is None:
        raise Refusal("stale-tap")
    return replace(table, circle=replace(table.circle, token=token, barred=()))


def give_up(table: Table) -> Table:
    """For another game. A match that has been dealt meanwhile goes on."""
    return table.ended("agreed") if table.in_lobby else table


def hold_deal(table: Table) -> Table:
    return table.with_gathering(deals_when_ready=False)


def is_ready_to_deal(table: Table) -> bool:
    """By itself: everyone has answered the roll call, or the whole company has come for its rematch."""
    if not table.in_lobby or table.stopping or why_not_seated(table):
        return False
    if table.gathering.roll_call:
        return not stragglers(table)
    arrivals = {occupant.person: occupant.arrival for occupant in table.seats}
    has_come = all(arrivals.get(person) == "here" for person in table.gathering.company)
    return table.gathering.deals_when_ready and has_come and "invited" not in arrivals.values()


def stand_up(table: Table, person: int) -> Table:
    if person not in table.people:
        raise Refusal("not-seated")
    return free(check_seated(table, person), str(person))


def seats_at_deal(table: Table) -> int:
    wanted = 0 if any(occupant.computer for occupant in table.seats) else table.terms.seats
    return table.game.seats_for(max(len(table.seats), wanted), table.terms.options)


def why_not_seated(table: Table) -> Phrase | None:
    """Computers make up for too few, so only too many for the options can stand in the way."""
    return table.game.why_not_seated(max(len(table.seats), seats_at_deal(table)), table.terms.options)


def pairings(table: Table) -> int:
    """The ways of choosing the first seat's partners."""
    seats = seats_at_deal(table)
    return comb(seats - 1, seats // 2) if table.in_teams and len(table.seats) <= seats else 1


def pair_up(table: Table, pairing: str) -> Table:
    if not table.in_teams or pairing not in map(str, range(pairings(table))):
        raise Refusal("stale-tap")
    return table.with_gathering(pairing=int(pairing), former_pairs=())


def stragglers(table: Table) -> list[int]:
    """The seats of those whom no DM has reached yet, or who have not answered the roll call."""
    return [seat for seat, occupant in enumerate(table.seats) if not _is_at_hand(occupant)]


def _is_at_hand(occupant: Occupant) -> bool:
    return occupant.arrival == "here" and occupant.ready


def is_on_the_way(table: Table, person: int) -> bool:
    return person in table.people and table.seats[table.people[person]].arrival != "here"


def call_the_roll(table: Table) -> Table:
    seats = tuple(replace(occupant, ready=not occupant.person) for occupant in table.seats)
    return replace(table, seats=seats).with_gathering(starts_at=None, roll_call=True)


def answer_roll_call(table: Table, person: int) -> Table:
    return check_seated(table, person).with_person(person, ready=True)


def invite(table: Table, person: int) -> Table:
    """They have pressed Start, so a DM can be tried."""
    return table.with_person(person, arrival="invited") if table.in_lobby else table


def filled(table: Table) -> Table:
    """With computers in the missing seats, and everyone where they would sit for the match."""
    for _ in range(seats_at_deal(table) - len(table.seats)):
        table = add_computer(table)
    first, *rest = table.seats
    # Turning the others round gives every pairing of four. Six also need them taken at every second one.
    skip, turn = divmod(table.gathering.pairing % pairings(table), len(rest))
    others = (rest[(turn + (skip + 1) * place) % len(rest)] for place in range(len(rest)))
    return replace(table, seats=(first, *others)).with_gathering(pairing=0)


def deal(table: Table, decks: Decks) -> Table:
    """Stragglers are left out, and booked for the next match."""
    late = tuple(person for person, seat in table.people.items() if seat in stragglers(table))
    table = filled(table)
    for seat in stragglers(table):
        table = _without(table, seat)
    table = replace(table, seats=tuple(filter(_is_at_hand, table.seats)))
    dealer = draw_for_dealer(bytes.fromhex(table.secret), len(table.seats)).dealer
    state = table.game.rules.start(table.game.setup(len(table.seats), dealer, table.terms.options), decks)
    table = replace(table, queue=(*table.queue, *late)).with_halt(stoppers=()).with_gathering(former_pairs=())
    table = hold_deal(table).with_gathering(invited=(), company=(), starts_at=None, roll_call=False)
    return replace(table, dealer=dealer, state=state).with_terms(advice=table.advising)


def _without(table: Table, seat: int) -> Table:
    """Where the game cannot do without a straggler's seat, a computer takes it, so that pairs stay."""
    can_do_without = len(table.seats) - len(stragglers(table)) >= table.game.seats_for(0, table.terms.options)
    if can_do_without and (not table.in_teams or why_not_seated(table)):
        return table
    others = replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])
    return table.seated(seat, add_computer(others).seats[-1])
