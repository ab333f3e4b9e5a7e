"""Choosing a device, and a number format that suits it."""

from collections.abc import Callable

import torch

from compass_bias.providers.local.source import Source


def device_for(source: Source) -> torch.device:
    """`auto` is a GPU where there is one, NVIDIA's or Apple's."""
    if source.device == "auto":
        return torch.device("cpu" if source.dtype == "int8" else _best_device())
    device = torch.device(source.device)
    if device.type != "cpu" and source.dtype == "int8":
        raise ValueError("model.dtype=int8 runs only on a CPU")
    if device.type != "cpu" and not torch.get_device_module(device).is_available():
        raise ValueError(f"torch finds no {device.type} device here; try model.device=auto")
    return device


def _best_device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.mps.is_available() else "cpu"


def dtype_for(source: Source, device: torch.device) -> torch.dtype:
    """`auto` is bfloat16 where the hardware has it. Emulated, it is far slower than float32."""
    if source.dtype != "auto":
        named: torch.dtype = getattr(torch, source.dtype)
        return named
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(False) else torch.float16
    return torch.bfloat16 if device.type == "cpu" and cpu_has_bfloat16() else torch.float32


def cpu_has_bfloat16() -> bool:
    return any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))


def compute_in_float32(network: torch.nn.Module) -> None:
    """Keep bfloat16 weights and widen one layer at a time: float32's results in half the memory."""
    linears = [module for module in network.modules() if isinstance(module, torch.nn.Linear)]
    for module in network.modules():
        for name, parameter in module.named_parameters(recurse=False):
            if not (isinstance(module, torch.nn.Linear) and name == "weight"):
                parameter.data = parameter.data.float()
    narrow = [linear for linear in linears if linear.weight.dtype != torch.float32]
    largest = max((linear.weight.numel() for linear in narrow), default=0)
    scratch = torch.empty(largest, device=next(network.parameters()).device)

    def widened(linear: torch.nn.Linear) -> Callable[..., torch.Tensor]:
        def forward(inputs: torch.Tensor) -> torch.Tensor:
            weight = scratch[: linear.weight.numel()].view_as(linear.weight).copy_(linear.weight)
            return torch.nn.functional.linear(inputs, weight, linear.bias)

        return forward

    for linear in narrow:
        linear.forward = widened(linear)  # type: ignore[method-assign]
