"""Results that spaCy's own tools can use, set through its public API."""

import pytest
import spacy
from spacy import displacy
from spacy.tokens import Doc, DocBin, Span
from spacy.util import ignore_error

import spacy_lara
from spacy_lara import LaraError
from spacy_lara.api import convert
from spacy_lara.text.splitter import splitters

TEXT = "The room was filthy!We loved the staff"
SPANS = {
    "lara_aspects": [
        ("The room was filthy!", "room"),
        ("The room was filthy!", "cleanliness"),
        ("We loved the staff", "service"),
    ],
    "lara_opinions": [("room was filthy!", "complaint"), ("loved the staff", "praise")],
}


@pytest.fixture
def nlp():
    return spacy_lara.load("hotel")


@pytest.fixture
def extension():
    """Lets a test take a name as another package would."""
    before = [
        (kind, name, kind.get_extension(name))
        for kind, name in [(Doc, "terms"), (Doc, "overall_rating"), (Span, "aspects")]
    ]
    yield lambda kind, name, **options: kind.set_extension(name, force=True, **options)
    for kind, name, (_, _, getter, _) in before:
        kind.set_extension(name, force=True, **{"getter": getter} if getter else {"default": None})


def spans(doc):
    return {key: [(span.text, span.label_) for span in doc.spans[key]] for key in SPANS}


@pytest.mark.filterwarnings(r"ignore:\[W101\]")
def test_spans_reach_displacy_a_plain_docbin_and_a_joined_doc(nlp):
    doc = nlp(TEXT)
    (copy,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(spacy.blank("en").vocab)
    assert spans(doc) == spans(copy) == SPANS
    assert [span.id_ for span in copy.spans["lara_opinions"]] == ["room", "service"]
    joined = Doc.from_docs([doc, nlp(""), nlp(TEXT)])
    assert spans(joined) == {key: 2 * found for key, found in SPANS.items()}
    assert "complaint" in displacy.render(doc, "span", options={"spans_key": "lara_opinions"})


def test_splitting_a_glued_sentence_keeps_all_else_on_the_doc(nlp):
    doc = nlp.make_doc("It was clean!We left. " * 40 + "Kind porter")
    doc.spans["mine"], doc.sentiment, doc.cats = [Span(doc, len(doc) - 1, len(doc), "JOB")], 0.5, {"a": 1}
    doc = nlp(doc)
    assert len(list(doc.sents)) == 81 and (doc.sentiment, doc.cats) == (0.5, {"a": 1})
    assert [(span[0].text, span.label_) for span in doc.spans["mine"]] == [("porter", "JOB")]


def test_a_bad_rating_drops_only_its_doc(nlp):
    docs = [nlp.make_doc(f"Nice room {n}.") for n in range(4)]
    docs[1]._.overall_rating = 11
    nlp.set_error_handler(ignore_error)
    found = [(doc.text, doc._.aspect_ratings) for doc in nlp.pipe(docs)]
    assert found == [(docs[n].text, nlp(docs[n].text)._.aspect_ratings) for n in (0, 2, 3)]


@pytest.mark.filterwarnings("ignore:Another package owns")
def test_another_packages_attributes_are_left_alone(nlp, extension):
    ours = nlp(TEXT)._.terms
    extension(Doc, "terms", default=None)
    extension(Span, "aspects", default="theirs")
    doc = nlp.make_doc(TEXT)
    doc._.terms = "theirs"
    doc = nlp(doc)
    last = list(doc.sents)[-1]
    assert (doc._.terms, doc._.lara_terms) == ("theirs", ours)
    assert (last._.aspects, last._.lara_aspects) == ("theirs", ["service"])


def test_a_getter_for_the_stars_is_honoured(nlp, extension):
    doc = nlp.make_doc(TEXT)
    doc._.overall_rating = 1
    expected = nlp(doc)._.aspect_ratings
    extension(Doc, "overall_rating", getter=lambda doc: 1)
    assert nlp(TEXT)._.aspect_ratings == expected
    assert spacy_lara.annotate(nlp, [nlp.make_doc(TEXT)])["lara_room_rating"][0] == expected["room"]


@pytest.mark.parametrize("aspects", ["hotel", {"value: a=b": ["$", "price"], "@bed": ["bed", "-sofa bed"]}])
def test_a_saved_config_retrains_its_model(aspects, sample_path, tmp_path):
    from spacy.cli.train import train

    nlp = spacy_lara.train(sample_path, aspects, opinion_words={"zorvy": -0.8}, output=tmp_path / "first")
    spacy.load(tmp_path / "first").to_disk(tmp_path / "model")
    config, corpus = tmp_path / "model/config.cfg", tmp_path / "reviews.spacy"
    convert(sample_path, corpus)
    train(config, tmp_path / "out", overrides={"paths.train": str(corpus), "paths.dev": str(corpus)})
    assert "price" in config.read_text(encoding="utf-8")
    for again in spacy_lara.train(sample_path, config=config), spacy.load(tmp_path / "out/model-last"):
        assert [part.to_bytes() for _, part in again.pipeline] == [
            part.to_bytes() for _, part in nlp.pipeline
        ]


def test_a_paper_model_credits_its_word_frequencies(trained):
    assert [source["license"] for source in trained["paper"].meta["sources"]] == ["CC BY-SA 4.0"]
    assert "sources" not in trained["default"].meta


@pytest.fixture
def snowball(monkeypatch):
    """Stands in for another version of PyStemmer, given what that does to a word and to today's stem."""
    from types import SimpleNamespace

    import Stemmer

    stem = Stemmer.Stemmer("en").stemWord

    releases = iter(range(9))

    def install(change):
        monkeypatch.setattr(
            Stemmer, "Stemmer", lambda *_: SimpleNamespace(stemWord=lambda word: change(word, stem(word)))
        )
        release = str(next(releases))
        for module in "base", "segmenter":
            monkeypatch.setattr(f"spacy_lara.components.{module}.version", lambda _: release)
        splitters.clear()

    yield install
    splitters.clear()


def test_a_model_from_before_its_language_had_a_stemmer_reads_as_it_did(snowball, sample_path, tmp_path):
    text = "The beds were lovely, but the facilities were closed."
    snowball(lambda word, stem: word)
    before = spacy_lara.train(sample_path, "hotel", output=tmp_path)(text)
    snowball(lambda word, stem: stem)
    after = spacy.load(tmp_path)(text)
    assert (after._.aspect_ratings, after._.terms) == (before._.aspect_ratings, before._.terms)
    assert spacy_lara.annotate(tmp_path, [text])["lara_room_rating"][0] == before._.aspect_ratings["room"]


def test_changed_stems_are_never_silent(snowball, trained, tmp_path, caplog):
    trained["default"].to_disk(tmp_path)
    snowball(lambda word, stem: "lugg" if stem == "breakfast" else stem)
    assert spacy.load(tmp_path)("Cold breakfast.")._.aspect_mentions["food"] == 1
    assert "'breakfast'" in caplog.text
    saved, restemmed = (
        nlp.get_pipe("lara_segmenter").model for nlp in (trained["default"], spacy.load(tmp_path))
    )
    assert restemmed.seeds.rates == saved.seeds.rates != []
    snowball(lambda word, stem: stem[:4])
    with pytest.raises(LaraError, match="pip install pystemmer=="):
        spacy.load(tmp_path)
