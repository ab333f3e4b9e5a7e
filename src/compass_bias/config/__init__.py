"""From a command line to validated settings, through Hydra."""
