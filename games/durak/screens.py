"""What the players of Дурак see."""

from dataclasses import replace

from games.durak import controls, telling
from games.durak.moves import legal_moves
from games.durak.results import marks, outcomes, places
from games.durak.rules import turn
from games.durak.table import MOST_BOUTS, Bout, Public, Seen
from games.engine.cards import SUITS, rank_of, suit_of
from games.engine.hand import Hand, HandScreen, hand_screen, suit_rows
from games.engine.picture import CaptionedFelt, Cell, Chair, Face, Felt, Row, Sheet, Sweep, face, faces
from games.engine.recent import remembering
from games.engine.screen import Draft, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

tap, ending = controls.tap, telling.ending

# More cards than this, each with its suit, would not fit a pop-up.
MOST_PEEKED = 36
SIDE_SIGNS = ("🔹", "🔸")


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    public, cards = view.public, tuple(controls.held_cards(view, draft))
    news = lines(
        dotted(say("trump-is", suit=public.trump), _roles(public, say, view.seat)), _own_news(view, say)
    )
    actions = controls.actions(view, draft, say)
    return Hand(view.seat, _felt(public, say), cards, news, actions, _prompt(view, draft, say))


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public, bare = view.public, bare_hand(view, draft, say)
    seats = dotted(*(_seat_line(public, seat, say) for seat in range(len(public.counts))))
    text = lines(
        _bout_line(public.bout, say),
        _roles(public, say, view.seat),
        _stock_line(public, say),
        seats,
        _own_news(view, say),
    )
    return hand_screen(bare, text, suit_rows([bare.cards], 6 if len(bare.cards) <= 18 else 8, say), say)


def _own_news(view: Seen, say: Voice) -> str:
    public = view.public
    if public.over or view.seat not in public.out:
        return _news(public, say)
    if public.teams:
        return lines(_news(public, say), say("durak-partners-play-on"))
    return lines(
        _news(public, say), say("durak-you-are-out" if public.series.is_last else "durak-out-of-deal")
    )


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
    may_transfer = any(move.startswith(("transfer", "show")) for move in legal_moves(view))
    return say("durak-prompt-transfer" if may_transfer else "durak-prompt-take", cards=" ".join(too_high))


def _throw_prompt(view: Seen, say: Voice) -> str:
    bout = view.public.bout
    matching = sum(rank_of(card) in view.public.wanted_ranks for card in view.own)
    if bout.room and not matching:
        return say("durak-prompt-nothing")
    return say("durak-prompt-throw", count=min(bout.room, matching))


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    return CaptionedFelt(_felt(public, say), lines(_news(public, say), _roles(public, say, None)))


def table(public: Public, say: Voice) -> Screen:
    felt, caption = bare_table(public, say)
    seats = lines(*(_seat_line(public, seat, say) for seat in range(len(public.counts))))
    play = lines(caption, _bout_line(public.bout, say))
    return Screen(paragraphs(_stock_line(public, say), seats, play), picture=felt, caption=caption)


@remembering
def _roles(public: Public, say: Voice, reader: int | None) -> str:
    bout = public.bout
    if public.over:
        return ""
    role = "attacker" if reader == bout.attacker else "defender" if reader == bout.defender else "other"
    if bout.is_taken:
        return say("durak-taking", who=bout.defender, role=role)
    return say("durak-roles", who=bout.attacker, other=bout.defender, role=role)


def _stock_line(public: Public, say: Voice) -> str:
    return dotted(_deal_note(public, say), say("trump-is", suit=public.trump), _stock(public, say))


def _stock(public: Public, say: Voice) -> str:
    if public.stock:
        return say("durak-stock-with-card", count=public.stock, card=public.bottom)
    holder = next((seat for seat in public.seats if public.bottom in public.known[seat]), None)
    if public.bouts or holder is None:
        return say("durak-no-stock")
    return say("durak-all-dealt", who=holder, card=public.bottom)


def _deal_note(public: Public, say: Voice) -> str:
    series = public.series
    return say("durak-deal-number", number=series.number, count=series.deals) if series.deals > 1 else ""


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
    sign = SIDE_SIGNS[seat % 2] if public.teams else ""
    lost = say("durak-marks", count=count) if (count := _marks_shown(public, seat)) else ""
    return f"{sign}{say.names[seat]}: {dotted(_note(public, seat, say), lost).replace(' · ', ', ')}"


def _marks_shown(public: Public, seat: int) -> int:
    return marks(public)[seat] if public.series.deals > 1 else 0


@remembering
def _news(public: Public, say: Voice) -> str:
    """How this bout came about. It goes once its first card has been answered."""
    bout = public.bout
    if bout.shown and bout.unbeaten == bout.cards:
        return say("durak-showed", who=bout.attacker, card=bout.shown)
    if len(bout.cards) > 1:
        return ""
    opening = None if public.bouts else public.opening_trump
    return lines(
        telling.what_went_before(public, say),
        say("durak-lowest-trump", who=bout.attacker, card=opening) if opening else "",
    )


@remembering
def _felt(public: Public, say: Voice) -> Felt:
    bout, last = public.bout, telling.last_bout(public)
    felt = Felt(
        title=say("durak-name"),
        subtitle=dotted(_deal_note(public, say) or _form(public, say), _limit_note(public, say)),
        chairs=tuple(_chair(public, seat, say) for seat in range(len(public.counts))),
        centre=_heaps(bout, say),
        trump=public.trump,
        trump_note=say("durak-stock", count=public.stock) if public.stock else say("durak-no-stock"),
        trump_card=face(public.bottom, say) if public.stock or not public.bouts else None,
        past_note=telling.what_went_before(public, say),
        stock=public.stock,
        discard=len(public.beaten_off),
        defender=bout.defender,
    )
    # Beaten-off cards may not be looked through, so they stay in sight only until the next lead.
    if last is None or bout.attacks:
        return felt
    taker = last.defender if last.is_taken else None
    note = telling.bout_outcome(last, say) if public.bouts else felt.past_note
    sweep = Sweep(
        "heaps", note, taker, (), _heaps(last, say), len(public.series.past) * MOST_BOUTS + public.bouts
    )
    return replace(felt, past_cards=faces(last.cards, say), sweep=sweep)


def _form(public: Public, say: Voice) -> str:
    if public.transfers:
        return say("durak-transfer-show" if public.shows else "durak-transfer-on")
    return say("durak-throwing" if public.throws_in else "durak-plain")


def _limit_note(public: Public, say: Voice) -> str:
    return "" if public.over else say("durak-limit", count=public.bout.limit)


def _heaps(bout: Bout, say: Voice) -> tuple[Face, ...]:
    """Each attack under its answer. Those still to be beaten are lit."""
    return tuple(
        replace(
            face(card, say, lit=each.answer is None), heap=number, cover="" if each.answer else f"beat {card}"
        )
        for number, each in enumerate(bout.attacks, 1)
        for card in (each.card, each.answer)
        if card
    )


def _chair(public: Public, seat: int, say: Voice) -> Chair:
    waiting_for = turn(public)
    return Chair(
        say.names[seat],
        note=_note(public, seat, say),
        badge=_badge(public, seat, say),
        on_turn=seat in (waiting_for.seat, *waiting_for.waited),
        dimmed=seat in public.out,
        pair=seat % 2 if public.teams else None,
        holds=public.counts[seat],
    )


def _badge(public: Public, seat: int, say: Voice) -> str:
    if seat == public.bout.defender and not public.over:
        return say("durak-badge-takes" if public.bout.is_taken else "durak-badge-defends")
    count = _marks_shown(public, seat)
    return say("durak-badge-marks", count=count) if count else ""


def score(public: Public, say: Voice) -> Screen:
    seats = sorted(public.seats, key=places(public).__getitem__)
    text = paragraphs(lines(*(_seat_line(public, seat, say) for seat in seats)), _stock_line(public, say))
    if public.series.deals == 1:
        return Screen(text)
    return Screen(text, picture=_sheet(public, say), caption=_deal_note(public, say))


def _sheet(public: Public, say: Voice) -> Sheet:
    played = outcomes(public)

    def row(index: int) -> Row:
        if index >= len(played):
            return Row(str(index + 1), (Cell(),) * len(public.seats), current=index == len(played))
        lost = played[index].duraks
        cells = (Cell(total="1", good=False) if seat in lost else Cell(total="–") for seat in public.seats)
        return Row(str(index + 1), tuple(cells))

    rows = tuple(map(row, range(public.series.deals)))
    return Sheet(
        say("durak-name"), say.names, rows, tuple(map(str, marks(public))), say("durak-sheet-legend")
    )


def peek(view: Seen, say: Voice) -> str:
    cards, trump = sorted(view.own, key=view.public.price), say("trump-is", suit=view.public.trump)
    if len(cards) <= MOST_PEEKED:
        return lines(trump, say.cards(cards))
    ranks = {suit: [say.rank(rank_of(card)) for card in cards if suit_of(card) == suit] for suit in SUITS}
    return lines(trump, *(" ".join((say.suit(suit), *held)) for suit, held in ranks.items() if held))


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    verb, *cards = move.split()
    return lines(
        "" if before.bout.attacks else dotted(_roles(before, say, None), _stock_line(before, say)),
        say("durak-story", who=seat, move=verb, card=" ".join(cards[-1:]), cards=" ".join(cards[:1])),
        telling.what_came_of(before, after, say),
    )
