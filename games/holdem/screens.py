"""What the players of Холдем see."""

from games.engine.cards import Cards
from games.engine.hand import Hand, HandScreen, HeldCard, hand_screen
from games.engine.picture import CaptionedFelt
from games.engine.recent import remembering
from games.engine.screen import Draft, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice, plain
from games.holdem import controls, rebuys
from games.holdem.betting import FLOP, PREFLOP
from games.holdem.felt import felt
from games.holdem.pots import within_reach
from games.holdem.ranking import pips
from games.holdem.showdown import hand_name, in_brief, in_full, pot_name
from games.holdem.table import HANDS_PER_BLIND, Public, Seen
from games.holdem.wording import doing, hand_line, pot_line

BUTTON_SIGN = "🔘"
MOST_RESULTS = 3
# Nine players can make more news than a message has room for.
CAPTION_LENGTH, RESULTS_LENGTH, POTS_LENGTH = 480, 1800, 420

tap = controls.tap


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    public = view.public
    folded = not public.betting.stakes[view.seat].live
    cards = tuple(HeldCard(card, folded=folded) for card in _hole_cards(view)) if public.in_hand else ()
    news = lines(_holding(view, say), _pot_news(public, say))
    actions, prompt = controls.buttons(view, draft, say), _question(view, draft, say)
    return Hand(view.seat, felt(public, say), cards, news, actions, prompt, controls.dial(view, draft))


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public = view.public
    text = lines(
        _middle(public, say),
        _holding(view, say),
        hand_line(public, say),
        _seat_lines(public, say),
        _folded_results(public, say),
    )
    return hand_screen(bare_hand(view, draft, say), text, (), say)


@remembering
def _pot_news(public: Public, say: Voice) -> str:
    return "; ".join(_side_pots(public, say).splitlines()) or _last_result(public, say)


def _last_result(public: Public, say: Voice) -> str:
    fresh = public.results and public.betting.street == PREFLOP
    return in_brief(public.results[-1], public.ranking, say) if fresh else ""


def _folded_results(public: Public, say: Voice) -> str:
    """The last result in a line, which opens to the showdowns in full."""
    if not public.results:
        return ""
    latest, ranking = public.results[-1], public.ranking
    recent = public.results[-MOST_RESULTS:] if public.betting.street <= FLOP else ()
    showdowns = reversed(_latest([in_full(result, ranking, say) for result in recent if result.shown]))
    return f"<blockquote expandable>{paragraphs(in_brief(latest, ranking, say), *showdowns)}</blockquote>"


def _latest(results: list[str]) -> list[str]:
    """As many as there is room for, and always the last."""
    is_too_long = len(results) > 1 and len(plain("".join(results))) > RESULTS_LENGTH
    return _latest(results[1:]) if is_too_long else results


def _hole_cards(view: Seen) -> Cards:
    return tuple(sorted(view.own, key=pips, reverse=True))


def peek(view: Seen, say: Voice) -> str:
    return plain(lines(_board_line(view.public, say), _holding(view, say)))


def _holding(view: Seen, say: Voice) -> str:
    public, stake = view.public, view.public.betting.stakes[view.seat]
    if public.careers[view.seat].is_buying:
        return say("holdem-entered")
    if not public.stacks[view.seat]:
        return say("holdem-you-are-out")
    if not public.in_hand:
        return say("holdem-you-end-with", count=stake.stack)
    cards = " ".join(_hole_cards(view))
    if not stake.live:
        return say("holdem-you-folded", cards=cards)
    name = hand_name(public.ranking, public.ranking.value_of(view.own + public.board), say)
    return say("holdem-you-hold", cards=cards, hand=name)


def _question(view: Seen, draft: Draft, say: Voice) -> str:
    betting = view.public.betting
    stake, owed = betting.stakes[view.seat], betting.owed(view.seat)
    if rebuys.may_buy(view.public, view.seat):
        left = rebuys.MOST_BUYS - view.public.careers[view.seat].buys
        return say("holdem-will-you-buy" if view.public.asked == view.seat else "holdem-may-buy", count=left)
    if controls.is_asked_if_sure(view, draft):
        return f"<b>{say('holdem-are-you-sure', chips=stake.stack)}</b>"
    return say("holdem-to-call", chips=owed, stack=stake.stack) if owed and stake.live else ""


def _seat_lines(public: Public, say: Voice) -> str:
    def line(seat: int, stack: int) -> str:
        name = f"<b>{say.names[seat]}</b>" if seat == public.asked else say.names[seat]
        button = f" {BUTTON_SIGN}" if seat == public.button and public.in_hand else ""
        return dotted(
            name + button, say("holdem-chips", chips=stack) if stack else "", doing(public, seat, say)
        )

    return lines(*(line(seat, stake.stack) for seat, stake in enumerate(public.betting.stakes)))


def _board_line(public: Public, say: Voice) -> str:
    if not public.in_hand:
        return ""
    return say("holdem-street", street=public.betting.street, cards=" ".join(public.board))


def _middle(public: Public, say: Voice) -> str:
    if not public.in_hand:
        return _pending(public, say)
    return lines(_board_line(public, say), pot_line(public, say), _side_pots(public, say))


def _pending(public: Public, say: Voice) -> str:
    return say("holdem-deciding", who=public.undecided[0]) if public.undecided else ""


def _side_pots(public: Public, say: Voice) -> str:
    found = within_reach(public.betting.stakes)
    if len(found) < 2:
        return ""
    named = {pot_name(at, len(found), say): pot for at, pot in enumerate(found)}
    told = (
        say("holdem-pot-for", pot=name, chips=pot.chips, names=say.together(pot.seats))
        for name, pot in named.items()
    )
    if len(plain(in_words := lines(*told))) <= POTS_LENGTH:
        return in_words
    return dotted(*(say("holdem-pot-of", pot=name, chips=pot.chips) for name, pot in named.items()))


@remembering
def _results(public: Public, say: Voice) -> str:
    """A showdown stays in full until the next turn card, and as one line after that."""
    tell = in_full if public.betting.street <= FLOP else in_brief
    told = paragraphs(
        *_latest([tell(result, public.ranking, say) for result in public.results[-MOST_RESULTS:]])
    )
    return f"<blockquote>{told}</blockquote>" if told else ""


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    caption = paragraphs(_results(public, say), _side_pots(public, say))
    if len(plain(caption)) > CAPTION_LENGTH:
        caption = lines(_last_result(public, say), _side_pots(public, say))
    if len(plain(caption)) > CAPTION_LENGTH:
        caption = _pot_news(public, say)
    return CaptionedFelt(felt(public, say), lines(caption, _pending(public, say)) or hand_line(public, say))


def table(public: Public, say: Voice) -> Screen:
    picture, caption = bare_table(public, say)
    standing = lines(hand_line(public, say), _seat_lines(public, say))
    text = paragraphs(_results(public, say), standing, _middle(public, say))
    return Screen(text, picture=picture, caption=caption)


def score(public: Public, say: Voice) -> Screen:
    stacks, house = public.stacks, public.house
    gains = sorted(enumerate(public.gains), key=lambda each: -each[1])
    rows = (
        dotted(
            say(
                "holdem-score-line",
                who=seat,
                chips=stacks[seat],
                sign=(gain > 0) - (gain < 0),
                gain=abs(gain),
            ),
            say("holdem-buys", count=buys) if (buys := public.careers[seat].buys) else "",
        )
        for seat, gain in gains
    )
    rise = (public.played // HANDS_PER_BLIND + 1) * HANDS_PER_BLIND + 1
    rising = house.growth and not public.over and rise <= (house.hands or rise)
    growth = say("holdem-blinds-rise", number=rise) if rising else ""
    return Screen(paragraphs(lines(hand_line(public, say), growth), lines(*rows)))


def ending(public: Public, say: Voice) -> str:
    key = "holdem-ended-by-chips" if len(public.betting.live) == 1 else "holdem-ended-by-hands"
    biggest = max(career.biggest_pot for career in public.careers)
    takers = [seat for seat, career in enumerate(public.careers) if career.biggest_pot == biggest]
    return lines(
        _last_result(public, say),
        say(key, count=public.played),
        say("holdem-by-gains") if any(career.buys for career in public.careers) else "",
        say("holdem-biggest-pot", chips=biggest, winners=say.together(takers)),
    )


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    opening = dotted(hand_line(before, say), say("holdem-story-button", who=before.button))
    is_betting = bool(before.stacks[seat])
    words = (
        controls.move_phrase(before.betting, seat, move)
        if is_betting
        else controls.chips_phrase(before, seat, move)
    )
    said = say.tell(words)
    new_street = after.betting.street not in (PREFLOP, before.betting.street)
    return lines(
        opening if is_betting and not before.actions else "",
        say("holdem-story-move", who=seat, move=said.lower()),
        dotted(_board_line(after, say), say("holdem-pot", chips=after.betting.pot)) if new_street else "",
        *(in_full(result, after.ranking, say) for result in after.results if result.number > before.played),
    )
