"""Running the application."""

import ctypes
import ipaddress
import platform
import socket
from collections.abc import Callable, Iterable
from types import FrameType

import uvicorn

from cluewise.api import answers
from cluewise.api.requests import Suggest
from cluewise.engine.polling import processors
from cluewise.model.errors import CluewiseError
from cluewise.model.phrases import quoted
from cluewise.web import app, endpoints
from cluewise.web.connections import Connection

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
# A listener on every address of IPv6 takes none of IPv4.
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}
_SECONDS_TO_SHUT_DOWN = 3
_M_ARENA_MAX = -8  # From malloc.h.


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, state: endpoints.State) -> None:
        super().__init__(config)
        self._state = state
        state.connections = self.server_state.connections

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """It waits for the requests under way, so their searches are stopped."""
        self._state.quick.stop()
        self._state.long.stop()
        if not self.should_exit:
            super().handle_exit(sig, frame)


def serve(
    host: str, port: int, names: Iterable[str], announce: Callable[[str, bool], object]
) -> None:
    """Runs until Ctrl-C. `announce` gets the address, and whether it is on loopback."""
    _share_free_memory()
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        is_private = ipaddress.ip_address(address).is_loopback
        literal = f"[{address}]" if ":" in address else address
        hosts = {name.lower() for name in names}
        own = {*_LOOPBACK_NAMES, literal, host.lower()}
        state = endpoints.State()
        config = uvicorn.Config(
            app.create(state, hosts | own if is_private or hosts else None),
            log_level="warning",
            access_log=False,
            lifespan="off",
            http=Connection,
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=_SECONDS_TO_SHUT_DOWN,
        )
        answers.suggest(Suggest())  # So that the first visitor need not wait for the lists.
        announce(f"http://{_LOOPBACK_OF.get(address, literal)}:{port}/", is_private)
        _Server(config, state).run([listener])


def _share_free_memory() -> None:
    """Searches run on several threads, and glibc would keep each one's peak for it alone."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, max(1, processors() // 2))


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host.strip("[]"), port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0].lower()
        raise CluewiseError(
            f"cannot listen on {quoted(host)}, port {port}: {reason}. "
            "Choose another `host` or `port`"
        ) from error
    # Connections inherit it. Without it, a body that follows its headers waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
