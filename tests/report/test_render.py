import html
import re

import numpy as np
import pytest
import spacy

from spacy_lara.components.notebook import render
from spacy_lara.core.scale import Scale
from spacy_lara.report.charts import Axis, place_labels


def shown_text(markup):
    paragraph = re.search(r'<p dir="auto">(.*?)</p>', markup, re.DOTALL)[1]
    return html.unescape(re.sub(r"<[^>]*>", "", paragraph))


def test_a_notebook_gets_the_whole_text_with_its_marks(nlp, attack):
    doc = nlp(f"  The room was filthy.\n\n{attack} Lovely staff! ")
    markup = render(doc)._repr_html_()
    assert shown_text(markup) == doc.text
    assert '<span class="blame">filthy</span>' in markup and 'data-names="room"' in markup
    assert f"<b>{doc._.aspect_ratings['room']:.1f}</b>" in markup
    assert "<img" not in markup


@pytest.mark.parametrize("text", ["", "Nice room."])
def test_any_doc_renders(nlp, text):
    for doc in (nlp(text), spacy.blank("en")(text)):
        assert shown_text(render(doc)) == text


@pytest.mark.parametrize("values", [[3.7, 3.7], [1, 5], [4.99], [np.nan]])
def test_axes_hold_their_values_inside_the_scale(values):
    axis = Axis.around(np.array(values, float), 0.5, Scale(1, 5))
    assert 1 <= axis.low <= axis.ticks[0] < axis.ticks[-1] <= axis.high <= 5
    assert not any(value < axis.low or value > axis.high for value in values)


def test_labels_avoid_each_other_and_the_edge():
    sides = place_labels(np.array([100, 104, 275]), np.array([100, 100, 200]), ["room", "service", "value"])
    assert sides == [("left", 0), ("right", 0), ("left", 0)]
