"""Learning Telegram's date without writing to anybody."""

from email.utils import parsedate_to_datetime

from aiogram.client.session.aiohttp import AiohttpSession
from aiohttp import ClientTimeout

PATIENCE_SECONDS = 5


async def header_date(session: AiohttpSession, token: str) -> float | None:
    """In Unix time, from the HTTP header of an answer. Nothing with no answer, or no such header."""
    client, url = await session.create_session(), session.api.api_url(token, "getMe")
    try:
        async with client.post(url, timeout=ClientTimeout(PATIENCE_SECONDS)) as answer:
            return parsedate_to_datetime(answer.headers["Date"]).timestamp() if answer.ok else None
    except Exception:
        return None
