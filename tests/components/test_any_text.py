import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_lara
from spacy_lara import LaraError

WORDS = [
    "room",
    "staff",
    "not",
    "clean",
    "rude",
    "but",
    "too",
    "the",
    "was",
    "great",
    ".",
    "!",
    ",",
    "\n",
    "<br>",
    "&amp;",
    "😀",
    "n't",
    "-",
]
texts = st.text(max_size=60) | st.lists(st.sampled_from(WORDS + [" "] * 12), max_size=40).map("".join)
stars = st.none() | st.integers(1, 5)
NAMES = ["aspect_ratings", "aspect_errors", "aspect_weights", "predicted_rating", "opinions"]


def make_doc(nlp, text, rating):
    doc = nlp.make_doc(text)
    doc._.overall_rating = rating
    return doc


def results(doc):
    return {name: doc._.get(name) for name in NAMES}


def assert_sound(doc):
    if doc._.aspect_mentions is None:  # unread
        assert doc._.review_lang != "en" and set(results(doc).values()) == {None}
        return
    for pair in doc._.opinions:
        assert [doc.text[slice(*pair[f"{part}_span"])] for part in ("term", "sentiment")] == [
            pair["term"],
            pair["sentiment"],
        ]
        assert -1 <= pair["polarity"] <= 1
    for aspect, count in doc._.aspect_mentions.items():
        assert count == sum(aspect in sentence._.aspects for sentence in doc.sents)
    if doc._.aspect_ratings is None:
        assert doc._.aspect_weights is doc._.predicted_rating is None
        return
    assert all(1 <= rating <= 5 for rating in [*doc._.aspect_ratings.values(), doc._.predicted_rating])
    assert all(0 < error < math.inf for error in doc._.aspect_errors.values())
    assert min(doc._.aspect_weights.values()) >= 0 and sum(doc._.aspect_weights.values()) == pytest.approx(
        1, abs=1e-9
    )


@given(st.lists(st.tuples(texts, stars), min_size=1, max_size=4))
def test_any_text_gives_sound_results_alone_or_in_a_batch(each_nlp, reviews):
    batch = each_nlp.pipe(make_doc(each_nlp, *review) for review in reviews)
    for review, together in zip(reviews, list(batch), strict=True):
        alone = each_nlp(make_doc(each_nlp, *review))
        assert alone.text == review[0] and results(alone) == results(together)
        assert_sound(alone)


def test_the_bulk_path_gives_what_a_doc_gives(each_nlp, sample_reviews, tmp_path):
    reviews = [*sample_reviews, {"text": " <p>Great!We ate</p>", "rating": None}, {"text": "", "rating": 2}]
    spacy_lara.annotate(each_nlp, reviews, output=tmp_path / "rows.jsonl")
    for review, line in zip(reviews, (tmp_path / "rows.jsonl").read_bytes().splitlines(), strict=True):
        row, doc = json.loads(line), each_nlp(make_doc(each_nlp, review["text"], review["rating"]))
        assert {name: row[name] for name in NAMES} == results(doc)
        assert [sentence["aspects"] for sentence in row["sentences"]] == [
            sentence._.aspects for sentence in doc.sents
        ]


def test_a_review_of_100_000_words(each_nlp, sample_reviews):
    doc = each_nlp(" ".join([review["text"] for review in sample_reviews] * 8))
    assert len(doc) > 100_000 and all(1 <= rating <= 5 for rating in doc._.aspect_ratings.values())


ODD = {
    "fifty reviews": lambda reviews: reviews[:50],
    "three reviews": lambda reviews: reviews[:3],
    "one review": lambda reviews: [{"text": "The room was lovely", "rating": 5}],
    "one star value": lambda reviews: [review | {"rating": 5} for review in reviews],
    "one rated": lambda reviews: [reviews[0], *(review | {"rating": None} for review in reviews[1:])],
    "one item": lambda reviews: [review | {"item": "only"} for review in reviews],
    "no punctuation": lambda reviews: [
        r | {"text": "".join(c for c in r["text"] if c.isalpha() or c == " ")} for r in reviews
    ],
    "markup and emoji": lambda reviews: [r | {"text": f"<p>{r['text']}&nbsp;😀</p>"} for r in reviews],
}


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize("kind", ODD)
def test_odd_corpora_give_sound_results(kind, method, sample_reviews, tmp_path):
    aspects = {"room": ["room", "bed"], "service": ["staff", "bed"], "spa": ["zeppelin"]}
    spacy_lara.analyze(ODD[kind](sample_reviews[:120]), tmp_path, aspects, method=method)
    doc = spacy_lara.load(tmp_path)("The room was filthy but the staff were wonderful.")
    assert doc._.aspect_mentions["spa"] == 0
    if kind in ("one review", "one star value", "one rated"):  # stars that never vary teach nothing
        assert doc._.aspect_ratings is None
        return
    assert_sound(doc)
    assert method == "paper" or doc._.aspect_ratings["room"] < doc._.aspect_ratings["service"]
    for line in (tmp_path / "items.jsonl").read_text(encoding="utf-8").splitlines():
        assert all(1 <= rating <= 5 for rating in json.loads(line)["aspect_ratings"].values())


@pytest.mark.parametrize(
    ("reviews", "message"), [([], "no reviews"), ([{"text": " ", "rating": 3}], "blank")]
)
def test_nothing_to_learn_from(reviews, message):
    with pytest.raises(LaraError, match=message):
        spacy_lara.train(reviews, "hotel")


@pytest.mark.parametrize(
    ("lang", "seeds", "good", "bad"),
    [
        ("es", ["habitación", "comida"], "La {} era muy buena", "La {} no era buena"),
        ("fr", ["chambre", "cuisine"], "La {} était très propre", "La {} n'était pas propre"),
        ("it", ["camera", "colazione"], "La {} era molto bella", "La {} era davvero pessima"),
        ("zh", ["房间", "早餐"], "{}非常好", "{}太差了"),
    ],
)
def test_other_languages(lang, seeds, good, bad):
    lot = [(good, 5), (bad, 1)]
    reviews = [
        {"text": f"{form.format(seed)}. {n}", "rating": stars}
        for n in range(100)
        for seed in seeds
        for form, stars in lot
    ]
    nlp = spacy_lara.train(reviews, {seed: [seed] for seed in seeds}, lang=lang)
    ratings = nlp(f"{good.format(seeds[0])}. {bad.format(seeds[1])}.")._.aspect_ratings
    assert ratings[seeds[0]] > ratings[seeds[1]] + 0.3
