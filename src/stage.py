"""`python -m src.stage NAME`: one stage of dvc.yaml, on the code of this checkout."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from compass_bias.cli import guarded
    from compass_bias.cli.stage import stage

    sys.exit(guarded(lambda: stage(*sys.argv[1:])))
