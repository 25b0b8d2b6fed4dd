import json
import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import spacy_lara
from spacy_lara import LaraError

NAMES = ["lara_segmenter", "lara_rater", "lara_retriever"]
ATTRIBUTES = [
    "aspect_mentions",
    "aspect_ratings",
    "aspect_errors",
    "aspect_weights",
    "predicted_rating",
    "opinions",
    "terms",
]
TEXT = "The room was filthy!We loved the staff\nBreakfast was not good."


def results(doc):
    sentences = [(sentence.text, sentence._.aspects) for sentence in doc.sents]
    return {"sentences": sentences} | {name: doc._.get(name) for name in ATTRIBUTES}


def untrained(*names, nlp=None):
    nlp = nlp or spacy.blank("en")
    for name in names:
        nlp.add_pipe(name, config={"aspects": "hotel"} if name == "lara_segmenter" else {})
    return nlp


def test_sentences_and_their_aspects(trained):
    doc = trained["default"](TEXT)
    assert [sentence.text.strip() for sentence in doc.sents] == [
        "The room was filthy!",
        "We loved the staff",
        "Breakfast was not good.",
    ]
    assert [sentence._.aspects for sentence in doc.sents][1:] == [["service"], ["food"]]
    assert doc.text == TEXT and not doc.has_annotation("DEP")


def test_fit_on_a_blank_pipeline_equals_train(sample_path, trained):
    nlp = spacy_lara.fit(untrained(*NAMES), sample_path)
    assert results(nlp(TEXT)) == results(trained["default"](TEXT))
    assert [token.text for token in nlp.make_doc(TEXT)] == [
        token.text for token in trained["default"].make_doc(TEXT)
    ]


def test_training_twice_gives_the_same_bytes(each_nlp, sample_path):
    again = spacy_lara.train(sample_path, "hotel", method=each_nlp.get_pipe("lara_rater").method)
    assert [part.to_bytes() for _, part in again.pipeline] == [
        part.to_bytes() for _, part in each_nlp.pipeline
    ]


def test_the_pipeline_survives_disk_bytes_pickle_and_sourcing(each_nlp, tmp_path):
    each_nlp.to_disk(tmp_path / "model")
    sourced = spacy.blank("en")
    for name in NAMES:
        sourced.add_pipe(name, source=each_nlp)
    sourced.to_disk(tmp_path / "sourced")
    copies = [
        spacy.load(tmp_path / "model"),
        spacy.load(tmp_path / "sourced"),
        pickle.loads(pickle.dumps(each_nlp)),
    ]
    for copy in [*copies, sourced, untrained(*NAMES).from_bytes(each_nlp.to_bytes())]:
        assert results(copy(TEXT)) == results(each_nlp(TEXT))
    assert {path.name for path in (tmp_path / "model").glob("lara_*/*")} == {"model.json", "arrays.npz"}


def test_a_model_holds_no_item_and_no_review(each_nlp, sample_reviews, tmp_path):
    each_nlp.to_disk(tmp_path)
    saved = " ".join(path.read_text().lower() for path in tmp_path.glob("lara_*/model.json"))
    assert not any(
        review["item"].lower() in saved or review["text"][:30].lower() in saved for review in sample_reviews
    )


def test_results_survive_every_way_to_save_a_doc(each_nlp):
    doc, vocab = each_nlp(TEXT), spacy.blank("en").vocab
    in_bin = DocBin().from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes())
    as_json = json.loads(json.dumps(doc.to_json(underscore=[*ATTRIBUTES, "aspects"])))
    copies = [
        *in_bin.get_docs(vocab),
        pickle.loads(pickle.dumps(doc)),
        Doc(vocab).from_bytes(doc.to_bytes()),
        Doc(vocab).from_json(as_json),
    ]
    assert [results(copy) for copy in copies] == [results(doc)] * 4


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_two_processes_and_no_import(start, trained, run_python, tmp_path):
    trained["default"].to_disk(tmp_path / "model")
    (tmp_path / "script.py").write_text(
        "import json, multiprocessing, spacy\n"
        "if __name__ == '__main__':\n"
        f"    multiprocessing.set_start_method({start!r})\n"
        f"    docs = spacy.load('model').pipe([{TEXT!r}] * 4, n_process=2, batch_size=1)\n"
        "    print(json.dumps([[doc._.aspect_ratings, doc._.opinions] for doc in docs]))\n"
    )
    doc = trained["default"](TEXT)
    assert json.loads(run_python("script.py").stdout) == [[doc._.aspect_ratings, doc._.opinions]] * 4


def test_other_peoples_pipelines_stay_light(run_python):
    heavy = "m.startswith(('spacy_lara', 'pandas', 'scipy'))"
    code = f"import spacy, sys; spacy.blank('en'); print(sorted(m for m in sys.modules if {heavy}))"
    modules = ["", ".components", ".components.extensions", ".components.factories", ".errors"]
    assert run_python("-c", code).stdout.strip() == str([f"spacy_lara{name}" for name in modules])


def test_sentences_set_earlier_are_kept(trained):
    nlp = trained["default"]
    doc = nlp(
        Doc(
            nlp.vocab,
            ["Nice", "bed", ".", "Nice", "room", ".", "Rude", "staff"],
            sent_starts=[1, 0, 0, 0, 0, 0, 1, 0],
        )
    )
    assert [sentence._.aspects for sentence in doc.sents] == [["room"], ["service"]]
    assert doc._.aspect_mentions["room"] == 1


def test_inside_a_trained_english_pipeline(sample_path, trained):
    english = pytest.importorskip("en_core_web_sm")
    nlp = english.load()
    before = nlp(TEXT).to_json()
    doc = spacy_lara.fit(untrained(*NAMES, nlp=nlp), sample_path)(TEXT)
    assert {key: value for key, value in doc.to_json().items() if key != "spans"} == before
    assert doc._.aspect_ratings == trained["default"](TEXT)._.aspect_ratings
    assert "service" in {aspect for sentence in doc.sents for aspect in sentence._.aspects}


def test_the_retriever_works_alone_with_the_users_words(sample_reviews):
    nlp = spacy.blank("en")
    nlp.add_pipe("lara_retriever", config={"opinion_words": {"zorvy": -0.8}})
    [pair] = spacy_lara.fit(nlp, [review["text"] for review in sample_reviews])(
        "The bed was zorvy."
    )._.opinions
    assert (pair["term"], pair["polarity"], pair["aspect"]) == ("bed", -0.8, None)


def test_mistakes_say_how_to_mend_them(trained, sample_path, sample_reviews):
    def alone(name):
        nlp = spacy.blank("en")
        nlp.add_pipe(name, source=trained["default"])
        return nlp

    other = spacy_lara.train(sample_path, {"bed": ["bed"]})
    other.remove_pipe("lara_rater")
    other.add_pipe("lara_rater", source=trained["default"])
    overrated = trained["default"].make_doc(TEXT)
    overrated._.overall_rating = 9
    for mistake, cure in [
        (lambda: untrained(*NAMES)(TEXT), r"spacy_lara.fit\(nlp, reviews\)"),
        (lambda: list(untrained("lara_retriever").pipe([TEXT])), "not trained"),
        (lambda: alone("lara_rater")(TEXT), "needs a lara_segmenter before"),
        (
            lambda: spacy_lara.fit(untrained("lara_rater", "lara_segmenter"), sample_path),
            "needs a lara_segmenter before",
        ),
        (
            lambda: spacy_lara.fit(untrained(*NAMES), [review["text"] for review in sample_reviews]),
            "remove_pipe",
        ),
        (lambda: spacy_lara.fit(spacy.blank("en"), sample_path), "add_pipe"),
        (lambda: untrained(*NAMES).initialize(), "needs reviews"),
        (lambda: spacy.blank("en").add_pipe("lara_rater", config={"method": "best"}), "'default' or 'paper'"),
        (lambda: other(TEXT), "trained for the aspects"),
        (lambda: trained["default"](overrated), "1-5"),
    ]:
        with pytest.raises(ValueError, match=cure):
            mistake()


def test_a_failed_fit_leaves_the_pipeline_as_it_was(sample_path, sample_reviews):
    nlp = spacy_lara.train(sample_path, "hotel")
    before = nlp.to_bytes()
    with pytest.raises(LaraError, match="stars"):
        spacy_lara.fit(nlp, [review["text"] for review in sample_reviews[:50]])
    assert nlp.to_bytes() == before


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("lara_rater/arrays.npz", lambda content: content[:-40], "damaged"),
        ("lara_rater/model.json", lambda content: content[:50], "damaged"),
        ("lara_segmenter/model.json", lambda content: content.replace(b'"seeds"', b'"weeds"'), "damaged"),
        (
            "lara_retriever/model.json",
            lambda content: content.replace(b'"format": 2', b'"format": 99'),
            "newer",
        ),
        ("config.cfg", lambda content: content[:30], "damaged"),
    ],
)
def test_a_damaged_or_newer_model_is_refused(trained, tmp_path, name, change, message):
    trained["default"].to_disk(tmp_path)
    (tmp_path / name).write_bytes(change((tmp_path / name).read_bytes()))
    with pytest.raises(LaraError, match=message):
        spacy_lara.load(tmp_path)


def test_the_shipped_pipeline_is_small_and_credits_its_data():
    nlp = spacy_lara.load("hotel")
    assert sum(path.stat().st_size for path in nlp.path.rglob("*")) < 4e6
    assert "Wang" in nlp.meta["sources"][0]["author"]


def test_a_loaded_pipeline_refits_with_the_same_seeds_and_opinion_words(sample_path, tmp_path):
    aspects, nlp = {"all costs": ["$", "price"]}, spacy.blank("en")
    nlp.add_pipe("lara_segmenter", config={"aspects": aspects})
    nlp.add_pipe("lara_retriever").opinion_words = {"zorvy": -0.8}
    spacy_lara.fit(nlp, sample_path).to_disk(tmp_path)
    again = spacy_lara.fit(spacy.load(tmp_path), sample_path)
    assert [part.to_bytes() for _, part in again.pipeline] == [part.to_bytes() for _, part in nlp.pipeline]


def test_components_may_see_the_docs_in_different_batches(each_nlp, sample_reviews):
    texts = [review["text"] for review in sample_reviews[:7]]
    docs = list(map(each_nlp.make_doc, texts))
    for (_, component), size in zip(each_nlp.pipeline, (7, 3, 2), strict=True):
        docs = list(component.pipe(docs, batch_size=size))
    assert list(map(results, docs)) == [results(each_nlp(text)) for text in texts]


def test_a_piece_of_an_annotated_doc_can_be_annotated_again(trained):
    nlp = trained["default"]
    piece = list(nlp(TEXT).sents)[2].as_doc(copy_user_data=True)
    with pytest.raises(LaraError, match="needs a lara_segmenter"):
        nlp.get_pipe("lara_rater")(piece)
    assert nlp(piece)._.aspect_ratings == nlp(piece.text)._.aspect_ratings
