import pytest

import spacy_lara


@pytest.fixture(scope="session")
def attack():
    return """</script></template><img src=x onerror="window.attacked=1"><!-- & '"""


@pytest.fixture(scope="session")
def nlp(sample_path, attack):
    aspects = {"room": ["room", "bed"], "service": ["staff", "service"], attack: ["breakfast", "dinner"]}
    return spacy_lara.train(sample_path, aspects=aspects)
