"""Which columns hold the reviewer's own words."""

import re

import numpy as np

from ...errors import LaraError
from .agreement import text_tones
from .cells import as_text
from .column_names import USUAL, is_decoy, name_fit, name_words, side_of
from .row_sample import PROSE_WORDS, RowSample

OPINIONATED = 0.25  # of headlines hold an opinion word, and fewer names of products
_ANSWERS = {"answer", "response", "antwort", "reponse", "respuesta"}  # the respondent's, if nothing else is


def body_columns(sample: RowSample, lang: str) -> list[str]:
    if len(exact := sample.exact(sample.columns, "text")) == 1:
        return exact + [c for c in sample.columns if side_of(c) and sample.words_a_cell(c) >= 2]
    lengths = {column: sample.words_a_cell(column) for column in sample.columns}
    usual = sample.fitting(sample.columns, "text", USUAL)
    prose = [c for c in sample.columns if lengths[c] >= PROSE_WORDS]
    # Single words under a usual name are labels if there is prose elsewhere, and else very short reviews.
    least = 2 if any(not name_fit(c, "title") and not is_decoy(c) for c in prose) else 1
    named = [c for c in usual if lengths[c] >= 2] or [c for c in usual if lengths[c] >= least]
    sided = [c for c in sample.columns if side_of(c) and lengths[c] >= 2]
    found = [c for c in sample.columns if c in named + sided or c in prose and _rivals_text(c, bool(named))]
    found = found or [c for c in usual if not sample.filled(c)][:1]
    if found and len(set(found) - set(sided)) <= 1:
        return found
    if found:
        raise LaraError(f"{sample.name} has several columns of review text. {sample.offer('text', found)}")
    if len(prose) == 1 and _may_be_question(prose[0], lang):
        return prose
    worded = sorted(filter(lengths.get, lengths), key=lengths.__getitem__, reverse=True)
    advice = sample.offer("text", prose or worded) if worded else f"Its columns are: {sample.listing}."
    raise LaraError(
        f"No column of {sample.name} has a usual name for review text. {advice} "
        "If the file has no header, add one, such as: text,rating"
    )


def _rivals_text(column: str, has_body: bool) -> bool:
    """Whether prose under a less usual name, such as "benefitsReview", may be the reviewer's own."""
    words = name_words(column)
    if name_fit(column, "title") or name_fit(column, "date") or is_decoy(column) or len(words) > 5:
        return False
    if words == ("description",):  # beside a body, it describes the product
        return not has_body
    return bool(name_fit(column, "text")) or "review" in words


def _may_be_question(column: str, lang: str) -> bool:
    """Whether the name of the only prose is neither the first review nor someone else's reply."""
    words = name_words(column)
    if "?" in column:
        return len(words) > 1 and not re.search(r"[.!] \w", column.partition("?")[2])
    is_reply = any(is_decoy(word) and word not in _ANSWERS for word in words)
    is_label = (
        len(words) <= 4 and not re.search("[.!。]$", column) and np.isnan(text_tones([column], lang)[0])
    )
    return is_label and not is_reply


def title_column(sample: RowSample, free: list[str], item: str | None, lang: str) -> str | None:
    """The review's headline, as opposed to the title of a book or of a job."""
    for column in sample.fitting(free, "title", USUAL):
        titles = [as_text(cell) for cell in sample.filled(column)]
        if not titles or sample.is_fixed_by(column, item):
            continue
        is_plain = np.isfinite(text_tones(titles[:300], lang)).mean() < OPINIONATED
        names_something = len(set(titles)) <= len(titles) / 2 or item and sample.distinct(item) == len(titles)
        if "review" in name_words(column) or not (is_plain and names_something and len(titles) > 8):
            return column
    return None
