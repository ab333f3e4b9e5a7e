import sys

from compass_bias.cli import main

sys.exit(main())
