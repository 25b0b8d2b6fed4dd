from pathlib import Path

import pytest

import spacy_lara


@pytest.fixture(scope="session")
def sample():
    return Path(__file__).parents[2] / "assets" / "reviews.jsonl"


@pytest.fixture(scope="session")
def attack():
    return """</script></template><img src=x onerror="window.attacked=1"><!-- & '"""


@pytest.fixture(scope="session")
def nlp(sample, attack):
    aspects = {"room": ["room", "bed"], "service": ["staff", "service"], attack: ["breakfast", "dinner"]}
    return spacy_lara.train(sample, aspects=aspects)
