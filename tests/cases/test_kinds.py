"""Other inputs of the same kinds."""

import datetime
import os
import random
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import spacy

import spacy_lara
from spacy_lara import LaraError
from spacy_lara.io import open_reviews
from spacy_lara.io.read.columns import ReadOptions
from spacy_lara.text.sections import read_sections, without_reply


def first_chunk(source, **options):
    return next(open_reviews(source, ReadOptions(**options)).chunks())


@pytest.fixture(scope="module")
def nlp():
    return spacy_lara.load("hotel")


@pytest.fixture
def table(sample_reviews):
    return pd.DataFrame(sample_reviews)[["text", "rating"]]


def noise(table, *values):
    return random.Random(0).choices(values, k=len(table))


def test_a_guessed_column_that_does_not_follow_the_text_is_never_used(table, caplog):
    table = table.drop(columns="rating").assign(Score=noise(table, 1, 2, 3, 4, 5))
    assert first_chunk(table).columns.rating is None
    assert "'Score' does not follow the text" in caplog.text
    assert first_chunk(table, rating="Score").columns.rating == "Score"


def test_a_column_named_rating_that_does_not_follow_the_text_teaches_nothing(table):
    table["rating"] = noise(table, 1, 2, 3, 4, 5)
    assert "lara_rater" not in spacy_lara.train(table, "hotel").pipe_names
    assert "lara_rater" in spacy_lara.train(table, "hotel", rating="rating").pipe_names


def test_the_text_finds_a_rating_under_any_name_but_never_gold(table):
    assert (
        first_chunk(
            table.rename(columns={"rating": "Puan"}).assign(nights=noise(table, 1, 2, 3))
        ).columns.rating
        == "Puan"
    )
    assert first_chunk(table.rename(columns={"rating": "gold"})).columns.rating is None


def test_reversed_grades_are_found_in_a_sorted_file(table):
    with pytest.raises(LaraError, match="--scale 5-1"):
        open_reviews(pd.concat([table] * 30).assign(rating=lambda t: 6 - t.rating).sort_values("rating"))


@pytest.mark.parametrize("codes", [[6], [8, 9], [99]])
def test_codes_for_no_answer_are_unrated(table, codes):
    table.loc[::5, "rating"] = noise(table[::5], *codes)
    source = open_reviews(table)
    assert source.scale == (1, 5) and np.isnan(next(source.chunks()).ratings).sum() == 60


def test_two_scales_in_one_file_are_refused(table):
    table.loc[::2, "rating"] *= 2
    with pytest.raises(LaraError, match="mix two scales"):
        open_reviews(table)


def test_a_file_of_unhappy_reviews_is_not_on_another_scale(table, tmp_path):
    table["rating"] = 2 * table.rating - noise(table, 0, 1)
    table[::2].to_csv(tmp_path / "all.csv", index=False)
    table[1::2].query("rating <= 5").to_csv(tmp_path / "worst.csv", index=False)
    assert open_reviews(tmp_path).scale == (1, 10)


@pytest.mark.parametrize(
    "answers",
    [
        "Very dissatisfied|Dissatisfied|Neither satisfied nor dissatisfied|Satisfied|Very satisfied",
        "Strongly disagree|Somewhat disagree|Neutral|Somewhat agree|Strongly agree",
        "Poor|Fair|Good|Very good|Excellent",
        "Terrible|Poor|Average|Very Good|Excellent",
        "Not at all likely|Not so likely|Somewhat likely|Very likely|Extremely likely",
        "Sehr unzufrieden|Unzufrieden|Neutral|Zufrieden|Sehr zufrieden",
        "Awful (1)|Meh (2)|Fine (3)|Nice (4)|Superb (5)",
    ],
)
def test_answers_in_words_are_ratings(table, answers):
    worded = [answers.split("|")[stars - 1] for stars in table.rating]
    chunk = first_chunk(pd.DataFrame({"How was your stay?": worded, "Why do you say so?": table.text}))
    assert chunk.ratings.tolist() == table.rating.tolist() and chunk.texts == table.text.tolist()


@pytest.mark.parametrize(
    "header",
    [
        "Respondent ID,How likely is it that you would recommend us?,Anything to add?\n"
        ",Response,Open-Ended Response",
        "ResponseId,Q1,Q2\nResponse ID,How likely are you to recommend us?,Please tell us about your stay.\n"
        + ",".join(['"{""ImportId"":""QID""}"'] * 3),
    ],
)
def test_the_headers_of_survey_tools(table, tmp_path, header):
    body = table[["rating", "text"]].set_axis(table.index + 1000).to_csv(header=False)
    (tmp_path / "survey.csv").write_text(f"{header}\n{body}", encoding="utf-8")
    chunk = first_chunk(tmp_path / "survey.csv", text=("Q2",) if "Q2" in header else ())
    assert chunk.ratings.tolist() == table.rating.tolist() and chunk.texts == table.text.tolist()


def test_a_first_review_with_gaps_is_no_header(tmp_path):
    rows = "".join(f"Fine {day},4,2024-01-0{day}\n" for day in range(1, 9))
    (tmp_path / "a.csv").write_text(f"text,rating,date\nGreat,not rated,\n{rows}")
    assert len(first_chunk(tmp_path / "a.csv")) == 9


def test_many_people_who_write_good_are_not_copies():
    def copies(rows):
        return [original is not None for original in first_chunk(rows).repeat_of]

    assert not any(copies([{"text": "Good", "rating": 5}] * 50))
    assert not any(copies([{"text": "Good", "author": f"Guest {n}"} for n in range(50)]))
    anonymous = [{"text": text, "author": "A user"} for text in ["Good", "Bad", "Fine", "Slow", "Good"]]
    assert not any(copies(anonymous))
    assert (
        copies([{"text": "Good", "author": "Ann"}] * 2)
        == copies([{"text": "Good", "id": 0}] * 2)
        == [False, True]
    )


def test_a_copy_in_another_file_names_its_original(sample_reviews, tmp_path):
    sample_reviews = [review for review in sample_reviews if len(review["text"]) > 60]
    pd.DataFrame(sample_reviews[:20]).to_csv(tmp_path / "1.csv", index=False)
    pd.DataFrame(sample_reviews[10:30]).assign(id=range(20)).to_json(tmp_path / "2.json", orient="records")
    second = next(open_reviews(tmp_path).parts()[1].chunks())
    assert second.repeat_of == [review["id"] for review in sample_reviews[10:20]] + [None] * 10


def test_a_chunk_may_hold_only_copies(sample_path, tmp_path):
    analysis = spacy_lara.analyze([sample_path] * 2, tmp_path, "hotel")
    assert analysis.corpus.reviews[0] == analysis.copies == 300
    assert spacy_lara.terms([sample_path] * 2) == spacy_lara.terms(sample_path)


@pytest.mark.parametrize(
    "reply",
    [
        "\n\nManagement response: Thanks!",
        " Response from the owner 2 weeks ago Thanks!",
        "\nDeveloper Response, 12/03/2024\nThanks!",
        "\n[Reply from Acme Bank: Thanks!]",
        "\nAntwort vom Inhaber: Danke!",
    ],
)
def test_replies(reply):
    assert without_reply("Cold soup." + reply) == "Cold soup."


@pytest.mark.parametrize(
    "text", ["I wrote: no response from the owner.", "Bad.\nResponse from the owner was rude."]
)
def test_talk_of_a_reply_is_the_reviewers(text):
    assert without_reply(text) == text


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Pros: the pool. Cons: the beds.\nWe liked it.", {"pros": "the pool.", "cons": "the beds."}),
        ("Cons:\n- beds\n- noise\n\nWe liked it.", {"cons": "- beds\n- noise"}),
        ("Cons: the beds. Overall: lovely staff", {"cons": "the beds."}),
        ("Cons: Nothing, the staff were lovely.", {}),
        ("Cons: Nothing works.", {"cons": "Nothing works."}),
    ],
)
def test_headings_give_text_its_side(text, expected):
    assert {side: text[start:end].strip() for start, end, side in read_sections(text, ())[1]} == expected


def test_sides_agree_through_docs_rows_and_doc_bins(nlp, tmp_path):
    review = {
        "comment": "A short stay.",
        "a": "The location",
        "b": "The breakfast. A cleaner room",
        "rating": 3,
    }
    doc = nlp(spacy_lara.make_doc(nlp, review["comment"], pros=review["a"], cons=review["b"], rating=3))
    assert doc._.aspect_ratings["location"] > doc._.aspect_ratings["room"]
    assert all(pair["polarity"] < 0 for pair in doc._.opinions)
    frames = [spacy_lara.annotate(nlp, [doc]), spacy_lara.annotate(nlp, [review], pros="a", cons="b")]
    for name in "a.jsonl", "a.spacy":
        spacy_lara.annotate(nlp, [review], pros="a", cons="b", output=tmp_path / name)
        frames.append(spacy_lara.annotate(nlp, tmp_path / name))
    assert {frame.lara_room_rating[0] for frame in frames} == {doc._.aspect_ratings["room"]}


def test_a_column_that_may_be_the_item_is_named(table, caplog):
    assert first_chunk(table.assign(Filiale=noise(table, "Nord", "Süd"))).columns.item == "Filiale"
    assert first_chunk(table.assign(traveller=noise(table, "solo", "family"))).columns.item is None
    assert "--item traveller" in caplog.text


def test_no_date_lies_in_the_future():
    soon = datetime.date.today() + datetime.timedelta(30)
    source = open_reviews([{"text": "Fine", "date": day} for day in (soon, "2020-01-02")])
    assert next(source.chunks()).dates.astype(str).tolist() == ["NaT", "2020-01-02"]
    assert "1 review undated, as the date lies in the future (row 1)" in source.summary()


def test_garbled_text_is_repaired_and_the_encoding_can_be_given(tmp_path):
    assert first_chunk([{"text": "The cafÃ© wasnâ€™t open"}]).texts == ["The café wasn’t open"]
    (tmp_path / "a.csv").write_bytes("text\nçğş\n".encode("cp1254"))
    assert first_chunk(tmp_path / "a.csv", encoding="cp1254").texts == ["çğş"]
    with pytest.raises(LaraError, match="no encoding 'latin-99'"):
        first_chunk(tmp_path / "a.csv", encoding="latin-99")


def test_a_frames_columns_come_back_as_they_were(nlp, tmp_path):
    frame = pd.DataFrame(
        {
            "text": ["Clean room.", "Rude staff."],
            "id": pd.array([2**62 + 1, None], "Int64"),
            "kind": pd.Categorical(["a", "b"]),
            "small": np.array([0.1, np.nan], np.float32),
            "when": pd.to_datetime(["2024-01-02T03:04:05.000000006", None], utc=True),
            "anything": [[1], "x"],
        },
        index=["x", "x"],
    )
    pd.testing.assert_frame_equal(spacy_lara.annotate(nlp, frame)[frame.columns], frame)
    typed = frame.drop(columns="anything").reset_index(drop=True)
    spacy_lara.annotate(nlp, typed, output=tmp_path / "a.parquet")
    pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "a.parquet")[typed.columns], typed)
    assert spacy_lara.annotate(nlp, tmp_path / "a.parquet").id[0] == 2**62 + 1


def test_parquet_columns_keep_their_types(nlp, tmp_path):
    given = pa.table(
        {
            "text": ["Clean room.", "Rude staff."],
            "tags": pa.array([["a"], []], pa.list_(pa.string())),
            "time": pa.array([datetime.time(1, 2), None], pa.time32("ms")),
            "photo": [b"\xff\x00", None],
            "votes": pa.array([None, None], pa.int8()),
            "more": pa.array([[("k", 1)], None], pa.map_(pa.string(), pa.int16())),
        }
    )
    pq.write_table(given, tmp_path / "in.parquet")
    spacy_lara.annotate(nlp, tmp_path / "in.parquet", output=tmp_path / "out.parquet")
    assert pq.read_table(tmp_path / "out.parquet", columns=given.column_names) == pq.read_table(
        tmp_path / "in.parquet"
    )


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("analysed", [False, True])
@pytest.mark.parametrize("theirs", ["model", "report.html", "reviews.jsonl"])
def test_only_what_we_wrote_is_replaced(sample_reviews, tmp_path, nlp, analysed, theirs):
    for _ in range(2 * analysed):
        spacy_lara.analyze(sample_reviews[:20], tmp_path, model=nlp)
    if theirs == "model":
        spacy.blank("en").to_disk(tmp_path / theirs)
    else:
        (tmp_path / theirs).write_text('Made with spacy-lara {"aspect_mentions": 1}')
    before = snapshot(tmp_path)
    with pytest.raises(LaraError, match=theirs):
        spacy_lara.analyze(sample_reviews[:20], tmp_path, model=nlp)
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_later_run_clears_what_a_killed_run_left(nlp, tmp_path):
    script = "from spacy_lara.io.write.atomic import *\nwith atomic_file('a.csv'): print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, stdin=-1, stdout=-1) as other:
        other.stdout.readline()
        spacy_lara.annotate(nlp, ["Fine."], output=tmp_path / "b.csv")
        assert len(list(tmp_path.iterdir())) == 2  # a run that is still going is left alone
        other.send_signal(signal.SIGKILL)
    spacy_lara.annotate(nlp, ["Fine."], output=tmp_path / "b.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["b.csv"]
