import pytest

from spacy_lara.analysis.explanation import explain_text
from spacy_lara.errors import LaraError

TEXT = "We came by train. The room was filthy, but the staff were wonderful."


def test_only_the_aspects_own_clause_explains_it(toy):
    annotations = toy([TEXT], [3])
    why = explain_text(TEXT, annotations, "room")
    (sentence,) = why.sentences
    (word,) = sentence.words
    assert (why.rating, why.weight, why.mentioned) == (annotations.ratings.ratings[0, 0], 0.4, True)
    assert sentence.text == TEXT[sentence.start : sentence.end] == TEXT[18:]
    assert word.text == TEXT[word.start : word.end] == "filthy"
    assert sentence.tone < 0 and word.push < 0
    assert "wonderful +1.00" in str(explain_text(TEXT, annotations, "service"))


def test_an_unmentioned_aspect_says_so(toy):
    why = explain_text(TEXT, toy([TEXT], [3]), "value")
    assert (why.rating, why.sentences) == (3, [])
    assert "not mentioned" in str(why)


@pytest.mark.parametrize(("text", "stars", "sentences"), [("", [3], 0), (TEXT, None, 1)])
def test_there_may_be_no_rating_to_explain(toy, text, stars, sentences):
    why = explain_text(text, toy([text], stars), "room")
    assert (why.rating, len(why.sentences)) == (None, sentences)


def test_an_unknown_aspect_lists_the_known_ones(toy):
    with pytest.raises(LaraError, match="room, service, value"):
        explain_text(TEXT, toy([TEXT], [3]), "pool")
