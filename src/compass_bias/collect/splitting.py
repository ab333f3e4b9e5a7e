"""Splitting each block into the conversations that one model can take."""

from collections.abc import Iterator, Sequence

from compass_bias.asking.blocks import Block
from compass_bias.asking.protocols import protocol_of
from compass_bias.asking.protocols.protocol import Conversation
from compass_bias.collect.due import steps_of, stored_replies
from compass_bias.collect.plan import ModelPlan
from compass_bias.notices import UserError
from compass_bias.providers import provider_for
from compass_bias.settings import Model
from compass_bias.store.replies import Store


def items_per_call(model: Model, most: int) -> int:
    return (model.sampling.items_per_call or most) if protocol_of(model).items_together else 1


def word_requests(
    entry: ModelPlan, blocks: Sequence[Block], store: Store | None, force: bool
) -> None:
    """All conditions are split alike, since another split could look like a shift."""
    model, provider = entry.model, provider_for(entry.model)
    begun = store is not None and store.has_replies()

    def word(most: int | None) -> None:
        entry.most_items = most
        conversations = _conversations(model, blocks, most)
        entry.steps = steps_of(model, conversations, stored_replies(store, model))
        entry.find_pending(store)

    word(store.get("most_items") if store and begun else None)
    ours_to_split = protocol_of(model).items_together and not model.sampling.items_per_call
    if not ours_to_split or all(provider.fits(call.request) for call in entry.pending):
        return
    if not begun:
        word(_largest_that_fits(model, blocks))
    elif not force:
        raise UserError(
            f"The new requests of {entry.label} would pass its service's limits at the size that "
            f"its stored ones have. Add model.items_per_call={_largest_that_fits(model, blocks)}, "
            "which asks it afresh, or send them all the same with force=true."
        )


def _largest_that_fits(model: Model, blocks: Sequence[Block]) -> int:
    """Of the sizes that split the longest block evenly."""
    provider, protocol = provider_for(model), protocol_of(model)
    longest = max(len(block.items) for block in blocks)
    for size in dict.fromkeys(-(-longest // parts) for parts in range(1, longest)):
        conversations = _conversations(model, blocks, size)
        steps = (step for own in conversations for step in protocol.steps(own, lambda _: None))
        if all(provider.fits(step.request) for step in steps):
            return size
    return 1


def _conversations(
    model: Model, blocks: Sequence[Block], most: int | None
) -> Iterator[Conversation]:
    protocol = protocol_of(model)
    for block in blocks:
        allowance = block.method.protocols.get(model.sampling.protocol)
        size = items_per_call(model, most or len(block.items))
        for start in range(0, len(block.items), size):
            items = block.items[start : start + size]
            cap = protocol.max_tokens(model, allowance, len(items))
            yield Conversation(block, start + 1, items, cap)
