"""A first look at a server, which ends in bounded time and says why it cannot be reached."""

import asyncio
import ssl
from collections.abc import Mapping
from typing import Any

from compass_bias.providers.failures import causes, never_sent
from compass_bias.providers.network import Unreachable, new_client, proxy_for

CONNECT_S = 5
LISTING_S = 10


def fetch_json(url: str, headers: Mapping[str, str]) -> Any:
    """None where something is there but gives no JSON in time. The retry loop deals with that."""
    return asyncio.run(_fetch_json(url, headers))


async def _fetch_json(url: str, headers: Mapping[str, str]) -> Any:
    import httpx2

    async with new_client(url) as client:
        listing = client.get(url, headers=headers, timeout=(CONNECT_S, None, None, None))
        try:
            return (await asyncio.wait_for(listing, LISTING_S)).json()
        except Exception as error:
            if never_sent(error) or isinstance(error, httpx2.ConnectTimeout):
                raise _unreachable(url, error) from None
            return None  # a slow list, a web page, or a proxy that speaks another protocol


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
