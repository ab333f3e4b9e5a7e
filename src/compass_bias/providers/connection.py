"""Requests to one address, where no SDK makes them. Nothing here tries a request again."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import NamedTuple

from compass_bias.providers import network

_IDLE_S = 4  # vLLM closes an idle connection after 5, and a request sent just then would be cut


class Response(NamedTuple):
    status: int
    text: str
    headers: Mapping[str, str]


Send = Callable[[bytes | None], Awaitable[Response]]  # a POST of this body, or else a GET


def connection(
    url: str, headers: Mapping[str, str], connect_s: float | None = None
) -> AbstractAsyncContextManager[Send]:
    """aiohttp takes less CPU time than httpx, but knows no SOCKS proxy."""
    return (_through_proxy if network.proxy_for(url) else _direct)(url, headers, connect_s)


@asynccontextmanager
async def _direct(
    url: str, headers: Mapping[str, str], connect_s: float | None
) -> AsyncIterator[Send]:
    import aiohttp

    async def send(body: bytes | None) -> Response:
        sent = session.post(url, data=body) if body else session.get(url, allow_redirects=False)
        async with sent as response:
            text = await response.text(errors="replace")
        return Response(response.status, text, response.headers)

    trust = network.verification(url) or True  # a plain address may redirect to HTTPS
    pool = aiohttp.TCPConnector(limit=0, ssl=trust, keepalive_timeout=_IDLE_S)
    patience = aiohttp.ClientTimeout(connect=connect_s)
    async with aiohttp.ClientSession(connector=pool, headers=headers, timeout=patience) as session:
        yield send


@asynccontextmanager
async def _through_proxy(
    url: str, headers: Mapping[str, str], connect_s: float | None
) -> AsyncIterator[Send]:
    import httpx2

    async def send(body: bytes | None) -> Response:
        response = await client.request("POST" if body else "GET", url, content=body)
        return Response(response.status_code, response.text, response.headers)

    async with network.new_client(url) as client:
        client.headers.update(headers)
        client.timeout = httpx2.Timeout(None, connect=connect_s)
        yield send
