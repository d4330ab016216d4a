"""Where the released names of games/ have gone. bot/ has a table of its own: neither may know the other's."""

from games.compat.importer import OldNames

OLD_NAMES: OldNames = {
    "games.engine.tricks": {
        "games.tricks.play": "Play Trick following power winning tricks_taken",
        "games.tricks.wording": "on_table_line last_trick_line",
    },
    "games.doubt.picks": {"games.engine.hand": "TICK"},
    "games.holdem.styles": {"games.holdem.leanings": "USUAL_SIZE size_of Spot pressure_on Leaning leanings"},
    "games.khval.computer": {"games.tricks.beginner": "RICH_TRICK"},
    "games.engine.worlds": {
        "games.compat.worlds": "WORLDS_A_DEAL SETTLING WORLDS_A_WEIGHED_DEAL Holder worlds",
        "games.search.layout": "bits highest",
    },
    "games.khval.model": {
        "games.compat.khval_model": "PACK PLAIN_SUITS TRUMPS SUIT PLAIN_RANK PLAIN_MASTER TRUMP TRUMP_RANK "
        "TRUMP_MASTER VOID TRICK TRUMP_WINS TRUMP_LOSES TRUMP_ALONE DRAWING PLAIN_WINS PARTNER_RUFFS "
        "PLAIN_LOSES RUFFED CASHING LENGTH LED_POINTS LED_KEEPING numbering Model model"
    },
    "games.khval.strong": {
        "games.search.values": "WORK",
        "games.compat.khval_model": "OVERHEAD holders possible_hands",
    },
    "games.raspisnoy.inference": {
        "games.compat.raspisnoy_inference": "BID_SPREAD BID_SPREAD_A_CARD WILD_BID ODD_PLAY PLAYS_WEIGHED "
        "Choice Trail trails holders possible_hands"
    },
    "games.raspisnoy.strong": {
        "games.compat.raspisnoy_strong": "WORK OVERHEAD BID_REACH MARGIN World Outcome best_bid best_play"
    },
    "games.raspisnoy.keyboard": {"games.compat.adapters": "keyboard"},
    "games.raspisnoy.computer": {"games.tricks.play": "plays_so_far"},
}
