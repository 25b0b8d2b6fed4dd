"""What the report says of corpora with planted effects, and of corpora with none."""

import numpy as np
import pytest
from rich.console import Console

from spacy_lara.report.findings import findings
from spacy_lara.report.terminal import summary_table


def repeat(count, text, **columns):
    return [{"text": text, **columns}] * count


def claims(analysis):
    return [finding.claim for finding in findings(analysis)]


def test_planted_effects_are_found(analyse):
    rows = repeat(40, "Great staff. Great bed.", rating=5, item="Ritz", kind="pair", date="2024-01-05")
    rows += repeat(
        20, "Awful bed. Dirty room. Good staff.", rating=2, item="Dive", kind="solo", date="2024-03-05"
    )
    analysis = analyse(rows, group_by=["kind"])
    assert claims(analysis) == [
        "Fix first: room.",
        "Strongest: service. Weakest: room.",
        "Reviewers care most about room.",
        "Of 2 items, “Ritz” ranks first.",
        "Where kind is “solo”, there are more complaints about room.",
    ]
    assert "20 reviews (33%); the top complaints concern bed (“awful”)" in findings(analysis)[0].detail
    assert claims(analyse(rows))[-1] == "Unhappy reviewers dwell on room."


def test_noise_gives_no_trend_and_no_group_difference(analyse):
    random = np.random.default_rng(1)
    sentences = [f"{word} {term}." for word in ("Great", "Awful") for term in ("bed", "staff", "price")]
    rows = [
        {
            "text": " ".join(random.choice(sentences, 2)),
            "rating": int(random.integers(1, 6)),
            "kind": str(random.choice(list("abcdef"))),
            "date": f"2024-{random.integers(1, 13):02}-01",
        }
        for _ in range(400)
    ]
    found = findings(analyse(rows, group_by=["kind"]))
    assert not {"changes", "reviewers"} & {finding.section for finding in found}
    assert "close behind" in found[0].claim
    assert "No aspect is clearly strongest or weakest." in [finding.claim for finding in found]


def test_a_happy_corpus_has_nothing_to_fix(analyse, report):
    analysis = analyse(repeat(20, "Great bed.", rating=5) + repeat(1, "Awful staff.", rating=4))
    assert claims(analysis)[:2] == ["Complaints are rare.", "Most often praised: room."]
    assert "What to fix first" not in report(analysis)


def test_an_aspect_shows_the_words_that_the_models_learnt(analyse, report):
    analysis = analyse(repeat(3, "Great bed.", rating=5) + repeat(1, "Awful bed.", rating=1))
    analysis.keywords = {"room": ["bed", "<suite>"]}
    analysis.polar_words = {"room": {"positive": [("airy", 0.5), ("plush", 0.4)], "negative": [("damp", -1)]}}
    html = report(analysis)
    assert "Recognised by bed, &lt;suite&gt;" in html
    assert "raise its rating: airy, plush" in html and "lower its rating: damp" in html


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rows",
    [
        repeat(1, "Great bed.", rating=5, item="a", date="2024-01-01"),
        repeat(30, "We came and went.", rating=3, item="a") + repeat(3, "We left.", rating=3, item="b"),
        repeat(2, "", rating=1, item="mute")
        + repeat(1, "Awful bed.", rating=2)
        + repeat(1, "Nice.", item="b"),
        repeat(9, "Awful bed.", item="a", date="2024-01-01")
        + repeat(9, "Fine.", item="b", date="2024-05-01"),
        repeat(5, "We came and went."),
    ],
)
def test_thin_corpora_show_no_nan(analyse, report, rows):
    analysis = analyse(rows)
    console = Console(record=True, width=100)
    console.print(summary_table(analysis))
    body = report(analysis).partition("<body>")[2].partition("<script")[0]
    assert f"{len(rows)} review" in body and "Service" in body
    for text in (body, console.export_text()):
        assert not any(word in text for word in ("nan", "inf%", "None"))
