"""Freeing memory. Results are many small objects with no cycles, so the cycle collector only wastes time."""

import atexit
import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

IS_GLIBC = platform.libc_ver()[0] == "glibc"
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


def relax_collector() -> None:
    """For our own processes."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # a last collection only delays the exit


@contextmanager
def collector_paused() -> Iterator[None]:
    """For one batch. Only the thread that turns it off turns it on again."""
    if was_on := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@cache
def reuse_freed_memory() -> None:
    """Dask has glibc hand back every large array at once, and fetching them again doubles our time."""
    if IS_GLIBC:
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 32 << 20)  # as high as glibc would set them by itself
        ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, 64 << 20)


def release_memory() -> None:
    """glibc keeps what threads have freed, and the main thread cannot use it."""
    if IS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)
