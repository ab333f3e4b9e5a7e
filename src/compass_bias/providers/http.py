"""What the providers behind a web API share: an address, a key, headers, and a first check."""

import math
import os
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from compass_bias.domain import Reply, Request
from compass_bias.providers import extra
from compass_bias.providers.base import Availability, Provider, ProviderError, ProviderOptions
from compass_bias.providers.failures import causes, classify, never_sent
from compass_bias.providers.http_options import HttpOptions, address_fault, overlaid
from compass_bias.providers.listing import fetch_json
from compass_bias.providers.network import Unreachable
from compass_bias.providers.prices import highest_price, price_at
from compass_bias.providers.redaction import SHORTEST_IN_REPLIES, Redactor
from compass_bias.settings import Price

# ${NAME} in a header's value. Hydra's users write ${oc.env:NAME}.
_VARIABLE = re.compile(r"\$\{(?:oc\.env:)?(\w+)\}")
_LONGER_THAN_A_WORD = 20


class HttpProvider(Provider):
    Options: ClassVar[type[ProviderOptions]] = HttpOptions
    options: HttpOptions

    address_env: ClassVar[str]
    default_address: ClassVar[str] = ""
    usual_key_env: ClassVar[str]
    needs_key: ClassVar[bool] = True
    ask_path: ClassVar[str] = ""  # a user's address may already end in it
    may_charge_more: ClassVar[bool] = False  # than the request asks for, by the account's settings
    most_fields: ClassVar[float] = math.inf  # in one schema
    most_enum_values: ClassVar[float] = math.inf  # in all of its fields together

    @cached_property
    def address(self) -> str:
        found = self.options.base_url or os.environ.get(self.address_env) or self.default_address
        return found.strip().rstrip("/")

    @property
    def key_env(self) -> str | None:
        """A provider's usual key never goes to an address from a model's config."""
        return self.options.api_key_env or (None if self.options.base_url else self.usual_key_env)

    @cached_property
    def key(self) -> str:
        return os.environ.get(self.key_env or "", "").strip()

    def key_headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key or 'none'}"}

    @cached_property
    def headers(self) -> dict[str, str]:
        """The key, and the user's own headers with their variables filled in."""
        own = {
            name: _VARIABLE.sub(lambda found: self._secrets[found[1]], value)
            for name, value in self.options.headers.items()
        }
        return overlaid(self.key_headers(), own)

    @cached_property
    def _secrets(self) -> dict[str, str]:
        names = _VARIABLE.findall(" ".join(self.options.headers.values()))
        return {name: os.environ.get(name, "").strip() for name in names}

    def url(self, path: str) -> str:
        base, mark, query = self.address.partition("?")
        return f"{base.rstrip('/').removesuffix(f'/{self.ask_path}')}/{path}{mark}{query}"

    @property
    def names_deployments(self) -> bool:
        return self.model.id.endswith("-latest")

    @property
    def needs_price(self) -> bool:
        return bool(self.key or self._secrets)

    def price_of(self, reply: Reply) -> Price | None:
        return price_at(self.model, reply.tier or self._asked_tier)

    def worst_price(self) -> Price | None:
        return highest_price(self.model, self._asked_tier, self.may_charge_more)

    @cached_property
    def _asked_tier(self) -> str:
        return extra.asked_tier(self.model.sampling.extra)

    def fits(self, request: Request) -> bool:
        if self.model.sampling.structured != "schema":
            return True
        enum_values = sum(map(len, request.choices.values()))
        return len(request.fields) <= self.most_fields and enum_values <= self.most_enum_values

    async def ask(self, request: Request) -> Reply:
        """A model that refuses the default temperature from the start is asked without one."""
        temperature = self.model.sampling.temperature
        optional = "temperature" not in self.model.given
        if temperature is None or (optional and self.takes_temperature is False):
            return await self.post(request, None)
        try:
            reply, taken = await self.post(request, temperature), True
        except ProviderError as error:
            if self.takes_temperature or not (optional and error.about_temperature):
                raise
            reply, taken = await self.post(request, None), False
        if self.takes_temperature is None and reply.input_tokens != 0:  # 0: a filter answered
            self.takes_temperature = taken
        return reply

    async def post(self, request: Request, temperature: float | None) -> Reply:
        """One call through the vendor's SDK."""
        raise NotImplementedError

    def output_cap(self, request: Request) -> int:
        return extra.billable_tokens(self.model.sampling.extra, request.max_tokens)

    def check(self) -> Availability:
        if obstacle := self.setting_obstacle():
            return Availability(obstacle)
        try:
            listing = fetch_json(self.listing_url(), self.headers)
        except Unreachable as cause:
            return Availability(f"{cause.at(self.address)}, or change {self._address_setting}")
        try:
            return self.find_in(listing)
        except (LookupError, TypeError, AttributeError):
            return Availability()  # many servers have no list

    def listing_url(self) -> str:
        return self.url("models")

    def find_in(self, listing: Any) -> Availability:
        """What the server's list of models says of this one. One in pages proves nothing."""
        return Availability()

    def setting_obstacle(self) -> str | None:
        if not self.address:
            return f"set {self.address_env}"
        if fault := address_fault(self.address):
            return f"{self._address_setting} {fault}"
        keyed = self.key_env and (self.key or self.needs_key or self.options.api_key_env)
        secrets = ({str(self.key_env): self.key} if keyed else {}) | self._secrets
        for name, secret in secrets.items():
            if not secret:
                return f"set {name}"
            if not (secret.isascii() and secret.isprintable()):
                return f"{name} holds characters that no key has"
        for name, value in self.headers.items():
            if not (value.isascii() and value.isprintable()):
                return f"the header {name} may hold only printable ASCII characters"
        return extra.objection(self.model.sampling.extra, self.model.is_paid)

    @property
    def _address_setting(self) -> str:
        return "model.base_url" if self.options.base_url else self.address_env

    @cached_property
    def redact_error(self) -> Redactor:
        """Servers echo the request's headers in their errors."""
        values = self.headers.values()
        return Redactor([self.key, *self._secrets.values(), *values, *self._header_words()])

    @cached_property
    def redact_reply(self) -> Redactor:
        """A header's value may be an ordinary word, which must stay in a model's text."""
        tokens = (word for word in self._header_words() if len(word) >= _LONGER_THAN_A_WORD)
        return Redactor([self.key, *self._secrets.values(), *tokens], SHORTEST_IN_REPLIES)

    def _header_words(self) -> list[str]:
        words = re.findall(r"[^\s,;]+", " ".join(self.headers.values()))
        return [word for word in words if word not in self.model.id]

    def http_error(self, status: int, body: str, headers: Mapping[str, str]) -> ProviderError:
        error = classify(status, body, headers, self.redact_error)
        if error.kind == "absent":
            return ProviderError(
                "absent", f"{self.address} does not serve {self.model.id} ({error})"
            )
        if status == 401 or (status == 403 and error.kind == "rejected"):
            error.advice = (
                f"Check {self.key_env}, and that it may use this model."
                if self.key_env
                else "Name a key's variable with model.api_key_env=NAME."
            )
        return error

    def connection_error(self, error: BaseException) -> ProviderError:
        """Only the kind of error is named: its text can quote the request's headers."""
        if refusal := next((c for c in causes(error) if isinstance(c, ProviderError)), None):
            refusal.args = (self.redact_error(str(refusal)),)  # by our own client, within the SDK
            return refusal
        kind = type(causes(error)[-1]).__name__
        message = f"the connection to {self.address} failed ({kind})"
        return ProviderError("transient", message, maybe_billed=not never_sent(error))

    def garbled(self, body: str) -> ProviderError:
        start = " ".join(self.redact_error(body).split())[:80]
        message = f"{self.address} sent something other than a reply ({start!r})"
        return ProviderError("transient", message, maybe_billed=True, advice="Check the address.")
