"""Where the released names of games/ have gone. bot/ has a table of its own: neither may know the other's."""

from games.compat.importer import OldNames

OLD_NAMES: OldNames = {
    "games.engine.tricks": {
        "games.tricks.play": "Play Trick following power winning tricks_taken",
        "games.tricks.wording": "on_table_line last_trick_line",
    },
    "games.doubt.picks": {"games.engine.hand": "TICK"},
    "games.khval.computer": {"games.tricks.beginner": "RICH_TRICK"},
    "games.khval.model": {
        "games.tricks.playouts": "PLAIN_RANK PLAIN_MASTER TRUMP TRUMP_RANK TRUMP_MASTER VOID "
        "TRICK TRUMP_WINS TRUMP_LOSES TRUMP_ALONE DRAWING PLAIN_WINS PARTNER_RUFFS PLAIN_LOSES RUFFED "
        "CASHING LENGTH LED_POINTS LED_KEEPING"
    },
    "games.khval.strong": {"games.tricks.outlook": "WORK OVERHEAD"},
    "games.raspisnoy.keyboard": {"games.compat.adapters": "keyboard"},
    "games.raspisnoy.computer": {"games.tricks.play": "plays_so_far"},
}
