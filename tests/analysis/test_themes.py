"""Themes, on model-written reviews with planted problems. A bag of words stands in for the encoder."""

import json
import random
import socket
import zlib

import numpy as np
import pytest
import spacy
import yaml
from spacy.tokens import DocBin

import spacy_lara
from spacy_lara import LaraError
from spacy_lara.analysis.theme_counts import star_effect
from spacy_lara.report.findings import findings

PLANTED = {
    "parcel": (
        1,
        60,
        ["My parcel went missing", "The parcel went missing here", "Our parcel went missing"],
    ),
    "zipper": (2, 30, ["The zipper broke", "The zipper broke on Monday", "Its zipper broke at once"]),
    "fabric": (5, 90, ["Lovely soft fabric", "The fabric is lovely and soft", "Very soft fabric, lovely"]),
}
ASPECTS = {"delivery": ["parcel"], "quality": ["zipper", "fabric"]}


def make_reviews(seed):
    lot, reviews = random.Random(seed), []
    for name, (stars, count, sayings) in PLANTED.items():
        for _ in range(count):
            verdict = "Worst shop ever" if stars < 3 else "I love it"
            text = f"{lot.choice(sayings)}. {verdict}. x{lot.getrandbits(40):x}"
            item = "Acme" if name == "parcel" else lot.choice(["Acme", "Bolt"])
            reviews.append(
                {"id": f"r{len(reviews)}", "text": text, "rating": stars, "item": item, "planted": name}
            )
    return reviews


REVIEWS = make_reviews(0)


def bag_of_words(texts):
    def vector(word):
        return np.random.default_rng(zlib.crc32(word.encode())).normal(size=256)

    sums = np.array([sum(map(vector, text.split()), vector("") / 10) for text in texts], np.float32)
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)


@pytest.fixture
def encoder(monkeypatch):
    monkeypatch.setattr("spacy_lara.run.theme_training.open_encoder", lambda *_: (bag_of_words, False))


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def named(rows, word):
    (row,) = (row for row in rows if word in row["label"])
    return row


def test_planted_themes_come_back_and_verdicts_do_not(encoder, tmp_path):
    analysis = spacy_lara.analyze(REVIEWS, tmp_path, ASPECTS)
    themes, rows = lines(tmp_path / "themes.jsonl"), lines(tmp_path / "reviews.jsonl")
    assert [(row["side"], row["aspect"], row["reviews"]) for row in themes] == [
        ("complaint", "delivery", 60),
        ("complaint", "quality", 30),
        ("praise", "quality", 90),
    ]
    for review, row in zip(REVIEWS, rows, strict=True):
        assert row["themes"] == row["sentences"][0]["themes"] == [named(themes, review["planted"])["theme"]]
    parcel, stars = named(themes, "parcel"), np.array([review["rating"] for review in REVIEWS])
    assert parcel["star_effect"] == pytest.approx(stars.mean() - stars[60:].mean(), abs=1e-4)
    assert all("parcel" in example["text"] for example in parcel["examples"])
    assert lines(tmp_path / "items.jsonl")[0]["themes"][0] == {"theme": parcel["theme"], "reviews": 60}
    assert analysis.themes().reviews.tolist() == [60, 30, 90]
    assert f"What goes wrong: “{parcel['label']}”" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_saved_model_needs_no_encoder_and_every_interface_agrees(encoder, monkeypatch, tmp_path):
    spacy_lara.train(REVIEWS, ASPECTS, themes=True, output=tmp_path / "model")
    monkeypatch.undo()
    nlp, unseen = spacy.load(tmp_path / "model"), make_reviews(1)[::20]
    spacy_lara.annotate(nlp, unseen, output=tmp_path / "rows.jsonl")
    docs = nlp.pipe(spacy_lara.make_doc(nlp, review["text"], rating=review["rating"]) for review in unseen)
    stored = DocBin(store_user_data=True).from_bytes(DocBin(docs=docs, store_user_data=True).to_bytes())
    for review, row, doc in zip(
        unseen, lines(tmp_path / "rows.jsonl"), stored.get_docs(nlp.vocab), strict=True
    ):
        theme = named(nlp.get_pipe("lara_themes").themes, review["planted"])
        assert doc._.themes == row["themes"] == next(doc.sents)._.themes == [theme["theme"]]
        assert [span.label_ for span in doc.spans["lara_themes"]] == [theme["label"]]
    assert nlp("")._.themes is None


def test_a_cluster_finds_the_same_themes(encoder, tmp_path):
    distributed = pytest.importorskip("distributed")
    for part in range(3):
        (tmp_path / f"{part}.jsonl").write_text("\n".join(map(json.dumps, REVIEWS[part::3])))
    with distributed.LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert spacy_lara.themes(tmp_path, scheduler=cluster.scheduler_address) == spacy_lara.themes(tmp_path)


def test_neither_stars_nor_row_order_is_needed(encoder):
    def found(reviews):
        return [
            (row["theme"], row["label"], row["reviews"], row["star_effect"])
            for row in spacy_lara.themes(reviews)
        ]

    texts = [review["text"] for review in REVIEWS]
    assert found(texts) == found(texts[::-1])
    assert sorted(row[2:] for row in found(texts)) == [(30, None), (60, None), (90, None)]


@pytest.mark.parametrize(
    "texts", [["Great."], ["The bed was hard.", "Good food."], [f"w{n}x{n}" for n in range(30)]]
)
def test_reviews_that_share_nothing_have_no_themes(encoder, texts):
    assert spacy_lara.themes(texts) == []


def test_edits_follow_their_themes_into_a_run_on_other_reviews(encoder, tmp_path):
    spacy_lara.analyze(REVIEWS, tmp_path, ASPECTS)
    entries = yaml.safe_load((tmp_path / "themes.yml").read_text(encoding="utf-8"))
    named(entries, "parcel")["label"] = "Shipping"
    named(entries, "zipper")["merge_into"] = named(entries, "Shipping")["theme"]
    named(entries, "fabric")["hide"] = True
    (tmp_path / "themes.yml").write_text(yaml.safe_dump(entries))
    for reviews, count in (REVIEWS, 90), (make_reviews(1)[45:], 45):
        themes = spacy_lara.analyze(reviews, tmp_path, ASPECTS).themes()
        assert list(zip(themes.label, themes.reviews, strict=True)) == [("Shipping", count)]
    assert [theme["label"] for theme in spacy_lara.load(tmp_path).get_pipe("lara_themes").themes] == [
        "Shipping"
    ]


@pytest.mark.parametrize(
    "content", ["my: notes", "- [", "- {label: a, found: a, side: b, words: c, merge_into: 9}"]
)
def test_a_broken_themes_file_is_named_and_kept(content, tmp_path):
    (tmp_path / "themes.yml").write_text(content)
    with pytest.raises(LaraError, match="themes.yml"):
        spacy_lara.analyze(REVIEWS, tmp_path, ASPECTS)
    assert (tmp_path / "themes.yml").read_text() == content


def test_with_no_network_the_rest_is_done(tmp_path, caplog):
    assert spacy_lara.analyze(REVIEWS, tmp_path, ASPECTS).themes().empty
    assert "--encoder FOLDER" in caplog.text and lines(tmp_path / "reviews.jsonl")[0]["themes"] is None
    with pytest.raises(LaraError, match="could not be fetched"):
        spacy_lara.train(REVIEWS, ASPECTS, themes=True)
    with pytest.raises(LaraError, match="needs tokenizer.json"):
        spacy_lara.analyze(REVIEWS, tmp_path, ASPECTS, encoder=tmp_path)


def test_the_hotel_pipeline_has_themes_offline(sample_path, tmp_path):
    themes = spacy_lara.analyze(sample_path, tmp_path, model="hotel").themes()
    assert {"complaint", "praise"} <= set(themes.side)


def test_the_interval_of_an_effect_covers_the_truth():
    lot, covered = np.random.default_rng(0), []
    for _ in range(400):
        has_theme = lot.random(500) < 0.1
        stars = lot.normal(4 - 2 * has_theme)
        sums = np.c_[np.ones(500), np.ones(500), stars, stars**2]
        effect, margin = star_effect(sums[has_theme].sum(0), sums.sum(0))
        covered.append(abs(effect + 0.2) < margin)
    assert 0.92 < np.mean(covered) < 0.98


def test_the_real_encoder(online, run_python, tmp_path):
    (tmp_path / "reviews.jsonl").write_text("\n".join(map(json.dumps, REVIEWS)))
    done = run_python(
        "-m", "spacy_lara", "analyze", "reviews.jsonl", "--aspects", "product", "--output", "out", env=online
    )
    if "could not be fetched" in " ".join(done.stderr.split()):
        pytest.skip("the hub cannot be reached")
    themes = lines(tmp_path / "out" / "themes.jsonl")
    assert [named(themes, word)["reviews"] for word in PLANTED] == [60, 30, 90]


def test_what_all_reviewers_merely_tell_is_no_complaint(encoder):
    told = [
        r | {"text": "Ordered via website. " + "Charged twice. " * (r["rating"] < 2) + r["text"]}
        for r in REVIEWS
    ]
    themes = spacy_lara.themes(told)
    assert [named(themes, word)["side"] for word in ("website", "twice")] == ["neutral", "complaint"]


def test_a_bare_negation_in_a_happy_review_is_no_complaint(encoder):
    reviews = [
        r | {"text": r["text"] + ". We did not try the gift wrap." * (r["rating"] > 3)} for r in REVIEWS
    ]
    assert len([row for row in spacy_lara.themes(reviews) if row["side"] == "complaint"]) == 2


def test_an_encoder_joins_terms_that_mean_the_same(sample_reviews, monkeypatch):
    def meanings(texts):
        return bag_of_words(["same" if text in ("bed", "breakfast") else text for text in texts]) * [
            [50 if text in ("bed", "breakfast") else 1] for text in texts
        ]

    def together():
        return any(
            {"bed", "breakfast"} <= set(seeds) for seeds in spacy_lara.suggest(sample_reviews).values()
        )

    assert not together()
    monkeypatch.setattr("spacy_lara.run.suggesting.open_encoder", lambda *_: (meanings, False))
    assert together()


def new_week(seed, saying=None):
    reviews = make_reviews(seed)[::2]
    for n in range(20 if saying else 0):
        reviews.append({"text": f"{saying}. y{seed}x{n}", "rating": 1, "item": "Acme" if n % 2 else "Bolt"})
    return [review | {"id": f"w{seed}-{n}"} for n, review in enumerate(reviews)]


@pytest.mark.parametrize("whole", [True, False], ids=["the whole export", "only the new reviews"])
def test_a_run_on_a_previous_one_keeps_ids_and_edits_and_leads_with_what_is_new(encoder, tmp_path, whole):
    first = spacy_lara.analyze(REVIEWS, tmp_path / "0", ASPECTS).themes()
    entries = yaml.safe_load((tmp_path / "0" / "themes.yml").read_text(encoding="utf-8"))
    named(entries, "parcel")["label"], named(entries, "fabric")["hide"] = "Shipping", True
    (tmp_path / "0" / "themes.yml").write_text(yaml.safe_dump(entries))
    reviews, ids = REVIEWS, {}
    for week, saying in enumerate(["The voucher expired early", None, "The buttons are not sewn"], 1):
        reviews = reviews * whole + new_week(week, saying)
        analysis = spacy_lara.analyze(reviews, tmp_path / str(week), previous=tmp_path / str(week - 1))
        labels = analysis.themes().label
        assert labels[first.index[0]] == "Shipping" and labels[first.index[1]] == first.label.iloc[1]
        assert not labels.str.contains("fabric").any() and analysis.aspects == list(ASPECTS)
        assert all(ids.setdefault(label, theme) == theme for theme, label in labels.items())
        if saying:
            change = lines(tmp_path / str(week) / "changes.jsonl")[0]
            assert saying.split()[1] in change["label"] and change["label"] in findings(analysis)[0].claim
            assert (change["kind"], change["reviews"], change["before"], change["start"]) == (
                "new",
                20,
                0,
                None,
            )
            assert len(list(spacy_lara.find(tmp_path / str(week), theme=change["theme"], unseen=True))) == 20
    assert len(set(ids.values())) == len(ids) == 4


def test_a_previous_analysis_can_be_replaced_in_place_and_a_hidden_theme_shown_again(encoder, tmp_path):
    spacy_lara.analyze(REVIEWS, tmp_path, ASPECTS)
    for hide, count in (True, 2), (False, 3):
        entries = yaml.safe_load((tmp_path / "themes.yml").read_text(encoding="utf-8"))
        named(entries, "fabric")["hide"] = hide
        (tmp_path / "themes.yml").write_text(yaml.safe_dump(entries))
        analysis = spacy_lara.analyze(REVIEWS, tmp_path, previous=tmp_path)
        assert len(analysis.themes()) == count
        assert findings(analysis)[0].claim == "No clear change since the last analysis."


def test_new_aspects_keep_the_previous_themes(encoder, tmp_path):
    first = spacy_lara.analyze(REVIEWS, tmp_path, ASPECTS).themes()
    again = spacy_lara.analyze(REVIEWS, tmp_path, {"delivery": ["parcel"]}, previous=tmp_path).themes()
    assert again.label.equals(first.label) and again.aspect.notna().tolist() == [True, False, False]
    with pytest.raises(LaraError, match="--previous needs"):
        spacy_lara.analyze(REVIEWS, tmp_path, previous=tmp_path / "model")


def test_an_analysis_in_format_1_can_be_the_previous_one(encoder, root, sample_reviews, tmp_path):
    lifts = [{"text": f"The lift was broken. z{n}", "rating": 1, "item": "Dozeway Inn"} for n in range(30)]
    previous = root / "tests" / "released" / "format-1" / "analysis"
    analysis = spacy_lara.analyze(sample_reviews + lifts, tmp_path, previous=previous)
    assert analysis.earlier.is_new.sum() == 30 and "lift" in findings(analysis)[0].claim
    assert spacy_lara.load(tmp_path)("The lift was broken.")._.themes == [analysis.change_rows[0]["theme"]]


def test_a_pipeline_that_is_passed_in_keeps_its_labels(encoder, tmp_path):
    nlp = spacy_lara.train(REVIEWS, ASPECTS, themes=True)
    spacy_lara.analyze(REVIEWS, tmp_path, model=nlp)
    edits = tmp_path / "themes.yml"
    edits.write_text(edits.read_text(encoding="utf-8").replace("label: ", "label: my "), encoding="utf-8")
    assert spacy_lara.analyze(REVIEWS, tmp_path, model=nlp).themes().label.str.startswith("my ").all()
    assert not any(theme["label"].startswith("my ") for theme in nlp.get_pipe("lara_themes").themes)


def test_a_hub_that_refuses_costs_one_line_and_no_retries(online, run_python, tmp_path):
    (tmp_path / "reviews.jsonl").write_text("\n".join(map(json.dumps, REVIEWS)))
    with socket.socket() as ours:  # bound, but not listening
        ours.bind(("127.0.0.1", 0))
        hub = {
            "HF_ENDPOINT": f"http://127.0.0.1:{ours.getsockname()[1]}",
            "HF_HUB_CACHE": str(tmp_path / "cache"),
        }
        done = run_python("-m", "spacy_lara", "analyze", "reviews.jsonl", "--output", "out", env=online | hub)
    assert done.stderr.count("--encoder FOLDER") == 1 and "Retrying" not in done.stderr
