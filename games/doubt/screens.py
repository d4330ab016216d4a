"""What the players of Сомневаюсь see. Unless `announce=auto`, nothing here may tell which rank is due."""

from games.bluffing.groups import lay_move
from games.bluffing.picks import NAME_RANK, Picks
from games.bluffing.wording import (
    claim_words,
    claimed,
    counts_line,
    counts_list,
    held_lines,
    shown_faces,
    shown_line,
)
from games.doubt.plans import ranks_ahead
from games.doubt.rules import DOUBT_MOVE, MOST_GROUPS, Pickup, Public, Seen, doubtable, turn
from games.doubt.wording import pickup_lines, verdict
from games.engine.hand import Hand, HandScreen, hand_screen
from games.engine.picture import BACK, CaptionedFelt, Chair, Felt, Sweep
from games.engine.recent import remembering
from games.engine.screen import (
    Button,
    Draft,
    Keyboard,
    Moved,
    Screen,
    Style,
    Tapped,
    Waived,
    dotted,
    lines,
    paragraphs,
    rows,
)
from games.engine.voice import Refusal, Voice, phrase

BELIEVE = "believe"

# A pickup stays on show under this many later groups, so that a table that skips frames shows it too.
PICKUP_LINGERS = 2
# How many groups before the limit the table starts to count down.
LIMIT_WARNING = 50


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    public, picks = view.public, Picks.read(view.own.cards, draft)
    news = lines(_news_line(public, say), dotted(_ranks_line(view, say), _limit_line(public, say)))
    actions, prompt = _actions(view, say), _prompt(view, picks, say)
    return Hand(view.seat, _felt(public, say), tuple(picks.held()), news, actions, prompt)


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public, picks = view.public, Picks.read(view.own.cards, draft)
    text = lines(_play_lines(public, say), counts_line(public.counts, view.seat, say), _ranks_line(view, say))
    return hand_screen(bare_hand(view, draft, say), text, picks.keyboard(say), say)


@remembering
def _news_line(public: Public, say: Voice) -> str:
    """What the picture's middle or its strip is about, in words."""
    pickup = _fresh_pickup(public)
    if public.over:
        return ending(public, say).splitlines()[-1]
    if pickup and not public.pile:
        opening, *_, outcome = pickup_lines(pickup, say).splitlines()
        return dotted(opening, outcome)
    return _claim_line(public, say)


def _ranks_line(view: Seen, say: Voice) -> str:
    public = view.public
    if public.over:
        return ""
    if public.auto:
        nearest = ranks_ahead(public, view.seat)[:3]
        first, *rest = (say("bluffing-ranks", **claimed(rank, 1)) for rank in nearest)
        return say("doubt-your-ranks", first=first, rest=", ".join(rest))
    return _order_line(public, say)


def _actions(view: Seen, say: Voice) -> Keyboard:
    if view.public.over:
        return ()
    group = view.public.open_group
    answers = _answers(say) if group and group.seat != view.seat else ()
    return (*answers, *_rank_rows(view, say))


def _answers(say: Voice) -> Keyboard:
    doubt = Button(say("doubt-button-doubt"), DOUBT_MOVE, "danger", "claim")
    return ((doubt, Button(say("doubt-button-believe"), BELIEVE, lasts="claim")),)


def _rank_rows(view: Seen, say: Voice) -> Keyboard:
    public = view.public
    style: Style | None = "primary" if public.on_turn == view.seat else None
    if public.auto:
        rank = ranks_ahead(public, view.seat)[0]
        return ((Button(say("doubt-button-lay", **claimed(rank, 0)), NAME_RANK + rank, style),),)
    return rows([Button(say.rank(rank), NAME_RANK + rank, style) for rank in public.pack.ranks], 7)


def _prompt(view: Seen, picks: Picks, say: Voice) -> str:
    public = view.public
    if public.over:
        return ""
    if public.on_turn != view.seat:
        step = "" if picks.cards else say("bluffing-prompt-ahead")
    elif picks.cards:
        step = say("doubt-prompt-lay" if public.auto else "bluffing-prompt-name")
    else:
        step = say("bluffing-prompt-pick", most=min(public.pack.copies, len(view.own.cards)))
    return dotted(say("bluffing-picked", cards=" ".join(picks.cards)) if picks.cards else "", step)


def tap(view: Seen, draft: Draft, choice: str) -> Tapped:
    public = view.public
    if public.over:
        raise Refusal("match-is-over")
    if choice in (DOUBT_MOVE, BELIEVE):
        doubtable(public, view.seat)
        if choice == BELIEVE:
            return Waived(phrase("doubt-believed"))
        return Moved(DOUBT_MOVE, phrase("doubt-doubted"))
    picks = Picks.read(view.own.cards, draft)
    rank = choice.removeprefix(NAME_RANK)
    if rank == choice or rank not in public.pack.ranks:
        return picks.after(choice, public.pack.copies)
    if public.on_turn != view.seat:
        raise Refusal("not-your-turn", who=public.on_turn)
    if not picks.cards:
        raise Refusal("bluffing-pick-first")
    # The same toast for a wrong rank: an early lay can still be taken back by doubting.
    return Moved(lay_move(rank, picks.cards), phrase("bluffing-laid", **claimed(rank, len(picks.cards))))


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    return CaptionedFelt(_felt(public, say), _play_lines(public, say))


def table(public: Public, say: Voice) -> Screen:
    felt, play = bare_table(public, say)
    text = paragraphs(counts_list(public.counts, say), play, _next_line(public, say))
    return Screen(text, _answers(say) if public.open_group else (), felt, play)


def _order_line(public: Public, say: Voice) -> str:
    return say("doubt-order", ranks="›".join(map(say.rank, public.pack.ranks)))


def _next_line(public: Public, say: Voice) -> str:
    if public.over:
        return ""
    return say("doubt-due", **claimed(public.due, 0)) if public.auto else _order_line(public, say)


def _fresh_pickup(public: Public) -> Pickup | None:
    return public.pickups[-1] if public.pickups and len(public.pile) <= PICKUP_LINGERS else None


@remembering
def _limit_line(public: Public, say: Voice) -> str:
    left = MOST_GROUPS - public.groups_laid
    return say("doubt-limit-near", count=left) if left <= LIMIT_WARNING and not public.over else ""


def _play_lines(public: Public, say: Voice) -> str:
    """The newest first."""
    pickup = _fresh_pickup(public)
    earlier = pickup_lines(pickup, say) if pickup else ""
    if public.over:
        return lines(ending(public, say), earlier)
    now = lines(dotted(_claim_line(public, say), _pile_line(public, say)), _limit_line(public, say))
    return lines(now, earlier) if public.pile else lines(earlier, now)


def _claim_line(public: Public, say: Voice) -> str:
    if public.pile:
        return claim_words("bluffing-open-claim", public.pile[-1], say)
    if public.pickups:
        return claim_words("doubt-last-claim", public.pickups[-1].groups[-1], say)
    return say("doubt-no-claim")


def _pile_line(public: Public, say: Voice) -> str:
    return say("bluffing-pile", count=public.pile_size)


@remembering
def _felt(public: Public, say: Voice) -> Felt:
    newest = public.pile[-1] if public.pile else None
    chairs = tuple(
        Chair(
            say.names[seat],
            note=say("bluffing-cards", count=count),
            on_turn=seat == turn(public).seat,
            holds=count,
        )
        for seat, count in enumerate(public.counts)
    )
    pickup, centre = _fresh_pickup(public), shown_faces(public.winning_cards, None, say)
    return Felt(
        title=say("doubt-name"),
        subtitle=dotted(_pile_line(public, say), _next_line(public, say) if public.auto else ""),
        chairs=chairs,
        centre=centre or ((BACK,) * newest.size if newest else ()),
        centre_note=claim_words("bluffing-claim-note", newest, say) if newest else _claim_line(public, say),
        past_note=verdict(pickup, say) if pickup else "",
        past_cards=shown_faces(pickup.shown, pickup.groups[-1].rank, say) if pickup else (),
        pile=public.pile_size,
        sweep=_sweep(pickup, public.groups_laid - len(public.pile), say) if pickup else None,
    )


def _sweep(pickup: Pickup, groups_before: int, say: Voice) -> Sweep:
    last = pickup.groups[-1]
    centre = shown_faces(pickup.shown, last.rank, say) or (BACK,) * last.size
    return Sweep("reveal", verdict(pickup, say), pickup.taker, centre=centre, number=groups_before)


def score(public: Public, say: Voice) -> Screen:
    seats = sorted(range(public.seats), key=public.counts.__getitem__)
    standing = (
        dotted(
            say("bluffing-score-line", who=seat, count=public.counts[seat]),
            say("doubt-catches", count=public.catches[seat]) if public.catches[seat] else "",
        )
        for seat in seats
    )
    progress = dotted(say("doubt-groups-laid", count=public.groups_laid), _pile_line(public, say))
    return Screen(paragraphs(lines(*standing), progress))


def peek(view: Seen, say: Voice) -> str:
    return held_lines(view.own.cards, say)


def ending(public: Public, say: Voice) -> str:
    if not public.winning_cards:
        return say("doubt-limit-reached", count=MOST_GROUPS)
    return lines(
        say("doubt-last-group-shown"),
        shown_line(public.pile[-1], " ".join(public.winning_cards), say),
        say("doubt-went-out", who=public.pile[-1].seat),
    )


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    cards = " ".join(move.split()[2:])
    told = shown_line(after.pile[-1], cards, say) if after.pile else pickup_lines(after.pickups[-1], say)
    if after.winning_cards:
        return ending(after, say)
    return lines(told, ending(after, say) if after.over else "")
