"""The report, driven in a real browser."""

import shutil

import pytest

from spacy_lara.analysis.summaries import Analysis
from spacy_lara.analysis.totals import chunk_totals
from spacy_lara.components.pipeline import models_of
from spacy_lara.io import open_reviews
from spacy_lara.io.read.columns import ReadOptions
from spacy_lara.report.page import render_report

playwright = pytest.importorskip(
    "playwright.sync_api", reason="The browser tests need: pip install playwright"
)
BROWSER = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(BROWSER is None, reason="The browser tests need chromium on the PATH")

NAMES = "#item-table tbody button"


@pytest.fixture(scope="module")
def analysis(nlp, sample_reviews, attack):
    rows = [dict(row) for row in sample_reviews]
    text = f"😍😍 Zebra {attack} The room was wonderful. The staff were so rude about a <b>{{{{ 7 * 7 }}}}."
    rows += [{"id": attack, "item": attack, "traveller": attack, "rating": 4, "text": text}] * 3
    models = models_of(nlp)
    (chunk,) = open_reviews(rows, ReadOptions(keep=("traveller",))).chunks()
    found = chunk_totals(
        chunk, models.apply(chunk.texts, chunk.ratings), total_rows=len(rows), group_by=["traveller"]
    )
    return Analysis(found, models.aspects, models.scale, models.keywords(), models.polar_words())


@pytest.fixture(scope="module")
def url(analysis, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    path.write_text(render_report(analysis), encoding="utf-8")
    return path.as_uri()


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def page(browser, url):
    """Every test also checks for console errors, network requests and injected markup."""
    page, faults, requests = browser.new_page(), [], []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(url)
    yield page
    assert (faults, requests) == ([], [url])
    assert page.locator("img").count() == 0 and page.evaluate("window.attacked") is None
    page.close()


def column(page, name):
    place = page.locator("#item-table thead th").all_text_contents().index(name) + 1
    cells = page.locator(f"#item-table tbody tr > :nth-child({place})").all_text_contents()
    return [float(cell.partition("±")[0]) for cell in cells]


def test_columns_sort_both_ways_by_keyboard(page, analysis):
    page.click("#more-items")
    header = page.locator("#item-table thead").get_by_role("button", name="Reviews")
    header.press("Enter")
    assert column(page, "Reviews") == sorted(analysis.item_groups.reviews, reverse=True)
    header.press("Enter")
    assert column(page, "Reviews") == sorted(analysis.item_groups.reviews)
    page.locator("#item-table thead").get_by_role("button", name="Room").click()
    assert column(page, "Room") == sorted(column(page, "Room"), reverse=True)


def test_search_narrows_the_items(page):
    page.fill("#item-search", "  CURLÉW ")
    assert page.locator(NAMES).all_text_contents() == ["Curlew Fell Lodge"]
    page.fill("#item-search", "no such place")
    assert page.text_content("#item-count") == "No item matches."


def test_sliders_rank_as_python_does(page, analysis):
    page.click("#more-items")
    before = column(page, "Score")
    for slider in page.locator(".sliders input").all():
        slider.press("End" if slider.get_attribute("data-aspect") == "1" else "Home")
    expected = analysis.rank({"service": 1})
    assert page.locator(NAMES).all_text_contents() == expected.item.tolist()
    assert before != column(page, "Score") == pytest.approx(expected.score.tolist(), abs=0.006)
    page.click("#reset-weights")
    assert column(page, "Score") == before


def test_an_item_opens_with_its_quotes_and_gives_focus_back(page, analysis):
    row = next(row for row in analysis.item_rows() if row["quotes"]["room"]["positive"])
    page.fill("#item-search", row["item"])
    page.locator(NAMES).press("Enter")
    assert row["quotes"]["room"]["positive"][0]["text"] in page.inner_text("dialog")
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.textContent") == row["item"]


def test_ticked_items_stand_side_by_side(page):
    assert page.is_disabled("#compare")
    for place in (0, 2):
        page.locator("#item-table input").nth(place).check()
    page.click("#compare")
    shown = page.locator("dialog section").first.locator(".measure > :first-child").all_text_contents()
    assert shown == page.locator(NAMES).all_text_contents()[0:3:2]


def test_markup_is_shown_as_text_everywhere(page, attack):
    page.fill("#review-search", "zebra")
    review = page.locator("#review-list .lara-review").first
    assert review.locator("p").text_content().startswith(f"😍😍 Zebra {attack} The room was wonderful.")
    assert "<b>{{ 7 * 7 }}" in review.inner_text()
    assert "wonderful" in review.locator(".praise").all_text_contents()
    for place in ("#aspects", "#reviewers"):
        assert attack[:40] in page.inner_text(place)
    page.fill("#item-search", "onerror")
    page.click(NAMES)
    assert page.text_content("#dialog-title") == attack


def test_a_rating_shows_the_words_behind_it(page):
    page.fill("#review-search", "zebra")
    review = page.locator("#review-list .lara-review").first
    review.get_by_role("button", name="Service").click()
    assert "rude" in review.locator(".chosen.down").all_text_contents()
    assert "wonderful" not in review.locator(".chosen.up").all_text_contents()
    review.locator(".inferred button").click()
    assert "not mentioned" in review.locator(".reason").text_content()


def test_reviews_filter_by_aspect_and_stars(page, analysis):
    page.select_option("#review-aspect", label="Service")
    page.select_option("#review-stars", "2")
    assert page.text_content("#review-count").endswith(
        f"{analysis.behaviour().mentions[2, 'service']} reviews"
    )


@pytest.mark.parametrize("font", ["", "font-family: monospace", "letter-spacing: 0.06em"])
def test_nothing_overflows_a_phone(page, font):
    page.set_viewport_size({"width": 360, "height": 700})
    page.evaluate("font => document.body.style.cssText = font", font)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
