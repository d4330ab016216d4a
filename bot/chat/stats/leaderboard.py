"""A group's leaderboard: a line for each person, best first, and the game's records."""

from dataclasses import replace
from math import ceil

from bot.chat.screens.endings import signed
from bot.chat.stats.query import StatsQuery
from bot.club.rating import rating_of
from bot.names import own_name, told_apart
from bot.store import figures
from bot.store.database import Transaction
from bot.store.figures import FeatTotal, Scope, Standing, Tally
from bot.words import voice
from games.catalog import GAMES
from games.engine.game import Feat
from games.engine.screen import Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

PAGE_LINES = 15
MEDALS = ("🥇", "🥈", "🥉")
SHORTEST_STREAK = 2


async def leaderboard(
    transaction: Transaction, chat: int, asker: int, query: StatsQuery, moment: float, language: str
) -> Screen:
    say, scope = voice(language), query.scope(moment)
    ranked = sorted(await figures.standings(transaction, chat, scope), key=lambda each: _merit(each, query))
    by_id = sorted(ranked, key=lambda each: each.person)
    shown = told_apart(tuple(own_name(each.name, each.surname) for each in by_id), language)
    names = {each.person: name for each, name in zip(by_id, shown, strict=True)}
    pages = max(1, ceil(len(ranked) / PAGE_LINES))
    query = replace(query, page=min(query.page, pages - 1))
    on_page = range(query.page * PAGE_LINES, min((query.page + 1) * PAGE_LINES, len(ranked)))
    own = [at for at, each in enumerate(ranked) if each.person == asker and at not in on_page]

    def line(at: int) -> str:
        return _line(at, ranked[at], names[ranked[at].person], say)

    text = paragraphs(
        say("stats-heading", title=query.title(say)),
        lines(*map(line, on_page), "…" if own else "", *map(line, own)) or say("stats-empty"),
        await _records(transaction, chat, scope, names, say) if query.game else "",
        say("stats-legend") if any(each.tally.practice_games for each in ranked) else "",
    )
    return Screen(text, query.buttons(say, pages))


def _merit(standing: Standing, query: StatsQuery) -> tuple[float, ...]:
    """Rated players come first: by rating over all time, and by wins over a week or a month."""
    tally, mu = standing.tally, standing.mu or 0
    if not tally.games:
        return (1, -tally.practice_wins, tally.practice_games, standing.person)
    if query.period == "all":
        return (0, -mu, -tally.wins, standing.person)
    return (0, -tally.wins, -mu, standing.person)


def _line(at: int, standing: Standing, name: str, say: Voice) -> str:
    rated = standing.tally.games > 0
    place = MEDALS[at] if rated and at < len(MEDALS) else f"{at + 1}."
    return f"{place} <b>{name}</b> — " + dotted(
        f"<b>{rating_of(standing.mu)}</b>" if rated and standing.mu is not None else "",
        tally_words(standing.tally, say, standing.streak),
    )


def tally_words(tally: Tally, say: Voice, streak: int = 0) -> str:
    practice = dotted(
        say("stats-games", games=tally.practice_games, wins=tally.practice_wins),
        say("chips", chips=signed(tally.practice_chips)) if tally.practice_chips else "",
    )
    return dotted(
        say("stats-games", games=tally.games, wins=tally.wins) if tally.games else "",
        say("stats-streak", count=streak) if tally.games and streak >= SHORTEST_STREAK else "",
        say("chips", chips=signed(tally.chips)) if tally.chips else "",
        say("stats-practice", tally=practice) if tally.practice_games else "",
    )


def feat_value(feat: Feat, total: FeatTotal) -> int:
    return total.best if feat.kept == "max" else total.total


async def _records(
    transaction: Transaction, chat: int, scope: Scope, names: dict[int, str], say: Voice
) -> str:
    """A record set in practice stands only until there is one from a rated match."""

    def marked(text: str, rated: bool) -> str:
        return text if rated else f"{text} 🤖"

    totals, found = await figures.feat_totals(transaction, scope, chat=chat), []
    for feat in GAMES[scope.game].feats:
        own = [total for total in totals if total.name == feat.name and feat_value(feat, total) > 0]
        best = max(((total.rated, feat_value(feat, total)) for total in own), default=None)
        holders = [names[total.person] for total in own if (total.rated, feat_value(feat, total)) == best]
        if best:
            words = say(
                "stats-record", feat=say(f"feat-{feat.name}"), names=say.listed(holders[:3]), count=best[1]
            )
            found.append(marked(words, best[0]))
    if pair := await figures.best_pair(transaction, chat, scope):
        both = say.listed([names[pair.person], names[pair.partner]])
        found.append(marked(say("stats-best-pair", names=both, games=pair.games, wins=pair.wins), pair.rated))
    return lines(*found)
