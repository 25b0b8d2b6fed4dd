"""`find` gives the rows behind a count."""

import json
from functools import partial

import pandas as pd
import pytest
from spacy.tokens import DocBin

import spacy_lara
from spacy_lara import LaraError
from spacy_lara.analysis.ledger import term_form


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("analysis")


@pytest.fixture(scope="module", autouse=True)
def analysis(sample_reviews, folder):
    return spacy_lara.analyze(
        sample_reviews + sample_reviews[:20], folder, model="hotel", group_by="traveller"
    )


def count(folder, **selection):
    return sum(1 for _ in spacy_lara.find(folder, **selection))


def test_it_agrees_with_every_frame(analysis, folder):
    for aspect, row in analysis.summary().iterrows():
        counts = [count(folder, aspect=aspect, stance=stance) for stance in (None, "praise", "complaint")]
        assert counts == [row.mentions, row.praise, row.complaints]
    assert all(
        count(folder, theme=theme) == reviews for theme, reviews in analysis.themes().reviews[:9].items()
    )
    assert (
        count(folder, since="2025", until="2025-12")
        == analysis.trends("Y").reviews[pd.Period("2025"), "room"]
    )
    assert (
        count(folder, group={"traveller": "FAMILY"})
        == analysis.behaviour("traveller").reviews["family", "room"]
    )
    assert count(folder, stars="1..2") == analysis.behaviour().reviews.unstack()["room"].iloc[:2].sum()
    change = analysis.change_rows[0]
    selection = {name: change[name] for name in ("item", "aspect", "theme")} | {"stance": "complaint"}
    assert count(folder, since=change["start"], until=change["end"], **selection) == change["reviews"]


@pytest.mark.parametrize("suffix", ["jsonl", "jsonl.gz", "csv", "xlsx", "parquet", "spacy"])
def test_every_format(folder, tmp_path, suffix):
    readers = {
        "csv": pd.read_csv,
        "xlsx": partial(pd.read_excel, engine="openpyxl"),
        "parquet": pd.read_parquet,
        "spacy": DocBin().from_disk,
    }
    read = readers.get(suffix, lambda path: pd.read_json(path, lines=True))
    for words, expected in ("bed", count(folder, contains="bed")), ("nosuchword", 0):
        spacy_lara.find(folder, contains=words, output=tmp_path / f"{words}.{suffix}")
        assert len(read(tmp_path / f"{words}.{suffix}")) == expected


def test_the_command_prints_the_same_rows(folder, run_python):
    options = "--aspect room --stance complaint --group traveller=solo --since 2025".split()  # noqa: SIM905
    printed = run_python("-m", "spacy_lara", "find", folder, *options, encoding="utf-8").stdout
    rows = list(
        spacy_lara.find(folder, aspect="room", stance="complaint", group={"traveller": "solo"}, since=2025)
    )
    assert rows and list(map(json.loads, printed.splitlines())) == rows


@pytest.mark.parametrize(
    "selection, message",
    [
        ({"item": "Nowhere"}, "no item 'Nowhere'"),
        ({"aspect": "spa"}, "Choose from: room"),
        ({"theme": 9999}, "no theme 9999"),
        ({"stance": "bad"}, "praise, complaint"),
        ({"since": "03/04/2024"}, "not a date"),
        ({"until": "2024-13"}, "not a date"),
        ({"stars": "few"}, "--stars"),
        ({"group": {"age": "3"}}, "no --group-by column"),
        ({"unseen": True}, "no --previous"),
        ({"colour": "red"}, "no filter"),
    ],
)
def test_a_bad_selection_is_named(folder, selection, message):
    with pytest.raises(LaraError, match=message):
        spacy_lara.find(folder, **selection)


def test_it_never_writes_over_the_analysis(folder, tmp_path):
    with pytest.raises(LaraError):
        spacy_lara.find(folder, aspect="room", output=folder / "reviews.jsonl")
    with pytest.raises(LaraError, match="complete analysis"):
        spacy_lara.find(tmp_path)


@pytest.mark.parametrize("term, form", [("Rooms", "room"), ("deal s", "deal"), ("King  beds", "king bed")])
def test_a_terms_form_is_its_own_form(term, form):
    assert term_form(term) == term_form(form) == form
