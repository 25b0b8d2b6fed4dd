"""The megabytes of a process that calls `nlp(text)` on a million new words: python benchmarks/service.py"""

import random
import string

import psutil

import spacy_lara

WORDS, EACH, STEPS = 1_000_000, 40, 5

if __name__ == "__main__":
    nlp, lot, sizes = spacy_lara.load("hotel"), random.Random(0), []
    for _ in range(STEPS):
        for _ in range(WORDS // EACH // STEPS):
            words = ("".join(lot.choices(string.ascii_lowercase, k=9)) for _ in range(EACH))
            with nlp.memory_zone():
                nlp(" ".join(f"The room was {word} and the staff were rude." for word in words))
        sizes.append(psutil.Process().memory_info().rss // 10**6)
    print(*sizes, sep=", ")
