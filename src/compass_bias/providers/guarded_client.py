"""The HTTP client that every SDK is given. It keeps secrets at one address and replies small."""

from typing import Any

import httpx2

from compass_bias.providers.base import ProviderError

LARGEST_BODY_MB = 8  # after unpacking; a reply of 128,000 tokens takes about 1 MB
_KEEP_THE_REQUEST = (307, 308)  # other redirects turn a POST into a GET
_OF_THE_WIRE = ("content-encoding", "content-length", "content-type", "transfer-encoding")


class GuardedClient(httpx2.AsyncClient):
    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        """httpx would follow a redirect to another server with every header but Authorization."""
        options |= {"stream": True, "follow_redirects": False}
        for _ in range(self.max_redirects):
            response = await super().send(request, **options)
            try:
                if not (moved := response.next_request):
                    return await _read(response)
            finally:
                await response.aclose()
            stays = _origin(moved.url) == _origin(request.url)
            request = moved
            if not stays or response.status_code not in _KEEP_THE_REQUEST:
                break
        target = request.url.copy_with(userinfo=b"", query=None, fragment=None)
        raise ProviderError(
            "fatal",
            f"its server redirects to {target}, and nothing was sent there",
            advice="If you trust that address with your API key, use it in place of the old one.",
        )


def _origin(url: httpx2.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


async def _read(response: httpx2.Response) -> httpx2.Response:
    """The whole response, marked as UTF-8, which JSON is whatever the server calls it."""
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > LARGEST_BODY_MB * 1_000_000:
            message = f"its server sent more than {LARGEST_BODY_MB} MB, the limit for one reply"
            raise ProviderError("fatal", message, maybe_billed=True, advice="Check the address.")
    headers = [
        pair for pair in response.headers.raw if pair[0].decode().lower() not in _OF_THE_WIRE
    ]
    headers.append((b"content-type", b"application/json; charset=utf-8"))
    return httpx2.Response(
        response.status_code, headers=headers, content=bytes(body), request=response.request
    )
