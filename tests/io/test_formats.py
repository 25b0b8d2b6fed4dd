"""Files as people save them give the clean file's reviews, or a message that names the cause."""

import gzip
import io
import json
import sys

import pandas as pd
import pytest

from spacy_lara.errors import LaraError
from spacy_lara.io import open_reviews
from spacy_lara.io.read.columns import ReadOptions

TEXTS = ['A "great" café; très bien, really', "Noisy.\nNever again.", "It wasn’t bad"]
FRAME = pd.DataFrame({"id": ["007", "8", "x"], "Stars": [4.5, 1, 3], "Review Text": TEXTS})
RECORDS = FRAME.to_dict("records")
CSV = FRAME.to_csv(index=False, lineterminator="\n")
JSONL = FRAME.to_json(orient="records", lines=True, force_ascii=False)


def read(source, **options):
    chunks = open_reviews(source, ReadOptions(**options)).chunks()
    return [row for c in chunks for row in zip(c.ids, c.texts, c.ratings.tolist(), strict=True)]


def texts(source, **options):
    return [text for _, text, _ in read(source, **options)]


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def workbook(**sheets):
    content = io.BytesIO()
    with pd.ExcelWriter(content, engine="xlsxwriter") as writer:
        for title, frame in sheets.items():
            frame.to_excel(writer, sheet_name=title, index=False, startrow=2, startcol=1)
            writer.sheets[title].write(0, 0, "Reviews")
    return content.getvalue()


CLEAN = list(zip(FRAME["id"], TEXTS, FRAME["Stars"], strict=True))
SAVED = {
    "plain.csv": CSV,
    "semicolons.csv": FRAME.to_csv(index=False, sep=";", decimal=","),
    "pipes.txt": FRAME.to_csv(index=False, sep="|"),
    "tabs.tsv": FRAME.to_csv(index=False, sep="\t"),
    "cr.csv": CSV.replace("\n", "\r"),
    "crlf.csv": CSV.replace("\n", "\r\n"),
    "bom.csv": CSV.encode("utf-8-sig"),
    "utf16.txt": FRAME.to_csv(index=False, sep="\t").encode("utf-16"),
    "windows.csv": CSV.encode("cp1252"),
    "title.csv": "Reviews\nExported:,today\n\n" + CSV,
    "sep-line.csv": "sep=,\n" + CSV,
    "empty-rows.csv": "\n" * 40 + CSV.replace("\n8,", "\n,,\n\n8,") + "\n \n",
    "units-and-total.csv": CSV.replace("\n", "\n,(1-5),\n", 1) + "Total,8.5,\n",
    "header-again.csv": CSV.replace("\n8,", "\nid,Stars,Review Text\n8,"),
    "space-after-quote.csv": CSV.replace('"\n', '"  \n'),
    "fenced.csv": f"```csv\n{CSV}```\n",
    "zipped.csv.gz": gzip.compress(CSV.encode()),
    "lines.jsonl": JSONL,
    "lines.dat": gzip.compress(JSONL.encode()),
    "lines-utf16.json": JSONL.encode("utf-16"),
    "array.json": json.dumps(RECORDS),
    "indented.jsonl": json.dumps(RECORDS, indent=2),
    "one-after-another.json": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "nested.json": json.dumps(
        {"message": "ok", "replies": [{"text": "Thanks"}], "data": {"reviews": RECORDS}}
    ),
    "pages.jsonl": "\n".join(json.dumps({"results": page}) for page in (RECORDS[:2], [], RECORDS[2:])),
    "by-column.json": FRAME.to_json(),
    "by-row.json": FRAME.to_json(orient="index"),
    "split.json": FRAME.to_json(orient="split"),
    "lists.json": json.dumps(FRAME.to_dict("list")),
    "table.parquet": FRAME.to_parquet(),
    "table.xlsx": workbook(Notes=pd.DataFrame({"a": range(9)}), Empty=pd.DataFrame(), Data=FRAME),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_reviews(save, name):
    assert read(save(name, SAVED[name])) == CLEAN


def test_frames_and_rows():
    assert read(FRAME) == read(FRAME.set_index("id")) == read(iter(RECORDS)) == CLEAN
    assert texts(text for text in TEXTS) == texts(FRAME["Review Text"]) == TEXTS
    assert texts(["-", ".", None]) == ["", "", ""]
    assert open_reviews([]).rows == 0


def test_polars_frames():
    polars = pytest.importorskip("polars")
    frame = polars.from_pandas(FRAME)
    assert read(frame) == read(frame.lazy()) == CLEAN


def test_docs_and_spacy_files(tmp_path):
    import spacy
    from spacy.tokens import DocBin

    docs = list(spacy.blank("xx").pipe(TEXTS))
    for doc, (key, _, stars) in zip(docs, CLEAN, strict=True):
        doc.user_data["._.", "overall_rating", None, None] = stars
        doc.user_data["review"] = {"id": key, "item": "inn", "aspect_ratings": {"room": 2}}
    path = tmp_path / "docs.spacy"
    DocBin(docs=docs, store_user_data=True).to_disk(path)
    assert read(docs) == read(path) == CLEAN
    assert next(open_reviews(path).chunks()).known == {}
    chunk = next(open_reviews(path, ReadOptions(aspect_ratings=("aspect_ratings",))).chunks())
    assert (chunk.items, chunk.known["room"].tolist()) == (["inn"] * 3, [2] * 3)


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(CSV.encode()))))
    assert read("-") == CLEAN


def test_plain_text_is_one_review_a_line(save):
    lines = ["[sic] Nice, clean room", 'Bad "bed', "Good value, good view, 10"]
    assert texts(save("reviews.txt", "\n\n".join(lines))) == lines


def test_folders_are_read_in_natural_order_without_clutter(save, tmp_path):
    for name in (
        "part-10.csv",
        "part-2.csv",
        "sub/a.csv",
        ".hidden.csv",
        "~$lock.xlsx",
        "README.txt",
        "a.png",
    ):
        save(name, f"text\nFrom {name}\n")
    save("empty.csv", "")
    save("model/meta.json", "{}")
    save("model/config.cfg", "")
    assert texts(tmp_path) == ["From part-2.csv", "From part-10.csv", "From sub/a.csv"]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("labels.csv", "text,label,kind\nGood,positive,hotel\n", ["Good"]),
        ("indexed.csv", ",text,label\n0,Good,positive\n", ["Good"]),
        ("labelled.txt", "text,label\nGood,positive\n", ["Good"]),
        ("prose.txt", "Positive, friendly staff\nBad\n", ["Positive, friendly staff", "Bad"]),
        ("source.csv", "Source,FileProfile\ntext,rating\nGood,4\n", ["Good"]),
        ("short.csv", "text,rating,item\nFine\nGood,4\n", ["Fine", "Good"]),
        ("one-column.csv", "review\nNice, clean room\nBad\n", ["Nice, clean room", "Bad"]),
        ("inches.csv", 'text,rating\nA 40" TV,4\n"Top" view,5\n', ['A 40" TV', "Top view"]),
        ("open.tsv", 'text\trating\n"Best\t5\nBad\t1\n', ['"Best', "Bad"]),
        ("pair.tsv", 'text\trating\n"Best\t5\nBad"\t1\n"A" b\t2\n', ['"Best', 'Bad"', '"A" b']),
        (
            "fillers.csv",
            "text,rating\nN/A,1\n No Negative ,2\nNone.,3\nNone left,4\n",
            ["", "", "", "None left"],
        ),
        ("half-emoji.jsonl", '{"text": "Hi \\ud83d", "rating": NaN}\n', ["Hi \ufffd"]),
        ("paragraphs.jsonl", '{"text": ["A", "B"]}\n{"text": 5}\n', ["A\nB", "5"]),
        ("comments.jsonl", '{"body": "Mine", "comments": [{"text": "Theirs"}]}\n', ["Mine"]),
        ("deep.jsonl", '{"review": {"text": "So good"}, "author": {"name": "A B"}}\n', ["So good"]),
        ("html.csv", "text\n <b>Good</b> &amp; cheap \n", [" <b>Good</b> &amp; cheap "]),
    ],
)
def test_odd_content(save, name, content, expected):
    assert texts(save(name, content)) == expected


def test_a_stray_byte_loses_no_row_and_is_reported(save):
    path = save("stray.csv", b"text,rating\nFine,4\nBad \x81 bed,1\n")
    source = open_reviews(path, ReadOptions(encoding="utf-8"))
    assert next(source.chunks()).texts == ["Fine", "Bad \ufffd bed"]
    assert "characters that could not be read" in source.summary()


def test_the_record_around_reviews_names_their_item(save):
    hotels = [{"name": name, "description": "By the sea", "reviews": RECORDS} for name in "AB"]
    assert next(open_reviews(save("hotels.json", json.dumps(hotels))).chunks()).items == list("AAABBB")


def test_sheets_with_the_same_columns_are_all_read(save):
    chunk = next(open_reviews(save("years.xlsx", workbook(A=FRAME, B=FRAME[:1]))).chunks())
    assert chunk.table["sheet"].tolist() == list("AAAB")


BROKEN = {
    "empty.csv": ("", "holds no reviews"),
    "header.csv": ("text,rating\n", "holds no reviews"),
    "none.json": ('{"reviews": []}', "holds no reviews"),
    "unclosed.csv": ('text,rating\nFine,4\n"Bad,1\n"Good",5\n', "quote on line 3"),
    "commas.csv": ("text,rating\nFine,4\nNice, clean,5\n", "Line 3 .* has 3 cells"),
    "unusual.csv": ("sentence,label\nThe food was very good,positive\nBad,negative\n", "--text sentence"),
    "headless.csv": ("The room was really great.\nThe bed was very bad.\n", "no header"),
    "cut.jsonl": ('{"text": "a"}\n\n{"text": "b\n', "Line 3 .* not valid JSON"),
    "comma.json": ('[\n{"text": "a"},\n]', "Line [23] .* not valid JSON"),
    "numbers.json": ("[1, 2]", "where a review should be"),
    "deep.json": ("[" * 100_000, "damaged"),
    "cut.csv.gz": (gzip.compress(CSV.encode())[:-20], "damaged"),
    "cut.parquet": (SAVED["table.parquet"][:-20], "damaged"),
    "cut.xlsx": (SAVED["table.xlsx"][:-200], "damaged"),
    "cut.spacy": (b"x\x9c123", "damaged"),
    "scan.csv": (b"%PDF-1.7", "another format"),
    "page.csv": ("<!DOCTYPE html><p>Please log in", "web page"),
    "binary.csv": (bytes(range(256)) * 4, "does not hold text"),
    "long.csv": ("text\nFine\n" + "a" * 1_000_001, "Review 2 .* limit is 1,000,000"),
    "bomb.jsonl.gz": (gzip.compress(b"a" * 1_000_000) * 2000, "line of more than"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_broken_files_name_the_cause(save, name):
    content, message = BROKEN[name]
    with pytest.raises(LaraError, match=message):
        open_reviews(save(name, content))


@pytest.mark.parametrize("source", ["missing.csv", ["missing.csv"], "A text, " * 999, 5, {"text": "a"}, [5]])
def test_wrong_sources(source):
    with pytest.raises(LaraError):
        open_reviews(source)


def test_a_hundred_thousand_words_pass(save):
    assert texts(save("long.csv", "text,rating\n" + "wonderful " * 100_000 + ",5\n")) == [
        "wonderful " * 100_000
    ]


def test_wang_corpus(save, tmp_path):
    save(
        "hotel_42_parsed.txt",
        "<Author>A\n<Content>Good, quiet  \n<Date>Jan 6, 2009\n<Rating>5\t4\t3\t2\t1\t-1\t4\t-1\t\n\n"
        "<Author>B\n<Content>Title   showReview(17, 'full');  \n<Date>Mar 9, 2004\n<Rating>0" + "\t-1" * 7,
    )
    rows = next(open_reviews(tmp_path).chunks()).rows
    assert [(row["id"], row["item"], row["text"], row["rating"]) for row in rows] == [
        ("42-0", "42", "Good, quiet", 5),
        ("42-1", "42", "Title", None),
    ]
    assert rows[0]["gold"] == {"value": 4, "room": 3, "location": 2, "cleanliness": 1, "service": 4}


def test_hu_liu_corpus(save):
    path = save(
        "Big_Cam.txt", "***\n* Credit\n\n[t]neat \nzoom[2], lens cap[-][u]##so so . \n##yes\n[t]\n##no\n"
    )
    gold = [{"term": "zoom", "polarity": 2}, {"term": "lens cap", "polarity": -1}]
    assert next(open_reviews(path).chunks()).rows == [
        {"id": "big-cam-0", "text": "neat\nso so .\nyes", "gold": gold},
        {"id": "big-cam-1", "text": "no", "gold": []},
    ]
    assert texts(path) == ["neat\nso so .\nyes", "no"]
