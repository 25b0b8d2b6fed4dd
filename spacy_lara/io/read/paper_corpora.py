"""The files that the two papers were published with."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...errors import LaraError
from .cells import Row

WANG_ASPECTS = ("value", "room", "location", "cleanliness", "check_in", "service", "business_service")
_STUB = re.compile(r"showReview\(\d+, *'\w+'\);?")
_OPINION = re.compile(r"([^,\[\]{}]+)[\[{]([+-]?\d|[+-])")  # the files have typos such as {+1], [2] and [+]


def wang_rows(lines: Iterator[str], file_name: str) -> Iterator[Row]:
    """Wang, Lu and Zhai (2010): blocks of <Author>, <Content>, <Date> and <Rating> lines."""
    item = re.sub(r"^hotel_|(_parsed)*\..*$", "", Path(file_name).name)
    fields: dict[str, str] = {}
    count, tag = 0, ""
    for line in lines:
        if match := re.match(r"<(Author|Content|Date|Rating)>", line):
            tag, fields[match[1]] = match[1], line[match.end() :]
        elif tag == "Content":
            fields[tag] += line
        if match and tag == "Rating":
            overall, *stars = [
                int(n) if n.isdecimal() and int(n) else None for n in fields[tag].split() or [""]
            ]
            yield {
                "id": f"{item}-{count}",
                "item": item,
                "date": fields.get("Date", "").strip(),
                "text": _STUB.sub("", fields.get("Content", "")).strip(),
                "rating": overall,
                "gold": {aspect: star for aspect, star in zip(WANG_ASPECTS, stars, strict=False) if star},
            }
            fields, count = {}, count + 1
    if fields:
        raise LaraError(f"The last review in {file_name} has no <Rating> line. Download the file again.")


def hu_liu_rows(lines: Iterator[str], file_name: str) -> Iterator[Row]:
    """A review opens with "[t]title", and each of its sentences is "term[+2], term[-1]##sentence"."""
    product = re.sub(r"[\W_]+", "-", Path(file_name).stem.lower())
    reviews: list[tuple[list[str], list[Row]]] = []
    for line in lines:
        labels, mark, sentence = line.partition("##" if "##" in line else "#")
        if "[t]" in labels:
            reviews.append(([line.partition("[t]")[2].strip()], []))
        elif mark and reviews:
            sentences, gold = reviews[-1]
            sentences.append(sentence.strip())
            for term, polarity in _OPINION.findall(labels):
                strength = polarity if polarity[-1].isdigit() else f"{polarity}1"
                gold.append({"term": term.strip(), "polarity": int(strength)})
    for count, (sentences, gold) in enumerate(reviews):
        yield {"id": f"{product}-{count}", "text": "\n".join(filter(None, sentences)), "gold": gold}
