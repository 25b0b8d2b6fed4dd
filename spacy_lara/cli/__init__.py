"""The `spacy-lara` command."""

import logging
import signal
import sys
from concurrent.futures import BrokenExecutor

from ..errors import LaraError
from ..memory import relax_collector


def main() -> None:
    relax_collector()
    from .commands import app

    logger = logging.getLogger("spacy_lara")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are removed
    try:
        app(prog_name="spacy-lara")
    except (LaraError, OSError) as error:
        sys.exit(f"Error: {error}")
    except (MemoryError, BrokenExecutor):
        sys.exit("Error: The work ran out of memory, or a worker was killed. Try fewer --jobs.")
