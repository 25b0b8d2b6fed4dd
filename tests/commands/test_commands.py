import json
import os
from functools import partial

import pandas as pd
import pytest
import spacy
from spacy.tokens import DocBin
from typer.testing import CliRunner

import spacy_lara
from spacy_lara import LaraError
from spacy_lara.cli.commands import app
from spacy_lara.io.read.seed_words import read_aspects


@pytest.fixture
def lara(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done

    return run


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_analyze_then_rank(lara, tmp_path, sample_path, sample_reviews):
    done = lara("analyze", sample_path, "--aspects", "hotel", "--output", "out", "--group-by", "traveller")
    assert "cleanliness" in done.stdout and "negative" in done.stderr
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        ".spacy-lara-files",
        "changes.jsonl",
        "items.jsonl",
        "model",
        "report.html",
        "reviews.jsonl",
        "themes.jsonl",
    ]
    assert [row["id"] for row in read_lines(tmp_path / "out/reviews.jsonl")] == [
        r["id"] for r in sample_reviews
    ]
    items = {
        row["item"]: row["aspect_intervals"]["cleanliness"] or [0]
        for row in read_lines(tmp_path / "out/items.jsonl")
    }
    ranking = lara("rank", "out", "--prefer", "cleanliness=1").stdout.strip().splitlines()
    assert len(ranking) == len(items) + 2 and max(items, key=items.get) in ranking[2]


def test_with_no_seeds_and_no_stars(lara, tmp_path, sample_reviews, caplog):
    pd.DataFrame(sample_reviews)[["text"]].to_csv("plain.csv", index=False)
    lara("analyze", "plain.csv", "--output", "out")
    assert "rater is left out" in caplog.text
    assert spacy.load("out/model").pipe_names == ["lara_segmenter", "lara_retriever"]
    row = read_lines(tmp_path / "out/reviews.jsonl")[0]
    assert row["aspect_ratings"] is None and list(row["aspect_mentions"]) == list(
        read_aspects("out/aspects.yml")
    )
    (tmp_path / "out/aspects.yml").write_text("mine: [bed]\n")
    lara("analyze", "plain.csv", "--output", "out")
    assert read_aspects("out/aspects-1.yml") == {"mine": ["bed"]} != read_aspects("out/aspects.yml")


def test_train_and_evaluate_with_a_config(lara, root, sample_path):
    lara(
        "train",
        sample_path,
        "--aspects",
        "hotel",
        "--config",
        root / "configs/paper.cfg",
        "--output",
        "model",
    )
    assert {component.method for _, component in spacy.load("model").pipeline} == {"paper"}
    scores = json.loads(lara("evaluate", "hotel", sample_path, "--aspect-ratings", "aspect_stars").stdout)
    assert scores["mse"] < scores["mse_copy"] and scores["contrast"] > 0.4


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
def test_tables_keep_every_row_and_column(lara, tmp_path, suffix):
    (tmp_path / "in.csv").write_text("id,text,rating,note\n007,Dirty room.,2,=1+1\n008,,4,x\n")
    lara("annotate", "hotel", "in.csv", "--output", f"out.{suffix}")
    read = {
        "csv": pd.read_csv,
        "xlsx": partial(pd.read_excel, engine="openpyxl"),
        "parquet": lambda path, dtype: pd.read_parquet(path),
    }[suffix]
    table = read(f"out.{suffix}", dtype={"id": str})
    assert table["id"].tolist() == ["007", "008"] and table["note"][0].endswith("=1+1")
    assert table["lara_room_mentioned"][0] and not table["lara_food_mentioned"][0]
    assert table["lara_room_rating"][0] < 3 and table.filter(like="lara_").iloc[1].isna().all()


def test_a_blank_row_keeps_its_id_and_stars(tmp_path):
    spacy_lara.annotate(
        spacy_lara.load("hotel"), [{"id": "a", "text": None, "rating": 4}], output=tmp_path / "out.jsonl"
    )
    [row] = read_lines(tmp_path / "out.jsonl")
    assert {name: value for name, value in row.items() if value} == {"id": "a", "rating": 4}


def test_a_frame_comes_back_with_its_index():
    frame = pd.DataFrame({"text": ["Great bed.", "Awful bed."]}, index=pd.Index(["x", "y"], name="id"))
    found = spacy_lara.annotate("hotel", frame)
    assert "id" not in found
    assert found.loc["x", "lara_room_rating"] > found.loc["y", "lara_room_rating"] + 1
    assert list(frame.columns) == ["text"]


def test_ratings_come_back_on_the_files_own_scale(lara, tmp_path, sample_reviews):
    pd.DataFrame(sample_reviews).assign(rating=lambda frame: frame.rating * 2).to_csv("ten.csv", index=False)
    lara("annotate", "hotel", "ten.csv", "--output", "out.jsonl")
    assert 9 < max(row["aspect_ratings"]["room"] for row in read_lines(tmp_path / "out.jsonl")) <= 10


def test_docs_can_be_written_and_read_again(lara, tmp_path, sample_path, sample_reviews):
    lara("annotate", "hotel", sample_path, "--output", "docs.spacy")
    lara("annotate", "hotel", "docs.spacy", "--output", "rows.jsonl")
    doc, row = (
        next(DocBin().from_disk("docs.spacy").get_docs(spacy.blank("en").vocab)),
        read_lines(tmp_path / "rows.jsonl")[0],
    )
    assert (row["id"], row["item"]) == (sample_reviews[0]["id"], sample_reviews[0]["item"])
    assert (doc._.overall_rating, doc._.aspect_ratings) == (row["rating"], row["aspect_ratings"])


def test_terms_suggest_and_aspects(lara, tmp_path, sample_path):
    lara("terms", sample_path, "--top", 5, "--output", "terms.jsonl")
    assert "room" in [row["term"] for row in read_lines(tmp_path / "terms.jsonl")]
    assert "Brindlewick" in lara("terms", sample_path, "--top", 1, "--by-item").stdout
    lara("suggest", sample_path, "--count", 4, "--output", "mine.yml")
    lara("aspects", "app", "--output", "app.yml")
    assert len(read_aspects("mine.yml")) == 4 and read_aspects("app.yml") == read_aspects("app")


def test_nothing_of_the_users_is_overwritten(lara, tmp_path, sample_path):
    (tmp_path / "reviews.jsonl").write_bytes(sample_path.read_bytes())
    (tmp_path / "seeds.yml").write_text("bed: [bed]\n")
    before = snapshot(tmp_path)
    for arguments in [
        ("annotate", "hotel", "reviews.jsonl", "--output", "reviews.jsonl"),
        ("terms", "reviews.jsonl", "--output", "reviews.jsonl"),
        ("suggest", "reviews.jsonl", "--output", "reviews.jsonl"),
        ("analyze", sample_path, "--model", "hotel", "--output", "."),
        ("train", sample_path, "--aspects", "seeds.yml", "--output", "."),
    ]:
        with pytest.raises(LaraError, match="--output"):
            lara(*arguments)
    assert snapshot(tmp_path) == before


def test_an_interrupted_analysis_leaves_the_earlier_one_whole(lara, tmp_path, sample_path, monkeypatch):
    lara("demo", "--output", "out")
    before = snapshot(tmp_path)

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("spacy_lara.run.analysis_folder.render_report", interrupt)
    with pytest.raises(KeyboardInterrupt):
        spacy_lara.analyze(sample_path, "out", {"bed": ["bed"]})
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ("train SAMPLE --output model", "--aspects"),
        ("train SAMPLE --aspects hotel --lang klingon --output model", "--lang"),
        ("train SAMPLE --aspects hotel --config nowhere.cfg --output model", "default.cfg"),
        (
            "train SAMPLE --aspects hotel --aspect-ratings nope=aspect_stars.room --output model",
            "room=COLUMN",
        ),
        ("train SAMPLE --aspects hotel --scale five --output model", "--scale 1-10"),
        ("train SAMPLE --aspects hotel --jobs 0 --output model", "--jobs"),
        ("annotate nowhere SAMPLE --output out.csv", "not a saved model"),
        ("annotate hotel SAMPLE --output out.doc", ".parquet"),
        ("evaluate hotel SAMPLE", "--aspect-ratings"),
        ("analyze SAMPLE --model hotel --aspects app --output out", "Leave out --model"),
        ("rank out --prefer value", "value=0.9"),
    ],
)
def test_mistakes_name_their_cure(lara, sample_path, tmp_path, arguments, cure):
    with pytest.raises(LaraError, match=cure):
        lara(*(sample_path if word == "SAMPLE" else word for word in arguments.split()))
    assert not snapshot(tmp_path)


def test_a_terminal_without_accents_still_gets_its_table(run_python):
    lines = "\n".join(json.dumps({"text": f"The café was great {n}"}) for n in range(5))
    done = run_python(
        "-m", "spacy_lara", "terms", "-", input=lines, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert "caf?" in done.stdout


def test_the_real_command_reads_standard_input_and_fails_cleanly(run_python, tmp_path):
    run_python(
        "-m", "spacy_lara", "annotate", "hotel", "-", "--output", "out.jsonl", input='{"text": "Fine bed."}\n'
    )
    assert read_lines(tmp_path / "out.jsonl")[0]["id"] == 0
    failed = run_python("-m", "spacy_lara", "analyze", "missing.csv", "--output", "out", fails=True)
    assert "missing.csv" in failed.stderr and not failed.stdout
