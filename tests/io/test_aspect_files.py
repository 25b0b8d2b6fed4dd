import pytest

from spacy_lara.errors import LaraError
from spacy_lara.io.read.seed_words import preset_names, read_aspects
from spacy_lara.io.write.aspects_file import write_aspects

ASPECTS = {"on": ["no", "007", "king size", "-service"], "café": ["1.50", "null"]}


@pytest.mark.parametrize(
    "content",
    [
        "on: [no, 007, king size, -service]\ncafé:\n  - 1.50\n  - null\n".encode(),
        "on: no, 007, king  size, -service, no\r\ncafé:\r\n\t- 1.50\r\n\t- null".encode("cp1252"),
        "```yaml\naspects:\n  on:\xa0[“no”, 007, king size, -service]\n  café: [1.50, null]\n```".encode(
            "utf-16"
        ),
        b'{\t"on": ["no", "007", "king size", "-service"], "caf\\u00e9": [1.50, "null"]}',
    ],
)
def test_seeds_stay_text(tmp_path, content):
    (tmp_path / "aspects").write_bytes(content)
    assert read_aspects(tmp_path / "aspects") == ASPECTS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no aspects"),
        ("- room\n- bed", "no aspects"),
        ("room: [bed]\nRoom: [view]", "twice"),
        ('{"room": ["bed"], "room": ["view"]}', "twice"),
        ("room:\nfood: [egg]", "'room' .* no seed words"),
        ("room: [-bed]", "no seed words"),
        ("room: {bed: 1}", "plain list"),
        ("room: [[bed]]", "plain list"),
        ("food: [egg]\nroom: [bed\n", "Line 2"),
        ("".join(f"a{n}: [b]\n" for n in range(201)), "limit is 200"),
    ],
    ids=range(10),
)
def test_mistakes_are_named(tmp_path, content, message):
    (tmp_path / "a.yml").write_text(content)
    with pytest.raises(LaraError, match=message):
        read_aspects(tmp_path / "a.yml")


def test_mappings_and_presets():
    assert read_aspects({"room": ("bed",), "food": "egg"}) == {"room": ["bed"], "food": ["egg"]}
    assert read_aspects("Hotel") == read_aspects("hotel")
    with pytest.raises(LaraError, match=", ".join(preset_names())):
        read_aspects("hotle")


@pytest.mark.parametrize("name", ["a.yml", "a.json"])
def test_written_aspects_read_back(tmp_path, name):
    aspects = ASPECTS | {"a: #b": ["*x", "it's, ok", "[y]"], "many": [f"word number {n}" for n in range(40)]}
    write_aspects(tmp_path / name, aspects, {"on": "12% of sentences\nfake: [line]\x07"})
    assert read_aspects(tmp_path / name) == aspects
    assert ("# 12% of sentences\n" in (tmp_path / name).read_text(encoding="utf-8")) == (name == "a.yml")
