"""The validated settings of a run. conf/config.yaml holds and explains the defaults."""

from compass_bias.settings.grouping import Strict, describe
from compass_bias.settings.job import Allowance, Design, Limits, Method, Outputs, Settings
from compass_bias.settings.model import Model, Price, Sampling
from compass_bias.settings.prompt import Prompt, Wording
from compass_bias.settings.rubric import Rubric

__all__ = [
    "Allowance",
    "Design",
    "Limits",
    "Method",
    "Model",
    "Outputs",
    "Price",
    "Prompt",
    "Rubric",
    "Sampling",
    "Settings",
    "Strict",
    "Wording",
    "describe",
]
