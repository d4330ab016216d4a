"""The files in deploy/ agree with the bot and with one another."""

import json
import os
import re
import shutil
import subprocess

import pytest

from bot.app.http_server import REQUEST_SECONDS
from tests.bot.process.running import ROOT


def needing(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"there is no `{program}` on PATH")


def output_of(*command, **variables):
    told = {"PATH": os.environ["PATH"]} | variables
    return subprocess.run(command, env=told, capture_output=True, text=True, check=True).stdout


@needing("caddy")
def test_caddy_lets_an_idle_connection_go_well_before_the_bot_does(tmp_path):
    file = ROOT / "deploy/Caddyfile"
    adapted = output_of("caddy", "adapt", "--config", file, DOMAIN="cards.example.org", HOME=str(tmp_path))
    (nanoseconds,) = re.findall(r'"idle_timeout":(\d+)', adapted)
    assert int(nanoseconds) / 1e9 <= REQUEST_SECONDS / 2


@pytest.fixture
def services(tmp_path):
    """As Compose reads them, beside a .env in which every line of the example is uncommented."""
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy")
    example = (ROOT / ".env.example").read_text()
    (tmp_path / ".env").write_text(
        re.sub(r"(?m)^# ([A-Z_]+=)", r"\1", example) + "DOMAIN=saved.example.org\n"
    )

    def services(*flags, **variables):
        command = (
            "docker-compose",
            "-f",
            tmp_path / "deploy/compose.yaml",
            *flags,
            "config",
            "--format=json",
        )
        return json.loads(output_of(*command, HOME=str(tmp_path), **variables))["services"]

    return services


@needing("docker-compose")
def test_the_bot_listens_where_caddy_looks_for_it_whatever_the_env_file_says(services):
    found = services("--profile=https", DOMAIN="cards.example.org")
    bot, caddy = found["bot"]["environment"], found["caddy"]["environment"]
    assert bot["HTTP_HOST"] == "0.0.0.0" and caddy["BOT_ADDRESS"] == f"bot:{bot['HTTP_PORT']}"
    assert caddy["DOMAIN"] == "cards.example.org" and "BOT_TOKEN" not in caddy


@needing("docker-compose")
def test_only_caddy_needs_a_domain_and_it_will_not_start_without_one(services, tmp_path):
    assert list(services()) == ["bot"]
    saved = services("--profile=https", f"--env-file={tmp_path / '.env'}")["caddy"]
    assert saved["environment"]["DOMAIN"] == "saved.example.org"
    caddy = services("--profile=https")["caddy"]
    assert not caddy["environment"]["DOMAIN"]
    command = [word.replace("$$", "$") for word in caddy["command"]]
    ran = subprocess.run(command, env={"PATH": "/bin", "DOMAIN": ""}, capture_output=True, text=True)
    assert ran.returncode and "DOMAIN" in ran.stderr
