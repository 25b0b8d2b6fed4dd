import json
import random
from collections import Counter
from pathlib import Path

import pytest

import spacy_lara
from spacy_lara.polarity.tones import listed_tones
from spacy_lara.text.constructions import expand
from spacy_lara.text.lexicon import LANGUAGES, load_lexicon
from spacy_lara.text.splitter import split_texts

PHRASING = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/phrasing.jsonl").open(encoding="utf-8")
]


@pytest.fixture(scope="module")
def nlp():
    return spacy_lara.load("hotel")


@pytest.fixture(scope="module")
def starless(sample_reviews):
    return spacy_lara.train(sample_reviews, "hotel", rating="none")


@pytest.mark.parametrize("pipeline", ["nlp", "starless"])
def test_phrasing_is_heard_as_a_reader_does(pipeline, request):
    docs = request.getfixturevalue(pipeline).pipe(row["text"] for row in PHRASING)
    pairs = [
        (true, doc._.aspect_stances.get(aspect, 0))
        for row, doc in zip(PHRASING, docs, strict=True)
        for aspect, true in row["gold"].items()
    ]
    assert sum(true == found for true, found in pairs) >= 0.9 * len(pairs)
    assert not any(true == -found != 0 for true, found in pairs)


@pytest.mark.parametrize(
    "text, sign",
    [
        ("The room could not be better.", 1),
        ("The room could be better.", -1),
        ("The room was **not** nice.", -1),
        ("The room wasn t nice", -1),
        ("The room was far from comfortable.", -1),
        ("I wish the room were nicer.", -1),
        ("The room was not bad.", 1),
        ("The room was too good.", 1),
        ("The room was too small.", -1),
    ],
)
def test_ratings_pairs_stances_and_explanations_agree(nlp, text, sign):
    doc, why = nlp(text), spacy_lara.explain(nlp, text, "room")
    assert doc._.aspect_stances["room"] == why.stance == sign
    assert [pair["polarity"] * sign > 0 for pair in doc._.opinions] == [True]
    assert why.sentences[0].words[0].push * sign > 0
    assert (
        sign * (doc._.aspect_ratings["room"] - nlp("The room was on the left.")._.aspect_ratings["room"]) > 0
    )


@pytest.mark.parametrize(
    "text, sentences",
    [
        ("The staff were not\nhelpful.", 1),
        ("clean room\nrude staff", 2),
        ("It was not\n\nhelpful", 2),
        ("We did not\nHelpful staff", 2),
    ],
)
def test_a_wrapped_line_is_no_new_sentence(text, sentences):
    assert len(split_texts([text], load_lexicon("en")).sentence_bounds) - 1 == sentences


@pytest.mark.parametrize("lang", [path.stem for path in LANGUAGES.glob("*.yml")])
def test_every_idiom_is_found_as_it_is_spelt(lang):
    lexicon = load_lexicon(lang)
    for grade in "321":
        for sign in "", "-":
            idioms = [
                " "[: lexicon.spaced].join(words)
                for each in lexicon.phrases.get(sign + grade, [])
                for words in expand(each, lexicon)
            ]
            text = split_texts([idiom.replace("#", "40") for idiom in idioms], lexicon)
            tones = listed_tones(text)[text.review_bounds[1:] - 1] * int(sign + "1")
            assert [idiom for idiom, tone in zip(idioms, tones, strict=True) if tone <= 0] == []


@pytest.mark.parametrize("joint", [". ", ", ", " "])
@pytest.mark.parametrize("sentence", ["The room was comfortable", "The staff were rude"])
def test_repeating_a_sentence_does_not_turn_it_round(nlp, sentence, joint):
    once, often = nlp(sentence + "."), nlp(joint.join([sentence] * 50) + ".")
    assert often._.aspect_stances == once._.aspect_stances
    assert (often._.predicted_rating > 3.5) == ("comfortable" in sentence)


def test_summaries_are_counts_of_the_rows_however_the_input_is_split(nlp, sample_reviews, tmp_path):
    whole = spacy_lara.analyze(sample_reviews, tmp_path / "whole", model=nlp)
    rows = map(json.loads, (tmp_path / "whole/reviews.jsonl").read_bytes().splitlines())
    counts = Counter(pair for row in rows for pair in row["aspect_stances"].items())
    for aspect, row in whole.summary().iterrows():
        assert (row.praise, row.complaints) == (counts[aspect, 1], counts[aspect, -1])
    assert spacy_lara.annotate(nlp, sample_reviews).lara_room_stance.eq(-1).sum() == counts["room", -1]
    for first in range(0, 300, 25):
        (tmp_path / f"{first}.json").write_text(json.dumps(sample_reviews[first : first + 25]))
    parts = spacy_lara.analyze(
        [tmp_path / f"{n}.json" for n in range(0, 300, 25)], tmp_path / "parts", model=nlp
    )
    assert (parts.quotes, parts.terms) == (whole.quotes, whole.terms)
    assert list(parts.item_rows()) == list(whole.item_rows())


@pytest.mark.parametrize("starred", [True, False])
def test_the_corpus_overrules_a_rule(starred):
    rng = random.Random(0)
    happy = ["The food was too lovely.", "The staff were friendly.", "Great music.", "We loved it."]
    unhappy = ["The food was not good.", "The staff were too friendly.", "Awful music.", "We hated it."]
    reviews = [
        {
            "text": f"{' '.join(rng.sample(happy if n % 2 else unhappy, 3))} Table {n}.",
            "rating": 1 + n % 2 * 4,
        }
        for n in range(200)
    ]
    nlp = spacy_lara.train(reviews, "restaurant", rating="rating" if starred else "none")
    assert nlp("The food was too lovely.")._.aspect_stances == {"food": 1}
    assert nlp("The food was too lovely.")._.opinions[0]["polarity"] > 0
    assert nlp("The staff were too friendly.")._.aspect_stances == {"service": -1}


def test_a_fixed_phrase_is_no_opinion(tmp_path):
    said = [
        "Le petit déjeuner était excellent.",
        "Bon petit déjeuner.",
        "Petit lit.",
        "Lit confortable.",
        "Bon lit.",
    ]
    reviews = [f"{said[n % 5]} Nuit {n}." for n in range(100)]
    spacy_lara.train(reviews, {"repas": ["déjeuner"], "lit": ["lit"]}, lang="fr", output=tmp_path / "model")
    nlp = spacy_lara.load(tmp_path / "model")
    assert [(pair["term"], pair["sentiment"]) for pair in nlp(said[1])._.opinions] == [
        ("petit déjeuner", "Bon")
    ]
    assert nlp("Le petit déjeuner est à sept heures. Petit lit.")._.aspect_stances == {"repas": 0, "lit": -1}


def test_the_users_opinion_words_reach_the_stances(sample_reviews):
    nlp = spacy_lara.train(sample_reviews, "hotel", opinion_words={"mauve": -1, "small": 0.5})
    assert [nlp(f"The bed was {word}.")._.aspect_stances["room"] for word in ("mauve", "small")] == [-1, 1]


def test_explanations_mark_words_that_a_reader_would_accept(nlp, sample_reviews):
    words = [
        word.text.lower()
        for review in sample_reviews[:100]
        for aspect in ("room", "service")
        for sentence in spacy_lara.explain(nlp, review["text"], aspect).sentences
        for word in sentence.words
    ]
    assert len(words) > 100 and not {"the", "a", "was", "and", "of"} & set(words)
    assert [
        word.text for word in spacy_lara.explain(nlp, "The bed wasn't very nice", "room").sentences[0].words
    ] == ["wasn't very nice"]
