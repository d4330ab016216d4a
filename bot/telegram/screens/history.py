"""/history: the last matches, and one of them looked at again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.services.rating import rating_of
from bot.services.titles import TitleChange
from bot.services.voiding import skills_before
from bot.store.matches import Match
from bot.tables.parts import RatingChange
from bot.tables.table import Table
from bot.telegram.buttons import HISTORY, keyboard, review_button
from bot.telegram.screens.endings import summary
from bot.telegram.screens.menus import close_button
from bot.text.names import voice_at
from bot.text.times import clock_time, day_words, month_words
from bot.text.words import voice
from games.engine.screen import Button, Screen, dotted, lines, paragraphs, rows
from games.engine.voice import Voice

PAGE_MATCHES = 8
# What a button of /history does. A page's number, or a table's id, follows.
PAGE, SHOW, RECORD, ASK, VOID, AGREE = "page", "show", "record", "ask", "void", "agree"


def _button(label: str, deed: str, subject: object) -> Button:
    return Button(label, f"{HISTORY}:{deed}:{subject}")


def match_title(match: Match, zone: str, say: Voice) -> str:
    when = (match.result.ended, zone)
    return dotted(
        f"<b>{say(f'{match.result.game}-name')}</b>", f"{day_words(*when, say)}, {clock_time(*when)}"
    )


def history_page(
    found: Sequence[Match], names: Mapping[int, str], page: int, zone: str, say: Voice
) -> Screen:
    """`found` has one match more than the page, if there are more."""
    listed = list(enumerate(found[:PAGE_MATCHES], page * PAGE_MATCHES + 1))
    entries = [
        lines(f"{number}. {match_title(match, zone, say)}", _people(match, names, say))
        for number, match in listed
    ]
    buttons = [_button(str(number), SHOW, match.result.table) for number, match in listed]
    back = _button(say("button-back"), PAGE, page - 1) if page else None
    more = _button(say("button-more"), PAGE, page + 1) if len(found) > PAGE_MATCHES else None
    text = paragraphs(say("history-heading"), *entries or [say("stats-empty")])
    return Screen(text, keyboard(*rows(buttons, 4), (back, close_button(say), more)))


def _people(match: Match, names: Mapping[int, str], say: Voice) -> str:
    ranked = sorted((own for own in match.result.lines if own.counts), key=lambda own: own.place or 0)
    stands = match.result.counted and not match.voided
    # Where all but the loser have won, the medal is still for first place.
    best = [own for own in ranked if stands and own.won and own.place in (1, None)]
    winners = [f"<b>{names.get(own.person) or say('nameless')}</b>" for own in best]
    others = [names.get(own.person) or say("nameless") for own in ranked if own not in best]
    return dotted(
        f"🥇 {say.listed(winners)}" if winners else "",
        ", ".join(others),
        "" if stands else say("history-not-counted"),
    )


def match_page(match: Match, table: Table | None, zone: str, language: str) -> Screen:
    """With no table, its record no longer replays."""
    say, table_id = voice(language), match.result.table
    body = (
        summary(_as_it_stands(table, match), voice_at(table, language))
        if table
        else say("history-unreadable")
    )
    may_void = match.result.counted and not match.voided
    buttons = keyboard(
        (
            _button(say("button-record"), RECORD, table_id),
            _button(say("button-void"), ASK, table_id) if may_void else None,
        ),
        (_button(say("button-back"), PAGE, 0), review_button(table_id, say) if table else None),
    )
    return Screen(paragraphs(f"📜 {match_title(match, zone, say)}", body), buttons)


def _as_it_stands(table: Table, match: Match) -> Table:
    """Since it ended, it or an earlier match may have been voided."""
    assert table.ending is not None
    if match.voided:
        return replace(table, ending=replace(table.ending, counted=False, changes=()))
    before = dict(skills_before(match.result))
    changes = tuple(
        RatingChange(own.seat or 0, rating_of(before[own.person].mu), own.rating or 0)
        for own in match.result.counting
        if own.person in before
    )
    return replace(table, ending=replace(table.ending, changes=changes or table.ending.changes))


def void_question(match: Match, stakes: str, zone: str, say: Voice) -> Screen:
    confirm = replace(_button(say("button-void-confirm"), VOID, match.result.table), style="danger")
    back = _button(say("button-back"), SHOW, match.result.table)
    return Screen(lines(match_title(match, zone, say), say("void-question"), stakes), ((back, confirm),))


def void_proposal(match: Match, waiting_for: str, stakes: str, zone: str, say: Voice) -> Screen:
    agree = _button(say("button-void-agree"), AGREE, match.result.table)
    text = lines(match_title(match, zone, say), say("void-proposal", names=waiting_for), stakes)
    return Screen(text, ((agree,),))


def void_announcement(match: Match, admin: str | None, news: str, zone: str, say: Voice) -> Screen:
    why = say("voided-by-admin", name=admin) if admin else say("voided-by-all")
    return Screen(lines(f"🚫 {match_title(match, zone, say)}", why, news))


def title_change(change: TitleChange, tense: str, names: Mapping[int, str], say: Voice) -> str:
    def listed(people: list[int]) -> str:
        return say.listed([names[person] for person in people]) or say("title-nobody")

    title = change.title
    which = say("title-cup") if title.cup else say("title-crown", month=month_words(title.season, say))
    return say(
        "title-change", title=which, tense=tense, before=listed(change.before), after=listed(change.after)
    )
