"""Hide HTML, Markdown and escapes from the splitter without moving any offset."""

import html
import re

FILLER = "\u200d"  # a word character of no width, which the splitter drops
BREAKING_TAGS = frozenset("br p div li ul ol tr hr h1 h2 h3 h4 h5 h6 blockquote".split())  # noqa: SIM905
MARKUP = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*)(?:\s[^<>=]{0,40}=[^<>]{0,500})?\s?/?>|&(?:amp;)*#?\w{2,8};")
EMPHASIS = re.compile(r"([*_~])(?<![\w*]\1)\1{0,2}(?=\w)([^*_~\n]{1,200})(?<=\S)\1{1,3}(?![^\W_])")
SPACED_NOT = re.compile(
    r"(?i)\b(can|won|(?:do|does|did|is|was|are|were|has|have|had|[cw]ould|should)n) (?:' )?t\b"
)
ESCAPES = re.compile(r"\\+(?:u[0-9a-f]{4}|[nrt'\"])|â€™|Ã¢â‚¬â„¢")


def mask_markup(text: str) -> str:
    """Return a text of the same length, with tags and emphasis blanked, and entities and escapes decoded."""
    if "<" in text or "&" in text:
        text = MARKUP.sub(_mask, text)
    if "*" in text or "_" in text or "~" in text:
        text = EMPHASIS.sub(_plain, text)
    if "n t " in text or "n ' t" in text:
        text = SPACED_NOT.sub(lambda match: f"{match[1]}'t".ljust(len(match[0]), FILLER), text)
    return ESCAPES.sub(_unescaped, text) if "\\" in text or "â" in text else text


def _mask(match: re.Match[str]) -> str:
    if match[1]:
        return ("\n\n" if match[1].lower() in BREAKING_TAGS else " ").ljust(len(match[0]))
    return _padded(html.unescape(re.sub("(amp;)+(?=.)", "", match[0])), len(match[0]))


def _plain(match: re.Match[str]) -> str:
    return (" " * (match.start(2) - match.start()) + match[2]).ljust(len(match[0]))


def _unescaped(match: re.Match[str]) -> str:
    code = match[0].lstrip("\\")
    meant = (
        chr(int(code[1:], 16)) if code[0] == "u" else {"n": "\n", "r": " ", "t": " ", '"': '"'}.get(code, "'")
    )
    return _padded(meant if meant.isprintable() or meant == "\n" else " ", len(match[0]))


def _padded(decoded: str, length: int) -> str:
    return decoded.ljust(length, " " if decoded.isspace() else FILLER)
