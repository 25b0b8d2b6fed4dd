"""The parts of a review: text whose side is known, its headings, and the owner's reply after it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import regex

from ..errors import LaraError

PROS, CONS = "pros", "cons"
SIDE_SPANS = "lara_sides"  # the span group in which a Doc brings them
SIDE_WORDS = {
    PROS: "pros?|liked|likes|positives?|advantages?|strengths?|the good|avantages?"
    "|points? (?:forts?|positifs?)|vorteile?|positiv|ventajas?|pr[oó]s|vantagens|vantaggi|voordelen"
    "|pluspunten|плюсы|достоинства|artılar[ıi]?|kelebihan|الإيجابيات|优点",
    CONS: "cons|disliked|dislikes|negatives?|disadvantages?|drawbacks?|downsides?|weakness(?:es)?|the bad"
    "|inconv[eé]nients?|points? (?:faibles?|n[eé]gatifs?)|nachteile?|negativ|[ck]ontras?|desventajas?"
    "|desvantagens|contro|svantaggi|nadelen|minpunten|минусы|недостатки|eksiler[i]?|kekurangan|السلبيات|缺点",
}
_OWNER = "owner|management|manager|hotel|developer|business|host|seller|company|restaurant|property"
_REPLY = (
    rf"(?:Response|Reply|Answer) (?i:from|by) (?:(?i:(?:the )?(?:{_OWNER}))|[A-Z][^\n:]{{0,60}}?(?=:))"
    rf"|(?=[A-Z])(?i:(?:{_OWNER})(?:['’]s)? (?:response|reply|replied|responded))"
    "|Antwort (?:vom|des) (?:Inhaber|Entwickler|Management|Hotel)s?"
    "|Réponse (?:du (?:propriétaire|développeur)|de (?:la direction|l['’]établissement))"
    "|Respuesta (?:del (?:propietario|desarrollador|hotel)|de la dirección)"
    "|Risposta (?:del|dal|dello) (?:proprietario|titolare|sviluppatore)|Resposta do proprietário"
    "|Reactie van de eigenaar|Ответ (?:владельца|разработчика|компании)|İşletme sahibinin yanıtı"
    "|Tanggapan dari pemilik|رد من المالك|商家回复"
)
# What follows sets a heading apart from the reviewer's own "Response from the owner was rude".
_REPLY_START = re.compile(
    rf"[\n.!?。][ \t\[(*-]*({_REPLY})(?=\s?[:：\n(\]]|,? (?:[-–—]|(?:on )?(?:\w+ )?\d|an? \w+ ago))"
)
_REPLY_WORDS = "espon epl nswer ntwort éponse espuesta spost eactie Ответ yanıt anggapan المالك 回复".split()  # noqa: SIM905
_HEADING = regex.compile(  # it starts at the colon, which is quick to find
    rf"[:：·](?<=(?:^|[\n.!?。])[ \t*•-]*"
    rf"(?:(?P<pros>{SIDE_WORDS[PROS]})|(?P<cons>{SIDE_WORDS[CONS]}))\**\s?.)",
    regex.I,
)
_HEADED_END = re.compile(r"\n\s*\n|[\n.!?]\s*[A-Z][\w ]{2,20}:\s")
_GLUED = {side: re.compile(rf"(?i:{words})(?=[A-ZÀ-Þ][a-zà-ÿ' ])") for side, words in SIDE_WORDS.items()}
# Asked what was wrong, many answer that nothing was.
_NOTHING = re.compile(
    r"\W*(?:(?:absolutely |honestly |there (?:is|was) |i (?:have|had) )?(?:nothing|none|n[/ ]?a|no(?:ne)? "
    r"(?:complaints?|cons|negatives?|issues?|problems?)|not (?:much|a thing)"
    r"|all (?:was )?(?:good|fine|great))"
    r"|(?:i )?can(?:not|['’ ]?t) (?:think|fault)[\w ]*|everything was (?:good|fine|great|perfect)"
    r"|nichts|keine|rien|aucun|ras"
    r"|nada|ningun[oa]|niente|nulla|niets|geen|нет|ничего|yok|tidak ada|لا شيء|没有|无)"
    r"(?: (?:really|much|at all|so far|i can|(?:to|that|everything|all|it was|we|i)\b[\w '’]*))?"
    r"\s*(?:[.,;!\n。，-]|$)",
    re.I,
)
_EXCEPT = re.compile(r"\b(?:but|except|apart from|other than|maybe|only|just)\b", re.I)


class Section(NamedTuple):
    start: int
    end: int
    side: str  # PROS or CONS


Sides = Sequence[Section]


def join_fields(fields: Sequence[tuple[str, str | None]]) -> tuple[str, Sides]:
    """One review from its fields, each a text and its side if it has one. Each starts a line."""
    text, sides = "", []
    for field, side in fields:
        if field := field.strip():
            text += "\n" * bool(text) + field
            sides += [Section(len(text) - len(field), len(text), side)] if side else []
    return text, sides


def doc_sides(doc: Any) -> Sides:
    if SIDE_SPANS not in doc.spans:
        return ()
    sides = [Section(span.start_char, span.end_char, span.label_) for span in doc.spans[SIDE_SPANS]]
    if any(section.side not in SIDE_WORDS for section in sides):
        raise LaraError(f'Label each span in doc.spans["{SIDE_SPANS}"] "{PROS}" or "{CONS}".')
    return sides


def without_reply(text: str) -> str:
    may_hold = ":" in text or "\n" in text or "from the owner" in text or "：" in text
    reply = may_hold and any(map(text.__contains__, _REPLY_WORDS)) and _REPLY_START.search("\n" + text)
    return text[: reply.start(1) - 1].rstrip(" \t\n[(*-") if reply else text


def read_sections(text: str, given: Sides) -> tuple[str, Sides]:
    """The reviewer's own words, with headings blanked, and the sections whose side holds.

    Only the end of the text is ever cut, so offsets stay true. A later section overrules an earlier one.
    """
    text, sections = without_reply(text), list(given)
    for start, _, side in given:
        if heading := _GLUED[side].match(text, start):
            text = _blanked(text, *heading.span())
    if ":" in text or "·" in text or "：" in text:
        headings = list(_HEADING.finditer(text))
        firsts = [max(heading.start(PROS), heading.start(CONS)) for heading in headings]
        for heading, (first, limit) in zip(headings, pairwise([*firsts, len(text)]), strict=True):
            side, start = PROS if heading[PROS] else CONS, heading.end()
            text = _blanked(text, first, start)
            if not any(section.start <= start <= section.end for section in given):
                sections.append(Section(start, _headed_end(text, start, limit), side))
    return text, [section for section in sections if not _says_nothing(text[section.start : section.end])]


def _headed_end(text: str, start: int, limit: int) -> int:
    """A heading covers the rest of its line or, alone on a line, the paragraph below."""
    body = text[start:limit]
    first = len(body) - len(body.lstrip())
    if "\n" not in body[:first] and "\n" in body:
        body = body[: body.index("\n")]
    end = _HEADED_END.search(body, first)
    return start + (end.start() + 1 if end else len(body))


def _says_nothing(text: str) -> bool:
    return bool(_NOTHING.match(text)) and not _EXCEPT.search(text)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + "\n".ljust(end - start) + text[end:]
