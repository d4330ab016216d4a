"""Where the released names of bot/ have gone."""

from games.compat.importer import OldNames

OLD_NAMES: OldNames = {
    "bot.app": {"bot.compat.sessions": "Surroundings"},
    "bot.arena": {
        "bot.commands.arena": "MOST_GAMES MOST_EFFORT Showing Contest arena cores Tally=LevelTotals"
    },
    "bot.delivery.canvas": {
        "bot.place": "Place",
        "bot.delivery.canvas": "Look=ContentHash",
    },
    "bot.delivery.courier": {"bot.delivery.courier": "look_of=content_hash"},
    "bot.delivery.line": {"bot.sessions.uptime": "FRESH_START_SECONDS LAST_SECONDS Line=Uptime"},
    "bot.delivery.pacing": {"bot.compat.plumbing": "backoff"},
    "bot.errands": {"bot.tasks": "now within Errands=BackgroundTasks"},
    "bot.handlers.ask": {"bot.compat.handlers": "Ask"},
    "bot.handlers.happenings": {"bot.compat.handlers": "Happenings"},
    "bot.handlers.hosting": {
        "bot.handlers.lobby": "ARRIVAL_SECONDS",
        "bot.compat.actions": "add_computer set_level free stand pair_up preset set_term turn_page deal",
    },
    "bot.handlers.menus": {
        "bot.chat.buttons": "NEW RULES STATS SETTINGS FORGET CLOSE",
        "bot.chat.links": "ADDED_LINK",
        "bot.chat.menus": "IN_PLACE HALF_ROW game_buttons side_by_side close_button menu hello welcome",
    },
    "bot.handlers.own_data": {
        "bot.chat.links": "EXPORT_LINK",
        "bot.club.records": "record_of",
        "bot.compat.actions": "export forget confirm_forget",
    },
    "bot.handlers.playing": {
        "bot.compat.actions": "tap peek advise score show_table show_hand leave come_back relieve pause "
        "resume stop play_on",
    },
    "bot.handlers.reception": {
        "bot.handlers.middlewares": "Handler",
        "bot.handlers.request": "place_of",
        "bot.compat.handlers": "Reception",
    },
    "bot.handlers.routes": {
        "bot.compat.actions": "AtTable TABLE_COMMANDS TABLE_BUTTONS COMMANDS BUTTONS",
        "bot.compat.handlers": "dispatcher",
    },
    "bot.handlers.rulebook": {
        "bot.chat.links": "RULES_LINK",
        "bot.chat.rulebook": "page_count page",
        "bot.compat.actions": "rules of_table=rules_of_table turn_page=turn_rules_page close",
    },
    "bot.handlers.seating": {
        "bot.compat.actions": "new choose_game join book is_awaited start follow_link again",
    },
    "bot.handlers.settings": {
        "bot.chat.settings": "AUTOMATIC",
        "bot.compat.actions": "settings change=change_setting",
    },
    "bot.handlers.stats": {"bot.compat.actions": "stats turn_page=turn_stats_page"},
    "bot.handlers.stats.leaderboard": {
        "bot.chat.stats.leaderboard": "PAGE_LINES MEDALS SHORTEST_STREAK tally_words",
        "bot.compat.chat": "leaderboard feat_value",
    },
    "bot.handlers.stats.outlook": {
        "bot.chat.stats.query": "CHOOSING Outlook=StatsQuery",
        "bot.chat.stats.typed_periods": "PERIODS",
    },
    "bot.handlers.stats.own_figures": {
        "bot.chat.stats.own_figures": "MOST_CAREERS MOST_CURVES",
        "bot.compat.chat": "own_figures",
    },
    "bot.handlers.typed": {"bot.chat.typed": "game_named game_and_options"},
    "bot.intake.contact": {
        "bot.compat.plumbing": "wait_after publish_menus",
    },
    "bot.intake.floodgate": {"bot.floodgate": "Limit TAPS COMMANDS WARNINGS Floodgate"},
    "bot.intake.inbox": {"bot.intake.updates": "MOST_IN_HAND", "bot.compat.handlers": "Inbox"},
    "bot.intervals": {"bot.commands.intervals": "Estimate mean_of share_of"},
    "bot.pictures.canvas": {"bot.pictures.canvas": "Canvas=Surface"},
    "bot.pictures.seating": {"bot.pictures.seating": "Place=ChairLayout"},
    "bot.playground.chats": {"bot.playground.chats": "Person=Account"},
    "bot.playground.flood": {"bot.playground.flood": "Window=SlidingWindow"},
    "bot.playground.telegram": {"bot.playground.chats": "Person=Account"},
    "bot.recent": {"bot.compat.plumbing": "Key Value Recent"},
    "bot.replay": {"bot.commands.replay": "MOST_MEGABYTES LONGEST_NAME replay_files"},
    "bot.store.database": {
        "bot.store.checks": "APPLICATION_ID",
        "bot.store.opening": "migrate open_database",
    },
    "bot.store.figures": {"bot.store.figures": "Deed=FeatTotal deeds=feat_totals"},
    "bot.store.ledger": {
        "bot.store.results": "ALL_TIME day_of Line=PersonResult",
        "bot.store.sums": "merge_sums",
    },
    "bot.store.tables": {"bot.compat.store": "all_open"},
    "bot.tables.attention": {"bot.chat.attention": "DRIFT_SECONDS Attention"},
    "bot.tables.buttons": {
        "bot.chat.buttons": "GAME TABLE Pressed read action plain_action stamped keyboard",
        "bot.chat.links": "JOIN_LINK bot_link join_link",
        "bot.tables.stamps": "stamp",
    },
    "bot.tables.conductor": {
        "bot.sessions.timers": "OBJECTION_SECONDS RETRY_SECONDS Duty=Timer",
        "bot.compat.sessions": "Conductor",
    },
    "bot.tables.display": {"bot.chat.window": "SHUT_OUT_SECONDS", "bot.compat.chat": "Display"},
    "bot.tables.hall": {
        "bot.club.lobbies": "ID_LENGTH",
        "bot.sessions.registry": "ACTIVE_SECONDS",
        "bot.compat.sessions": "Hall",
    },
    "bot.tables.house": {"bot.compat.house": "House"},
    "bot.tables.names": {
        "bot.user_text": "LONGEST_NAME LONGEST_TITLE tidy shown numbered title_of",
        "bot.names": "told_apart names_of voice_at",
    },
    "bot.tables.rating": {
        "bot.club.rating": "UNKNOWN rating_of rate",
        "bot.tables.outcome": "has_deserted",
    },
    "bot.tables.reckoning": {
        "bot.tables.outcome": "rival_sides is_rated",
        "bot.club.results": "reckon=record_result",
    },
    "bot.tables.scene": {
        "bot.chat.lobby_pages": "RULES_PAGE SEATS_PAGE DEAL_PAGE TERM_PAGE",
        "bot.compat.chat": "Scene awaited",
    },
    "bot.tables.screens": {
        "bot.chat.screens": "apology result score",
        "bot.compat.chat": "in_group in_private reminder",
    },
    "bot.tables.screens.endings": {
        "bot.chat.screens.endings": "MOST_CELLS_UNDER_PODIUM apology last_table last_hand result signed",
    },
    "bot.tables.screens.headings": {
        "bot.chat.screens.headings": "game_name heading duration clock_words house_rules stop_notice",
    },
    "bot.tables.screens.lobbies": {
        "bot.chat.screens.lobbies": "invitation",
        "bot.chat.screens.headings": "SECONDS_A_MOVE",
        "bot.compat.chat": "lobby_screen",
    },
    "bot.tables.screens.matches": {
        "bot.chat.screens.matches": "score",
        "bot.chat.screens.notes": "DRAW_LINGERS_MOVES",
        "bot.compat.chat": "hand_screen table_screen reminder",
    },
    "bot.tables.session": {"bot.compat.sessions": "Session"},
    "bot.tables.snapshot": {"bot.store.snapshots": "VERSION row_of table_from"},
    "bot.tables.taps": {"bot.sessions.acts": "Reply=Feedback", "bot.compat.sessions": "tap"},
    "bot.tables.thinker": {
        "bot.thinking.thinker": "LONGEST_LINE=LONGEST_QUEUE PATIENCE_SECONDS REST_SECONDS HUNG_SECONDS "
        "HASTY_EFFORT Thinker",
    },
    "bot.tables.turns": {
        "bot.sessions.clock": "REMINDER_SHARE SHORTEST_REMINDED_CLOCK USUAL_LAG_SECONDS",
        "bot.compat.sessions": "Round",
    },
    "bot.playground.server": {"bot.playground.webhooks": "WEBHOOK_RETRY_SECONDS=FIRST_RETRY_SECONDS"},
    "bot.words": {"bot.languages": "READS_RUSSIAN language_for"},
    "bot.workers": {"bot.thinking.worker": "Question answer settle_in"},
}
