import gc


def relax_collector() -> None:
    """For our own processes only. Rows are many small objects with no cycles, so collecting often is waste."""
    gc.set_threshold(200_000)
