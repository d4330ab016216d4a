"""Looking back: the last matches, one of them, its review, and voiding it."""

from dataclasses import replace

from bot.services.reviews import Review
from bot.store.matches import Match
from bot.store.people import Person
from bot.tables.table import Table
from bot.telegram.buttons import HISTORY, REVIEW, keyboard, review_button
from bot.telegram.screens.hands import as_preferred
from bot.telegram.screens.menus import close_button
from bot.telegram.screens.notes import name_legend
from bot.text.names import voice_at
from bot.text.times import clock_time, day_words
from bot.text.words import voice
from bot.views.history import HistoryPage
from bot.views.result import summary
from bot.views.review import review_view
from games.engine.screen import Button, Screen, dotted, lines, paragraphs, rows
from games.engine.voice import Voice

# What a button of /history does. A page's number, or a table's id, follows.
PAGE, SHOW, RECORD, ASK, VOID, AGREE = "page", "show", "record", "ask", "void", "agree"


def _button(label: str, action: str, subject: object) -> Button:
    return Button(label, f"{HISTORY}:{action}:{subject}")


def match_title(match: Match, zone: str, say: Voice) -> str:
    when = (match.result.ended, zone)
    return dotted(
        f"<b>{say(f'{match.result.game}-name')}</b>", f"{day_words(*when, say)}, {clock_time(*when)}"
    )


def match_list(view: HistoryPage, zone: str, say: Voice) -> Screen:
    entries = [
        lines(f"{each.number}. {match_title(each.match, zone, say)}", each.people(say))
        for each in view.matches
    ]
    buttons = [_button(str(each.number), SHOW, each.match.result.table) for each in view.matches]
    back = _button(say("button-back"), PAGE, view.page - 1) if view.page else None
    more = _button(say("button-more"), PAGE, view.page + 1) if view.has_more else None
    text = paragraphs(say("history-heading"), *entries or [say("stats-empty")])
    return Screen(text, keyboard(*rows(buttons, 4), (back, close_button(say), more)))


def match_page(match: Match, table: Table | None, zone: str, language: str) -> Screen:
    """With no table, its record no longer replays."""
    say, table_id = voice(language), match.result.table
    body = summary(table, voice_at(table, language)) if table else say("history-unreadable")
    buttons = keyboard(
        (
            _button(say("button-record"), RECORD, table_id),
            _button(say("button-void"), ASK, table_id) if match.stands else None,
        ),
        (_button(say("button-back"), PAGE, 0), review_button(table_id, say) if table else None),
    )
    return Screen(paragraphs(f"📜 {match_title(match, zone, say)}", body), buttons)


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


def review_page(review: Review, page: int, reader: Person, language: str) -> Screen:
    view, say = review_view(review, page, language), voice_at(review.table, language)
    if (mistake := view.mistake) is None:
        return Screen(lines(view.title, view.status))

    def turn_to(label: str, other: int) -> Button | None:
        return Button(label, f"{REVIEW}:{review.table.id}:{other}") if 0 <= other < view.pages else None

    top = dotted(view.title, mistake.heading)
    return Screen(
        paragraphs(top, mistake.position, mistake.verdict),
        keyboard((turn_to(say("button-back"), view.page - 1), turn_to(say("button-more"), view.page + 1))),
        as_preferred(mistake.picture, reader.preferences),
        # The picture has the rest, and a longer caption would push it off a phone's screen.
        lines(top, mistake.caption, name_legend(say), mistake.verdict),
    )
