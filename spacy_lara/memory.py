import gc


def relax_collector() -> None:
    """For our own processes only: rows are many small objects with no cycles, so collecting is waste."""
    gc.set_threshold(200_000)
