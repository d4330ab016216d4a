"""The lobby and its pages, and the DM that tells a person that they are seated."""

from bot.tables.lobby import stragglers
from bot.tables.table import Table
from bot.tables.terms import PRESET
from bot.telegram.buttons import action, keyboard, plain_action
from bot.telegram.links import join_link, message_link
from bot.text.headings import game_name, heading, stop_notice
from bot.text.names import voice_at
from bot.views.lobby import LEVEL, Lobby, Seat, Term, lobby_view, share_link, start_words
from games.engine.screen import Button, Keyboard, Screen, lines, paragraphs, rows
from games.engine.voice import Voice

RULES_PAGE, SEATS_PAGE, DEAL_PAGE = "rules", "seats", "deal"
TERM_PAGE = "="  # And then the name of a term.
# More seats than this share lines, so that the lobby fits a phone.
MOST_SEAT_LINES = 4
# So do more terms than this, where two labels are short enough for half of a phone's width.
MOST_TERM_ROWS, HALF_ROW = 7, 20


def page_after(page: str, table: Table) -> str:
    """The page to show once the table has changed: with no latecomers left, there is nothing to ask about."""
    return "" if page == DEAL_PAGE and not (table.in_lobby and stragglers(table)) else page


def lobby_screen(table: Table, page: str, username: str, reader: int) -> Screen:
    """The reader is a person, or the group."""
    language = table.language_of(reader)
    lobby, say = lobby_view(table, language), voice_at(table, language)
    prompt, buttons = _page(table, lobby, page, say)
    if table.circle and reader != table.host and not prompt:
        prompt, buttons = (
            _who_deals(table, say),
            _guest_buttons(table, say),
        )
    is_awaited = table.board and any(occupant.arrival != "here" for occupant in table.seats)
    link = Button(say("button-start-bot"), url=join_link(username, table)) if is_awaited else None
    objection = plain_action(table, say, "play-on") if table.halt.stoppers else None
    has_room = (
        not (prompt or link or lobby.obstacle or table.halt.stoppers) and len(table.seats) <= MOST_SEAT_LINES
    )
    text = paragraphs(
        lines(
            game_name(table, say),
            lobby.blurb if has_room else "",
            f"⚙️ {lobby.unusual_rules}" if lobby.unusual_rules else "",
            f"⏱ {lobby.length}",
            *lobby.notes,
        ),
        lines(_seats(table, lobby, say), lobby.obstacle),
        say("friends-share-prompt")
        if table.circle and len(table.people) == 1 and not table.gathering.follows
        else "",
        prompt,
        stop_notice(table, say) if table.halt.stoppers else "",
        say("fair-deal", fingerprint=lobby.fingerprint),
    )
    return Screen(
        text,
        keyboard(
            *_inviting(table, say, username, reader, page),
            _sitting(table, say),
            _ready(table, say),
            (link,),
            (objection,),
            *buttons,
        ),
    )


def _inviting(table: Table, say: Voice, username: str, reader: int, page: str) -> Keyboard:
    if table.club.is_solo and not page:
        return ((plain_action(table, say, "invite"),),)
    if table.circle is None or page:
        return ()
    share = Button(say("button-share"), style="success", url=share_link(table, username, say))
    renew = plain_action(table, say, "renew") if reader == table.host else None
    return keyboard((share,), (renew, plain_action(table, say, "stand")))


def _who_deals(table: Table, say: Voice) -> str:
    return say("friends-host-deals", who=table.people[table.host]) if table.host else say("friends-awaited")


def _guest_buttons(table: Table, say: Voice) -> Keyboard:
    house_rules = action(table, say("button-house-rules"), "page", RULES_PAGE)
    return ((house_rules, action(table, say("button-how-to-play"), "rules")),)


def _sitting(table: Table, say: Voice) -> tuple[Button, ...]:
    if table.board is None:
        return ()
    if table.is_full:
        return (*overflow_buttons(table, say), plain_action(table, say, "stand"))
    return plain_action(table, say, "join", "success"), plain_action(table, say, "stand")


def overflow_buttons(table: Table, say: Voice) -> tuple[Button, Button]:
    return action(table, say("button-queue"), "book"), plain_action(table, say, "another")


def _ready(table: Table, say: Voice) -> tuple[Button, ...]:
    return (plain_action(table, say, "ready", "success"),) if table.gathering.roll_call else ()


def invitation(table: Table, person: int, table_message: int | None) -> Screen:
    say = voice_at(table, table.language_of(person))
    top = heading(table, say, message_link(table.place, table_message))
    if not table.seats[table.people[person]].ready:
        return Screen(lines(top, say("roll-call")), (_ready(table, say),))
    return Screen(lines(top, say("invitation"), start_words(table, say)))


def call_to_table(table: Table, language: str | None) -> Screen:
    say = voice_at(table, language)
    words = say(
        "call-again" if table.gathering.follows else "call-new",
        who=table.people.get(table.gathering.opener or 0, 0),
    )
    accept = action(table, say("button-accept"), "join", style="success")
    return Screen(lines(heading(table, say), words, start_words(table, say)), ((accept,),))


def _seats(table: Table, lobby: Lobby, say: Voice) -> str:
    seats = [say(_seat_key(seat), who=number) for number, seat in enumerate(lobby.seats)]
    pairs = [say.listed(names) for names in lobby.pairs]
    return lines(
        say("lobby-seats", count=len(seats), most=lobby.most_seats),
        lines(*seats) if len(seats) <= MOST_SEAT_LINES else " ".join(seats),
        say("lobby-missing", count=lobby.missing) if lobby.missing else "",
        say("booked-count", count=lobby.queued) if lobby.queued else "",
        say("lobby-teams" if _has_trios(lobby) else "lobby-pairs", first=pairs[0], second=pairs[1])
        if pairs
        else "",
        say("lobby-press-start")
        if table.board and any(each.arrival == "expected" for each in table.seats)
        else "",
    )


def _has_trios(lobby: Lobby) -> bool:
    return any(len(side) > 2 for side in lobby.pairs)


def _seat_key(seat: Seat) -> str:
    if seat.level:
        return f"lobby-seat-{seat.level}"
    return "lobby-seat-on-way" if seat.is_on_way else "lobby-seat"


def _page(table: Table, lobby: Lobby, page: str, say: Voice) -> tuple[str, Keyboard]:
    """The page's prompt and its buttons."""
    done = (action(table, say("button-done"), "page", "", "primary"),)
    if page == RULES_PAGE:
        return say("lobby-rules-prompt"), (*_term_rows(table, lobby), done)
    if page == TERM_PAGE + PRESET and lobby.presets:
        return _presets_page(table, lobby, say)
    if page == SEATS_PAGE:
        names = [action(table, f"✖️ {seat.name}", "free", seat.key) for seat in lobby.seats]
        return say("lobby-seats-prompt"), (*rows(names, 2), done)
    if page == DEAL_PAGE:
        answers = (
            action(table, say("button-wait"), "page"),
            action(table, say("button-deal-anyway"), "deal", "anyway"),
        )
        return say("lobby-deal-prompt", names=say.listed(lobby.stragglers)), (answers,)
    for term in lobby.terms:
        if len(term.choices) > 2 and term.name == page.removeprefix(TERM_PAGE):
            return lines(f"<b>{term.title}</b>", term.about), _value_buttons(table, term, say)
    return "", _main_buttons(table, lobby, say)


def _main_buttons(table: Table, lobby: Lobby, say: Voice) -> Keyboard:
    preset, pairing = lobby.other_preset, lobby.next_pairing
    change_sides = say("button-teams" if _has_trios(lobby) else "button-pairs")
    return keyboard(
        (
            plain_action(table, say, "addbot") if lobby.can_add_computer else None,
            action(table, say("button-free"), "page", SEATS_PAGE) if lobby.can_free_seat else None,
        ),
        (
            action(table, say("button-house-rules"), "page", RULES_PAGE),
            action(table, say(f"button-{preset}"), "preset", preset) if preset else None,
            _presets_button(table, lobby, say) if lobby.presets else None,
        ),
        (
            action(table, say("button-how-to-play"), "rules"),
            None if pairing is None else action(table, change_sides, "pairs", pairing),
        ),
        (plain_action(table, say, "deal", "primary"),),
    )


def _presets_button(table: Table, lobby: Lobby, say: Voice) -> Button:
    label = next((each.label for each in lobby.presets if each.is_chosen), say("lobby-presets"))
    return action(table, f"🎴 {label} ›", "page", TERM_PAGE + PRESET)


def _presets_page(table: Table, lobby: Lobby, say: Voice) -> tuple[str, Keyboard]:
    prompt = lines(*(say("lobby-preset", name=each.label, about=each.about) for each in lobby.presets))
    buttons = [
        action(table, f"✓ {each.label}" if each.is_chosen else each.label, "term", f"{PRESET}={each.name}")
        for each in lobby.presets
    ]
    return prompt, (*rows(buttons, 2), (action(table, say("button-back"), "page"),))


def _term_rows(table: Table, lobby: Lobby) -> Keyboard:
    buttons = [_term_button(table, term) for term in lobby.terms]
    if len(buttons) <= MOST_TERM_ROWS:
        return rows(buttons, 1)
    # The longest label decides, so that a button stays where it is when it is tapped.
    is_short = [all(len(_stated(term, each)) <= HALF_ROW for each in term.states) for term in lobby.terms]
    short = [button for button, fits in zip(buttons, is_short, strict=True) if fits]
    return (*rows(short, 2), *rows([button for button in buttons if button not in short], 1))


def _stated(term: Term, value: str) -> str:
    return f"{term.title}: {term.states[value]}"


def _term_button(table: Table, term: Term) -> Button:
    """A tap switches a term that has two values, and opens the page of one that has more."""
    label = _stated(term, term.value)
    if len(term.choices) > 2:
        return action(table, f"{label} ›", "page", TERM_PAGE + term.name)
    other = next(value for value in term.choices if value != term.value)
    if term.name == LEVEL:
        return action(table, label, "level", other)
    return action(table, label, "term", f"{term.name}={other}")


def _value_buttons(table: Table, term: Term, say: Voice) -> Keyboard:
    buttons = [
        action(table, f"✓ {label}" if value == term.value else label, "term", f"{term.name}={value}")
        for value, label in term.choices.items()
    ]
    return (*rows(buttons, 1), (action(table, say("button-back"), "page", RULES_PAGE),))
