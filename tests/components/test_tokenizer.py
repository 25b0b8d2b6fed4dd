import string

import pytest
import spacy
from hypothesis import example, given, settings
from hypothesis import strategies as st
from spacy.util import compile_infix_regex

from spacy_lara.components.tokenizer import ReviewTokenizer

PIECES = [*string.punctuation, *"…–—’“°€²😀é", "a", "Z", "US", "km", "s", "n't", "5", "room", "F", " ", "\n"]


def tokens(tokenizer, text):
    return [(token.text_with_ws, token.norm_) for token in tokenizer(text)]


@pytest.fixture(scope="module", params=["en", "de"])
def tokenizers(request):
    return spacy.blank(request.param).tokenizer, ReviewTokenizer.of(spacy.blank(request.param))


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example("US$5 for 10km, (5US$) at 20°C. The hotel's well-kept.We don't 3+4 a/b www.example.com/a-b")
def test_the_tokens_are_spacys_own(tokenizers, text):
    theirs, ours = tokenizers
    assert tokens(ours, text) == tokens(theirs, text)


def test_a_users_rules_are_saved_and_loaded(tmp_path):
    changed, fresh = (ReviewTokenizer.of(spacy.blank("en")) for _ in range(2))
    changed.infix_finditer = compile_infix_regex(["x"]).finditer
    changed.to_disk(tmp_path / "tokenizer", exclude=["vocab"])
    fresh.from_disk(tmp_path / "tokenizer", exclude=["vocab"])
    assert [token.text for token in fresh("3x4 taxi")] == ["3", "x", "4", "ta", "x", "i"]


def test_a_language_with_other_rules_is_not_gated():
    nlp = spacy.blank("en")
    nlp.Defaults = type("Defaults", (nlp.Defaults,), {"infixes": ["x"]})
    assert [token.text for token in ReviewTokenizer.of(nlp)("taxi")] == ["ta", "x", "i"]
