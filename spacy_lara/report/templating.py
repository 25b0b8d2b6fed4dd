"""The Jinja environment, which escapes everything that it is given."""

from functools import cache
from pathlib import Path
from urllib.parse import urlencode

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from . import wording

FOLDER = Path(__file__).parent
# Okabe and Ito's colour-blind-safe palette, then some of Tol's. Names always go with the colours.
COLOURS = "#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #332288 #999933 #882255 #44aa99 #6b7280".split()  # noqa: SIM905


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (
        "count_of",
        "figure",
        "heading",
        "percent",
        "period_name",
        "spoken",
        "fine_percent",
        "plain_text",
    )
    jinja.filters |= {name: getattr(wording, name) for name in helpers}
    jinja.filters |= {
        "colour": colour,
        "address": address,
        "thousands": "{:,.0f}".format,
        "short": "{:g}".format,
    }
    jinja.globals["static"] = lambda name: Markup((FOLDER / "static" / name).read_text(encoding="utf-8"))
    return jinja


def colour(aspect: int) -> str:
    return COLOURS[aspect % len(COLOURS)]


def address(query: dict[str, object]) -> str:
    """Of the view that lists these reviews."""
    return "#reviews" + "&" * bool(query) + urlencode(query)


def script_json(value: object) -> Markup:
    """JSON that cannot end its script element. NaN becomes null."""
    text = msgspec.json.encode(value, enc_hook=lambda array: array.tolist()).decode()
    return Markup(text.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026"))
