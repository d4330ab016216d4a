"""A tournament's one message, as a sign-up sheet and then as its standings, and its result."""

from bot.base.user_text import title_of
from bot.store.chats import Group
from bot.tables.table import Table
from bot.tables.terms import settle_terms
from bot.tables.tournament import LEAST_PEOPLE, MOST_PEOPLE, Heat, Tournament, champions, places, scores
from bot.telegram.buttons import CLOSE, TOURNAMENT, keyboard
from bot.telegram.links import TOURNAMENT_LINK, bot_link
from bot.telegram.screens.endings import NO_WINNER, WON
from bot.text.headings import house_rules, table_mark
from bot.text.names import ROBOT, own_name, told_apart
from bot.text.times import date_words
from bot.text.words import voice
from games.catalog import GAMES
from games.engine.picture import Placing, Podium
from games.engine.screen import Button, Screen, Style, dotted, lines, paragraphs, rows
from games.engine.voice import Voice

# The rest are in the standings just above it.
MOST_ON_PODIUM = 14


def button(tournament: Tournament, label: str, deed: str, style: Style | None = None) -> Button:
    return Button(label, f"{TOURNAMENT}:{tournament.id}:{deed}", style)


def title(tournament: Tournament, say: Voice) -> str:
    return say("tournament-title", game=say(GAMES[tournament.game_id].name_key(tournament.terms)))


def _voice(tournament: Tournament, group: Group) -> Voice:
    """Its seats are the entrants' numbers."""
    people = tuple(own_name(each.name, each.surname) for each in tournament.entrants)
    return voice(group.language, told_apart(people, group.language))


def board(tournament: Tournament, group: Group, username: str) -> Screen:
    say = _voice(tournament, group)
    if tournament.stage == "signing-up":
        return _sheet(tournament, say, username)
    if not tournament.rounds and tournament.is_over:
        return Screen(dotted(title(tournament, say), say("tournament-called-off")))
    top = dotted(title(tournament, say), _progress(tournament, say))
    standings = paragraphs(_standings(tournament, say), say("tournament-scoring"))
    if tournament.is_over:
        return Screen(paragraphs(top, standings))
    tables = lines(*(_heat_line(tournament, heat, say) for heat in tournament.heats if heat.points is None))
    has_rounds_left = len(tournament.rounds) < tournament.round_count
    buttons = keyboard(
        (
            button(tournament, say("button-sign-up"), "join") if has_rounds_left else None,
            Button(say("button-to-hand"), url=bot_link(username)),
        ),
        (button(tournament, say("button-stop-tournament"), "ask"),),
    )
    return Screen(paragraphs(top, tables, standings), buttons)


def _sheet(tournament: Tournament, say: Voice, username: str) -> Screen:
    table = settle_terms(Table("", tournament.game_id, "").at(tournament.place), tournament.terms, {})
    unusual = house_rules(table, say, unusual_only=True)
    text = paragraphs(
        lines(
            dotted(title(tournament, say), say("tournament-rounds", count=tournament.round_count)),
            f"⚙️ {unusual}" if unusual else "",
        ),
        lines(
            say("tournament-entrants", count=len(say.names), least=LEAST_PEOPLE, most=MOST_PEOPLE),
            ", ".join(say.names),
        ),
        say("tournament-how", who=tournament.number_of(tournament.opener) or 0),
    )
    buttons = keyboard(
        (
            button(tournament, say("button-sign-up"), "join", "success"),
            button(tournament, say("button-withdraw"), "leave"),
        ),
        (Button(say("button-start-bot"), url=bot_link(username, TOURNAMENT_LINK + tournament.id)),),
        (
            button(tournament, say("button-remove-entrant"), "pick"),
            button(tournament, say("button-start-tournament"), "deal", "primary"),
        ),
    )
    return Screen(text, buttons)


def _progress(tournament: Tournament, say: Voice) -> str:
    if tournament.is_over:
        return say("tournament-finished" if tournament.stage == "finished" else "tournament-stopped")
    if tournament.is_between_rounds and len(tournament.rounds) < tournament.round_count:
        return say("tournament-break", number=len(tournament.rounds) + 1, count=tournament.round_count)
    return say("tournament-round", number=len(tournament.rounds), count=tournament.round_count)


def _heat_line(tournament: Tournament, heat: Heat, say: Voice) -> str:
    game = GAMES[tournament.game_id]
    names = [ROBOT if number is None else say.names[number] for number in heat.seating]
    sides = (say.listed([names[seat] for seat in side]) for side in game.sides(len(names), tournament.terms))
    return dotted(
        table_mark(heat.number, say), (" ⚔️ " if game.in_teams(tournament.terms) else ", ").join(sides)
    )


def _best_first(tournament: Tournament) -> list[int]:
    return sorted(range(len(tournament.entrants)), key=places(tournament).__getitem__)


def _standings(tournament: Tournament, say: Voice) -> str:
    ranked, scored = places(tournament), scores(tournament)
    if not any(score.points for score in scored):
        return ""

    def line(number: int) -> str:
        is_out = tournament.entrants[number].sits_out and not tournament.is_over
        points = f"{ranked[number]}. {say.names[number]} — <b>{scored[number].points}</b>"
        return dotted(points, say("tournament-sits-out") if is_out else "")

    return lines(*map(line, _best_first(tournament)))


def result(tournament: Tournament, group: Group, moment: float) -> Screen:
    say, best = _voice(tournament, group), champions(tournament)
    verdict = say("tournament-won", names=say.together(best)) if best else _progress(tournament, say)
    top = lines(
        f"{WON if best else NO_WINNER} {dotted(title(tournament, say), verdict)}", _tie_break(tournament, say)
    )
    text = paragraphs(top, _standings(tournament, say))
    if not best or not group.pictures:
        return Screen(text)
    ranked, scored = places(tournament), scores(tournament)
    placings = tuple(
        Placing(
            ranked[number], say.names[number], say("stats-points", count=scored[number].points), seat=number
        )
        for number in _best_first(tournament)[:MOST_ON_PODIUM]
    )
    subtitle = dotted(title_of(group.title), date_words(moment, group.zone, say))
    return Screen(text, picture=Podium(title(tournament, say), subtitle, placings), caption=top)


def _tie_break(tournament: Tournament, say: Voice) -> str:
    """Said only where it has decided the cup."""
    ranked = sorted(set(scores(tournament)), reverse=True)
    if not champions(tournament) or len(ranked) < 2:
        return ""
    first, second, *_rest = ranked
    if first.points != second.points:
        return ""
    return say("tournament-by-firsts" if first.firsts != second.firsts else "tournament-by-opposition")


def removal_question(tournament: Tournament, group: Group) -> Screen:
    say = _voice(tournament, group)
    entrants = [
        button(tournament, say.names[number], f"remove:{tournament.entrants[number].id}")
        for number in tournament.present
    ]
    return Screen(
        say("tournament-remove-question"), (*rows(entrants, 2), (Button(say("button-close"), CLOSE),))
    )


def notice(tournament: Tournament, group: Group, key: str) -> Screen:
    """For the DM of someone who is no longer in it."""
    say = _voice(tournament, group)
    top = dotted(title(tournament, say), title_of(group.title))
    return Screen(lines(top, say(key)), ((button(tournament, say("button-sign-up"), "join"),),))


def stop_question(tournament: Tournament, say: Voice) -> Screen:
    stop = button(tournament, say("button-stop-tournament"), "stop", "danger")
    return Screen(say("tournament-stop-question"), ((Button(say("button-play-on"), CLOSE), stop),))
