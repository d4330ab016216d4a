"""What the manual gives people to run, or to follow, works."""

import json
import re
import subprocess
import sys

import pytest

from games.catalog import GAMES
from games.engine.record import Record
from games.engine.shuffle import Shoe, decks_from, draw_for_dealer, fingerprint
from tests.bot.process.running import ROOT

CHECKER = re.search(r"```python\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.S)[1]


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("khval", 4, {}),
        ("doubt", 12, {}),
        ("verish", 5, {"deck": "52"}),
        ("raspisnoy", 10, {"deck": "54"}),
        ("georgian", 3, {"deck": "52"}),
        ("russian", 2, {"cut": "on"}),
    ],
)
def test_the_manuals_own_checker_accepts_our_deals_and_no_others(tmp_path, game, seats, options):
    def check(secret, dealer):
        record = Record(
            game, ("",) * seats, dealer, tuple(map(" ".join, shoe.drawn.values())), (), options, secret.hex()
        )
        (tmp_path / "match.json").write_text(json.dumps(record.as_json()))
        return subprocess.run(
            [sys.executable, "-c", CHECKER, tmp_path / "match.json"], capture_output=True, text=True
        )

    secret = game.encode().ljust(32)
    shoe, dealer = Shoe(decks_from(secret)), draw_for_dealer(secret, seats).dealer
    GAMES[game].rules.start(GAMES[game].setup(seats, dealer, options), shoe)
    assert check(secret, dealer).stdout.strip() == fingerprint(secret)
    assert check(secret, (dealer + 1) % seats).returncode and check(bytes(32), dealer).returncode


def test_every_link_leads_to_a_file():
    for page in (*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
