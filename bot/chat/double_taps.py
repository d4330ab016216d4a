"""For how long a repeat of someone's move is taken for a finger that came down twice."""

from bot.delivery.canvas import Receipt
from bot.tasks import now

# A double tap is over by then, and nobody has read a new screen and chosen the same so soon.
AFTER_MOVE_SECONDS = 0.6
AFTER_SCREEN_SECONDS = 0.4


class DoubleTaps:
    def __init__(self) -> None:
        self._deaf_until: dict[int, float] = {}

    def notice_move(self, person: int, next_turn: Receipt | None) -> None:
        """`next_turn` is for their hand, if the move has left them on the clock again."""
        self._deafen(person, AFTER_MOVE_SECONDS)
        if next_turn:
            next_turn.then(lambda _: self._deafen(person, AFTER_SCREEN_SECONDS))

    def is_too_soon(self, person: int) -> bool:
        return now() < self._deaf_until.get(person, 0)

    def _deafen(self, person: int, seconds: float) -> None:
        self._deaf_until[person] = max(self._deaf_until.get(person, 0), now() + seconds)
