"""The lobby and its pages, and the DM that tells a person that they are seated."""

from bot.tables import lobby
from bot.tables.lobby import stragglers
from bot.tables.occupants import LEVELS
from bot.tables.outcome import rival_sides
from bot.tables.table import Table
from bot.tables.terms import CLOCKS, terms_of, with_preset, with_term
from bot.telegram.buttons import action, keyboard, plain_action
from bot.telegram.links import join_link, message_link
from bot.text.headings import (
    clock_words,
    days_needed,
    game_name,
    heading,
    house_rules,
    overruled,
    stop_notice,
    time_needed,
)
from bot.text.names import voice_at
from bot.text.times import clock_time, day_words, zone_words
from games.engine.options import Option
from games.engine.screen import Button, Keyboard, Screen, dotted, lines, paragraphs, rows
from games.engine.shuffle import fingerprint
from games.engine.voice import Voice

RULES_PAGE, SEATS_PAGE, DEAL_PAGE = "rules", "seats", "deal"
TERM_PAGE = "="  # And then the name of a term.
# More seats than this share lines, so that the lobby fits a phone.
MOST_SEAT_LINES = 4


def page_after(page: str, table: Table) -> str:
    """The question whether to deal without latecomers goes once there are none."""
    return "" if page == DEAL_PAGE and not (table.in_lobby and stragglers(table)) else page


def lobby_screen(table: Table, page: str, username: str) -> Screen:
    say = _voice(table)
    prompt, buttons = _page(table, page, say)
    is_awaited = any(occupant.arrival != "here" for occupant in table.seats)
    link = Button(say("button-start-bot"), url=join_link(username, table)) if is_awaited else None
    objection = plain_action(table, say, "play-on") if table.halt.stoppers else None
    has_room = not (prompt or link or table.halt.stoppers) and len(table.seats) <= MOST_SEAT_LINES
    text = paragraphs(
        lines(game_name(table, say), say(f"{table.game_id}-blurb") if has_room else "", _terms(table, say)),
        _seats(table, say),
        prompt,
        stop_notice(table, say) if table.halt.stoppers else "",
        say("fair-deal", fingerprint=fingerprint(bytes.fromhex(table.secret))),
    )
    return Screen(text, keyboard(_sitting(table, say), _ready(table, say), (link,), (objection,), *buttons))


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


def _voice(table: Table) -> Voice:
    """A private lobby is in its reader's language."""
    return voice_at(table, table.language_of(table.club.id))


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


def start_words(table: Table, say: Voice) -> str:
    if table.gathering.starts_at is None:
        return ""
    zone = table.gathering.start_zone or table.club.zone
    when = (table.gathering.starts_at, zone)
    return say("starts-at", day=day_words(*when, say), time=clock_time(*when), zone=zone_words(zone, say))


def _terms(table: Table, say: Voice) -> str:
    full = lobby.filled(table)
    length = table.game.rules.length(table.game.setup(len(full.seats), 0, table.terms.options))
    time = days_needed(full, length, say) if table.slow else time_needed(length, say)
    unusual = house_rules(table, say, unusual_only=True)
    partners_only = len(table.people) > 1 and len(rival_sides(full)) < 2
    return lines(
        f"⚙️ {unusual}" if unusual else "",
        "⏱ " + dotted(say(f"{table.game.family}-deals", count=length.deals), time),
        start_words(table, say),
        say("lobby-roll-call") if table.gathering.roll_call else "",
        say("lobby-advice") if table.advising else say("lobby-partners-only") if partners_only else "",
    )


def _seats(table: Table, say: Voice) -> str:
    seats = table.game.seats
    missing = seats[0] - len(table.seats)
    occupants = [_seat(table, seat, say) for seat in range(len(table.seats))]
    return lines(
        say("lobby-seats", count=len(table.seats), most=seats[-1]),
        lines(*occupants) if len(occupants) <= MOST_SEAT_LINES else " ".join(occupants),
        say("lobby-missing", count=missing) if missing > 0 else "",
        say("booked-count", count=len(table.queue)) if table.queue else "",
        _pairs(lobby.filled(table)) if table.game.pairs else "",
        say("lobby-press-start") if any(occupant.arrival == "expected" for occupant in table.seats) else "",
    )


def _seat(table: Table, seat: int, say: Voice) -> str:
    occupant = table.seats[seat]
    if occupant.computer:
        return say(f"lobby-seat-{occupant.level}", who=seat)
    return say(
        "lobby-seat-on-way" if occupant.arrival == "expected" or not occupant.ready else "lobby-seat",
        who=seat,
    )


def _pairs(full: Table) -> str:
    say = _voice(full)
    first, second = map(say.together, full.game.sides(len(full.seats)))
    return say("lobby-pairs", first=first, second=second)


def _page(table: Table, page: str, say: Voice) -> tuple[str, Keyboard]:
    """The page's prompt and its buttons."""
    back = (action(table, say("button-done"), "page", "", "primary"),)
    if page == RULES_PAGE:
        return say("lobby-rules-prompt"), (*_rules_buttons(table, say), back)
    if page == SEATS_PAGE:
        names = [
            action(table, f"✖️ {name}", "free", occupant.key)
            for name, occupant in zip(say.names, table.seats, strict=True)
        ]
        return say("lobby-seats-prompt"), (*rows(names, 2), back)
    if page == DEAL_PAGE:
        answers = (
            action(table, say("button-wait"), "page"),
            action(table, say("button-deal-anyway"), "deal", "anyway"),
        )
        return say("lobby-deal-prompt", names=say.together(lobby.stragglers(table))), (answers,)
    if choices := _choices(table, say).get(page.removeprefix(TERM_PAGE)):
        return _term_page(table, page.removeprefix(TERM_PAGE), choices, say)
    return "", _main_buttons(table, say)


def _main_buttons(table: Table, say: Voice) -> Keyboard:
    has_room = len(table.seats) < table.game.seats[-1]
    pairing = (table.gathering.pairing + 1) % lobby.PAIRINGS
    is_full_length = table.terms.options == with_preset(table, quick=False).terms.options
    preset = "quick" if is_full_length else "full"
    return keyboard(
        (
            plain_action(table, say, "addbot") if has_room else None,
            action(table, say("button-free"), "page", SEATS_PAGE) if len(table.seats) > 1 else None,
        ),
        (
            action(table, say("button-house-rules"), "page", RULES_PAGE),
            action(table, say(f"button-{preset}"), "preset", preset) if table.game.quick else None,
        ),
        (
            action(table, say("button-how-to-play"), "rules"),
            action(table, say("button-pairs"), "pairs", pairing) if table.game.pairs else None,
        ),
        (plain_action(table, say, "deal", "primary"),),
    )


def _choices(table: Table, say: Voice) -> dict[str, dict[str, str]]:
    """For each term, the words for each value that the lobby offers."""
    options = {
        option.name: {value: say(f"{option.words}-{value}") for value in values}
        for option in table.game.options
        if len(values := _possible_values(table, option)) > 1
    }
    clocks = {value: clock_words(None if value == "off" else int(value), say) for value in CLOCKS}
    return options | {"clock": clocks}


def _possible_values(table: Table, option: Option) -> list[str]:
    """Those that the game would not overrule at this table."""
    name = option.name
    return [value for value in option.values if name not in overruled(with_term(table, name, value))]


def _in_force(table: Table, name: str) -> str:
    return overruled(table).get(name) or terms_of(table)[name]


def _rules_buttons(table: Table, say: Voice) -> Keyboard:
    buttons = []
    for name, choices in _choices(table, say).items():
        current = _in_force(table, name)
        label = clock_words(table.terms.clock, say) if name == "clock" else choices[current]
        if len(choices) == 2:
            other = next(value for value in choices if value != current)
            buttons.append(action(table, f"🔁 {label}", "term", f"{name}={other}"))
        else:
            buttons.append(action(table, f"{label} ›", "page", TERM_PAGE + name))
    advice, other = ("on", "off") if table.advising else ("off", "on")
    level = next(level for level in LEVELS if level != table.terms.level)
    buttons.append(action(table, f"🔁 {say(f'advice-is-{advice}')}", "term", f"advice={other}"))
    rated, unrated = ("on", "off") if table.terms.rated else ("off", "on")
    if not table.club.is_solo:
        buttons.append(action(table, f"🔁 {say(f'rated-is-{rated}')}", "term", f"rated={unrated}"))
    buttons.append(action(table, f"🔁 {say(f'computers-are-{table.terms.level}')}", "level", level))
    return rows(buttons, 1)


def _term_page(table: Table, name: str, choices: dict[str, str], say: Voice) -> tuple[str, Keyboard]:
    words = next((option.words for option in table.game.options if option.name == name), "clock")
    current = _in_force(table, name)
    buttons = [
        action(table, f"✓ {label}" if value == current else label, "term", f"{name}={value}")
        for value, label in choices.items()
    ]
    return f"<b>{say(words)}</b>", (
        *rows(buttons, 1),
        (action(table, say("button-back"), "page", RULES_PAGE),),
    )
