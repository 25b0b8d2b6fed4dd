import json
import os
import re
import signal

import pandas as pd
import pytest

import spacy_lara
from spacy_lara import LaraError
from spacy_lara.core.shards import Shards
from spacy_lara.run import pool
from spacy_lara.run.options import open_job
from spacy_lara.run.training_corpus import read_corpus
from spacy_lara.text.polyglot import Languages


@pytest.fixture(scope="module")
def files(tmp_path_factory, sample_reviews):
    folder = tmp_path_factory.mktemp("reviews")
    for number in range(10):
        (folder / f"{number}.jsonl").write_text(
            "\n".join(map(json.dumps, sample_reviews[30 * number :][:30]))
        )
    return folder


@pytest.fixture(scope="module")
def expected(tmp_path_factory, sample_path):
    folder = tmp_path_factory.mktemp("local")
    spacy_lara.analyze(sample_path, folder, "hotel", jobs=1)
    return folder


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as local:
        yield local


def assert_same(found, expected):
    for name in "reviews.jsonl", "items.jsonl":
        ours, theirs = (
            pd.json_normalize(map(json.loads, (folder / name).read_bytes().splitlines()))
            for folder in (found, expected)
        )
        columns = ours.filter(
            regex=r"^(id|item|predicted_rating|aspect_(ratings|weights|mentions)\..*)$"
        ).columns
        pd.testing.assert_frame_equal(ours[columns], theirs[columns], atol=0.005)


def test_a_pool_over_many_files_matches_one_process(files, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "POOL_ROWS", 0)
    monkeypatch.setattr(pool, "POOL_BYTES", 0)
    spacy_lara.analyze(files, tmp_path, "hotel", jobs=2)
    assert_same(tmp_path, expected)


def test_a_pool_reports_the_first_bad_file(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "POOL_BYTES", 0)
    for name in "abcd":
        (tmp_path / f"{name}.jsonl").write_text(
            '{"text": "Fine room."}\n' * 3000 + '{"text": \n' * (name > "a")
        )
    with pytest.raises(LaraError, match="b.jsonl"):
        spacy_lara.train(tmp_path, "hotel", jobs=2)


def test_long_reviews_are_drawn_by_their_characters(sample_path, sample_reviews, monkeypatch):
    characters = sum(len(review["text"]) for review in sample_reviews)
    monkeypatch.setattr("spacy_lara.run.training_corpus.MAX_CHARACTERS", characters // 3)
    with open_job(sample_path, {}) as job:
        drawn = read_corpus(job, Languages.all("en"), {}).texts.total(len)
    assert drawn == pytest.approx(len(sample_reviews) / 3, rel=0.25)


def test_a_cluster_matches_a_local_run(cluster, files, expected, tmp_path):
    spacy_lara.analyze(files, tmp_path / "out", "hotel", scheduler=cluster.scheduler_address)
    assert_same(tmp_path / "out", expected)
    spacy_lara.annotate(
        spacy_lara.load(expected), files, output=tmp_path / "rows.csv", scheduler=cluster.scheduler_address
    )
    assert len(pd.read_csv(tmp_path / "rows.csv")) == 300


def test_a_cluster_outlives_a_killed_worker(cluster, files, expected, tmp_path, monkeypatch):
    from spacy_lara.run.cluster import RemoteShards

    total, calls = RemoteShards.total, []

    def kill_midway(self: Shards, *arguments):
        calls.append(None)
        if len(calls) == 25:  # in the middle of the rater's regression, with shards on both workers
            os.kill(next(iter(cluster.workers.values())).pid, signal.SIGKILL)
        return total(self, *arguments)

    monkeypatch.setattr(RemoteShards, "total", kill_midway)
    spacy_lara.analyze(files, tmp_path, "hotel", scheduler=cluster.scheduler_address)
    assert len(calls) > 25
    assert_same(tmp_path, expected)


def test_a_workers_error_reaches_the_user(cluster, tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"text": "Fine room."}\n{"text": \n{"text": "Fine."}\n')
    with pytest.raises(LaraError, match="bad.jsonl"):
        spacy_lara.train(tmp_path / "bad.jsonl", "hotel", scheduler=cluster.scheduler_address)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_large_corpus_is_drawn_alike_however_it_is_cut(method, files, sample_path, trained, monkeypatch):
    monkeypatch.setattr("spacy_lara.run.training_corpus.MAX_REVIEWS", 20)  # so that some files keep no review
    text = "The room was lovely, but the staff were rude."
    whole, cut = (
        spacy_lara.train(source, "hotel", method=method)(text)._.aspect_ratings
        for source in (sample_path, files)
    )
    assert whole == pytest.approx(cut, abs=0.005)
    assert whole != pytest.approx(trained[method](text)._.aspect_ratings, abs=0.005)


def test_a_file_of_only_repeats_or_blanks_changes_nothing(files, sample_path, trained, tmp_path):
    (tmp_path / "blank.jsonl").write_text('{"text": "", "rating": 3}')
    nlp, text = (
        spacy_lara.train([sample_path, files, tmp_path / "blank.jsonl"], "hotel"),
        "Lovely room, rude staff.",
    )
    assert nlp(text)._.aspect_ratings == pytest.approx(trained["default"](text)._.aspect_ratings, abs=0.001)


def test_a_run_whose_workers_have_all_died_stops(files, monkeypatch):
    from spacy_lara.run import cluster

    monkeypatch.setattr(cluster, "PATIENCE", 2)
    with pytest.importorskip("distributed").LocalCluster(
        n_workers=1, processes=False, dashboard_address=None
    ) as doomed:
        keep = cluster.Cluster.keep
        monkeypatch.setattr(
            cluster.Cluster,
            "keep",
            lambda *given: doomed.scale(0) or doomed.sync(doomed._correct_state) or keep(*given),
        )
        with pytest.raises(LaraError, match="workers have died"):
            spacy_lara.train(files, "hotel", scheduler=doomed.scheduler_address)


def test_themes_changes_and_find_agree_in_parts_on_a_cluster_that_loses_a_worker(
    cluster, files, tmp_path, monkeypatch
):
    from spacy_lara.run import cluster as module

    add_up, killed = module._add_up, []

    def kill_first(*arguments):
        if not killed:  # the workers hold the totals, which must be made again
            killed.append(os.kill(next(iter(cluster.workers.values())).pid, signal.SIGKILL))
        return add_up(*arguments)

    monkeypatch.setattr(module, "_add_up", kill_first)
    cluster.wait_for_workers(2)
    spacy_lara.analyze(files, tmp_path / "local", model="hotel")
    spacy_lara.analyze(
        files, tmp_path / "far", model="hotel", parts=True, scheduler=cluster.scheduler_address
    )
    assert killed and len(list((tmp_path / "far" / "reviews").glob("*.jsonl"))) == 10
    for name in "themes.jsonl", "changes.jsonl", "report.html":
        assert (tmp_path / "far" / name).read_bytes() == (tmp_path / "local" / name).read_bytes() != b""
    far, local = (
        list(spacy_lara.find(tmp_path / name, aspect="food", stance="complaint")) for name in ("far", "local")
    )
    assert far == local != []


def test_parts_replace_the_whole_and_the_whole_replaces_parts(files, tmp_path):
    spacy_lara.analyze(files, tmp_path, model="hotel")
    whole = (tmp_path / "reviews.jsonl").read_bytes()
    analysis = spacy_lara.analyze(files, tmp_path, previous=tmp_path, parts=True)
    assert not (tmp_path / "reviews.jsonl").exists() and not analysis.earlier.is_new.any()
    assert len(spacy_lara.rank(tmp_path, {"room": 1}, like_minded=True))
    spacy_lara.analyze(files, tmp_path, model="hotel")
    assert not (tmp_path / "reviews").exists()
    for _ in range(2):
        spacy_lara.annotate("hotel", files, output=tmp_path / "rows", parts=True)
    assert b"".join(part.read_bytes() for part in sorted((tmp_path / "rows").glob("*.jsonl"))) == whole
    with pytest.raises(LaraError, match="not a folder of parts"):
        spacy_lara.annotate("hotel", files, output=tmp_path / "model", parts=True)


def test_a_log_gets_plain_lines_and_no_bars(sample_path, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("spacy_lara.run.progress.BRIEF", 0)
    spacy_lara.analyze(sample_path, tmp_path, "hotel", progress=True)
    stages = re.findall(r"(?m)^(.*): \d+ s$", log := capsys.readouterr().err)
    assert stages == ["Opening", "Reading", "Training", "Annotating", "Writing the report"] and "━" not in log
