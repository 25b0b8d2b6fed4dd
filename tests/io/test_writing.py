import datetime
import os

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from python_calamine import CalamineWorkbook

from spacy_lara.errors import LaraError
from spacy_lara.io.write import tables
from spacy_lara.io.write.atomic import atomic_file, atomic_folder, refuse_overwrite
from spacy_lara.io.write.tables import TABLE_SUFFIXES


def write_frames(frames, path):
    tables.write_table([tables.arrow_table(frame, path.suffix) for frame in frames], path)


def save_model(path, *extra):
    with atomic_folder(path) as folder:
        for name in ("meta.json", "config.cfg", *extra):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(str(extra))


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def sheet(path):
    return CalamineWorkbook.from_path(str(path)).get_sheet_by_index(0).to_python()


def test_a_file_appears_whole_with_normal_permissions(tmp_path):
    path = tmp_path / "new" / "out.txt"
    with atomic_file(path) as temporary:
        temporary.write_text("done")
        assert not path.exists()
    assert contents(tmp_path) == {"new/out.txt": b"done"}
    (tmp_path / "plain").touch()
    assert path.stat().st_mode == (tmp_path / "plain").stat().st_mode


@pytest.mark.parametrize("suffix", TABLE_SUFFIXES)
@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError])
def test_a_failed_write_leaves_the_earlier_file(tmp_path, monkeypatch, suffix, failure):
    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    (tmp_path / f"out{suffix}").write_text("earlier")
    with pytest.raises(failure):
        write_frames([pd.DataFrame({"a": [1]})], tmp_path / f"out{suffix}")
    assert contents(tmp_path) == {f"out{suffix}": b"earlier"}


def test_impossible_paths(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file" / "out.csv"):
        with pytest.raises(LaraError, match="--output"), atomic_file(path):
            pass
    with pytest.raises(LaraError, match=".parquet"):
        write_frames([], tmp_path / "out.doc")


def test_a_new_model_replaces_ours_and_keeps_the_users_files(tmp_path):
    model = tmp_path / "model"
    save_model(model, "old/weights")
    (model / "notes.txt").write_text("mine")
    (model / "old" / "plot.png").write_text("mine")
    save_model(model, "new/weights")
    save_model(model, "new/weights")
    names = {name for name in contents(model) if not name.startswith(".")}
    assert names == {"meta.json", "config.cfg", "new/weights", "notes.txt", "old/plot.png"}
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_a_failed_save_leaves_the_earlier_model(tmp_path):
    save_model(tmp_path / "model")
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt), atomic_folder(tmp_path / "model") as folder:
        (folder / "meta.json").write_text("half")
        raise KeyboardInterrupt
    assert contents(tmp_path) == before


def test_other_folders_are_not_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    for path in (tmp_path, tmp_path / "thesis.txt"):
        with pytest.raises(LaraError, match="not a model that spacy-lara wrote"):
            save_model(path)
    assert contents(tmp_path) == {"thesis.txt": b"mine"}


def test_inputs_are_never_outputs(tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    (data / "in.csv").write_text("text")
    (tmp_path / "soft.csv").symlink_to(data / "in.csv")
    os.link(data / "in.csv", tmp_path / "hard.csv")
    for output in (data / ".." / "data" / "in.csv", tmp_path / "soft.csv", tmp_path / "hard.csv"):
        for source in (data, data / "in.csv"):
            with pytest.raises(LaraError, match="also an input"):
                refuse_overwrite([output], [source])
    with pytest.raises(LaraError, match="next run"):
        refuse_overwrite([data / "out" / "reviews.jsonl"], [data])
    refuse_overwrite([data / "out.csv"], [data / "in.csv", "-"])
    refuse_overwrite([data / "model", tmp_path / "out.csv"], [data])


FORMULAS = ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", " =1", "{=1}", "http://a.example", "<r>a&b</r>"]


def test_text_stays_text_in_a_spreadsheet(tmp_path):
    frame = pd.DataFrame({"=head": FORMULAS, "number": -1.5, "typed": "-1.5"})
    write_frames([frame], tmp_path / "out.xlsx")
    assert sheet(tmp_path / "out.xlsx") == [list(frame), *frame.to_numpy().tolist()]
    write_frames([frame], tmp_path / "out.csv")
    saved = pd.read_csv(tmp_path / "out.csv")
    assert saved["'=head"].tolist() == ["'" + text for text in FORMULAS[:5]] + FORMULAS[5:]
    assert set(saved["number"]) == set(saved["typed"]) == {-1.5}


UNEVEN = [
    pd.DataFrame({"id": [1], "score": [1], "gap": [None], "nested": [{"a": np.array([1])}]}),
    pd.DataFrame({"id": ["007"], "score": [2.5], "gap": [True], "late": [datetime.date(2024, 1, 2)]}),
]


def test_chunks_may_differ_in_columns_and_types(tmp_path):
    write_frames(iter(UNEVEN), tmp_path / "out.parquet")
    assert pq.read_table(tmp_path / "out.parquet").to_pydict() == {
        "id": ["1", "007"],
        "score": [1, 2.5],
        "gap": [None, True],
        "nested": [{"a": [1]}, None],
        "late": [None, datetime.date(2024, 1, 2)],
    }
    write_frames(iter(UNEVEN), tmp_path / "out.tsv")
    assert (tmp_path / "out.tsv").read_text(encoding="utf-8-sig").splitlines() == [
        "id\tscore\tgap\tnested\tlate",
        '1\t1\t\t"{""a"": [1]}"\t',
        "007\t2.5\tTrue\t\t2024-01-02",
    ]


@pytest.mark.parametrize("suffix", TABLE_SUFFIXES)
def test_awkward_values_are_written(tmp_path, suffix):
    values = [
        "a\0\x0b\ud83d",
        2**70,
        np.inf,
        pd.Timestamp(0, tz="UTC"),
        np.datetime64("NaT", "D"),
        b"x",
        pd.NA,
        {1},
    ]
    frames = [pd.DataFrame({"all": [v], f"own{n}": [v]}, dtype=object) for n, v in enumerate(values)]
    path = tmp_path / f"out{suffix}"
    write_frames([*frames, pd.DataFrame({"all": ["end"]})], path)
    read = {
        ".xlsx": lambda p: pd.read_excel(p, engine="calamine"),
        ".parquet": pd.read_parquet,
        ".tsv": pd.read_table,
    }
    saved = read.get(suffix, pd.read_csv)(path)["all"].tolist()
    assert (len(saved), saved[1], saved[-1]) == (len(values) + 1, str(2**70), "end")


def test_excels_limits(tmp_path, monkeypatch, caplog):
    write_frames([pd.DataFrame({"text": ["😀" * 20_000], "id": [10**17 + 1]})], tmp_path / "out.xlsx")
    assert sheet(tmp_path / "out.xlsx")[1] == ["😀" * 16_383 + "…", str(10**17 + 1)]
    assert "cut at Excel's limit" in caplog.text
    monkeypatch.setattr(tables, "EXCEL_ROWS", 1)
    with pytest.raises(LaraError, match=".csv or .parquet"):
        write_frames(UNEVEN, tmp_path / "out.xlsx")
