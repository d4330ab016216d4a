"""deploy/host.sh in a folder of its own, with small scripts in place of systemd, apt, uv and the bot."""

import os
import shutil
import subprocess
import sys

import pytest

from bot.text.words import voice
from tests.bot.process.running import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Debian and Ubuntu")

# A release is its name. Starting one adds that to the data, and one that is called `broken` then dies.
PROGRAMS = {
    "id": "echo 0",
    "runuser": 'shift 3; exec "$@"',
    "install": 'if [ $1 = -d ]; then mkdir -p "$6"; else cp "$5" "$6"; fi',
    "ss": 'cat "$KARTISHKI_ROOT/listeners" 2>/dev/null',
    **dict.fromkeys(("apt-get", "sleep", "journalctl", "caddy", "ufw", "useradd"), ":"),
    "systemctl": """cd "$KARTISHKI_ROOT"
        case "$*" in
          *start\\ kartishki) cat opt/kartishki/name | tee running >> var/lib/kartishki/kartishki.db ;;
          stop*) rm running ;;
          show*) if [ ! -e running ]; then echo dead; else grep -qv broken running && echo running; fi ;;
        esac""",
    "uv": """[ "$(cat "$4/bot/name")" != unbuildable ] || exit 1
        [ "$(cat "$4/bot/name")" != interrupted ] || kill -INT $PPID $$
        mkdir -p "$UV_PROJECT_ENVIRONMENT/bin" && cd "$UV_PROJECT_ENVIRONMENT" && cp "$4/bot/name" .
        cp "$KARTISHKI_ROOT/bin/kartishki" bin && cp "$KARTISHKI_ROOT/bin/setting" bin/python""",
    "setting": f'PYTHONPATH={ROOT} exec {sys.executable} -c "$2" "$3"',
    "kartishki": """case $1 in
          backup) [ ! -e full ] && cp kartishki.db "$2" ;;
          restore) { [ ! -e fussy ] || grep -q broken "${0%/bin/*}/name"; } && cp "$2" kartishki.db ;;
        esac""",
}


class Server:
    def __init__(self, root):
        self.root, self.source, self.data = root, root / "source", root / "var/lib/kartishki"
        tools = root / "opt/kartishki-releases/.tools/bin"
        for folder in ("bin", "run/systemd/system", "etc/systemd/system", "etc/caddy", "source/bot", tools):
            (root / folder).mkdir(parents=True)
        for name, script in PROGRAMS.items():
            (root / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (root / "bin" / name).chmod(0o755)
        shutil.copy(root / "bin/uv", tools)
        for folder in ("deploy", "locales"):
            shutil.copytree(ROOT / folder, self.source / folder)
        for name in ("games", "pyproject.toml", "uv.lock"):
            (self.source / name).touch()

    def make(self, target, release, **variables):
        """Gives whether it went well."""
        (self.source / "bot/name").write_text(f"{release}\n")
        path = f"{self.root / 'bin'}:{os.environ['PATH']}"
        told = {"PATH": path, "KARTISHKI_ROOT": self.root, "PYTHON": shutil.which("true")} | variables
        # Tests that are run in the background would pass on their deafness to Ctrl+C.
        command = ["env", "--default-signal=INT", "bash", self.source / "deploy/host.sh", target]
        ran = subprocess.run(command, env=told, capture_output=True, encoding="utf-8")
        self.said = ran.stdout + ran.stderr
        return ran.returncode == 0

    def has_said(self, key, **arguments):
        return all(voice(language)(key, **arguments) in self.said for language in ("ru", "en"))

    def read(self, name):
        return (self.root / name).read_text()


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


def test_an_update_backs_up_and_keeps_only_the_release_before_it(server):
    assert not server.make("update", "one") and server.has_said("host-not-installed")
    assert server.make("install", "one") and server.make("update", "two") and server.make("update", "three")
    assert server.read("running") == "three\n"
    assert (server.data / "before-update.db").read_text() == "one\ntwo\n"
    assert len(list(server.root.glob("opt/kartishki-releases/*/name"))) == 2
    assert server.make("update", "three") and server.has_said("host-latest")


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_release_that_does_not_come_up_is_undone_with_its_data_and_its_unit(server, by_hand):
    assert server.make("install", "one")
    unit, link = server.root / "etc/systemd/system/kartishki.service", server.root / "opt/kartishki"
    unit.write_text("ReadWritePaths=/copies\n")
    if by_hand:
        release = link.resolve()
        link.unlink()
        release.rename(link)
        (server.data / "fussy").touch()  # So old a release may refuse its own copy.
    assert not server.make("update", "broken") and server.has_said("host-rolled-back")
    assert server.read("running") == "one\n" and (server.data / "kartishki.db").read_text() == "one\none\n"
    assert unit.read_text() == "ReadWritePaths=/copies\n"
    assert unit.with_name("kartishki.service.d").exists() == by_hand


def test_without_a_build_or_a_backup_the_old_release_goes_on(server):
    assert server.make("install", "one")
    assert not server.make("update", "unbuildable") and server.has_said("host-not-built")
    (server.data / "full").touch()
    assert not server.make("update", "two") and server.has_said("host-not-backed-up")
    assert server.read("running") == "one\n"


def test_an_interrupted_build_says_so_and_can_be_repeated(server):
    assert not server.make("install", "interrupted") and server.has_said("host-interrupted")
    assert server.make("install", "one")


def test_doctor_tells_a_stopped_bot_from_one_that_failed(server):
    assert server.make("install", "one")
    (server.root / "running").write_text("broken\n")
    assert not server.make("doctor", "one") and server.has_said("host-not-up")
    (server.root / "running").unlink()
    assert not server.make("doctor", "one") and server.has_said("host-stopped")


def test_a_restore_names_the_file_that_it_lacks_or_refuses(server):
    copy = str(server.root / "copy.db")
    assert server.make("install", "one")
    assert not server.make("restore", "one", FILE=copy) and server.has_said("host-no-such-file", detail=copy)
    (server.root / "copy.db").write_text("saved\n")
    assert server.make("restore", "one", FILE=copy) and server.has_said("host-restored")
    assert (server.data / "kartishki.db").read_text() == "saved\none\n"
    (server.data / "fussy").touch()
    assert not server.make("restore", "one", FILE=copy) and server.has_said("host-not-restored", detail=copy)


def test_a_killed_bots_database_is_restored_with_its_log_and_the_next_copy_without(server):
    assert server.make("install", "one")
    program = server.root / "opt/kartishki/bin/kartishki"
    program.write_text('#!/bin/sh\ncat "$2"* > kartishki.db\n')
    for name in ("killed.db", "killed.db-wal", "copy.db"):
        (server.root / name).write_text(f"{name}\n")
    assert server.make("restore", "one", FILE=server.root / "killed.db")
    assert (server.data / "kartishki.db").read_text() == "killed.db\nkilled.db-wal\none\n"
    assert not list(server.data.glob("incoming*"))
    (server.data / "incoming.db-wal").write_text("left by a power cut\n")
    assert server.make("restore", "one", FILE=server.root / "copy.db")
    assert (server.data / "kartishki.db").read_text() == "copy.db\none\n"


def test_caddy_keeps_its_other_sites_and_a_taken_port_is_left_alone(server):
    (server.source / ".env").write_text("WEBAPP_URL=https://cards.example.org/table\nHTTP_PORT=8081\n")
    (server.root / "etc/caddy/Caddyfile").write_text("blog.example.org {\n}")
    (server.root / "listeners").write_text('LISTEN *:80 users:(("nginx"))\n')
    assert server.make("install", "one") and server.has_said("host-port-taken", detail="80")
    (server.root / "listeners").unlink()
    assert server.make("install", "one") and server.make("install", "one")
    site = server.root / "etc/caddy/kartishki.caddy"
    assert server.read("etc/caddy/Caddyfile") == f"blog.example.org {{\n}}\nimport {site}\n"
    assert "\ncards.example.org {" in site.read_text() and "127.0.0.1:8081 {" in site.read_text()
    (server.data / ".env").write_text("")
    assert server.make("install", "one") and "cards" not in site.read_text()
