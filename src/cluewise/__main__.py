"""The program's entry: what must be settled before NumPy is loaded."""

import gc
import os
from typing import NoReturn


def main() -> NoReturn:
    # NumPy's threads for linear algebra, which is not used, would spin beside the search's.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Modules live to the end, so the collector need not look at them, now or at exit.
    gc.disable()
    from cluewise import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
