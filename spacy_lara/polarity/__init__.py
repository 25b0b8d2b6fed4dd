"""Praise and complaint: the one judgement behind ratings, pairs, counts, quotes and explanations."""
