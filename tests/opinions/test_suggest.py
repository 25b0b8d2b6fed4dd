import pytest

from spacy_lara.aspects.suggest import suggest_aspects
from spacy_lara.errors import LaraError
from spacy_lara.opinions.default.evidence_retriever import EvidenceRetriever
from spacy_lara.text.lexicon import load_lexicon


def suggest(texts, count):
    return suggest_aspects(texts, EvidenceRetriever.fit(texts, load_lexicon("en")).ranking(), count)


def test_planted_topics_come_back_without_the_item_or_names(shards, reviews):
    assert {aspect.name: set(aspect.seeds) for aspect in suggest(shards(reviews), 4)} == {
        "room": {"room", "bed", "shower"},
        "staff": {"staff", "waiter", "front desk"},
        "breakfast": {"breakfast", "soup", "coffee"},
        "price": {"price", "cost"},
    }


def test_the_comment_gives_the_sentiments(shards, reviews):
    assert "spacious" in suggest(shards(reviews), 4)[0].comment


def test_the_cut_into_shards_does_not_matter(shards, reviews):
    assert suggest(shards(reviews, 7), 4) == suggest(shards(reviews), 4)


@pytest.mark.parametrize("count", [1, 2, 3, 8, 50])
def test_no_more_aspects_than_asked_and_no_seed_twice(shards, reviews, count):
    aspects = suggest(shards(reviews), count)
    seeds = [seed for aspect in aspects for seed in aspect.seeds]
    assert min(count, 4) <= len(aspects) <= count
    assert len(seeds) == len(set(seeds))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("term", ["room", "price"])
def test_one_term_gives_one_aspect(shards, term):
    assert [aspect.seeds for aspect in suggest(shards([f"The {term}."] * 2), 8)] == [[term]]


@pytest.mark.parametrize("texts", [[""], ["Good room."]])
def test_nothing_to_group_is_explained(shards, texts):
    with pytest.raises(LaraError, match="too few terms"):
        suggest(shards(texts), 8)
