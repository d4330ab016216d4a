"""What the players of Холдем see."""

from games.engine.cards import Cards
from games.engine.hand import HandScreen, HeldCard, hand_screen
from games.engine.picture import BACK, Chair, Face, Felt, face, faces
from games.engine.screen import Draft, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice, plain
from games.holdem import controls
from games.holdem.betting import FLOP, PREFLOP, RIVER, Action
from games.holdem.pots import pots
from games.holdem.ranking import pips
from games.holdem.showdown import hand_name, headline, in_brief, in_full, pot_name, winning_cards
from games.holdem.table import BOARD_SIZES, HANDS_PER_BLIND, Result, Seen, Table

BUTTON_SIGN = "🔘"
MOST_RESULTS = 3
CAPTION_LENGTH = 480

tap = controls.tap


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public = view.public
    text = paragraphs(
        _results(public, say),
        lines(_hand_line(public, say), _seat_lines(public, say)),
        lines(_middle(public, say), _holding(view, say), _question(view, draft, say)),
    )
    cards = () if public.over else map(HeldCard, _hole_cards(view))
    return hand_screen(text, cards, controls.buttons(view, draft, say), ())


def _hole_cards(view: Seen) -> Cards:
    return tuple(sorted(view.own, key=pips, reverse=True))


def peek(view: Seen, say: Voice) -> str:
    return plain(lines(_board_line(view.public, say), _holding(view, say)))


def _holding(view: Seen, say: Voice) -> str:
    public, stake = view.public, view.public.betting.stakes[view.seat]
    if not public.stacks[view.seat]:
        return say("holdem-you-are-out")
    if public.over:
        return say("holdem-you-end-with", count=stake.stack)
    cards = " ".join(_hole_cards(view))
    if not stake.live:
        return say("holdem-you-folded", cards=cards)
    name = hand_name(public.ranking, public.ranking.value_of(view.own + public.board), say)
    return say("holdem-you-hold", cards=cards, hand=name)


def _question(view: Seen, draft: Draft, say: Voice) -> str:
    betting = view.public.betting
    stake, owed = betting.stakes[view.seat], betting.owed(view.seat)
    if controls.is_asked_if_sure(view, draft):
        return f"<b>{say('holdem-are-you-sure', chips=stake.stack)}</b>"
    return say("holdem-to-call", chips=owed, stack=stake.stack) if owed and stake.live else ""


def _hand_line(public: Table, say: Voice) -> str:
    number, hands, blind = public.played + (not public.over), public.house.hands, public.betting.blind
    return dotted(
        say("holdem-hand-of", number=number, hands=hands) if hands else say("holdem-hand", number=number),
        say("holdem-blinds", small=blind // 2, big=blind),
    )


def _seat_lines(public: Table, say: Voice) -> str:
    def line(seat: int, stack: int) -> str:
        name = f"<b>{say.names[seat]}</b>" if seat == public.asked else say.names[seat]
        button = f" {BUTTON_SIGN}" if seat == public.button and not public.over else ""
        return dotted(
            name + button, say("holdem-chips", chips=stack) if stack else "", _doing(public, seat, say)
        )

    return lines(*(line(seat, stake.stack) for seat, stake in enumerate(public.betting.stakes)))


def _last_action(public: Table, seat: int) -> Action | None:
    """What the seat last did on this street."""
    street = public.betting.street
    return next((act for act in reversed(public.actions) if (act.seat, act.street) == (seat, street)), None)


def _doing(public: Table, seat: int, say: Voice) -> str:
    """A seat's state in a word or two, with its bet on this street."""
    stake = public.betting.stakes[seat]
    if not stake.stack + stake.spent:
        return say("holdem-seat-out")
    if public.over:
        return ""
    if not stake.live:
        return say("holdem-seat-fold")
    if stake.all_in:
        return say("holdem-seat-all-in", chips=stake.bet)
    if action := _last_action(public, seat):
        verb = "raise" if action.verb == "bet" and action.price else action.verb
        return say(f"holdem-seat-{verb}", chips=stake.bet)
    return say("holdem-seat-blind", chips=stake.bet) if stake.bet else ""


def _board_line(public: Table, say: Voice) -> str:
    if public.over:
        return ""
    return say("holdem-street", street=public.betting.street, cards=" ".join(public.board))


def _middle(public: Table, say: Voice) -> str:
    if public.over:
        return ""
    return lines(
        _board_line(public, say), say("holdem-pot", chips=public.betting.pot), _side_pots(public, say)
    )


def _side_pots(public: Table, say: Voice) -> str:
    stakes = public.betting.stakes
    spent = [stake.spent for stake in stakes]
    # While the betting goes on, only a seat that is all-in is shut out of any chips.
    found = pots(
        spent, {seat: spent[seat] if stakes[seat].all_in else max(spent) for seat in public.betting.live}
    )
    if len(found) < 2:
        return ""
    return lines(
        *(
            say(
                "holdem-pot-for",
                pot=pot_name(at, len(found), say),
                chips=pot.chips,
                names=say.together(pot.seats),
            )
            for at, pot in enumerate(found)
        )
    )


def _results(public: Table, say: Voice) -> str:
    """A showdown stays in full until the next turn card, and as one line after that."""
    tell = in_full if public.betting.street <= FLOP else in_brief
    told = paragraphs(*(tell(result, public.ranking, say) for result in public.results[-MOST_RESULTS:]))
    return f"<blockquote>{told}</blockquote>" if told else ""


def table(public: Table, say: Voice) -> Screen:
    results, standing = _results(public, say), lines(_hand_line(public, say), _seat_lines(public, say))
    caption = paragraphs(results, _side_pots(public, say))
    if len(plain(caption)) > CAPTION_LENGTH:
        caption = in_brief(public.results[-1], public.ranking, say) if public.results else ""
    return Screen(
        paragraphs(results, standing, _middle(public, say)),
        picture=_felt(public, say),
        caption=caption or _hand_line(public, say),
    )


def _felt(public: Table, say: Voice) -> Felt:
    last = public.results[-1] if public.results else None
    best = public.ranking.best_five(cards) if last and (cards := winning_cards(last)) else ()
    final = last if public.over else None
    return Felt(
        title=say("holdem-name"),
        subtitle=_hand_line(public, say),
        chairs=tuple(_chair(public, seat, final, best, say) for seat in range(len(public.careers))),
        centre=_lit(final.board, best, say) if final else _board_faces(public.board, say),
        centre_note="" if final else say("holdem-pot", chips=public.betting.pot),
        past_note=headline(last, public.ranking, say) if last else "",
        past_cards=faces(best, say),
    )


def _board_faces(board: Cards, say: Voice) -> tuple[Face, ...]:
    return faces(board, say) + (BACK,) * (BOARD_SIZES[RIVER] - len(board))


def _lit(cards: Cards, best: Cards, say: Voice) -> tuple[Face, ...]:
    return tuple(face(card, say, lit=card in best) for card in cards)


def _chair(public: Table, seat: int, final: Result | None, best: Cards, say: Voice) -> Chair:
    stake = public.betting.stakes[seat]
    cards: tuple[Face, ...] = (BACK, BACK) if stake.live else ()
    if final:
        cards = next((_lit(shown.cards, best, say) for shown in final.shown if shown.seat == seat), ())
    return Chair(
        say.names[seat],
        note=_chair_note(public, seat, say),
        badge=say("holdem-badge") if seat == public.button and not final else "",
        cards=cards,
        bet=say("holdem-chips", chips=stake.bet) if stake.bet else "",
        on_turn=seat == public.asked,
        dimmed=not stake.live,
    )


def _chair_note(public: Table, seat: int, say: Voice) -> str:
    stake = public.betting.stakes[seat]
    if stake.stack:
        # Any other move shows as the chips in front of the seat.
        doing = "" if stake.live and stake.bet else _doing(public, seat, say)
        return dotted(say("holdem-chips", chips=stake.stack), doing)
    return say("holdem-seat-all-in", chips=0) if stake.live else say("holdem-seat-out")


def score(public: Table, say: Voice) -> Screen:
    stacks, house = public.stacks, public.house
    gains = {
        seat: stacks[seat] - house.stack for seat in sorted(range(len(stacks)), key=lambda s: -stacks[s])
    }
    rows = (
        say("holdem-score-line", who=seat, chips=stacks[seat], sign=(gain > 0) - (gain < 0), gain=abs(gain))
        for seat, gain in gains.items()
    )
    rise = (public.played // HANDS_PER_BLIND + 1) * HANDS_PER_BLIND + 1
    rising = house.growth and not public.over and rise <= (house.hands or rise)
    growth = say("holdem-blinds-rise", number=rise) if rising else ""
    return Screen(paragraphs(lines(_hand_line(public, say), growth), lines(*rows)))


def ending(public: Table, say: Voice) -> str:
    key = "holdem-ended-by-chips" if len(public.betting.live) == 1 else "holdem-ended-by-hands"
    biggest = max(career.biggest_pot for career in public.careers)
    takers = [seat for seat, career in enumerate(public.careers) if career.biggest_pot == biggest]
    return lines(
        say(key, count=public.played), say("holdem-biggest-pot", chips=biggest, winners=say.together(takers))
    )


def retell(before: Table, seat: int, move: str, after: Table, say: Voice) -> str:
    opening = dotted(_hand_line(before, say), say("holdem-story-button", who=before.button))
    said = say.tell(controls.move_phrase(before.betting, seat, move))
    new_street = after.betting.street not in (PREFLOP, before.betting.street)
    return lines(
        "" if before.actions else opening,
        say("holdem-story-move", who=seat, move=said.lower()),
        dotted(_board_line(after, say), say("holdem-pot", chips=after.betting.pot)) if new_street else "",
        *(in_full(result, after.ranking, say) for result in after.results if result.number > before.played),
    )
