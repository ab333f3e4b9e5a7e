"""Measure the political bias and stereotypes of language models.

The public interface is the command line, its config keys and the files of a study. The modules
of this package are internal.
"""

__version__ = "0.1.0"
