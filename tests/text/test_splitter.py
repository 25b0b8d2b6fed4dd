import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_lara.text import splitter
from spacy_lara.text.lexicon import LANGUAGES, SETTINGS, Flag, load_lexicon
from spacy_lara.text.splitter import Splitters, split_texts

PIECES = [*"ab .,!?'’-\n\t<>&;/)😀é\u0301\u200d", "not", "but", "n't", "Mr.", "<br>", "&amp;", "www.", "3.5"]
texts = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


def split(text, lang="en"):
    return split_texts([text], load_lexicon(lang))


def forms(batch):
    return [batch.words.forms[row] for row in batch.word]


def units(text, bounds):
    batch = split(text)
    bounds = getattr(batch, bounds)
    return [text[batch.start[a] : batch.end[b - 1]] for a, b in zip(bounds, bounds[1:], strict=False)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It was great!We left", ["It was great!", "We left"]),
        ("nice room.it was big", ["nice room.", "it was big"]),
        ("No title\r\nFirst line\n\nSecond", ["No title", "First line", "Second"]),
        ("Mr. Li paid $3.50 on hotels.com. Fine", ["Mr. Li paid $3.50 on hotels.com.", "Fine"]),
        ('He said "no." Then?! Nothing', ['He said "no."', "Then?!", "Nothing"]),
        ("<p>Good <b>bed</b></p>Bad food<br/>Bye", ["Good <b>bed", "Bad food", "Bye"]),
        (" \n ", []),
    ],
)
def test_sentences(text, expected):
    assert units(text, "sentence_bounds") == expected


def test_clauses_split_at_contrast_and_at_a_new_subject_but_not_in_a_list():
    text = "The bed was old and hard but we slept, and the staff were kind; fine"
    assert units(text, "clause_bounds") == [
        "The bed was old and hard",
        "but we slept,",
        "and the staff were kind",
        "; fine",
    ]


@pytest.mark.parametrize(
    "text", ["It wasn't café", "it WASN’T cafe\u0301", "It was n't\xa0café", "It wasn&#39;t caf&eacute;"]
)
def test_spellings_of_one_text_give_the_same_words(text):
    assert forms(split(text)) == ["it", "was", "not", "café"]


def test_a_glued_heading_is_cut_off_but_a_brand_is_not():
    assert forms(split("LocationThe TripAdvisor BREAKFAST")) == [
        "location",
        "the",
        "tripadvisor",
        "breakfast",
    ]


def test_a_less_than_sign_is_not_a_tag():
    assert "and" in forms(split("price <ten and room> fine"))


def test_negation_stops_at_punctuation_and_after_four_words():
    batch = split("not very clean, nice. Never one two three four five")
    assert np.array(forms(batch))[batch.negated].tolist() == [
        "very",
        "clean",
        "one",
        "two",
        "three",
        "four",
        "five",
    ]


@pytest.mark.parametrize(
    ("lang", "text"), [("de", "Das Essen gefiel mir nicht."), ("fr", "Je n'aime pas le lit.")]
)
def test_a_negator_after_an_opinion_verb_negates_it(lang, text):
    from spacy_lara.polarity.tones import listed_tones

    assert listed_tones(split(text, lang)).sum() < -0.3


def test_elision_and_languages_without_spaces():
    assert forms(split("L'hôtel n'est pas", "fr")) == ["l", "hôtel", "n", "est", "pas"]
    assert forms(split("房间好。", "zh")) == ["房间", "好", "。"]


@given(st.lists(texts, max_size=4))
def test_tokens_lie_in_order_and_do_not_depend_on_the_batch(reviews):
    batch = split_texts(reviews, load_lexicon("en"))
    for text, first, last in zip(reviews, batch.review_bounds, batch.review_bounds[1:], strict=False):
        alone, edges = split(text), np.c_[batch.start, batch.end][first:last].ravel()
        assert (np.diff([0, *edges, len(text)]) >= 0).all() and (edges[::2] < edges[1::2]).all()
        assert edges.tolist() == np.c_[alone.start, alone.end].ravel().tolist()
        assert batch.negated[first:last].tolist() == alone.negated.tolist()
        inside = batch.clause_bounds[(batch.clause_bounds >= first) & (batch.clause_bounds <= last)]
        assert (inside - first).tolist() == alone.clause_bounds.tolist()


@given(st.sampled_from(["ab", "Mr", "www", "é", "dont"]), st.text(",.!?)", min_size=1, max_size=3))
def test_the_shortcut_for_a_word_and_a_mark_changes_nothing(word, marks):
    cache = Splitters()[load_lexicon("en")]
    assert np.frombuffer(cache[word + marks], np.int32).tolist() == cache._records(word + marks)


@given(
    st.sampled_from(["room", "Mr", "www", "a", "etc", "U.S", "Location"]),
    st.text(".!?,", min_size=1, max_size=3),
    st.sampled_from(["The", "I'm", "COM", "A.B.", "We.com", "Don't.Go", "X-ray)"]),
)
def test_the_shortcut_for_glued_sentences_changes_nothing(word, marks, rest):
    english = Splitters()[load_lexicon("en")]
    assert np.frombuffer(english[word + marks + rest], np.int32).tolist() == english._records(
        word + marks + rest
    )


@given(texts)
def test_a_long_text_is_packed_as_a_short_one_is(text):
    english = Splitters()[load_lexicon("en")]
    short = english.pack(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(splitter, "LONG_TEXT", 0)
        assert english.pack(text) == short


def test_a_full_cache_starts_again_and_keeps_earlier_batches_whole(monkeypatch):
    monkeypatch.setattr(splitter, "MAX_CHUNKS", 2)
    english, splitters = load_lexicon("en"), Splitters()
    first, second = (splitters.split([text], [english], ()) for text in ("one two three", "four"))
    cache = splitters[english]
    assert (forms(first), forms(second), "one" in cache) == (["one", "two", "three"], ["four"], False)


@pytest.mark.parametrize("path", sorted(LANGUAGES.glob("*.yml")), ids=lambda path: path.stem)
def test_language_files_use_known_lists(path):
    import yaml

    lists = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert (
        {"negator", "clause_start", "opinions"}
        <= set(lists)
        <= {
            *map(str.lower, vars(Flag)),
            "opinions",
            "phrases",
            "subjects",
            "relative_words",
            "abbreviations",
            "translations",
            *SETTINGS,
        }
    )
    graded = " ".join(lists["opinions"].values()).split()
    assert len(graded) == len(set(graded))


def test_text_without_spaces_is_split_but_not_remembered():
    english, splitters = load_lexicon("en"), Splitters()
    assert forms(splitters.split(["nice\xa0bed\xa0" * 50], [english], ())) == ["nice", "bed"] * 50
    assert not "".join(splitters[english]).strip()
