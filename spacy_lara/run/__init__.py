"""Fitting and annotating a corpus, in one process, a pool or a cluster. Nothing here needs a Doc."""
