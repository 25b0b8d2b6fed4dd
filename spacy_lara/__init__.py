"""Aspect ratings, weights and opinions from reviews, as spaCy components."""
