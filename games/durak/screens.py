"""What the players of Дурак see."""

from dataclasses import replace

from games.durak import controls
from games.durak.moves import legal_moves
from games.durak.rules import durak_of, epaulettes, places, turn
from games.durak.table import MOST_BOUTS, Bout, Public, Seen
from games.engine.cards import rank_of
from games.engine.hand import Hand, HandScreen, hand_screen, suit_rows
from games.engine.picture import CaptionedFelt, Chair, Face, Felt, Sweep, face, faces
from games.engine.recent import remembering
from games.engine.screen import Draft, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

tap = controls.tap


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    public, cards = view.public, tuple(controls.held_cards(view, draft))
    news = lines(dotted(say("trump-is", suit=public.trump), _roles(public, say)), _own_news(view, say))
    actions = controls.actions(view, draft, say)
    return Hand(view.seat, _felt(public, say), cards, news, actions, _prompt(view, draft, say))


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public, bare = view.public, bare_hand(view, draft, say)
    seats = dotted(*(_seat_line(public, seat, say) for seat in range(len(public.counts))))
    text = lines(
        _bout_line(public.bout, say),
        _roles(public, say),
        _stock_line(public, say),
        seats,
        _own_news(view, say),
    )
    return hand_screen(bare, text, suit_rows([bare.cards], 6 if len(bare.cards) <= 18 else 8, say), say)


def _own_news(view: Seen, say: Voice) -> str:
    is_out = view.seat in view.public.out and not view.public.over
    return lines(_news(view.public, say), say("durak-you-are-out") if is_out else "")


def _prompt(view: Seen, draft: Draft, say: Voice) -> str:
    public, bout, seat = view.public, view.public.bout, view.seat
    if public.over or not view.own:
        return ""
    if card := controls.drafted_card(view, draft):
        return say("durak-which-way", card=card)
    if not bout.attacks:
        return say("durak-prompt-lead") if seat == bout.attacker else ""
    if seat == bout.defender:
        return "" if bout.is_answered else _defence_prompt(view, say)
    return _throw_prompt(view, say) if seat in public.attackers else ""


def _defence_prompt(view: Seen, say: Voice) -> str:
    public, unbeaten = view.public, view.public.bout.unbeaten
    too_high = [attack for attack in unbeaten if not any(public.beats(card, attack) for card in view.own)]
    if not too_high:
        return say("durak-prompt-beat", cards=" ".join(unbeaten))
    may_transfer = any(move.startswith("transfer") for move in legal_moves(view))
    return say("durak-prompt-transfer" if may_transfer else "durak-prompt-take", cards=" ".join(too_high))


def _throw_prompt(view: Seen, say: Voice) -> str:
    bout = view.public.bout
    matching = sum(rank_of(card) in bout.ranks for card in view.own)
    if bout.room and not matching:
        return say("durak-prompt-nothing")
    return say("durak-prompt-throw", count=min(bout.room, matching))


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    return CaptionedFelt(_felt(public, say), lines(_news(public, say), _roles(public, say)))


def table(public: Public, say: Voice) -> Screen:
    felt, caption = bare_table(public, say)
    seats = lines(*(_seat_line(public, seat, say) for seat in range(len(public.counts))))
    play = lines(caption, _bout_line(public.bout, say))
    return Screen(paragraphs(_stock_line(public, say), seats, play), picture=felt, caption=caption)


@remembering
def _roles(public: Public, say: Voice) -> str:
    bout = public.bout
    if public.over:
        return ""
    return (
        say("durak-taking", who=bout.defender)
        if bout.is_taken
        else say("durak-roles", who=bout.attacker, other=bout.defender)
    )


def _stock_line(public: Public, say: Voice) -> str:
    stock = (
        say("durak-stock-with-card", count=public.stock, card=public.bottom)
        if public.stock
        else say("durak-no-stock")
    )
    return dotted(say("trump-is", suit=public.trump), stock)


def _bout_line(bout: Bout, say: Voice) -> str:
    pairs = (
        f"{say.card(each.card)} → {say.card(each.answer) if each.answer else '…'}" for each in bout.attacks
    )
    return say("trick-on-table", plays=dotted(*pairs)) if bout.attacks else ""


def _note(public: Public, seat: int, say: Voice) -> str:
    if seat in public.out:
        return say("durak-out")
    return dotted(
        say("durak-score", count=public.counts[seat]),
        say("durak-passed") if seat in public.bout.passed else "",
    )


def _seat_line(public: Public, seat: int, say: Voice) -> str:
    return f"{say.names[seat]}: {_note(public, seat, say).replace(' · ', ', ')}"


@remembering
def _news(public: Public, say: Voice) -> str:
    """How this bout came about. It goes once its first card has been answered."""
    if len(public.bout.cards) > 1:
        return ""
    if public.last_bout:
        return say("durak-last-bout", outcome=_outcome(public.last_bout, say))
    return (
        say("durak-lowest-trump", who=public.bout.attacker, card=public.opening_trump)
        if public.opening_trump
        else ""
    )


def _outcome(bout: Bout, say: Voice) -> str:
    return (
        say("durak-took", who=bout.defender, count=len(bout.cards))
        if bout.is_taken
        else say("durak-beaten-off")
    )


@remembering
def _felt(public: Public, say: Voice) -> Felt:
    bout, last = public.bout, public.last_bout
    felt = Felt(
        title=say("durak-name"),
        subtitle=dotted(
            say("durak-transfer-on" if public.transfers else "durak-transfer-off"), _limit_note(public, say)
        ),
        chairs=tuple(_chair(public, seat, say) for seat in range(len(public.counts))),
        centre=_heaps(bout, say),
        trump=public.trump,
        trump_note=say("durak-stock", count=public.stock) if public.stock else say("durak-no-stock"),
        trump_card=face(public.bottom, say) if public.stock or not public.bouts else None,
        past_note=say("durak-last-bout", outcome=_outcome(last, say)) if last else "",
    )
    # Beaten-off cards may not be looked through, so they stay in sight only until the next lead.
    if last is None or bout.attacks:
        return felt
    taker = last.defender if last.is_taken else None
    sweep = Sweep("heaps", _outcome(last, say), taker, (), _heaps(last, say), public.bouts)
    return replace(felt, past_cards=faces(last.cards, say), sweep=sweep)


def _limit_note(public: Public, say: Voice) -> str:
    return "" if public.over else say("durak-limit", count=public.bout.limit)


def _heaps(bout: Bout, say: Voice) -> tuple[Face, ...]:
    """Each attack under its answer. Those still to be beaten are lit."""
    return tuple(
        replace(face(card, say, lit=each.answer is None), heap=number)
        for number, each in enumerate(bout.attacks, 1)
        for card in (each.card, each.answer)
        if card
    )


def _chair(public: Public, seat: int, say: Voice) -> Chair:
    waiting_for, bout = turn(public), public.bout
    badge = say("durak-badge-takes" if bout.is_taken else "durak-badge-defends")
    return Chair(
        say.names[seat],
        note=_note(public, seat, say),
        badge=badge if seat == bout.defender and not public.over else "",
        on_turn=seat in (waiting_for.seat, *waiting_for.waited),
        dimmed=seat in public.out,
        holds=public.counts[seat],
    )


def score(public: Public, say: Voice) -> Screen:
    seats = sorted(range(len(public.counts)), key=places(public).__getitem__)
    return Screen(
        paragraphs(lines(*(_seat_line(public, seat, say) for seat in seats)), _stock_line(public, say))
    )


def peek(view: Seen, say: Voice) -> str:
    return lines(say("trump-is", suit=view.public.trump), say.cards(sorted(view.own, key=view.public.price)))


def ending(public: Public, say: Voice) -> str:
    durak, sixes = durak_of(public), [each.card for each in epaulettes(public)]
    return lines(
        say("durak-too-many-bouts", count=MOST_BOUTS) if len(public.still_in(0)) > 1 else "",
        say("durak-draw") if durak is None else say("durak-is", who=durak),
        say("durak-epaulettes", cards=" ".join(sixes)) if sixes else "",
    )


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    verb, *cards = move.split()
    ended = after.last_bout if after.bouts > before.bouts else None
    gone = [each for each in after.out if each not in before.out]
    return lines(
        "" if before.bout.attacks else dotted(_roles(before, say), _stock_line(before, say)),
        say("durak-story", who=seat, move=verb, card=" ".join(cards[-1:]), cards=" ".join(cards[:1])),
        _outcome(ended, say) if ended else "",
        say("durak-story-out", names=say.together(gone)) if gone else "",
        ending(after, say) if after.over else "",
    )
