"""Each command hands its arguments to the function of the same name, and prints what it returns."""

import json
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option, Typer

import spacy_lara as lara

from ..errors import LaraError
from . import printing
from .arguments import FOR_TRAINING, Aspects, Encoder, Model, Parts, Reviews, shared_options

PACKAGE = Path(__file__).parents[1]
SAMPLES = (PACKAGE / "data" / "sample.jsonl", PACKAGE.parent / "assets" / "reviews.jsonl")  # wheel, checkout

app = Typer(
    help="Aspect ratings, weights and opinions from reviews with only overall stars.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback(invoke_without_command=True)
def main(show_version: Annotated[bool, Option("--version", help="Print the version.")] = False) -> None:
    if show_version:
        sys.stdout.write(version("spacy-lara") + "\n")
        raise Exit


@app.command()
@shared_options()
def analyze(
    reviews: Reviews,
    output: Annotated[Path, Option(metavar="DIR", help="The folder for the results.")],
    aspects: Aspects = None,
    model: Annotated[str | None, Option(help='Use this pipeline, or "hotel", and skip training.')] = None,
    previous: Annotated[
        Path | None, Option(metavar="DIR", help="Carry on from this analysis, and report what is new.")
    ] = None,
    group_by: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="Compare reviewers by this column.")
    ] = None,
    themes: Annotated[bool, Option(help="Find what reviewers keep saying.")] = True,
    encoder: Encoder = None,
    parts: Parts = False,
    **options: Any,
) -> None:
    """Train, rate every review and item, and write a report. Without --aspects, they are suggested."""
    options |= {"themes": themes, "encoder": encoder, "previous": previous, "parts": parts}
    analysis = lara.analyze(
        reviews, output, aspects, model=model, group_by=group_by or (), progress=True, **options
    )
    if model is None and previous is None:
        printing.learnt_words(analysis.keywords, analysis.polar_words)
    printing.summary(analysis, output)


@app.command()
@shared_options()
def train(
    reviews: Reviews,
    output: Annotated[Path, Option(metavar="DIR", help="The folder for the pipeline.")],
    aspects: Aspects = None,
    themes: Annotated[bool, Option("--themes", help="Add lara_themes.")] = False,
    encoder: Encoder = None,
    **options: Any,
) -> None:
    """Write a pipeline that spacy.load opens."""
    from ..components.pipeline import models_of

    options |= {"themes": themes, "encoder": encoder}
    models = models_of(lara.train(reviews, aspects, output=output, progress=True, **options))
    printing.learnt_words(models.keywords(), models.polar_words())
    printing.wrote(output)


@app.command()
@shared_options(*FOR_TRAINING[1:])
def annotate(
    model: Model,
    reviews: Reviews,
    output: Annotated[
        Path, Option(metavar="FILE", help="Ends in .jsonl, .csv, .tsv, .xlsx, .parquet or .spacy.")
    ],
    parts: Parts = False,
    **options: Any,
) -> None:
    """Write one row of results for each review."""
    lara.annotate(model, reviews, output=output, parts=parts, progress=True, **options)
    printing.wrote(output)


@app.command()
@shared_options("aspect_ratings")
def terms(
    reviews: Reviews,
    output: Annotated[
        Path | None, Option(metavar="FILE", help="Ends in .jsonl, .csv, .tsv, .xlsx or .parquet.")
    ] = None,
    top: Annotated[int, Option(metavar="N", help="How many terms.")] = 50,
    by_item: Annotated[bool, Option("--by-item", help="List each item's own terms.")] = False,
    **options: Any,
) -> None:
    """Rank the terms that reviewers judge, with their sentiments. Needs no stars, seeds or model."""
    rows = lara.terms(reviews, top, output=output, by_item=by_item, progress=True, **options)
    printing.wrote(output) if output else printing.terms(rows)


@app.command()
@shared_options("aspect_ratings", *FOR_TRAINING[1:])
def themes(
    reviews: Reviews,
    output: Annotated[Path | None, Option(metavar="FILE", help="Ends in .jsonl.")] = None,
    encoder: Encoder = None,
    **options: Any,
) -> None:
    """Find the concrete things that reviewers keep saying. Needs no stars or seeds."""
    printing.themes(lara.themes(reviews, output=output, encoder=encoder, progress=True, **options))
    if output:
        printing.wrote(output)


@app.command()
@shared_options("aspect_ratings", *FOR_TRAINING[1:])
def suggest(
    reviews: Reviews,
    output: Annotated[Path, Option(metavar="FILE", help="The YAML file to write.")],
    count: Annotated[int, Option(metavar="K", help="How many aspects.")] = 8,
    encoder: Encoder = None,
    **options: Any,
) -> None:
    """Propose an aspects file for you to edit."""
    options["encoder"] = encoder
    printing.learnt_words(lara.suggest(reviews, count, output=output, progress=True, **options), {})
    printing.wrote(output)


@app.command()
def aspects(
    name: Annotated[str, Argument(metavar="ASPECTS", help="A preset's name, or a file to check.")],
    output: Annotated[Path, Option(metavar="FILE", help="The YAML file to write.")],
) -> None:
    """Copy a preset's seeds to a file for you to edit."""
    from ..io.read.seed_words import read_aspects
    from ..io.write.aspects_file import save_aspects
    from ..io.write.atomic import refuse_overwrite

    refuse_overwrite([output], [name])
    save_aspects(output, read_aspects(name))
    printing.wrote(output)


@app.command()
def rank(
    folder: Annotated[Path, Argument(metavar="DIR", help="The output of analyze.")],
    prefer: Annotated[
        list[str] | None, Option(metavar="ASPECT=WEIGHT", help="Repeatable. Other aspects share the rest.")
    ] = None,
    like_minded: Annotated[
        bool, Option("--like-minded", help="Use only reviewers with weights near yours.")
    ] = False,
    top: Annotated[int | None, Option(metavar="N", min=1, help="Show only the best N.")] = None,
) -> None:
    """Rank an analysis's items for your own weights, best first."""
    try:
        pairs = (pair.rsplit("=", 1) for given in prefer or () for pair in given.split(","))
        weights = {aspect.strip(): float(weight) for aspect, weight in pairs}
    except ValueError:
        raise LaraError("Write --prefer as ASPECT=WEIGHT, such as --prefer value=0.9.") from None
    printing.ranking(lara.rank(folder, weights, like_minded=like_minded)[:top])


@app.command()
def find(
    folder: Annotated[Path, Argument(metavar="DIR", help="The output of analyze.")],
    output: Annotated[
        Path | None, Option(metavar="FILE", help="Ends in .jsonl, .csv, .tsv, .xlsx, .parquet or .spacy.")
    ] = None,
    item: Annotated[str | None, Option(help="Reviews of this item.")] = None,
    aspect: Annotated[str | None, Option(help="That mention this aspect.")] = None,
    theme: Annotated[int | None, Option(metavar="ID", help="That hold this theme.")] = None,
    stance: Annotated[str | None, Option(metavar="praise|complaint", help="That take this side.")] = None,
    term: Annotated[str | None, Option(help="That praise or criticise this term.")] = None,
    since: Annotated[str | None, Option(metavar="DATE", help="From this day, month or year on.")] = None,
    until: Annotated[str | None, Option(metavar="DATE", help="Up to and including this one.")] = None,
    stars: Annotated[str | None, Option(metavar="N|LOW..HIGH", help="With this overall rating.")] = None,
    lang: Annotated[str | None, Option(metavar="CODE", help="In this language.")] = None,
    group: Annotated[
        list[str] | None, Option(metavar="COLUMN=VALUE", help="In this group. Repeatable.")
    ] = None,
    unseen: Annotated[bool, Option("--unseen", help="That the --previous analysis lacked.")] = False,
    contains: Annotated[
        str | None, Option(metavar="TEXT", help="With all these words, in any order.")
    ] = None,
) -> None:
    """Write the reviews behind a count. With no --output, print them as JSON lines."""
    selection: dict[str, Any] = locals() | {"group": dict(pair.partition("=")[::2] for pair in group or ())}
    rows = lara.find(**selection, progress=True)
    printing.wrote(output) if output else printing.json_rows(rows or ())


@app.command()
@shared_options(*FOR_TRAINING[1:])
def evaluate(model: Model, reviews: Reviews, **options: Any) -> None:
    """Score a pipeline against known aspect ratings, and print JSON."""
    scores = lara.evaluate(model, reviews, progress=True, **options)
    sys.stdout.write(json.dumps(scores) + "\n")


@app.command()
@shared_options(*FOR_TRAINING[1:])
def convert(
    reviews: Reviews, output: Annotated[Path, Option(metavar="FILE", help="Ends in .spacy.")], **options: Any
) -> None:
    """Save reviews as a DocBin, for spacy train and spacy evaluate."""
    from ..api import convert

    convert(reviews, output, **options)
    printing.wrote(output)


@app.command()
def demo(
    output: Annotated[Path, Option(metavar="DIR", help="The folder for the results.")] = Path("lara-demo"),
) -> None:
    """Analyze a sample of model-written reviews of fictional hotels, offline."""
    sample = next(path for path in SAMPLES if path.exists())
    printing.summary(lara.analyze(sample, output, model="hotel", group_by="traveller", progress=True), output)
