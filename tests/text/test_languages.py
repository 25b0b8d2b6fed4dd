"""Reviews in twelve languages, all model-written."""

import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import spacy_lara
from spacy_lara.aspects import encoder_translation
from spacy_lara.aspects.carry_over import carry_over
from spacy_lara.text.identification import identify
from spacy_lara.text.lexicon import listed_languages, load_lexicon

FILES = Path(__file__).parents[1] / "cases" / "files"
# Each praises the food, and complains of the service by a negation.
REVIEWS = {
    "ar": "الطعام لذيذ جدا. الخدمة ليست جيدة.",
    "de": "Die Kürbissuppe war köstlich. Der Kellner war nicht freundlich.",
    "en": "The food was delicious. The waiter was not friendly.",
    "es": "La comida estaba deliciosa. El camarero no fue amable.",
    "fr": "La nourriture était délicieuse. Le serveur n'était pas aimable.",
    "id": "Makanannya sangat enak. Pelayannya tidak ramah.",
    "it": "Il cibo era delizioso. Il cameriere non era gentile.",
    "nl": "Het eten was heerlijk. De ober was niet vriendelijk.",
    "pt": "A comida estava deliciosa. O garçom não foi simpático.",
    "ru": "Еда была очень вкусная. Официант был не вежливый.",
    "tr": "Yemekler çok lezzetliydi. Servisi hiç beğenmedim.",
    "zh": "菜很好吃。服务员不热情。",
}
POLISH = "Jedzenie było pyszne, ale kelner nie był zbyt uprzejmy i długo czekaliśmy."
MIXED = [f"{text} {number}" for number in range(6) for text in REVIEWS.values()]


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mixed")
    spacy_lara.analyze([*MIXED, POLISH], folder, "restaurant")
    return folder


@pytest.mark.parametrize("lang", listed_languages())
def test_each_review_is_read_in_its_own_language(mixed, lang):
    row = lines(mixed / "reviews.jsonl")[list(REVIEWS).index(lang)]
    doc = spacy_lara.load(mixed)(row["text"])
    assert row["lang"] == doc._.review_lang == lang
    assert row["aspect_stances"] == doc._.aspect_stances == {"food": 1, "service": -1}


def test_an_unread_review_counts_in_no_figure(mixed, tmp_path):
    row, analysis = (
        lines(mixed / "reviews.jsonl")[-1],
        spacy_lara.analyze([*MIXED, POLISH], tmp_path, "restaurant"),
    )
    assert (row["lang"], row["aspect_mentions"], row["aspect_stances"], row["opinions"]) == (
        "pl",
        None,
        None,
        None,
    )
    assert row["sentences"] == []
    assert analysis.languages().unread.sum() == 1
    assert "1 review unread" in (mixed / "report.html").read_text(encoding="utf-8")


def test_the_hotel_pipeline_does_not_guess_at_another_language():
    doc = spacy_lara.load("hotel")(POLISH)
    assert (doc._.review_lang, doc._.aspect_ratings, doc._.aspect_mentions) == ("pl", None, None)


def test_a_forced_language_reads_everything():
    table = spacy_lara.annotate(spacy_lara.train(MIXED, "restaurant", lang="de"), [POLISH, REVIEWS["en"]])
    assert table["lara_lang"].tolist() == ["de", "de"]


def test_short_reviews():
    short = {
        "A+": "en",
        "Super": "en",
        "Excellent": "en",
        "Meh": "en",
        "We weren't!": "en",
        "Muy buena": "es",
        "Sehr gut": "de",
    }
    assert identify(list(short), load_lexicon("en")) == list(short.values())


def test_seeds_carry_over_from_any_language():
    lexicons = [load_lexicon(lang) for lang in ("en", "de", "it")]
    wordings, _ = carry_over({"room": ["Zimmer"], "ads": ["ads"]}, lexicons)
    assert "room" in wordings["en"]["room"] and "camera" in wordings["it"]["room"]
    assert "ads" in wordings["en"]["ads"] and "ads" not in wordings["it"]["ads"]


def test_a_rare_seed_is_translated_to_the_nearest_word(monkeypatch):
    words = [f"word{number}" for number in range(40)]
    vectors = dict(zip([*words, "far"], np.random.default_rng(0).normal(size=(41, 64)), strict=True))
    vectors["near"] = vectors["word7"] + 0.1
    encoder = SimpleNamespace(encode=lambda texts, **_: np.array([vectors[text] for text in texts]))
    monkeypatch.setattr(encoder_translation, "multilingual_encoder", lambda: encoder)
    assert encoder_translation.translate(["near", "far"], words) == [["word7"], []]


def test_arabic_beside_english(tmp_path):
    spacy_lara.analyze(FILES / "arabic-and-english.csv", tmp_path, FILES / "aspects.yml")
    arabic = [row for row in lines(tmp_path / "reviews.jsonl") if not row["text"].isascii()]
    assert arabic and all(row["lang"] == "ar" and row["aspect_stances"] for row in arabic)


def test_a_negator_after_its_word_is_shown(tmp_path):
    spacy_lara.analyze(FILES / "turkish-no-stars.csv", tmp_path, "product")
    assert all(-1 in row["aspect_stances"].values() for row in lines(tmp_path / "reviews.jsonl"))
    assert "güzel değil" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_chinese_suggestions_are_whole_words():
    assert (
        {"海鲜", "环境", "性价比"}
        <= set(spacy_lara.suggest(FILES / "chinese.csv"))
        <= {"海鲜", "环境", "性价比", "服务员", "态度", "干净"}
    )
