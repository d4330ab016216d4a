"""The pages that a lobby's message can be turned to. Its main page is the empty string."""

from bot.tables.lobby import stragglers
from bot.tables.table import Table

RULES_PAGE, SEATS_PAGE, DEAL_PAGE = "rules", "seats", "deal"
TERM_PAGE = "="  # And then the name of a term.


def page_after(page: str, table: Table) -> str:
    """The question whether to deal without latecomers goes once there are none."""
    return "" if page == DEAL_PAGE and not (table.in_lobby and stragglers(table)) else page
