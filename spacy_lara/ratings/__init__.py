"""Latent rating regression: aspect ratings and weights from words and overall stars."""
