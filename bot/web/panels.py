"""The score and the rules, which the page opens over the table."""

from bot.tables.table import Table
from bot.text.headings import house_rules, page_count
from bot.web.protocol import Reply
from games.engine.picture import Sheet
from games.engine.screen import paragraphs
from games.engine.voice import Voice


def score_panel(table: Table, say: Voice) -> Reply:
    score = table.game.screens.score(table.public, say)
    if isinstance(score.picture, Sheet):
        return {"text": score.picture.legend, "sheet": score.picture}
    return {"text": score.text}


def rules_panel(table: Table, say: Voice) -> Reply:
    pages = (say(f"{table.game_id}-rules-{number}") for number in range(1, page_count(table.game_id) + 1))
    return {"text": paragraphs(say("rules-at-table", rules=house_rules(table, say)), *pages)}
