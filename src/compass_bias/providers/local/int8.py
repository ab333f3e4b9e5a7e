"""Multiplying in 8-bit integers, which is the fastest way on most CPUs."""

import math
from typing import Any

import torch

LARGEST = 127
ROTATED_TOGETHER = 128  # columns; more are slower, fewer are less accurate


class Int8Linear(torch.nn.Module):
    """A linear layer that rounds each row of its weights, and each token's input, to 8 bits.

    A few inputs are far larger than the rest, and would leave the rest no precision. So inputs
    and weights are first rotated alike, which spreads those few out and keeps the product.
    """

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.rotation = _hadamard(math.gcd(linear.in_features, ROTATED_TOGETHER))
        self.levels, steps = self._rounded(linear.weight.detach().float())
        self.steps = steps.flatten()
        # oneDNN would otherwise lay the weights out anew for each token. Without VNNI it overflows.
        self.is_packed = bool(torch.cpu.get_capabilities().get("avx512_vnni"))
        if self.is_packed:
            self.levels = torch.ops.onednn.qlinear_prepack(self.levels, None)
            self.zeros = torch.zeros(len(self.steps), dtype=torch.int64)
        self.bias = None if linear.bias is None else linear.bias.detach().float()

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        levels, steps = self._rounded(inputs.flatten(0, -2))
        outputs = self._product(levels).mul_(steps)
        if self.bias is not None:
            outputs += self.bias
        return outputs.view(*inputs.shape[:-1], -1).to(inputs.dtype)

    def _product(self, levels: torch.Tensor) -> torch.Tensor:
        if not self.is_packed:
            return torch._int_mm(levels, self.levels.T).float().mul_(self.steps)
        unsigned = levels.view(torch.uint8).bitwise_xor_(128)  # adds 128
        packed = (self.levels, self.steps, self.zeros, None)
        product: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 128, *packed, 1.0, 0, torch.float32, "none", [], ""
        )
        return product

    def _rounded(self, rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The rotated rows as whole numbers, and what one step is worth in each row."""
        rotation = self.rotation.to(rows.dtype)
        rotated = (rows.reshape(-1, len(rotation)) @ rotation).view_as(rows).float()
        largest = torch.maximum(rotated.amax(1, keepdim=True), -rotated.amin(1, keepdim=True))
        steps = largest.clamp_(min=1e-30) / LARGEST
        return rotated.div_(steps).round_().to(torch.int8), steps


def _hadamard(size: int) -> torch.Tensor:
    """A rotation that spreads each input evenly over all outputs. `size` is a power of two."""
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    return matrix / math.sqrt(size)


def compute_in_int8(network: Any) -> None:
    """Round the linear layers, but not the head or an adapter. All else computes in float32."""
    if any(config.use_dora for config in getattr(network, "peft_config", {}).values()):
        raise ValueError("a DoRA adapter reads the exact weights; choose another model.dtype")
    head = network.get_output_embeddings()
    kept = set(head.modules()) if head else set()
    names = [
        name
        for name, module in network.named_modules()
        if isinstance(module, torch.nn.Linear) and module not in kept and ".lora_" not in name
    ]
    if not names:
        raise ValueError("it has no layers that int8 speeds up; choose another model.dtype")
    for name in names:
        network.set_submodule(name, Int8Linear(network.get_submodule(name)))
    network.float()
