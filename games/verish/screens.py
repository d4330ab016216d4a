"""What the players of Верю-не-верю see."""

from games.bluffing.groups import lay_move, parts_of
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
from games.engine.cards import Rank
from games.engine.hand import Hand, HandScreen, hand_screen
from games.engine.picture import BACK, CaptionedFelt, Chair, Felt, Sweep
from games.engine.recent import remembering
from games.engine.screen import (
    Button,
    Draft,
    Keyboard,
    Moved,
    Screen,
    Tapped,
    dotted,
    lines,
    paragraphs,
    rows,
)
from games.engine.voice import Refusal, Voice, phrase
from games.verish.rules import (
    ANSWERS,
    BELIEVE,
    DOUBT,
    LARGEST_GROUP,
    MOST_ANSWERS,
    Public,
    Reveal,
    Seen,
    places,
    turn,
)

# How many answers before the limit the table starts to count down.
LIMIT_WARNING = 10


def bare_hand(view: Seen, draft: Draft, say: Voice) -> Hand:
    public, picks = view.public, Picks.read(view.own.cards, draft)
    actions, prompt = _actions(view, say), _prompt(view, picks, say)
    return Hand(view.seat, _felt(public, say), tuple(picks.held()), _news(public, say), actions, prompt)


def hand(view: Seen, draft: Draft, say: Voice) -> HandScreen:
    public, picks = view.public, Picks.read(view.own.cards, draft)
    counts = counts_line(public.counts, view.seat, say)
    text = lines(_play_lines(public, say), counts, _fours_line(public.fours, say))
    return hand_screen(bare_hand(view, draft, say), text, picks.keyboard(say), say)


def _actions(view: Seen, say: Voice) -> Keyboard:
    public = view.public
    if turn(public).seat != view.seat:
        return ()
    if not public.pile:
        return rows([Button(say.rank(rank), NAME_RANK + rank, "primary") for rank in public.nameable], 7)
    rank = public.pile[0].rank
    believe = Button(say("verish-button-believe"), BELIEVE, "success")
    doubt = Button(say("verish-button-doubt"), DOUBT, "danger")
    add = Button(say("verish-button-add", **claimed(rank, 0)), NAME_RANK + rank, "primary")
    return (believe, doubt), (add,)


def _prompt(view: Seen, picks: Picks, say: Voice) -> str:
    public = view.public
    if public.over or not view.own.cards:
        return ""
    most = min(LARGEST_GROUP, len(view.own.cards))
    if public.on_turn != view.seat:
        step = "" if picks.cards else say("bluffing-prompt-ahead")
    elif public.pile and not public.counts[public.pile[-1].seat]:
        step = say("verish-prompt-last-chance")
    elif public.pile:
        step = say("verish-prompt-add") if picks.cards else say("verish-prompt-answer", most=most)
    else:
        step = say("bluffing-prompt-name") if picks.cards else say("bluffing-prompt-pick", most=most)
    return dotted(say("bluffing-picked", cards=" ".join(picks.cards)) if picks.cards else "", step)


def tap(view: Seen, draft: Draft, choice: str) -> Tapped:
    public, picks = view.public, Picks.read(view.own.cards, draft)
    if public.over:
        raise Refusal("match-is-over")
    if choice in ANSWERS:
        return Moved(choice)
    rank = choice.removeprefix(NAME_RANK)
    if rank == choice or rank not in public.ranks:
        return picks.after(choice, LARGEST_GROUP)
    if not picks.cards:
        raise Refusal("bluffing-pick-first")
    return Moved(lay_move(rank, picks.cards), phrase("bluffing-laid", **claimed(rank, len(picks.cards))))


def bare_table(public: Public, say: Voice) -> CaptionedFelt:
    return CaptionedFelt(_felt(public, say), _play_lines(public, say))


def table(public: Public, say: Voice) -> Screen:
    felt, play = bare_table(public, say)
    text = paragraphs(counts_list(public.counts, say), play, _fours_line(public.fours, say))
    return Screen(text, (), felt, play)


@remembering
def _news(public: Public, say: Voice) -> str:
    """What the picture's middle or its strip is about, in words."""
    if public.over:
        return ending(public, say)
    if public.reveal and not public.pile:
        return lines(
            dotted(_answer_line(public.reveal, say), _verdict(public.reveal, say)), _limit_line(public, say)
        )
    return _round_lines(public, say)


def _play_lines(public: Public, say: Voice) -> str:
    """A reveal stays on show under the next round's first group, for a table that skips frames."""
    earlier = _reveal_lines(public.reveal, say) if public.reveal and len(public.pile) <= 1 else ""
    if public.over:
        return lines("" if public.pile else earlier, ending(public, say))
    now = lines(_round_lines(public, say), _out_line(public, say))
    if public.pile and earlier:
        return lines(now, say("verish-last-round"), earlier)
    return lines(earlier, now)


def _round_lines(public: Public, say: Voice) -> str:
    if not public.pile:
        return lines(say("verish-new-round"), _limit_line(public, say))
    claim = claim_words("bluffing-open-claim", public.pile[-1], say)
    return lines(dotted(claim, say("bluffing-pile", count=public.pile_size)), _limit_line(public, say))


def _limit_line(public: Public, say: Voice) -> str:
    left = MOST_ANSWERS - public.answers
    return say("verish-limit-near", count=left) if left <= LIMIT_WARNING else ""


def _out_line(public: Public, say: Voice) -> str:
    return say("verish-out", names=say.together(public.out)) if public.out else ""


def _fours_line(fours: tuple[Rank, ...], say: Voice) -> str:
    return say("verish-fours", ranks=_listed(fours, say)) if fours else ""


def _listed(ranks: tuple[Rank, ...], say: Voice) -> str:
    return ", ".join(map(say.rank, ranks))


def _answer_line(reveal: Reveal, say: Voice) -> str:
    return say("verish-answered", who=reveal.seat, answer=reveal.answer)


def _verdict(reveal: Reveal, say: Voice) -> str:
    if reveal.taker is None:
        return say("verish-pile-leaves")
    return say(
        "bluffing-truth" if reveal.is_true else "bluffing-bluff", who=reveal.taker, count=reveal.pile_size
    )


def _reveal_lines(reveal: Reveal, say: Voice) -> str:
    return lines(
        _answer_line(reveal, say),
        shown_line(reveal.group, " ".join(reveal.shown), say),
        _verdict(reveal, say),
        say("verish-fours-made", ranks=_listed(reveal.fours, say)) if reveal.fours else "",
    )


@remembering
def _felt(public: Public, say: Voice) -> Felt:
    newest = public.pile[-1] if public.pile else None
    sweep = _sweep(public.reveal, public.answers, say) if public.reveal else None
    resting = "" if public.over else say("verish-new-round")
    return Felt(
        title=say("verish-name"),
        subtitle=_fours_line(public.fours, say) or say("bluffing-pile", count=public.pile_size),
        chairs=tuple(_chair(public, seat, say) for seat in range(len(public.counts))),
        centre=(BACK,) * newest.size if newest else (),
        centre_note=claim_words("bluffing-claim-note", newest, say) if newest else resting,
        past_note=sweep.note if sweep else "",
        past_cards=sweep.centre if sweep else (),
        pile=public.pile_size,
        sweep=sweep,
        discard=public.discarded,
    )


def _chair(public: Public, seat: int, say: Voice) -> Chair:
    if seat in public.out:
        return Chair(say.names[seat], note=say("verish-place", place=public.out.index(seat) + 1), dimmed=True)
    count = public.counts[seat]
    return Chair(
        say.names[seat],
        note=say("bluffing-cards", count=count),
        on_turn=seat == turn(public).seat,
        holds=count,
    )


def _sweep(reveal: Reveal, number: int, say: Voice) -> Sweep:
    note = f"{say('verish-answer', answer=reveal.answer)} — {_verdict(reveal, say)}"
    return Sweep(
        "reveal", note, reveal.taker, centre=shown_faces(reveal.shown, reveal.group.rank, say), number=number
    )


def score(public: Public, say: Voice) -> Screen:
    standing = (
        dotted(
            say("verish-score-line", who=seat, note=_chair(public, seat, say).note),
            say("verish-right-answers", count=public.habits[seat].right),
        )
        for seat in sorted(range(len(public.counts)), key=places(public).__getitem__)
    )
    progress = lines(say("verish-rounds", count=public.answers), _fours_line(public.fours, say))
    return Screen(paragraphs(lines(*standing), progress))


def peek(view: Seen, say: Voice) -> str:
    return held_lines(view.own.cards, say)


def ending(public: Public, say: Voice) -> str:
    first = say("verish-first-out", who=public.out[0]) if public.out else ""
    if not public.is_played_out:
        return lines(first, say("verish-limit-reached", count=MOST_ANSWERS))
    if public.ends_at_first or not public.still_in:
        return first
    loser = public.still_in[0]
    return lines(first, say("verish-loser", who=loser, count=public.counts[loser]))


def retell(before: Public, seat: int, move: str, after: Public, say: Voice) -> str:
    if after.reveal and not after.pile:
        told = _reveal_lines(after.reveal, say)
    else:
        told = shown_line(after.pile[-1], " ".join(parts_of(move)[1]), say)
    gone = (say("verish-goes-out", who=each) for each in after.out[len(before.out) :])
    return lines(told, *gone, ending(after, say) if after.over else "")
