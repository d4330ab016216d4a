"""Each move of a bout: the bout after it, or why it cannot be made."""

from contextlib import suppress
from dataclasses import replace

from games.durak.table import Attack, Bout, Public, Seen
from games.engine.cards import Card, rank_of, suit_of
from games.engine.voice import Refusal


def judge(view: Seen, move: str) -> tuple[Bout, Card | None]:
    """With the card that leaves the hand."""
    table, seat = view.public, view.seat
    match move.split():
        case ["attack", card]:
            return _attack(table, seat, _held(view, card)), card
        case ["beat", attack, card] if attack in table.pack:
            return _beat(table, seat, attack, _held(view, card)), card
        case ["transfer", card]:
            return _transfer(table, seat, _held(view, card)), card
        case ["show", card]:
            return _show(table, seat, _held(view, card)), None
        case ["take"]:
            return replace(defended(table, seat), is_taken=True, passed=()), None
        case ["pass"]:
            return _pass(table, seat), None
    raise Refusal("malformed-move")


def moves_with(view: Seen, card: Card) -> list[str]:
    """The legal ones."""
    bout = view.public.bout
    if view.seat != bout.defender:
        return _legal(view, [f"attack {card}"])
    beats = [f"beat {attack} {card}" for attack in bout.unbeaten]
    shows = [f"show {card}"] if view.public.shows else []
    return _legal(view, [*beats, f"transfer {card}", *shows])


def _legal(view: Seen, moves: list[str]) -> list[str]:
    allowed = []
    for move in moves:
        with suppress(Refusal):
            judge(view, move)
            allowed.append(move)
    return allowed


def legal_moves(view: Seen) -> list[str]:
    """The cheapest card's first, and last the move that needs none."""
    cards = sorted(view.own, key=view.public.price)
    return [move for card in cards for move in moves_with(view, card)] + _legal(view, ["take", "pass"])


def throw_ins(view: Seen) -> list[str]:
    """None for a seat that has passed, though the rules would still let it."""
    if view.seat in (view.public.bout.defender, *view.public.bout.passed):
        return []
    return [move for card in view.own for move in moves_with(view, card)]


def _held(view: Seen, card: str) -> Card:
    if card not in view.public.pack:
        raise Refusal("malformed-move")
    if card not in view.own:
        raise Refusal("card-not-held", card=card)
    return card


def _attacked(table: Public, seat: int) -> Bout:
    bout = table.bout
    if not bout.attacks and seat != bout.attacker:
        raise Refusal("not-your-turn", who=bout.attacker)
    if seat in table.attackers:
        return bout
    if seat == bout.defender:
        raise Refusal("durak-you-defend")
    if table.side_of(seat) == table.side_of(bout.defender):
        raise Refusal("durak-partner-defends")
    raise Refusal("durak-neighbours-only" if table.throws_in else "durak-no-throwing")


def _attack(table: Public, seat: int, card: Card) -> Bout:
    bout = _attacked(table, seat)
    if bout.attacks and rank_of(card) not in table.wanted_ranks:
        raise Refusal("durak-no-such-rank" if table.throws_in else "durak-rank-led-only", card=card)
    if not bout.room:
        raise Refusal("durak-bout-is-full", count=bout.limit)
    return replace(bout, attacks=(*bout.attacks, Attack(seat, card)))


def _pass(table: Public, seat: int) -> Bout:
    bout = _attacked(table, seat)
    if not bout.attacks:
        raise Refusal("durak-lead-first")
    if not bout.is_answered:
        raise Refusal("durak-still-defending", who=bout.defender)
    if seat not in table.yet_to_pass:
        raise Refusal("durak-already-passed")
    return replace(bout, passed=(*bout.passed, seat))


def defended(table: Public, seat: int) -> Bout:
    """The bout, if the seat has a card in it to answer."""
    bout = table.bout
    if seat != bout.defender:
        raise Refusal("durak-not-defender", who=bout.defender)
    if bout.is_taken:
        raise Refusal("durak-already-taken")
    if not bout.unbeaten:
        raise Refusal("durak-nothing-to-beat")
    return bout


def _beat(table: Public, seat: int, attack: Card, card: Card) -> Bout:
    bout = defended(table, seat)
    if attack not in bout.unbeaten:
        raise Refusal("durak-not-unbeaten", card=attack)
    if not table.beats(card, attack):
        raise Refusal("durak-cannot-beat", card=card, cards=attack)
    attacks = tuple(replace(each, answer=card) if each.card == attack else each for each in bout.attacks)
    return replace(bout, attacks=attacks, passed=bout.passed if rank_of(card) in bout.ranks else ())


def _transfer(table: Public, seat: int, card: Card) -> Bout:
    _check_transfer(table, seat, card)
    return _passed_on(table, seat, (*table.bout.attacks, Attack(seat, card)))


def _show(table: Public, seat: int, card: Card) -> Bout:
    _check_transfer(table, seat, card)
    if not table.shows:
        raise Refusal("durak-no-shows")
    if suit_of(card) != table.trump:
        raise Refusal("durak-show-a-trump")
    if card in table.shown:
        raise Refusal("durak-already-shown", card=card)
    return replace(_passed_on(table, seat, table.bout.attacks), shown=card)


def _check_transfer(table: Public, seat: int, card: Card) -> None:
    bout = defended(table, seat)
    if not table.transfers:
        raise Refusal("durak-no-transfers")
    if not table.bouts:
        raise Refusal("durak-no-first-transfer")
    if len(bout.unbeaten) < len(bout.attacks):
        raise Refusal("durak-no-late-transfer")
    if rank_of(card) not in bout.ranks:
        raise Refusal("durak-no-such-rank", card=card)


def _passed_on(table: Public, seat: int, attacks: tuple[Attack, ...]) -> Bout:
    receiver = table.next_rival(seat)
    if table.counts[receiver] < len(attacks):
        raise Refusal("durak-too-few-to-receive", who=receiver)
    return Bout(seat, receiver, min(table.most_attacks, table.counts[receiver]), attacks)
