"""Reading the files that users bring: answers, labels and personas, and tables of any kind."""

from compass_bias.importing.text import encoding

__all__ = ["encoding"]
