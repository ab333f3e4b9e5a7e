"""A first look at a server, which ends in bounded time and says why it cannot be reached."""

import asyncio
import json
import ssl
from collections.abc import Mapping
from typing import Any

from compass_bias.providers.connection import connection
from compass_bias.providers.failures import causes, never_sent
from compass_bias.providers.network import Unreachable, proxy_for

CONNECT_S = 5
LISTING_S = 10


def fetch_json(url: str, headers: Mapping[str, str]) -> Any:
    """None where something is there but gives no JSON in time. The retry loop deals with that."""
    return asyncio.run(_fetch_json(url, headers))


async def _fetch_json(url: str, headers: Mapping[str, str]) -> Any:
    async with connection(url, headers, CONNECT_S) as send:
        try:
            return json.loads((await asyncio.wait_for(send(None), LISTING_S)).text)
        except Exception as error:
            if never_sent(error):
                raise _unreachable(url, error) from None
            return None  # a slow list, a web page, or a proxy that speaks another protocol


def _unreachable(url: str, error: Exception) -> Unreachable:
    for cause in reversed(causes(error)):  # aiohttp wraps these in subclasses without the details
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
