"""What /metrics reports, beside prometheus-client's own figures for the process."""

from prometheus_client import Counter, Gauge, Histogram

OPEN_TABLES = Gauge("kartishki_open_tables", "Lobbies and matches that are open")
STALE_MESSAGES = Gauge("kartishki_stale_messages", "Messages waiting to be drawn")
OPEN_PAGES = Gauge("kartishki_open_pages", "Pages of the live table that are signed in")
UPDATES = Counter("kartishki_updates", "Updates from Telegram", ["outcome"])
MOVES = Counter("kartishki_moves", "Moves stored", ["game", "by"])
ENDINGS = Counter("kartishki_tables_ended", "Tables that have ended", ["game", "reason"])
CALLS = Counter("kartishki_telegram_calls", "Sends and edits", ["outcome"])
THOUGHTS = Counter("kartishki_thoughts", "Questions put to the worker processes", ["outcome"])
EFFORT = Histogram(
    "kartishki_thought_effort",
    "The effort that a worker gave a question",
    buckets=(0.25, 0.5, 0.99, 1, 2, 5, 10, 19.9),
)
COMPILED = Gauge("kartishki_search_compiled", "Whether the workers have compiled the search")
REVIEWS = Counter("kartishki_reviews", "Matches gone over for a person", ["outcome"])
STORE_FAILURES = Counter("kartishki_store_failures", "Transactions that could not be stored")
LAG = Histogram(
    "kartishki_redraw_lag_seconds",
    "From a message going stale to its showing",
    ["urgency"],
    buckets=(0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300),
)
