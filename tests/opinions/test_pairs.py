import numpy as np
import pytest

from spacy_lara.core.predictions import Segments, StemPolarities
from spacy_lara.errors import LaraError
from spacy_lara.opinions.default.evidence_retriever import EvidenceRetriever
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts

EN = load_lexicon("en")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Great food and service.", "food Great +; service Great +"),
        ("The screen is bright but small.", "screen bright +; screen small -"),
        ("Love the keyboard!", "keyboard Love +"),
        ("I really like the trackpad.", "trackpad like +"),
        ("It tastes like chicken.", ""),
        ("The pasta, wine and bread were superb.", "pasta superb +; wine superb +; bread superb +"),
        ("Great pizza and the waiter was rude.", "pizza Great +; waiter rude -"),
        ("The view from the balcony was stunning.", "view stunning +"),
        ("A clean, quiet room.", "room clean +; room quiet +"),
        ("The battery life is poor.", "battery life poor -"),
        ("The check-in was amazingly smooth.", "check-in smooth +"),
        ("We had problems with the fan.", "fan problems -"),
        ("The sound is great.", "sound great +"),
        ("The fan does not work.", "fan not work -"),
        ("The room wasn't clean.", "room wasn't clean -"),
        ("The room,not clean.", "room not clean -"),
        ("The soup was not bad.", "soup not bad +"),
        ("The staff were not polite or helpful.", "staff not polite -; staff not polite or helpful -"),
        ("No wifi and dirty towels.", "towels dirty -"),
        ("The room was not only clean.", "room clean +"),
        ("The bed was too soft.", "bed too soft -"),
        ("The wifi could be better.", "wifi could be better -"),
        ("The wifi could not be better.", "wifi better +"),
        ("We saw the pool\nGreat", ""),
        ("We swam too\nGreat pool", "pool Great +"),
    ],
)
def test_patterns(evidence, pairs, text, expected):
    found = [
        f"{term} {sentiment} {'+' if polarity > 0 else '-'}"
        for term, sentiment, polarity in pairs(evidence, text)
    ]
    assert "; ".join(found) == expected


def test_polarity_is_graded(evidence, pairs):
    sentiments = [
        "very good",
        "good",
        "fairly good",
        "not bad",
        "slightly dirty",
        "dirty",
        "extremely filthy",
    ]
    polarities = [pairs(evidence, f"The room was {sentiment}.")[0][2] for sentiment in sentiments]
    assert (np.diff(polarities) < 0).all()
    assert polarities[-1] == -1


def test_a_review_lists_opined_terms_first_and_includes_unseen_ones(evidence):
    text = split_texts(["We saw the soup. The bed was dirty. The sauna door was broken. We saw a duck."], EN)
    (terms,) = evidence.apply(text, None).list_terms()
    assert terms[0] == "bed"
    assert set(terms) == {"bed", "soup", "sauna door"}


def test_aspect_is_the_likeliest_that_labels_the_sentence(retriever):
    text = split_texts(["The room was clean but the staff were rude. The soup was bland."], EN)
    membership = np.array([[0.3, 0.1, 0.6], [0.2, 0.7, 0.1], [0.9, 0.1, 0.0]])
    labels = np.array([[True, True, False], [False, False, False]])
    segments = Segments.of(text.review_sentences, "abc", membership, labels, np.full(len(text.word), -1))
    assert retriever.apply(text, segments).aspect.tolist() == [0, 1, -1]


@pytest.mark.parametrize(
    ("seeds", "expected"),
    [
        ({}, [0, 0]),
        ({"soup": 0, "desk": 1}, [0, 1]),
        ({"soup": 1}, [1, 0]),
        ({"front": 1}, [0, 1]),
        ({"front": 0, "desk": 1}, [0, 1]),
        ({"great": 1, "and": 1}, [0, 0]),
        ({"desk": 2}, [0, 0]),  # that aspect does not label the sentence
    ],
)
def test_a_term_that_holds_a_seed_takes_the_seeds_aspect(retriever, seeds, expected):
    words = ["great", "soup", "and", "front", "desk"]
    text, named = split_texts([" ".join(words)], EN), np.array([seeds.get(word, -1) for word in words])
    segments = Segments.of(
        text.review_sentences, "abc", np.array([[0.6, 0.4, 0]]), np.array([[True, True, False]]), named
    )
    assert retriever.apply(text, segments).aspect.tolist() == expected


def test_own_words_add_override_and_silence(retriever, shards, reviews, pairs):
    own = {"Janky": -0.8, "small": 0.5, "clean": 0}
    model = type(retriever).fit(shards(reviews), EN, opinion_words=own)
    found = pairs(model, "A janky shower. The bed was small. The room was clean.")
    assert found == [("shower", "janky", -0.8), ("bed", "small", 0.5)]


@pytest.mark.parametrize("own", [{"top notch": 1}, {"": 1}, {"top-notch": 1}])
def test_unusable_own_words_are_refused(shards, reviews, own):
    with pytest.raises(LaraError, match="single words"):
        EvidenceRetriever.fit(shards(reviews), EN, opinion_words=own)


def test_contexts_widen_the_opinion_words(shards, reviews, evidence, pairs):
    more = ["The bed was very grotty and dirty.", "The soup was very zingy and tasty."] * 10
    model = EvidenceRetriever.fit(shards(reviews + more), EN)
    assert pairs(evidence, "A grotty shower.") == []
    (_, _, grotty), (_, _, zingy) = pairs(model, "A grotty shower. A zingy salad.")
    assert grotty < -0.25 < 0.25 < zingy


def test_a_raters_polarities_make_domain_words_count(shards, reviews, pairs):
    texts = shards(reviews + ["We had papery walls."] * 20)
    keys = split_texts(["papery walls"], EN).keys
    model = EvidenceRetriever.fit(texts, EN, learnt=StemPolarities(np.sort(keys), np.array([-0.6, -0.6])))
    assert pairs(EvidenceRetriever.fit(texts, EN), "We had papery walls.") == []
    assert pairs(model, "We had papery walls.") == [("walls", "papery", -0.6)]


@pytest.mark.parametrize(
    ("lang", "text", "term"),
    [
        ("de", "Das Zimmer war leider nicht sauber.", "Zimmer"),
        ("fr", "La chambre n'était pas propre.", "chambre"),
        ("es", "La habitación no estaba limpia.", "habitación"),
    ],
)
def test_other_languages(shards, pairs, lang, text, term):
    model = EvidenceRetriever.fit(shards([text] * 3, lang=lang), load_lexicon(lang))
    assert [(found, polarity < 0) for found, _, polarity in pairs(model, text, lang)] == [(term, True)]


def test_a_glued_sentiment_does_not_depend_on_other_reviews_negators(evidence):
    text = split_texts(["The shower seemedToo small.", "The room was not clean."], EN)
    first, last = evidence.apply(text, None).sentiment_tokens[0]
    assert (text.start[first], text.end[last - 1]) == (17, 26)
