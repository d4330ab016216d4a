"""What every game promises the engine, checked over random play. Each game's tests supply a `Probe`."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from bot.base.languages import LANGUAGES
from bot.sessions.state import SessionState
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.text.names import voice_at
from bot.text.words import voice
from bot.web.panels import score_panel
from bot.web.snapshot import snapshot
from games.engine.hand import card_button
from games.engine.picture import SeatPicture
from games.engine.screen import CHOICE_BYTES, Drafted, Moved, Told, Waived
from games.engine.selfplay import play_on
from games.engine.shuffle import Shoe, decks_from
from games.engine.voice import Refusal, plain

LONG_NAMES = tuple(html.escape(f"<Ж&Ш>ЩЮЖШЩЮЖ… {number}") for number in range(1, 13))
MOST_MOVES = 6000
LOOKS = 8
WATCHER = 99
# Exchanges of unseen cards that are tried at each look, until one gives another world.
EXCHANGES = 20

# What the table adds round a game's screens has to fit as well.
TEXT_ROOM, CAPTION_ROOM, BUTTON_ROOM = 4096 - 900, 1024 - 450, 100 - 8

FORGED = (
    "",
    " ",
    "-1",
    "0",
    "999999999999999999999999",
    "²",
    "Zz",
    "play",
    "a b c",
    "a:b:c",
    "1:",
    "X1",
    "Ah",
)


@dataclass(frozen=True)
class Probe:
    # Asserts that no card or chip of a state has been made or lost.
    conserved: Callable
    # Given a state and a seat, the cards of the newest deck whose places that seat cannot know.
    unseen: Callable


def setups(*games):
    """Parameters `game, setup` that have each player count and each option value at least once."""
    found = []
    for game in games:
        for step in range(max(len(game.seats), *(len(option.values) for option in game.options))):
            options = {option.name: option.values[step % len(option.values)] for option in game.options}
            seats = game.seats_for(game.seats[-1 - step % len(game.seats)], options)
            name = " ".join([game.id, str(seats), *options.values()])
            found.append(pytest.param(game, game.setup(seats, step % seats, options), id=name))
        seated = {each.values[1].seats for each in found if each.values[0] is game}
        for seats in sorted(set(game.seat_counts({})) - seated):
            found.append(pytest.param(game, game.setup(seats, 0, {}), id=f"{game.id} {seats}"))
    return found


def check_contract(game, setup, probe):
    rng = Random(repr(setup))
    shoe = Shoe(decks_from(rng.randbytes(32)))
    minds = [("random", "simple", "cautious", "simple", "keeper")[seat % 5] for seat in range(setup.seats)]
    states, moves, decks_used = [game.rules.start(setup, shoe)], [], [len(shoe.drawn)]
    for seat, move, state in play_on(game, states[0], shoe, minds, rng):
        moves.append((seat, move))
        states.append(state)
        decks_used.append(len(shoe.drawn))
        probe.conserved(state)
        assert len(moves) < MOST_MOVES
    # Late in some games nothing is unseen any more, so the opening is always looked at.
    looks = {0, 1, 2, len(moves), *(rng.randrange(len(states)) for _ in range(LOOKS))}
    compared = 0
    for at in sorted(looks):
        say = voice(rng.choice(LANGUAGES), LONG_NAMES[: setup.seats])
        check_storage(game, states[at])
        check_buttons(game, states[at], shoe, rng, say)
        for language in LANGUAGES:
            check_screens(game, states[at], voice(language, say.names), rng.randrange(setup.seats))
        if at:
            assert game.screens.retell(states[at - 1].public, *moves[at - 1], states[at].public, say)
        decks = [shoe.drawn[index] for index in range(decks_used[at])]
        compared += check_secrecy(game, setup, decks, moves[:at], states[at], probe, rng)
    # Two players who share the whole pack have few secrets.
    assert compared >= (3 if setup.seats > 2 else 1), "secrecy has hardly been put to the test"
    check_end(game, setup, states[-1])


@cache
def adapter(state_type):
    return TypeAdapter(state_type)


def check_storage(game, state):
    stored = adapter(game.state_type)
    assert stored.validate_json(stored.dump_json(state)) == state


# Thousands are set off by a space that does not break. «6 7♠» is a row of cards.
SIDE_BY_SIDE = re.compile(r"\d \d+(?![\d♠♣♦♥])")
HAND_CAPTION_LINES = 3


def size(text):
    """The length that Telegram counts, of markup that must be well formed."""
    parsed = ElementTree.fromstring(f"<p>{text.replace('<blockquote expandable>', '<blockquote>')}</p>")
    return len("".join(parsed.itertext()).encode("utf-16-le")) // 2


def check_fits(screen):
    assert 0 < size(screen.text) <= TEXT_ROOM
    assert size(screen.caption) <= CAPTION_ROOM
    assert not SIDE_BY_SIDE.search(plain(f"{screen.text}\n{screen.caption}")), screen.text
    assert not {"👉", "🏆"} & set(screen.text + screen.caption)
    assert sum(map(len, screen.buttons)) <= BUTTON_ROOM
    for row in screen.buttons:
        assert 0 < len(row) <= 8
        for button in row:
            assert plain(button.label).strip()
            assert 0 < len(button.choice.encode()) <= CHOICE_BYTES


def check_hand(hand, say):
    """A message's buttons are the hand's data: its actions, then its cards in order or a page of them."""
    check_fits(hand)
    assert isinstance(hand.picture, SeatPicture) and len(hand.picture.cards) == len(hand.cards)
    assert len(hand.caption.splitlines()) <= HAND_CAPTION_LINES
    assert hand.buttons[: len(hand.actions)] == hand.actions
    tappable = [card_button(held, say) for held in hand.cards if held.choice]
    below = [button for row in hand.buttons[len(hand.actions) :] for button in row]
    shown = [button for button in below if button in tappable]
    assert bool(shown) == bool(tappable)
    start = tappable.index(shown[0]) if shown else 0
    assert shown == tappable[start : start + len(shown)]
    assert shown == below == tappable or len(shown) < len(tappable)


def check_screens(game, state, say, seat):
    check_fits(game.screens.score(state.public, say))
    hand, table = game.screens.hand(state.view(seat), (), say), game.screens.table(state.public, say)
    check_fits(table)
    check_hand(hand, say)
    # The live table draws the bare ones, and must show what the chat does.
    assert vars(game.screens.bare_hand(state.view(seat), (), say)).items() <= vars(hand).items()
    assert game.screens.bare_table(state.public, say) == (table.picture, table.caption)
    assert 0 < size(game.screens.peek(state.view(seat), say)) <= 200


def check_buttons(game, state, decks, rng, say):
    """Wander through drafts: every button, and anything forged, gives a draft, a move or a reason."""
    turn = game.rules.turn(state.public)
    if turn.seat is None:
        return
    assert size(say.tell(game.advise(state.view(turn.seat), rng, 0.01))) <= 200
    for seat in {turn.seat, rng.randrange(len(state.private))}:
        view, draft, moved = state.view(seat), (), False
        for choice in FORGED:
            press(game, state, seat, draft, choice, decks, say)
        for _ in range(4):
            screen = game.screens.hand(view, draft, say)
            check_hand(screen, say)
            buttons = [button for row in screen.buttons for button in row]
            taps = [press(game, state, seat, draft, button.choice, decks, say) for button in buttons]
            for button, tapped in zip(buttons, taps, strict=True):
                assert not (isinstance(tapped, Moved | Waived) and button.lasts == "hand")
            moved = moved or any(isinstance(tapped, Moved) for tapped in taps)
            drafts = [tapped.draft for tapped in taps if isinstance(tapped, Drafted)]
            if not drafts:
                break
            draft = rng.choice(drafts)
        assert moved or seat != turn.seat


def press(game, state, seat, draft, choice, decks, say):
    try:
        tapped = game.screens.tap(state.view(seat), draft, choice)
        if isinstance(tapped, Moved):
            game.play(state, seat, tapped.move, decks)
        words = tapped.note if isinstance(tapped, Told) else tapped.toast
    except Refusal as refusal:
        tapped, words = None, refusal.reason
    assert words is None or 0 < size(say.tell(words)) <= 200
    return tapped


def check_secrecy(game, setup, decks, moves, state, probe, rng):
    """The same moves from a deck with two unseen cards exchanged must look the same to the seat.

    Gives whether there was such a world to compare with.
    """
    say = voice("ru", LONG_NAMES[: setup.seats])
    for _ in range(EXCHANGES):
        seat = rng.randrange(setup.seats)
        unseen = sorted(set(probe.unseen(state, seat)))
        twin = len(unseen) > 1 and exchanged(game, setup, decks, moves, *rng.sample(unseen, 2))
        if twin and twin != state:
            assert twin.view(seat) == state.view(seat), "a view tells an unseen card"
            assert game.screens.hand(twin.view(seat), (), say) == game.screens.hand(state.view(seat), (), say)
            for reader in (seat, WATCHER):
                assert on_the_wire(setup, twin, reader) == on_the_wire(setup, state, reader)
            return True
    return False


def on_the_wire(setup, state, seat):
    """The bytes that the live table gets, with its score."""
    seats = tuple(Occupant(number + 1, f"Имя {number}") for number in range(setup.seats))
    table = Table("", setup.game, "", seats=seats, dealer=setup.dealer, state=state)
    return to_json([snapshot(SessionState(table), seat + 1, None), score_panel(table, voice_at(table))])


def exchanged(game, setup, decks, moves, one, other):
    def swapped(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    twin_decks = [*decks[:-1], swapped(decks[-1])]
    if len(decks) == 1:
        # A move may name an unseen card, by laying it face down.
        moves = [(mover, " ".join(swapped(move.split()))) for mover, move in moves]
    twin = game.rules.start(setup, lambda index, pack: twin_decks[index])
    try:
        for mover, move in moves:
            twin = game.play(twin, mover, move, lambda index, pack: twin_decks[index])
    except Refusal:
        return None  # The play has told these two worlds apart, as when a seat did not follow suit.
    return twin


def check_end(game, setup, state):
    standings = game.rules.standings(state)
    assert standings.leaders
    assert sum(standings.chips) == 0
    assert {name for figures in standings.figures for name in figures} <= {feat.name for feat in game.feats}
    length = game.rules.length(setup)
    for language in LANGUAGES:
        say = voice(language, LONG_NAMES[: setup.seats])
        assert size(game.screens.ending(state.public, say)) <= 300
        assert say(f"{game.family}-deals", count=length.deals)
        assert say(f"{game.family}-score", count=standings.scores[0])
        keys = [f"{game.id}-{part}" for part in ("name", "aliases", "blurb", "rules-1", "rules-2")]
        keys += [f"feat-{feat.name}" for feat in game.feats]
        keys += [option.words for option in game.options]
        keys += [f"{option.words}-{value}" for option in game.options for value in option.values]
        assert all(size(say(key)) for key in keys)
