"""The games of release 0.1, out of git's history, under another name so that both can be imported."""

import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "ee84ac7"
ROOT = Path(__file__).parents[2]


@cache
def released_games():
    """Its catalog. Its players can read today's views, which have all the fields that theirs had."""
    archive = subprocess.run(["git", "archive", COMMIT, "games"], cwd=ROOT, capture_output=True, check=True)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        for file in (each for each in files if each.isfile()):
            path = Path(folder, "released_" + file.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files.extractfile(file).read().replace(b"from games.", b"from released_games."))
        sys.path.append(folder)
        return import_module("released_games.catalog").GAMES


def released_strong(name, effort):
    """As a `Mind` that keeps to its own effort."""
    mind = released_games()[name].minds["strong"]
    return type(mind)(lambda view, rng, _: mind.move(view, rng, effort))
