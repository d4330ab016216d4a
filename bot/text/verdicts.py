"""A mistake in words, for the chat and the terminal alike."""

from games.engine.game import AnyGame
from games.engine.review import Mistake
from games.engine.screen import lines
from games.engine.voice import Voice


def verdict(game: AnyGame, mistake: Mistake, say: Voice) -> str:
    assert game.coach is not None
    _, view, played = mistake.decision
    move = game.coach.name_move(view, played, say)
    return lines(
        say("review-played", move=move, cost=cost_words(game, mistake, say)),
        say("review-better"),
        say.tell(mistake.why),
    )


def cost_words(game: AnyGame, mistake: Mistake, say: Voice) -> str:
    whole, tenths = divmod(round(10 * mistake.loss), 10)
    return say(
        f"{game.family}-loss",
        amount=say("review-fraction", whole=whole, tenths=tenths),
        count=round(mistake.loss),
        percent=round(100 * mistake.loss),
    )
