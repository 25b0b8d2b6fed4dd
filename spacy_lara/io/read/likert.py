"""Answers in words, such as "Very satisfied" or "Poor", as places on a ladder from 1 to 5."""

from collections.abc import Collection

_UP = (
    "satisfied|agree|likely|happy|pleased|good|helpful|easy|zufrieden|gut|wahrscheinlich|satisfait|satisfaite"
    "|bien|bon|d'accord|satisfecho|satisfecha|bueno|de acuerdo|probable"
)
_DOWN = (
    "dissatisfied|unsatisfied|disagree|unlikely|unhappy|poor|bad|unhelpful|difficult|unzufrieden|schlecht"
    "|unwahrscheinlich|insatisfait|insatisfaite|mauvais|insatisfecho|insatisfecha|malo|en desacuerdo"
)
_DEGREES = {  # how far each takes a word from the middle
    "extremely|completely|totally|tout à fait|totalmente|äußerst": 2.2,
    "very|strongly|highly|sehr|très|muy": 1.8,
    "": 1.2,
    "somewhat|fairly|quite|mostly|moderately|rather|eher|plutôt|assez|algo|bastante": 0.9,
    "slightly": 0.6,
}
_DENIALS = {
    "not at all|überhaupt nicht|pas du tout|nada": -2.2,
    "not|not so|not very|nicht|pas|peu|poco": -1.0,
}
_ALONE = {
    "excellent|outstanding|promoter|ausgezeichnet|excelente": 5.2,
    "great": 4.6,
    "neutral|undecided|neither|average|ok|okay|passive|mittel|teils/teils|neutre|moyen|neutro|regular": 3.0,
    "fair": 2.6,
    "above average": 3.7,
    "below average": 2.3,
    "terrible|awful|horrible|detractor|ungenügend|pésimo": 0.8,
}
LADDER = {
    f"{degree} {word}".strip(): round(3 + sign * step, 1)
    for words, sign, steps in [(_UP, 1, _DEGREES | _DENIALS), (_DOWN, -1, _DEGREES)]
    for word in words.split("|")
    for degrees, step in steps.items()
    for degree in degrees.split("|")
} | {word: place for words, place in _ALONE.items() for word in words.split("|")}


def ladder_place(answer: str) -> float | None:
    return LADDER.get("neither" if answer.startswith(("neither ", "weder ", "ni ")) else answer)


def ladder_points(places: Collection[float]) -> dict[float, float]:
    """The points of the answers that a survey uses: 1 to 5, or 1 to 7 if it has seven."""
    rounded = {place: float(round(place)) for place in places}
    if len(set(rounded.values())) == len(places):
        return rounded
    step = 1 if len(places) == 7 else 4 / (len(places) - 1)
    if len(places) < 5:  # "Excellent" and "Very good" alone do not span the scale
        return {place: min(max(place - 0.2, 1), 5) for place in places}
    return {place: round(1 + step * rank, 2) for rank, place in enumerate(sorted(places))}
