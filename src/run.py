"""`python -m src.run`: the same as `compass-bias run`, on the code of this checkout."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from compass_bias.cli import main

    sys.exit(main(["run", *sys.argv[1:]]))
