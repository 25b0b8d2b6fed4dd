import json
import os
import shutil
import sys
from pathlib import Path

import pytest
import spacy

from spacy_lara.api import convert


@pytest.fixture
def project(root, tmp_path, run_python):
    for name in "assets", "configs", "benchmarks":
        shutil.copytree(root / name, tmp_path / name, ignore=shutil.ignore_patterns("papers"))
    shutil.copy(root / "project.yml", tmp_path)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return lambda *arguments: run_python(
        "-m", "spacy", "project", "run", *arguments, env=os.environ | {"PATH": path}
    )


def test_the_whole_workflow_on_the_users_own_data(project, tmp_path, sample_reviews):
    rows = [{"words": review["text"], "mark": review["rating"]} for review in sample_reviews]
    (tmp_path / "my reviews.json").write_text(json.dumps(rows))
    (tmp_path / "mine.yml").write_text("sleep: [bed, pillow]\nmeals: [breakfast]\n")
    project(
        "all",
        ".",
        "--vars.reviews",
        "my reviews.json",
        "--vars.aspects",
        "mine.yml",
        "--vars.text=words",
        "--vars.rating=mark",
    )
    assert spacy.load(tmp_path / "training/model").get_pipe("lara_segmenter").labels == ("sleep", "meals")
    assert json.loads((tmp_path / "metrics/scores.json").read_text())["rating_r"] > 0.7
    assert (tmp_path / "results/report.html").exists()
    [meta] = tmp_path.glob("packages/*/meta.json")
    assert any(name.startswith("spacy-lara") for name in json.loads(meta.read_text())["requirements"])
    assert list(tmp_path.glob("packages/*/dist/*.tar.gz"))


def test_the_first_papers_workflow_reads_its_format(project, tmp_path, sample_reviews):
    (tmp_path / "texts").mkdir()
    for number in range(12):
        blocks = [
            f"<Author>a\n<Content>{r['text']}\n<Date>Jan 6, 2009\n<Rating>"
            + f"{r['rating']}\t" * 4
            + "3\t" * 4
            + "\n\n"
            for r in sample_reviews[number::12]
        ]
        (tmp_path / f"texts/hotel_{number}_parsed.txt").write_text("".join(blocks), encoding="utf-8")
    assert "item_rho_aspect" in project("paper-ratings", ".", "--vars.hotels", "texts").stdout


@pytest.mark.parametrize("method", ["default", "paper"])
def test_spacy_train_gives_the_same_model(method, root, tmp_path, sample_path, trained):
    from spacy.cli.debug_config import debug_config
    from spacy.cli.evaluate import evaluate
    from spacy.cli.train import train

    corpus = tmp_path / "reviews.spacy"
    convert(sample_path, corpus, aspect_ratings="aspect_stars")
    paths = {"paths.train": str(corpus), "paths.dev": str(corpus), "paths.aspects": "hotel"}
    debug_config(root / f"configs/{method}.cfg", overrides=paths)
    train(root / f"configs/{method}.cfg", tmp_path / "out", overrides=paths)
    nlp = spacy.load(tmp_path / "out/model-best")
    assert [part.to_bytes() for _, part in nlp.pipeline] == [
        part.to_bytes() for _, part in trained[method].pipeline
    ]
    scores = evaluate(str(tmp_path / "out/model-best"), corpus, silent=True)
    assert scores["aspect_coverage"] > 0.5 and 0 < scores["aspect_mse"] < 3


def test_spacy_assemble_reads_the_reviews_that_the_config_names(root, tmp_path, sample_path, run_python):
    names = "".join(
        f"[initialize.components.lara_{name}]\nreviews = {json.dumps(str(sample_path))}\n"
        for name in ("segmenter", "rater", "retriever")
    )
    (tmp_path / "my.cfg").write_text((root / "configs/default.cfg").read_text() + names)
    run_python("-m", "spacy", "assemble", "my.cfg", "model", "--paths.aspects", "hotel")
    assert spacy.load(tmp_path / "model")("Dirty room.")._.aspect_ratings["room"] < 3.5


def test_the_steps_run_as_weasel_splits_them_on_windows(project, tmp_path, run_python, monkeypatch):
    from weasel.util import commands, load_project_config

    monkeypatch.setattr(commands, "is_windows", True)
    (tmp_path / "assets/reviews.jsonl").rename(tmp_path / "my reviews.jsonl")
    config = load_project_config(tmp_path, overrides={"vars.reviews": "my reviews.jsonl"})
    scripts = {step["name"]: step["script"][0] for step in config["commands"]}
    assert '""' in commands.split_command(scripts["convert"])
    for step in "convert", "aspects", "train", "annotate":
        run_python(*commands.split_command(scripts[step])[1:])
    assert (tmp_path / "results/report.html").exists()
