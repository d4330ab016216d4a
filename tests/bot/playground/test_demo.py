import pytest

from bot.base.errors import FatalError
from bot.playground.demo import demo


async def test_a_busy_port_is_one_clear_line(url):
    port = int(url.rpartition(":")[2])
    with pytest.raises(FatalError, match=rf"^Cannot listen on port {port}: .+ --port\.$"):
        await demo(port, open_browser=False)
