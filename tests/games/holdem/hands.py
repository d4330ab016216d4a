"""Single hands with chosen stacks and cards, for tests that read like the game."""

from dataclasses import replace

from games.engine.cards import PACK_36, PACK_52
from games.holdem import HOLDEM
from games.holdem.betting import between_hands


def plain_decks(index, pack):
    return pack


def dealt(stacks, holes=(), board="", **options):
    """The first hand of a match. The last seat has the button, so seat 0 is dealt to first."""
    seats = len(stacks)
    wanted = [hole.split() for hole in holes]
    named = {*board.split(), *(card for hole in wanted for card in hole)}
    spare = [card for card in (PACK_52 if options.get("deck") == "52" else PACK_36) if card not in named]
    wanted += [[spare.pop(), spare.pop()] for _ in range(seats - len(wanted))]
    deck = (*(hole[turn] for turn in (0, 1) for hole in wanted), *board.split(), *spare)
    match = HOLDEM.rules.start(HOLDEM.setup(seats, seats - 1, options), lambda index, pack: deck)
    house, blinds = match.public.house, (1, 0) if seats == 2 else (0, 1)
    betting = between_hands(house.limit, house.first_blind, tuple(stacks)).with_blinds(*blinds)
    return replace(match, public=replace(match.public, betting=betting, asked=betting.asked_after(blinds[1])))


def after(match, moves, decks=plain_decks):
    """The match after these moves, separated by commas, each by the seat that is asked."""
    for move in filter(None, moves.split(", ")):
        match = HOLDEM.play(match, match.public.asked, move, decks)
    return match


def on_the_flop(behind, holes=(), board="", **options):
    """Everyone has just called the big blind, and has so many chips behind. Seat 0 is asked."""
    blind = int(options.get("blind", 20))
    match = dealt([stack + blind for stack in behind], holes, board, **options)
    return after(match, "call, " * (len(behind) - 1) + "check")


def bets(match):
    """The least and the most that the asked seat may bet, or nothing."""
    allowed = match.public.betting.bets(match.public.asked)
    return (allowed[0], allowed[-1]) if allowed else None


def any_move(match, rng):
    """A legal move, with bets of any size and often at the edges."""
    betting, seat = match.public.betting, match.public.asked
    if match.public.undecided:
        return rng.choice(["buy", "stand"])
    moves = ["fold", "call", "call", "call"] if betting.owed(seat) else ["check", "check"]
    if allowed := betting.bets(seat):
        moves += [f"bet {rng.choice([allowed[0], allowed[0], allowed[-1], rng.choice(allowed)])}"] * 2
    return rng.choice(moves)
