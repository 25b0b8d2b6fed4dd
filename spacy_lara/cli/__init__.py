"""The `spacy-lara` command."""

import io
import logging
import re
import signal
import sys
from concurrent.futures import BrokenExecutor

from ..core.garbage_collection import relax_collector
from ..errors import LaraError


def main() -> None:
    relax_collector()
    from .commands import app

    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack the letters of a review
        sys.stdout.reconfigure(errors="replace")
    logger = logging.getLogger("spacy_lara")
    assert logging.lastResort  # it looks up standard error each time, and so writes above a progress bar
    logging.lastResort.setLevel(logging.INFO)
    logger.addHandler(logging.lastResort)
    logger.setLevel(logging.INFO)
    for name in "SIGTERM", "SIGHUP":  # end as Ctrl-C does, so that temporary files are removed
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        app(list(map(unquoted, sys.argv[1:])), prog_name="spacy-lara")
    except LaraError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: A file could not be read or written: {error}. Earlier results are unchanged.")
    except (MemoryError, BrokenExecutor):
        sys.exit("Error: The work ran out of memory, or a worker was killed. Try fewer --jobs.")


def unquoted(argument: str) -> str:
    """On Windows, `spacy project run` passes on the quotes around a variable."""
    return re.sub(r'^"(.*)"$', r"\1", argument)
