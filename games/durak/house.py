"""The house rules: the options, the seats that they allow, and their usual combinations."""

from collections.abc import Mapping

from games.engine.options import Option, Preset, SeatLimit
from games.engine.state import Setup

OPTIONS = (
    Option("transfer", ("off", "on", "show"), "durak-transfer"),
    Option("throw", ("all", "neighbours", "none"), "durak-throw"),
    Option("deck", ("36", "24", "52"), "durak-deck"),
    Option("first", ("5", "6"), "durak-first"),
    Option("teams", ("off", "on"), "durak-teams"),
    Option("deals", ("1", "3", "5", "10"), "durak-series"),
    Option("lead", ("under", "from", "trump"), "durak-lead"),
)

SEAT_LIMITS = (
    SeatLimit("deck", "24", range(2, 5), "durak-too-many-for-24"),
    SeatLimit("teams", "on", (4, 6), "durak-uneven-teams"),
)

_THROWING, _SINGLY = {"throw": ("all", "neighbours")}, {"teams": ("off",)}
PRESETS = (
    Preset("podkidnoy", {"transfer": ("off",), **_THROWING, **_SINGLY}, "durak-preset-podkidnoy"),
    Preset("perevodnoy", {"transfer": ("on",), **_THROWING, **_SINGLY}, "durak-preset-perevodnoy"),
    Preset("proezdnoy", {"transfer": ("show",), **_THROWING, **_SINGLY}, "durak-preset-proezdnoy"),
    Preset("prostoy", {"transfer": ("off",), "throw": ("none",), **_SINGLY}, "durak-preset-prostoy"),
    Preset("teams", {"teams": ("on",), **_THROWING}, "durak-preset-teams"),
)


def in_teams(options: Mapping[str, str]) -> bool:
    return options["teams"] == "on"


def overruled(setup: Setup) -> dict[str, str]:
    """A single deal has no later ones, so there is no choice of who leads in them."""
    is_idle = setup.options["deals"] == "1" and setup.options["lead"] != "under"
    return {"lead": "under"} if is_idle else {}
