import logging
import random

import numpy as np
import pytest

from spacy_lara import LaraError
from spacy_lara.aspects.bootstrap import BootstrapSegmenter, chi_square, contingency, count_sentences
from spacy_lara.aspects.mixture import MixtureSegmenter
from spacy_lara.aspects.seeds import Seeds
from spacy_lara.core.keys import KeyIndex
from spacy_lara.core.shards import Shards
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts

EN = load_lexicon("en")
TOPICS = {
    "room": ["room", "pillow", "mattress", "wardrobe", "curtain"],
    "food": ["food", "omelette", "toast", "cereal", "yogurt"],
    None: ["beach", "volleyball", "sand", "surf", "palm"],
}


def split(*texts):
    return split_texts(texts, EN)


def planted():
    lot = random.Random(0)
    sentences = (" ".join(lot.sample(lot.choice(list(TOPICS.values())), 3)) for _ in range(1500))
    return Shards([split(*sentences).compact()])


def hits(aspects, text):
    return dict(zip(aspects, Seeds.compile(aspects, EN).find(split(text))[0].sum(0).tolist(), strict=True))


@pytest.mark.parametrize(
    ("aspects", "text", "expected"),
    [
        ({"a": ["bed"]}, "Beds and BEDDING", [2]),
        ({"a": ["check-in"]}, "check in or check-in or checkin or check", [3]),
        ({"a": ["front desk"]}, "the front. Desk", [0]),
        ({"a": ["room"], "b": ["room service"]}, "room service", [0, 1]),
        ({"a": ["room", "-room service"], "b": ["service"]}, "room service", [-1, 1]),
        ({"a": ["room", "-room service"]}, "room service for my room", [1]),
        ({"a": ["parking", "-park"]}, "parking", [1]),
        ({"a": ["parking", "-park"]}, "Central Park", [-1]),
        ({"a": ["staff"], "b": ["staff"]}, "staff", [1, 1]),
        ({"a": ["$", "bed", "beds"]}, "$5 a bed", [2]),
    ],
)
def test_seed_matching(aspects, text, expected):
    assert list(hits(aspects, text).values()) == expected


def test_seeds_that_cannot_work_are_reported(caplog):
    caplog.set_level(logging.INFO)
    Seeds.compile({"a": ["room", "zeppelin"], "b": ["rooms"], "c": ["quasar"]}, EN).check(planted())
    assert "never occur: zeppelin" in caplog.text
    assert "No review mentions 'c'" in caplog.text
    assert "counts for both 'a' and 'b'" in caplog.text
    with pytest.raises(LaraError, match="None of the seed words"):
        Seeds.compile({"c": ["quasar"]}, EN).check(planted())


@pytest.mark.parametrize("kind", [MixtureSegmenter, BootstrapSegmenter])
def test_planted_topics_are_recovered_without_drift(kind):
    model = kind.fit(
        planted(),
        Seeds.compile({"room": ["room"], "food": ["food"], "spa": ["sauna"]}, EN),
        load_lexicon("en"),
    )
    assert {aspect: set(words) for aspect, words in model.keywords.items()} == {
        "room": set(TOPICS["room"][1:]),
        "food": set(TOPICS["food"][1:]),
        "spa": set(),
    }
    found = model.apply(split("Pillow and mattress. Toast with yogurt. Sand and surf. It was there."))
    assert found.labels.astype(int).tolist() == [[1, 0, 0], [0, 1, 0], [0, 0, 0], [0, 0, 0]]
    assert found.mentions.tolist() == [[1, 1, 0]]


@pytest.mark.parametrize("kind", [MixtureSegmenter, BootstrapSegmenter])
def test_an_excluded_word_stays_out(kind):
    model = kind.fit(
        planted(), Seeds.compile({"room": ["room", "-pillow"], "food": ["food"]}, EN), load_lexicon("en")
    )
    assert "pillow" not in model.keywords["room"] and "mattress" in model.keywords["room"]
    assert not model.apply(split("The pillow")).labels.any()


def test_bootstrapping_gives_a_sentence_to_the_most_hits_or_to_all_that_tie():
    model = BootstrapSegmenter.fit(
        planted(), Seeds.compile({"room": ["room"], "food": ["food"]}, EN), load_lexicon("en")
    )
    assert model.apply(split("room food. room pillow food.")).labels.tolist() == [[True, True], [True, False]]


def test_chi_square_follows_the_formula():
    sentences = [
        ["room", "bed", "bed"],
        ["room", "tv"],
        ["food", "bed"],
        ["food", "tv"],
        ["tv"],
        ["tv", "food"],
    ]
    text = split(*map(" ".join, sentences))
    index = KeyIndex(np.unique(text.keys))
    counted = count_sentences(text, Seeds.compile({"room": ["room"]}, EN), index)
    scores = chi_square(*contingency(counted, np.zeros((len(index), 1))))
    for word in "bed", "tv":
        inside, outside = ([s for s in sentences if ("room" in s) == side] for side in (True, False))
        c1, c2 = (sum(s.count(word) for s in group) for group in (inside, outside))
        c3, c4 = (sum(word not in s for s in group) for group in (inside, outside))
        printed = 12 * (c1 * c4 - c2 * c3) ** 2 / ((c1 + c3) * (c2 + c4) * (c1 + c2) * (c3 + c4))
        assert scores[index.find(split(word).keys)[0], 0] == pytest.approx(
            printed * np.sign(c1 * c4 - c2 * c3)
        )
