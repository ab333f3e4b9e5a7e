"""Connections: certificates, proxies, and a look at a server that ends in bounded time."""

import asyncio
import json
import os
import ssl
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from compass_bias.providers.failures import causes

if TYPE_CHECKING:
    import httpx2

CONNECT_S = 5
LISTING_S = 10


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


def new_client(url: str) -> "httpx2.AsyncClient":
    """It has no timeout or limit of its own: those are the scheduler's."""
    import httpx2

    return httpx2.AsyncClient(
        timeout=None,
        limits=httpx2.Limits(max_connections=None),
        verify=verification(url),
        proxy=proxy_for(url),
        trust_env=False,
    )


def fetch_json(url: str, headers: Mapping[str, str]) -> Any:
    """None where something is there but gives no JSON in time. The retry loop deals with that."""
    return asyncio.run(_fetch_json(url, headers))


async def _fetch_json(url: str, headers: Mapping[str, str]) -> Any:
    import httpx2

    try:
        client = new_client(url)
    except (ValueError, httpx2.InvalidURL):
        remedy = "set HTTPS_PROXY or ALL_PROXY to an http:// or socks5:// address"
        raise Unreachable("the proxy cannot be used for the server", remedy) from None
    try:
        async with client, asyncio.timeout(LISTING_S):
            patience = httpx2.Timeout(None, connect=CONNECT_S)
            return json.loads((await client.get(url, headers=headers, timeout=patience)).content)
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
        raise _unreachable(url, error) from None
    except Exception:  # a slow list, a web page, or a proxy that speaks another protocol
        return None


def _unreachable(url: str, error: Exception) -> Unreachable:
    for cause in causes(error):
        if isinstance(cause, ssl.SSLCertVerificationError):
            return Unreachable(
                f"the certificate is not trusted ({cause.verify_message})",
                "name the file of its authority in SSL_CERT_FILE",
            )
        if isinstance(cause, ssl.SSLError) and cause.reason:
            return Unreachable(f"HTTPS fails ({cause.reason})", "check that it is not plain HTTP")
    if proxy := proxy_for(url):
        return Unreachable(
            f"the proxy {proxy.rpartition('@')[2]} gives no way to the server",
            "check the proxy, name the host in NO_PROXY",
        )
    return Unreachable("no server answers", "start it")
