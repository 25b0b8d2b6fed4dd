"""Planted changes and differences come back, and what only looks like one does not."""

import datetime
import random

import numpy as np
import pytest
import scipy

from spacy_lara.analysis.scan import counts_by, evidence
from spacy_lara.report.findings import findings

TERMS = {"room": "bed", "service": "staff", "value": "price"}


def year(complaining=lambda aspect, row: 0.1, size=2400, seed=0, rows=None):
    """Reviews of 2024 that criticise each aspect with the chance given, and else praise it."""
    lot, made = random.Random(seed), []
    for number in range(size):
        day = datetime.date(2024, 1, 1) + datetime.timedelta(lot.randrange(366))
        row = {"item": lot.choice("ABCD"), "date": str(day), "rating": 3, "month": day.month}
        row |= rows(lot, row) if rows else {}
        said = (
            f"{'Awful' if lot.random() < complaining(a, row) else 'Great'} {t}." for a, t in TERMS.items()
        )
        made.append(row | {"text": f"{' '.join(said)} Visit {number}."})
    return made


def near(day, expected, days=4):
    return abs(np.datetime64(day) - np.datetime64(expected)) <= np.timedelta64(days, "D")


def test_the_evidence_is_the_g_test():
    hits = np.repeat([1.0, 0, 1, 0], [30, 70, 25, 275])
    counts = counts_by(
        np.repeat([1, 0], [100, 300]), scipy.sparse.csr_array(hits[:, None]), np.zeros(400, int)
    )
    expected = scipy.stats.chi2_contingency([[30, 70], [25, 275]], False, "log-likelihood").statistic / 2
    assert evidence(counts.at(1), counts.at(0))[0] == pytest.approx(expected)
    assert evidence(counts.at(0), counts.at(1))[0] == pytest.approx(-expected)


@pytest.mark.parametrize(
    "month, start, end",
    [(1, "2024-01-01", "2024-01-31"), (7, "2024-07-01", "2024-07-31"), (12, "2024-12-01", "2024-12-31")],
)
@pytest.mark.parametrize("crowds_out", [False, True])
def test_a_bad_month_is_found_and_nothing_improves(analyse, month, start, end, crowds_out):
    rows, lot = (
        year(lambda aspect, row: 0.05 if aspect == "room" else 0.6, 9000 if crowds_out else 2400),
        random.Random(1),
    )
    for number, row in enumerate(rows):
        if row["month"] == month and lot.random() < 0.4:
            row["text"] = (
                f"Awful bed {number}." if crowds_out else row["text"].replace("Great bed", "Awful bed")
            )
    analysis = analyse(rows)
    (change,) = analysis.change_rows
    assert (change["aspect"], change["item"], change["direction"]) == ("room", None, "worse")
    assert near(change["start"], start) and near(change["end"], end)
    assert change["before"] == pytest.approx(0.05, abs=0.02) and change["during"] == pytest.approx(
        0.43, abs=0.1
    )
    inside = [row for row in rows if change["start"] <= row["date"] <= change["end"]]
    assert (change["among"], change["reviews"]) == (
        len(inside),
        sum("Awful bed" in row["text"] for row in inside),
    )
    assert "complaints about room" in findings(analysis)[0].claim


@pytest.mark.parametrize(
    "month, after, direction", [(3, 0.4, "worse"), (9, 0.4, "worse"), (8, 0.02, "better")]
)
def test_a_lasting_shift(analyse, month, after, direction):
    changes = analyse(
        year(lambda a, row: after if a == "value" and row["month"] >= month else 0.15)
    ).changes()
    assert changes[["aspect", "kind", "direction", "end"]].values.tolist() == [
        ["value", "shift", direction, "2024-12-31"]
    ]
    assert near(changes.start[0], f"2024-{month:02}-01", 10)


def test_two_spikes_are_two_changes(analyse):
    changes = analyse(year(lambda a, row: 0.5 if a == "room" and row["month"] in (2, 10) else 0.05)).changes()
    assert set(changes.direction) == {"worse"} and len(changes) == 2
    assert all(map(near, sorted(changes.start), ["2024-02-01", "2024-10-01"]))


def test_a_spike_in_one_item_is_that_items(analyse):
    analysis = analyse(
        year(lambda a, row: 0.8 if (a, row["item"], row["month"]) == ("service", "C", 5) else 0.05)
    )
    assert analysis.changes()[["aspect", "item", "kind"]].values.tolist() == [["service", "C", "spike"]]
    rates = analysis.trends("M", item="C").complaint_rate.unstack()["service"]
    assert rates.idxmax().month == 5 and rates.max() > 0.7 and analysis.trends("M").complaint_rate.max() < 0.4


@pytest.mark.parametrize(
    "rows",
    [
        year(rows=lambda lot, row: {"date": "2024-06-03"} if lot.random() < 0.4 else {}),
        [row for row in year() if row["month"] not in (4, 5, 6, 7)],
        year(
            lambda a, row: 0.6 if row["item"] == "A" else 0.05,
            rows=lambda lot, row: {"item": "A"} if row["month"] == 6 else {},
        ),
        year(lambda a, row: 0.01)
        + [row | {"date": "1970-01-01"} for row in year(lambda a, row: 1, 6, seed=1)],
        year(lambda a, row: 0.01)
        + [row | {"date": "1999-03-01"} for row in year(lambda a, row: 1, 9, seed=1)],
    ],
    ids=["surge", "gap", "mix of items", "epoch", "strays"],
)
def test_what_is_no_change_of_opinion(analyse, rows):
    assert analyse(rows).changes().empty


def test_shuffled_dates_seldom_change(analyse):
    analysis, lot, alarms = analyse(year()), np.random.default_rng(0), 0
    for _ in range(40):
        lot.shuffle(analysis.ledger["day"])
        alarms += bool(analysis.change_rows)
        del analysis.change_rows
    assert alarms <= 2


def test_an_item_is_compared_by_its_complaints_and_not_its_stars(analyse):
    rates = {"A": 0.02, "B": 0.3, "C": 0.3, "D": 0.02}
    rows = year(
        lambda a, row: rates[row["item"]] if a == "room" else 0.1,
        rows=lambda lot, row: {"rating": 1 if row["item"] == "A" else 5},
    )
    analysis = analyse(rows)
    found = analysis.differences("A")
    assert sorted(found[["aspect", "side", "direction"]].values.tolist()) == [
        ["room", "complaint", "better"],
        ["room", "praise", "better"],
    ]
    complaints = found.set_index("side").loc["complaint"]
    own = [row["text"].startswith("Awful") for row in rows if row["item"] == "A"]
    assert (
        complaints.rate == pytest.approx(np.mean(own), abs=1e-4) and complaints.high < complaints.others_low
    )
    assert analysis.differences("A", ["D"]).empty and set(analysis.differences("B", "D").direction) == {
        "worse"
    }
    assert analysis.compare("A", "B")["A"].complaint_rate["room"] == pytest.approx(complaints.rate, abs=1e-4)
    assert (
        next(row for row in analysis.item_rows() if row["item"] == "A")["differences"][0]["aspect"] == "room"
    )


def test_one_version_of_thirty_stands_out(analyse):
    rows = year(
        lambda a, row: 0.7 if (a, row["version"]) == ("service", "5.2") else 0.1,
        rows=lambda lot, row: {"version": f"{lot.randrange(3, 6)}.{lot.randrange(10)}"},
    )
    analysis = analyse(rows, group_by=["version"])
    assert set(analysis.group_differences("version").group) == {"5.2"}
    assert findings(analysis)[-1].claim == "Where version is “5.2”, there are more complaints about service."


def test_groups_that_differ_in_case_are_one_and_a_group_is_not_blamed_for_its_items(analyse):
    def kinds(lot, row):
        is_family = lot.random() < (0.8 if row["item"] == "A" else 0.2)
        return {"kind": lot.choice(["Family", "Family", "FAMILY", "family"]) if is_family else "solo"}

    rows = year(lambda a, row: 0.6 if row["item"] == "A" else 0.05, rows=kinds)
    analysis = analyse(rows, group_by=["kind"], size=500)
    assert analysis.behaviour("kind").reviews["Family", "room"] == sum(row["kind"] != "solo" for row in rows)
    assert analysis.group_differences("kind").empty
