import pytest

from spacy_lara.errors import LaraError
from spacy_lara.io.read.opinion_words import read_opinion_words


@pytest.mark.parametrize(
    "content", ["Thin: -0.5\nno: 0", "Thin:\t-0.5\nno:\xa00", '{\n\t"Thin": -0.5,\n\t"no": 0\n}']
)
def test_files_as_editors_save_them(tmp_path, monkeypatch, content):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "words").write_text(content, encoding="utf-8")
    assert read_opinion_words("~/words") == {"thin": -0.5, "no": 0}


@pytest.mark.parametrize(
    "content", ["fab: 3", "fab: high", "fab: nan", "fab: [1]", "fab", "- a1", "a: {", ""]
)
def test_unusable_files_are_refused(tmp_path, content):
    (tmp_path / "words").write_text(content)
    with pytest.raises(LaraError, match="polarity from -1 to 1"):
        read_opinion_words(tmp_path / "words")
