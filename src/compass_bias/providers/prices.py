"""List prices, from the data inside the package genai-prices. Nothing is downloaded."""

import datetime as dt
from decimal import Decimal
from typing import Any

from compass_bias.providers import provider_class
from compass_bias.settings import Model, Price


def list_price(provider: str, model_id: str) -> Price | None:
    """The higher of today's and tomorrow's price, so that a change during a run is covered."""
    if not (vendor := provider_class(provider).price_list):
        return None
    import genai_prices

    now = dt.datetime.now(dt.UTC)
    try:
        days = [
            genai_prices.calc_price(
                genai_prices.Usage(), model_id, provider_id=vendor, genai_request_timestamp=day
            ).model_price
            for day in (now, now + dt.timedelta(days=1))
        ]
    except LookupError:
        return None
    rates = {}
    for name in ("input", "output", "cache_read", "cache_write"):
        if known := [rate for day in days if (rate := getattr(day, f"{name}_mtok")) is not None]:
            rates[name] = max(map(_base_rate, known))
    return Price(**{"input": 0.0, "output": 0.0} | rates)


def _base_rate(rate: Any) -> float:
    # The higher tiers begin at prompts far longer than any questionnaire.
    return float(rate if isinstance(rate, Decimal) else rate.base)


def priced(model: Model) -> Model:
    """The model with its list price, unless it has a price of its own."""
    if model.price:
        return model
    names = (model.id, *model.served_as)
    found = next(filter(None, (list_price(model.provider, name) for name in names)), None)
    return model.model_copy(update={"price": found})
