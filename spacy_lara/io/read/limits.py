"""Sizes far above real use. Input past them is refused before it can fill the memory."""

MAX_REVIEW_CHARACTERS = 1_000_000
MAX_LINE_CHARACTERS = 32_000_000
MAX_JSON_CHARACTERS = 300_000_000  # one JSON document, which unlike JSON Lines must be read whole
MAX_ASPECTS = 200
