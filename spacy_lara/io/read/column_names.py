"""The usual names of review columns, and of the decoys beside them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ...text.sections import CONS, PROS, SIDE_WORDS


def _set(name_words: str) -> frozenset[str]:
    return frozenset(name_words.split())


# Words that say whose column it is, and nothing about what it holds.
_REVIEW = _set("review reviews avis bewertung rezension resena opinion")
_PADDING = _REVIEW | _set("customer user guest reviewer your my the of de du la full given label data")
_KEYS = _set("id ids uuid key no nr number code")
_ITEMS = _set(
    "item items asin hotel app product restaurant business company listing place property airline employer "
    "firm movie film book game beer course store shop venue sku offering drug produkt artikel unternehmen "
    "package branch clinic firma produit societe entreprise etablissement producto empresa restaurante"
)
_WORDS = {
    "text": _set(
        "text texts body content contents comment comments feedback verbatim message description pros cons "
        "positive negative positives negatives liked disliked likes dislikes texte commentaire commentaires "
        "contenu avantage avantages inconvenient inconvenients kommentar inhalt bewertungstext vorteile "
        "nachteile texto comentario comentarios contenido"
    ),
    "title": _set("title summary headline heading subject titre titel titulo"),
    "rating": _set(
        "rating ratings rate overall stars star score grade nps note etoiles sterne punkte gesamtbewertung "
        "puntuacion valoracion calificacion estrellas nota"
    ),
    "thumbs": _set("recommended recommend recommends thumbs thumb voted up is"),
    "date": _set(
        "date time datetime timestamp created published posted submitted written at on utc datum fecha"
    ),
}
_AVERAGES = _set("average avg mean aggregate moyenne durchschnitt promedio")
_DECOYS = _AVERAGES | _set(
    "count counts num total votes vote helpful "
    "helpfulness useful funny reply replies response responses owner developer answer reponse antwort "
    "respuesta length len url link image photo language lang predicted sentiment polarity author profile"
    " gold lara"
)
_PEOPLE = _set("author user reviewer customer guest respondent member autor auteur by nick email")
# Columns that repeat, but say who reviewed, or how.
_TRAITS = _PEOPLE | _set(
    "country nationality language lang locale version build type category segment group source platform "
    "device os channel status gender sex age traveller traveler trip class cabin verified tags tag label "
    "split list month year week quarter day sentiment topic theme color colour size style "
    "role job state city region"
)
_NAMES = _set("name nom nombre info")
_KNOWN = _PADDING.union(_KEYS, _ITEMS, _NAMES, _DECOYS, _PEOPLE, ["value"], *_WORDS.values()) - {"up"}
ROLES = ("text", "rating", "item", "id", "date")
EXACT, USUAL, POSSIBLE = 3, 2, 1
_OVERALL_QUESTION = re.compile(
    r"\b(likely|likelihood|would you|wahrscheinlich|probab\w+) .*(recomm?[ae]nd|empfehl|recomiend)"
    r"|\boverall (satisf|experience|how)|\bhow .* overall\b|\bnet promoter\b"
)
_ASKS_FOR = {  # tried in this order: "like least" is among the cons
    CONS: re.compile(
        r"\b(improve\w*|do better|done better|be better|differently|dislik\w+|least|worst|complaints?|wrong"
        r"|(not|t) (you )?(like|enjoy)|frustrat\w+|verbesser\w+|amelior\w+|mejorar)\b"
    ),
    PROS: re.compile(
        r"\b(what .*(likes?d?|love|enjoy\w*|well|best)|(likes?d?|enjoyed) (most|best)|gefallen)\b"
    ),
}
_OPEN_QUESTION = re.compile(r"\b(or|and|any other|anything else|comments?)\b")


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """`reviewText`, `Review Text` and `review_text` are the same words."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).lower()
    return tuple(part for word in re.findall(r"[^\W_]+", spaced) for part in _unglued(word))


def _unglued(word: str) -> tuple[str, ...]:
    """REVIEWTEXT and hotelname are two words each."""
    halves = ((word[:cut], word[cut:]) for cut in range(2, min(len(word), 16)))
    return (word,) if word in _KNOWN else next((pair for pair in halves if _KNOWN.issuperset(pair)), (word,))


def is_decoy(name: str) -> bool:
    return not _DECOYS.isdisjoint(name_words(name))


def is_average(name: str) -> bool:
    return not _AVERAGES.isdisjoint(name_words(name))


def is_trait(name: str) -> bool:
    return not _TRAITS.isdisjoint(name_words(name))


def is_person(name: str) -> bool:
    every = set(name_words(name))
    return bool(every & _PEOPLE) and every <= _PEOPLE | _NAMES | _KEYS | _REVIEW | {"profile", "display"}


def is_name(name: str) -> bool:
    return not (_NAMES | _WORDS["title"]).isdisjoint(name_words(name))


def side_of(name: str) -> str | None:
    """PROS or CONS if the name asks for one of them alone."""
    words = name_words(name)
    telling = " ".join(
        word for word in words if word not in _PADDING | _set("text comment comments feedback")
    )
    named = [side for side, pattern in SIDE_WORDS.items() if re.fullmatch(pattern, telling)]
    asked = [side for side, pattern in _ASKS_FOR.items() if pattern.search(" ".join(words))]
    return next(iter(named or ([] if _OPEN_QUESTION.search(" ".join(words)) else asked)), None)


def is_key(name: str) -> bool:
    return not _KEYS.isdisjoint(name_words(name))


@lru_cache(maxsize=4096)
def name_fit(name: str, role: str) -> int:
    """How well a column's name suits a role: EXACT, USUAL, POSSIBLE or 0."""
    if name_words(name) == (role,):
        return EXACT
    if role == "rating" and _OVERALL_QUESTION.search(" ".join(name_words(name))):
        return USUAL
    if is_decoy(name):
        return 0
    every = {word for word in name_words(re.sub(r"\(.*\)", "", name)) if not word.isdigit()}
    telling = every - _PADDING - ({"value"} if name_words(name)[-2:] == ("rating", "value") else set())
    if role == "id":
        return USUAL if every & _KEYS and every <= _KEYS | _REVIEW | {"comment"} else 0
    if role == "item":
        if not every & _ITEMS:
            return 0
        return USUAL if telling <= _ITEMS | _KEYS | _WORDS["title"] | _NAMES else 0
    if not telling:  # a column called "Review" holds text, and one called "Bewertung" text or stars
        return (
            USUAL if every & _REVIEW and role == "text" or every == {"bewertung"} and role == "rating" else 0
        )
    if telling <= _WORDS[role]:
        return POSSIBLE if every == {"description"} else USUAL
    return POSSIBLE if telling & _WORDS[role] - {"at", "on", "up", "is"} and not every & _ITEMS else 0


def header_score(cells: Sequence[Any], named: Sequence[str]) -> tuple[bool, int]:
    """Whether a row names a text column, and how many review columns. Those the user named weigh most."""
    wanted = set(map(name_words, named))
    names = [cell for cell in cells if isinstance(cell, str) and 0 < len(cell) < 200]
    asked = sum(name_words(name) in wanted for name in names) if wanted else 0
    usual = [[name_fit(name, role) >= USUAL for role in ROLES] for name in names if len(name) < 40]
    return bool(asked) or any(fits[0] for fits in usual), 10 * asked + sum(map(any, usual))
