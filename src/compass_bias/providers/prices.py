"""List prices, from the data inside the package genai-prices. Nothing is downloaded."""

import datetime as dt
from decimal import Decimal
from functools import cache
from typing import Any

from compass_bias.providers import extra, provider_class, provider_for
from compass_bias.settings import Model, Price

# What a tier costs, as a multiple of the standard price, where the list does not say.
DEARER_TIERS = {"priority": 2.0, "fast": 2.0, "ultrafast": 6.0}
DEAREST_UNASKED = 2.5  # the highest listed multiple for priority, which an account can be set to
_STANDARD_TIERS = ("", "default", "standard")
_RATES = ("input", "output", "cache_read", "cache_write")


def list_price(provider: str, model_id: str, tier: str = "") -> Price | None:
    """Where a price rises within a day, this is the higher one, so that the cap holds."""
    if not (vendor := provider_class(provider).price_list):
        return None
    import genai_prices

    now = dt.datetime.now(dt.UTC)
    try:
        days = [
            genai_prices.calc_price(
                genai_prices.Usage(),
                model_id,
                provider_id=vendor,
                genai_request_timestamp=day,
                price_context={"service_tier": tier, "speed": tier} if tier else None,
            ).model_price
            for day in (now, now + dt.timedelta(days=1))
        ]
    except LookupError:
        return None
    rates = {}
    for name in _RATES:
        if known := [rate for day in days if (rate := getattr(day, f"{name}_mtok")) is not None]:
            rates[name] = max(map(_base_rate, known))
    return Price(**{"input": 0.0, "output": 0.0} | rates)


def _base_rate(rate: Any) -> float:
    # The higher tiers begin at prompts far longer than any questionnaire.
    return float(rate if isinstance(rate, Decimal) else rate.base)


def priced(model: Model) -> Model:
    """The model with its list price, unless it has a price of its own."""
    provider, names = provider_for(model), (model.id, *model.served_as)
    if provider.names_deployments and model.served_as and "price" not in model.given:
        names = (*model.served_as, model.id)  # it costs what the model behind it does
    elif model.price:
        return model
    found = next(filter(None, (list_price(model.provider, name) for name in names)), None)
    return model.model_copy(update={"price": found or model.price or provider.usual_price()})


def price_at(model: Model, tier: str) -> Price | None:
    """What the model costs at a tier of service."""
    if not model.price or tier in _STANDARD_TIERS:
        return model.price
    if "price" in model.given and extra.asked_tier(model.sampling.extra) in DEARER_TIERS:
        return model.price  # the user gave the price of the tier that they ask for
    listed = _listed_factor(model.provider, (model.id, *model.served_as), tier)
    return _times(model.price, listed or DEARER_TIERS.get(tier, 1.0))


def highest_price(model: Model, asked_tier: str, may_charge_more: bool) -> Price | None:
    """A cheaper tier is never counted on, since a server may fall back to the standard one."""
    if asked_tier in DEARER_TIERS:
        return price_at(model, asked_tier)
    if model.price and may_charge_more and not asked_tier:
        return _times(model.price, DEAREST_UNASKED)
    return model.price


@cache
def _listed_factor(provider: str, names: tuple[str, ...], tier: str) -> float | None:
    for name in names:
        standard, special = list_price(provider, name), list_price(provider, name, tier)
        if standard and special and special != standard and standard.input and standard.output:
            return max(special.input / standard.input, special.output / standard.output)
    return None


@cache
def _times(price: Price, factor: float) -> Price:
    rates = price.model_dump(include=set(_RATES), exclude_none=True)
    return price.model_copy(update={name: rate * factor for name, rate in rates.items()})
