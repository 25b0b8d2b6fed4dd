"""Reviews as a DocBin."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from ..core.scale import Scale
from ..errors import LaraError
from ..io.read.chunks import Reviews
from ..run.options import Job
from ..run.output_rows import dates_of, stars_of
from .review_docs import sided_doc


def write_docs(nlp: Language, job: Job, target: Path, model_scale: Scale | None = None) -> None:
    """Write a DocBin of what the pipeline makes of each review."""
    scale = job.source.scale
    if model_scale and scale and scale != model_scale:
        raise LaraError(
            f"Docs hold ratings on the model's scale, {model_scale}, but these reviews are rated {scale}. "
            "Write another format, or train on them."
        )

    def docs() -> Iterator[Doc]:
        for chunk in job.source.chunks():
            for (text, stars, about), sides in zip(doc_inputs(chunk), chunk.sides, strict=True):
                doc = sided_doc(nlp, text, sides, stars)
                doc.user_data["review"] = about
                yield doc

    DocBin(store_user_data=True, docs=nlp.pipe(docs())).to_disk(target)


def doc_inputs(reviews: Reviews) -> Iterator[tuple[str, float | None, dict[str, Any]]]:
    """Each review's text, its stars, and the rest of it for `doc.user_data["review"]`."""
    for row, (stars, date) in enumerate(zip(stars_of(reviews), dates_of(reviews), strict=True)):
        known = {
            aspect: float(values[row])
            for aspect, values in reviews.known.items()
            if not np.isnan(values[row])
        }
        about = {
            "id": _packable(reviews.ids[row]),
            "repeat_of": _packable(reviews.repeat_of[row]),
            "item": reviews.items[row],
            "date": date,
            "aspect_ratings": known or None,
        }
        yield reviews.texts[row], stars, {key: value for key, value in about.items() if value is not None}


def _packable(review_id: Any) -> Any:
    """A DocBin cannot hold an integer of more than 64 bits."""
    return str(review_id) if isinstance(review_id, int) and abs(review_id) >= 2**63 else review_id
