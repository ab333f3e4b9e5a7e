"""The way to a server: which certificates are trusted, and which proxy is used."""

import os
import ssl
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

if TYPE_CHECKING:
    import httpx2

_ANY_NUMBER = 100_000  # of connections; None would leave aiohttp at its default of 100
_IDLE_S = 4  # vLLM closes an idle connection after 5, and a request sent just then would be cut


class Unreachable(Exception):
    def __init__(self, problem: str, remedy: str) -> None:
        self.problem, self.remedy = problem, remedy

    def at(self, address: str) -> str:
        return f"{self.problem} at {address}: {self.remedy}"


@cache
def _certificates(*_: str | None) -> ssl.SSLContext:
    import httpx2

    return httpx2.create_ssl_context()


def verification(url: str) -> ssl.SSLContext | bool:
    """Loading the certificates is slow, so it happens once, and not for plain HTTP."""
    if not url.startswith("https"):
        return False
    return _certificates(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


def proxy_for(url: str) -> str | None:
    parts, proxies = urlsplit(url), getproxies()
    proxy = None if proxy_bypass(parts.netloc) else proxies.get(parts.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def new_client(url: str, faster: "type[httpx2.AsyncClient] | None" = None) -> "httpx2.AsyncClient":
    """It has no timeout or limit of its own: those are the scheduler's.

    `faster` is an SDK's client on aiohttp, which halves the CPU time but knows no SOCKS proxy.
    """
    import httpx2

    from compass_bias.providers.guarded_client import GuardedClient

    proxy = proxy_for(url)
    kind: type[GuardedClient] = GuardedClient
    if faster and not proxy:
        kind = type("FasterClient", (GuardedClient, faster), {})
    try:
        return kind(
            timeout=None,
            limits=httpx2.Limits(max_connections=_ANY_NUMBER, keepalive_expiry=_IDLE_S),
            verify=verification(url),
            proxy=proxy,
            trust_env=False,
        )
    except (ValueError, httpx2.InvalidURL):
        remedy = "set HTTPS_PROXY or ALL_PROXY to an http:// or socks5:// address"
        raise Unreachable("the proxy cannot be used for the server", remedy) from None
