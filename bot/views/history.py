"""Past matches as a list shows them, and what voiding one would change."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.services.history import History, Stakes
from bot.services.titles import TitleChange
from bot.store.matches import Match
from bot.text.names import names_by_id
from bot.text.times import month_words
from bot.text.words import voice
from games.engine.screen import dotted
from games.engine.voice import Voice

PAGE_MATCHES = 8


@dataclass(frozen=True)
class PastMatch:
    number: int  # In the list, from 1.
    match: Match
    winners: list[str]
    others: list[str]  # By place.

    def people(self, say: Voice) -> str:
        winners = say.listed([f"<b>{name}</b>" for name in self.winners])
        note = "" if self.match.stands else say("history-not-counted")
        return dotted(winners and f"🥇 {winners}", ", ".join(self.others), note)


@dataclass(frozen=True)
class HistoryPage:
    page: int
    matches: list[PastMatch]
    has_more: bool


async def history_page(history: History, chat: int, page: int, language: str) -> HistoryPage:
    skipped = page * PAGE_MATCHES
    found, players = await history.latest(chat, PAGE_MATCHES + 1, skipped)
    names = names_by_id(players, language)
    numbered = enumerate(found[:PAGE_MATCHES], skipped + 1)
    listed = [_past_match(number, match, names, voice(language)) for number, match in numbered]
    return HistoryPage(page, listed, len(found) > PAGE_MATCHES)


def _past_match(number: int, match: Match, names: Mapping[int, str], say: Voice) -> PastMatch:
    ranked = sorted((own for own in match.result.lines if own.counts), key=lambda own: own.place or 0)
    # Where all but the loser have won, the medal is still for first place.
    best = [own for own in ranked if match.stands and own.won and own.place in (1, None)]
    winners = [names.get(own.person) or say("nameless") for own in best]
    others = [names.get(own.person) or say("nameless") for own in ranked if own not in best]
    return PastMatch(number, match, winners, others)


def stakes_told(stakes: Stakes, tense: str, language: str) -> list[str]:
    """A sentence for each. The tense is `future` or `past`."""
    say, names = voice(language), names_by_id(stakes.holders, language)
    titles = [_title_change(each, tense, names, say) for each in stakes.titles]
    return [say("void-takes-points"), *titles] if stakes.takes_points else titles


def _title_change(change: TitleChange, tense: str, names: Mapping[int, str], say: Voice) -> str:
    def listed(people: list[int]) -> str:
        return say.listed([names[person] for person in people]) or say("title-nobody")

    title = change.title
    which = say("title-cup") if title.cup else say("title-crown", month=month_words(title.season, say))
    return say(
        "title-change", title=which, tense=tense, before=listed(change.before), after=listed(change.after)
    )
