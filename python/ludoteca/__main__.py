"""`python -m ludoteca`."""

import sys

from ludoteca.console import main

if __name__ == "__main__":
    sys.exit(main())
