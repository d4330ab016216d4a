"""«Совет»: what the strong computer would do in a person's seat."""

from bot.sessions.session import GameSession
from bot.tables import play
from bot.thinking.thinker import Thinker
from bot.thinking.worker import ask_advice
from games.engine.voice import Phrase, Refusal


async def advice_for(person: int, session: GameSession, thinker: Thinker) -> Phrase:
    table = session.table
    seat, turn = play.seat_of(table, person), table.turn
    if not table.advising:
        raise Refusal("no-advice-here")
    if seat not in (turn.seat, *turn.others, *(turn.claim.seats if turn.claim else ())):
        raise Refusal("advice-on-turn")
    # Asking twice gives the same advice. The seed owes nothing to the shuffle.
    advice = await thinker.ask(ask_advice(table.game_id, table.view(seat), seed=table.moves))
    if session.table.moves != table.moves:
        raise Refusal("stale-tap")
    return advice
