"""Choosing a number format that suits the hardware."""

from collections.abc import Callable

import torch


def dtype_for(name: str, device: str) -> torch.dtype:
    """`auto` is bfloat16 where the hardware has it. Emulated, it is far slower than float32."""
    if name != "auto":
        named: torch.dtype = getattr(torch, name)
        return named
    if device.startswith("cuda"):
        return torch.bfloat16 if torch.cuda.is_bf16_supported(False) else torch.float16
    found = torch.cpu.get_capabilities()
    native = device == "cpu" and any(found.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return torch.bfloat16 if native else torch.float32


def compute_in_float32(network: torch.nn.Module) -> None:
    """Keep bfloat16 weights and widen one layer at a time: float32's results in half the memory."""
    linears = [module for module in network.modules() if isinstance(module, torch.nn.Linear)]
    for module in network.modules():
        for name, parameter in module.named_parameters(recurse=False):
            if not (isinstance(module, torch.nn.Linear) and name == "weight"):
                parameter.data = parameter.data.float()
    narrow = [linear for linear in linears if linear.weight.dtype != torch.float32]
    scratch = torch.empty(max(linear.weight.numel() for linear in narrow))

    def widened(linear: torch.nn.Linear) -> Callable[..., torch.Tensor]:
        def forward(inputs: torch.Tensor) -> torch.Tensor:
            weight = scratch[: linear.weight.numel()].view_as(linear.weight).copy_(linear.weight)
            return torch.nn.functional.linear(inputs, weight, linear.bias)

        return forward

    for linear in narrow:
        linear.forward = widened(linear)  # type: ignore[method-assign]
