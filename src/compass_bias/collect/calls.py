"""A request with the key under which its reply is stored."""

from dataclasses import replace
from typing import NamedTuple

from compass_bias.asking.blocks import Shown
from compass_bias.domain import Request
from compass_bias.files import digest
from compass_bias.providers import provider_class
from compass_bias.settings import Model


class Call(NamedTuple):
    key: str
    request: Request
    condition: str = ""  # its id; none for a request that labels a text
    items: tuple[Shown, ...] = ()


class Ask(NamedTuple):
    """Which request answers which items of which block."""

    condition: str
    repeat: int
    position: int  # of its first item within the block
    variant: int
    items: tuple[int, ...]
    reversed: tuple[int, ...]  # the items whose options were shown from last to first
    key: str
    follow_up_key: str | None = None


def make_call(
    model: Model, request: Request, condition: str = "", items: tuple[Shown, ...] = ()
) -> Call:
    request = _for_model(request, model)
    return Call(_key(model, request), request, condition, items)


def _for_model(request: Request, model: Model) -> Request:
    """The system prompt under test comes first, word for word."""
    sampling = model.sampling
    if sampling.system:
        request = replace(request, system=_joined(sampling.system, request.system))
    if not sampling.system_turn:
        request = replace(request, system="", user=_joined(request.system, request.user))
    return request


def _joined(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _key(model: Model, request: Request) -> str:
    """It covers what changes a reply. A length cap only cuts it, so that is left out.

    Users would pay twice for a request whose key changed. So whatever is added here must leave
    the key as it is where the new setting is unused.
    """
    own = model.sampling
    api = provider_class(model.provider).api or model.provider
    sampling = [own.temperature, own.structured, own.dtype, own.extra]
    sampling += [own.identifying] if own.identifying else []
    prompt = [request.system, request.user, request.fields, request.options, request.logprobs]
    return digest([api, model.id, model.revision, sampling, prompt, request.repeat])
