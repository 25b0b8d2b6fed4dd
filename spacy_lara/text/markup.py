"""Hide HTML from the splitter without moving any offset."""

import html
import re

FILLER = "\u200d"  # a word character of no width, which the splitter drops
BREAKING_TAGS = frozenset("br p div li ul ol tr hr h1 h2 h3 h4 h5 h6 blockquote".split())  # noqa: SIM905
MARKUP = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*)(?:\s[^<>=]{0,40}=[^<>]{0,500})?\s?/?>|&#?\w{2,8};")


def mask_markup(text: str) -> str:
    """Return a text of the same length, with tags blanked and entities decoded."""
    return MARKUP.sub(_mask, text) if "<" in text or "&" in text else text


def _mask(match: re.Match[str]) -> str:
    if match[1]:
        return ("\n" if match[1].lower() in BREAKING_TAGS else " ").ljust(len(match[0]))
    decoded = html.unescape(match[0])
    return decoded.ljust(len(match[0]), " " if decoded.isspace() else FILLER)
