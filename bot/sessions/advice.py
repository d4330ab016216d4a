"""«Совет»: what the strong computer would do in a person's seat."""

import asyncio

from bot.sessions.session import GameSession
from bot.sessions.state import SessionState
from bot.tables import play
from bot.workers.computer_pool import ComputerPool
from bot.workers.worker import ask_advice
from games.engine.voice import Phrase, Refusal


async def advice_for(person: int, session: GameSession, computer_pool: ComputerPool) -> Phrase:
    table = session.table
    seat, turn = play.seat_of(table, person), table.turn
    if not table.advising:
        raise Refusal("no-advice-here")
    if seat not in (turn.seat, *turn.others, *(turn.claim.seats if turn.claim else ())):
        raise Refusal("advice-on-turn")
    advice = await asyncio.shield(_worked_out(session.state, seat, computer_pool))
    if session.table.moves != table.moves:
        raise Refusal("stale-tap")
    return advice


def _worked_out(state: SessionState, seat: int, computer_pool: ComputerPool) -> asyncio.Future[Phrase]:
    """Once for a decision, however often it is asked for, so that nobody can crowd out other tables."""
    if seat not in state.advice:
        table = state.table
        # The seed owes nothing to the shuffle.
        question = ask_advice(table.game_id, table.view(seat), seed=table.moves)
        state.advice[seat] = asyncio.ensure_future(computer_pool.ask(question))
    return state.advice[seat]
