import random

import numpy as np
import pytest

import spacy_lara

NOUNS = {"room": "room", "staff": "staff", "food": "food"}
SEEDS = {aspect: [noun] for aspect, noun in NOUNS.items()}


@pytest.fixture(params=["sample", "hotel"], scope="module")
def nlp(request, trained):
    return trained["default"] if request.param == "sample" else spacy_lara.load("hotel")


def rated(nlp, text, stars=None):
    doc = nlp.make_doc(text)
    doc._.overall_rating = stars
    return nlp(doc)._


def planted(count, seed=0, good="zorvy", bad="blick"):
    """Reviews in which only the stars can teach what two invented words mean."""
    lot = random.Random(seed)
    for number in range(count):
        truth = {aspect: lot.choice([1, 5]) for aspect in NOUNS}
        text = " ".join(
            f"The {NOUNS[a]} was {good if truth[a] == 5 else bad}." for a in lot.sample(list(NOUNS), 3)
        )
        yield {
            "text": f"{text} We stayed there on day {number}.",
            "rating": round(np.mean(list(truth.values()))),
            "gold": truth,
        }


@pytest.mark.parametrize("stars", [None, 3])
def test_negation_and_contrast(nlp, stars):
    clean, unclean = (
        rated(nlp, text, stars).aspect_ratings["cleanliness"] for text in ("It was clean", "It was not clean")
    )
    assert clean - unclean >= 0.5
    for first, second, sign in ("filthy", "wonderful", 1), ("wonderful", "rude", -1):
        ratings = rated(nlp, f"The room was {first} but the staff were {second}", stars).aspect_ratings
        assert sign * (ratings["service"] - ratings["room"]) >= 0.5


@pytest.mark.parametrize("stars", [None, 1, 5])
def test_a_review_that_dwells_on_an_aspect_weights_it_highest(nlp, stars):
    found = rated(
        nlp, "The location is central. A short walk to the station. Great location. The bed was fine.", stars
    )
    # Praise cannot be what one star was for, so there the location need only beat all that go unmentioned.
    rivals = {
        aspect: weight for aspect, weight in found.aspect_weights.items() if stars != 1 or aspect != "room"
    }
    assert max(rivals, key=rivals.get) == "location"


def test_errors_are_wider_for_a_silent_aspect_and_without_stars(nlp):
    known, unknown = (
        rated(nlp, "The breakfast was tasty. Dinner was great.", stars).aspect_errors for stars in (4, None)
    )
    assert known["food"] < known["location"]
    assert (
        known["food"] < rated(nlp, "The breakfast was cold. Dinner was fine.").aspect_errors["food"]
        and unknown["food"] > 0
    )


def test_stars_move_the_ratings_but_not_the_prediction(nlp):
    low, high = (rated(nlp, "The room was fine.", stars) for stars in (1, 5))
    assert low.predicted_rating == high.predicted_rating
    assert all(low.aspect_ratings[aspect] + 1 < high.aspect_ratings[aspect] for aspect in low.aspect_ratings)


def test_polarities_are_learnt_from_the_stars_alone():
    nlp = spacy_lara.train(planted(600), SEEDS)
    assert spacy_lara.evaluate(nlp, planted(200, seed=1), aspect_ratings="gold")["contrast"] > 0.9
    words = nlp.get_pipe("lara_rater").polar_words["room"]
    assert "zorvy" in dict(words["positive"]) and "blick" in dict(words["negative"])


def test_known_ratings_are_read_only_when_asked_for():
    reviews = list(planted(300))
    blind = spacy_lara.train([{**review, "gold": None} for review in reviews], SEEDS)
    assert spacy_lara.train(reviews, SEEDS).to_bytes() == blind.to_bytes()
    partly = [
        review if number % 3 == 0 else {**review, "gold": None} for number, review in enumerate(reviews)
    ]
    taught = spacy_lara.train(partly, SEEDS, aspect_ratings="gold")
    before, after = (
        spacy_lara.evaluate(nlp, planted(200, 1), aspect_ratings="gold")["mse"] for nlp in (blind, taught)
    )
    assert after < 0.6 * before


def test_repeated_texts_do_not_change_the_model(sample_reviews, trained):
    flooded = spacy_lara.train(sample_reviews + [sample_reviews[0]] * 500, "hotel")
    assert [part.to_bytes() for _, part in flooded.pipeline] == [
        part.to_bytes() for _, part in trained["default"].pipeline
    ]


def test_the_scale_only_stretches_the_ratings(sample_reviews, trained):
    percent = spacy_lara.train(
        [{**r, "rating": (r["rating"] - 1) * 25} for r in sample_reviews], "hotel", scale=(0, 100)
    )
    five, hundred = rated(trained["default"], "Lovely bed.", 4), rated(percent, "Lovely bed.", 75)
    assert hundred.aspect_ratings == pytest.approx(
        {a: (x - 1) * 25 for a, x in five.aspect_ratings.items()}, abs=0.01
    )


def test_german(shared_data):
    nlp = spacy_lara.train(
        shared_data / "reviews/yelp-de.jsonl.gz", shared_data.parent / "aspects/restaurants-de.yml", lang="de"
    )
    ratings = nlp("Das Essen war lecker, aber die Bedienung war nicht freundlich")._.aspect_ratings
    assert ratings["essen"] - ratings["service"] >= 0.5
