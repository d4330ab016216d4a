"""`kartishki replay --review`: every seat's mistakes in a record."""

from collections.abc import Callable

from tqdm import tqdm

from bot.thinking.worker import speed_up, verdicts_on
from bot.verdicts import verdict
from games.catalog import GAMES
from games.engine.record import Record
from games.engine.review import worst_first
from games.engine.screen import lines
from games.engine.voice import Voice


def review_record(record: Record, say: Voice, tell: Callable[[str], None]) -> list[dict[str, object]]:
    """A record does not say who made a move, so all are judged."""
    game, numbers = GAMES[record.game], range(1, len(record.moves) + 1)
    verdicts = verdicts_on(record, numbers, is_compiled=game.searched and speed_up())
    # The bar is drawn only on a terminal.
    shown = tqdm(verdicts, total=len(numbers), unit="move", leave=False, disable=None)
    mistakes = worst_first([mistake for mistake in shown if mistake])
    for mistake in mistakes:
        number, view, _ = mistake.decision
        heading = say("review-story-move", number=number, who=view.seat)
        tell("\n" + lines(heading, game.screens.peek(view, say), verdict(game, mistake, say)))
    if not mistakes:
        tell(say("review-story-none"))
    return [mistake.as_json() for mistake in mistakes]
