"""Looking back at matches: /history with «не засчитывать», /export and /review."""

import json
from datetime import UTC, datetime

from bot.services.reviews import Review
from bot.store.matches import Match
from bot.tables.table import Table
from bot.telegram.delivery.live_message import Document
from bot.telegram.handlers.request import Request
from bot.telegram.links import EXPORT_LINK, REVIEW_LINK
from bot.telegram.screens import history as screens
from bot.telegram.screens.history import review_page
from bot.text.names import names_by_id
from bot.text.words import voice
from bot.views.history import history_page, stakes_told
from games.engine.record import Record
from games.engine.screen import Screen, lines
from games.engine.shuffle import fingerprint


async def list_matches(request: Request) -> None:
    number = request.button.second
    page = int(number[:6]) if number.isdecimal() else 0
    view = await history_page(request.services.history, request.place.chat, page, request.language_here)
    request.show(screens.match_list(view, request.group.zone, request.say_here))


async def show_match(request: Request) -> None:
    history = request.services.history
    match = await history.match(request, request.button.second)
    table = await history.final_table(match)
    request.show(screens.match_page(match, table, request.group.zone, request.language_here))


async def export_match(request: Request) -> None:
    match = await request.services.history.match(request, request.button.second)
    await send_record(match.result.table, request)


async def ask_to_void(request: Request) -> None:
    history = request.services.history
    match = await history.match(request, request.button.second)
    await request.services.voiding.check_may_ask(request, match)
    stakes = stakes_told(await history.stakes_of_voiding(match), "future", request.language_here)
    request.show(screens.void_question(match, lines(*stakes), request.group.zone, request.say_here))


async def void(request: Request) -> None:
    services, action = request.services, request.button.first
    match = await services.history.match(request, request.button.second)
    group = await services.chats.get(match.result.chat) or request.group
    language = request.own_language if group.id > 0 else group.language
    by_admin, others = await services.voiding.vote(request, match, may_decide=action == screens.VOID)
    names, say = names_by_id([request.person, *others], language), voice(language)

    async def carry_out() -> None:
        changes = await services.voiding.void(match.result.table)
        news = lines(*stakes_told(await services.history.stakes(changes), "past", language))
        admin = names[request.person.id] if by_admin else None
        request.confirm("voided")
        await _announce(request, match, screens.void_announcement(match, admin, news, group.zone, say))

    if not others:
        return await request.take_time(carry_out())
    stakes = stakes_told(await services.history.stakes_of_voiding(match), "future", language)
    awaited = say.listed([names[each.id] for each in others])
    proposal = screens.void_proposal(match, awaited, lines(*stakes), group.zone, say)
    request.confirm("stop-counted")
    if action == screens.AGREE and request.place.chat == match.result.chat:
        return request.show(proposal)
    return await _announce(request, match, proposal)


async def _announce(request: Request, match: Match, screen: Screen) -> None:
    """News is a new message, since an edit tells nobody. The question that led to it goes."""
    places = await request.services.history.places_to_tell(match)
    request.remove_tapped()
    for place in places:
        request.chat.replies.post(place, screen)


async def export(request: Request) -> None:
    history = request.services.history
    last = await history.last_played(request, None if request.place.private else request.place.chat)
    await send_record(last, request, f"{EXPORT_LINK}{request.place.chat}")


async def send_record(table_id: str, request: Request, link: str = "") -> None:
    """The link is for someone who has yet to press Start."""
    document = _document(*await request.services.history.record(table_id), request.own_language)
    request.send_privately(document, lambda: request.send_to_bot("press-start", link))


def _document(table: Table, record: Record, language: str) -> Document:
    say = voice(language)
    name = f"{table.game_id}-{datetime.fromtimestamp(table.touched, UTC):%Y-%m-%d-%H%M}.json"
    text = json.dumps(record.as_json(), ensure_ascii=False, indent=1) + "\n"
    caption = say(
        "export-caption",
        game=say(table.name_key),
        fingerprint=fingerprint(bytes.fromhex(table.secret)),
    )
    return Document(name, text.encode(), caption)


async def review_last(request: Request) -> None:
    """In a group it means their last match there, if they have had one."""
    history = request.services.history
    here = "" if request.place.private else await history.last_played(request, request.place.chat)
    last = here or await history.last_played(request, None)
    send_review(await request.services.reviews.of(request.person.id, last), request)


async def review_tapped(request: Request) -> None:
    _kind, table_id, page, _rest = request.button
    review = await request.services.reviews.of(request.person.id, table_id)
    if page.isdecimal() and review.is_over and request.place.private:
        request.show(review_page(review, int(page[:1]), request.person, request.own_language))
    else:
        send_review(review, request)


def send_review(review: Review, request: Request) -> None:
    request.deliver_privately(
        lambda place: request.chat.review_messages.show(review, request.person, request.own_language, place),
        lambda: request.send_to_bot("press-start", REVIEW_LINK + review.table.id),
    )
