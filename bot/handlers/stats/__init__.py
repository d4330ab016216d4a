"""/stats: a group's leaderboard, or in a DM one's own figures."""

from bot.handlers.ask import Ask
from bot.handlers.stats.leaderboard import leaderboard
from bot.handlers.stats.outlook import Outlook
from bot.handlers.stats.own_figures import own_figures
from bot.tables.buttons import Pressed

__all__ = ["stats", "turn_page"]


async def stats(ask: Ask, text: str) -> None:
    await _show(ask, Outlook.typed(text))


async def turn_page(ask: Ask, pressed: Pressed) -> None:
    await _show(ask, Outlook.pressed(pressed))


async def _show(ask: Ask, outlook: Outlook) -> None:
    draw = own_figures if ask.place.private else leaderboard
    async with ask.house.database.transaction() as transaction:
        screen = await draw(
            transaction, ask.place.chat, ask.person.id, outlook, ask.house.calendar(), ask.language_here
        )
    ask.show(screen)
