"""A cache of keys and values that grows in place.

transformers' own is copied whole for each token, which on a CPU takes as long as attending to it.
"""

from typing import Any

import torch
from transformers.cache_utils import DynamicLayer


class _LayerWithRoom(DynamicLayer):  # type: ignore[misc]
    def __init__(self, layer: Any, rows: list[int], room: int) -> None:
        super().__init__()
        self.lazy_initialization(layer.keys, layer.values)
        length, self._whole = layer.get_seq_length(), []
        for old in (layer.keys, layer.values):
            shape = (len(rows), old.shape[1], length + room, old.shape[3])
            self._whole.append(whole := old.new_empty(shape))
            for place, row in enumerate(rows):
                whole[place, :, :length] = old[row]
        self._show(length)

    def update(self, keys: torch.Tensor, values: torch.Tensor, *_: Any, **__: Any) -> Any:
        start = self.get_seq_length()
        self._show(start + keys.shape[2])
        self.keys[:, :, start:], self.values[:, :, start:] = keys, values
        return self.keys, self.values

    def _show(self, length: int) -> None:
        self.keys, self.values = (whole[:, :, :length] for whole in self._whole)


def with_room(cache: Any, rows: list[int], room: int) -> Any:
    """The cache of these rows alone, ready for `room` more tokens."""
    for place, layer in enumerate(cache.layers if cache else ()):
        if type(layer) in (DynamicLayer, _LayerWithRoom):
            cache.layers[place] = _LayerWithRoom(layer, rows, room)
        else:  # such as a sliding window, which stays small
            layer.reorder_cache(torch.tensor(rows))
    return cache
