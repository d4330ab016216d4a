from tests.bot.playground.conftest import page
from tests.bot.process.conftest import club

__all__ = ["club", "page"]
