"""A real Caddy with the Caddyfile of deploy/, on loopback."""

import asyncio
import shutil
from contextlib import asynccontextmanager

from tests.bot.process.running import ROOT, free_port

# It makes its own certificate, leaves the trust of the machine alone, and takes only the port it is given.
LOCAL = """{
\tadmin off
\tdefault_bind 127.0.0.1
\tlocal_certs
\tskip_install_trust
\tauto_https disable_redirects
\tlog {
\t\tlevel error
\t}
}
"""


@asynccontextmanager
async def caddy_in_front(folder, scheme):
    """Gives the bot's settings."""
    public, own = f"{scheme}://127.0.0.1:{free_port()}", free_port()
    file = folder / "Caddyfile"
    file.write_text(LOCAL + (ROOT / "deploy/Caddyfile").read_text())
    told = {"DOMAIN": public, "BOT_ADDRESS": f"127.0.0.1:{own}", "HOME": str(folder)}
    caddy = await asyncio.create_subprocess_exec(shutil.which("caddy"), "run", "--config", file, env=told)
    try:
        yield {"HTTP_PORT": own, "WEBAPP_URL": f"{public}/table"}
    finally:
        caddy.kill()
        await caddy.wait()
