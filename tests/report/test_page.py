"""The report, driven in real browsers."""

import csv
import json
import os
import random
import shutil
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import spacy_lara
from spacy_lara.report import page as report

webdriver = pytest.importorskip("selenium.webdriver", reason="The browser tests need: pip install selenium")
from selenium.webdriver import Keys  # noqa: E402
from selenium.webdriver.support.ui import Select, WebDriverWait  # noqa: E402

NAMES = "#item-table tbody th a"
PROGRAMS = {
    "chromium": (["chromium", "chromium-browser", "google-chrome"], "chromedriver"),
    "firefox": (["firefox-esr", "firefox"], "geckodriver"),
}


@pytest.fixture(scope="module")
def folder(sample_reviews, attack, tmp_path_factory):
    text = f"😍😍 Zebra {attack} The room was wonderful. The staff were so rude about a {{{{ 7 * 7 }}}}."
    odd = [
        text,
        "=1+1 We ordered from\nDomino’s, as the <b>CAFÉ</b> was shut.",
        "",
        sample_reviews[0]["text"],
    ]
    rows = sample_reviews + [
        {"id": attack, "item": attack, "traveller": attack, "rating": 4, "text": t} for t in odd
    ]
    rows = [row | {"age": 18 + n % 60} for n, row in enumerate([*rows, sample_reviews[1]])]
    folder = tmp_path_factory.mktemp("report")
    spacy_lara.analyze(rows, folder, model="hotel", group_by=["traveller", "age"])
    return folder


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request, downloads):
    names, driver = PROGRAMS[request.param]
    program = next(filter(None, map(shutil.which, names)), None)
    if not program or not shutil.which(driver):
        pytest.skip(f"These browser tests need {names[0]} and {driver} on the PATH")
    if request.param == "chromium":
        options, service = webdriver.ChromeOptions(), webdriver.ChromeService(shutil.which(driver))
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        for flag in (
            "--headless",
            "--disable-background-networking",
            "--disable-component-update",
            *["--no-sandbox"] * as_root,
        ):
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    else:
        options, service = webdriver.FirefoxOptions(), webdriver.FirefoxService(shutil.which(driver))
        options.add_argument("-headless")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
        options.set_preference("dom.navigation.navigationRateLimit.count", 0)
    options.binary_location = program
    with (webdriver.Chrome if request.param == "chromium" else webdriver.Firefox)(options, service) as driver:
        driver.set_window_size(1280, 900)
        yield driver


class Page:
    def __init__(self, browser, folder):
        self.browser, self.url, self.run = browser, (folder / "report.html").as_uri(), browser.execute_script

    def open(self, address=""):
        self.browser.get("about:blank")
        self.browser.get(self.url + address)
        self.until("'ready' in document.documentElement.dataset")
        self.run(
            "window.faults = []; for (const kind of ['error', 'unhandledrejection']) "
            "addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason)))"
        )
        return self

    def until(self, condition):
        WebDriverWait(self.browser, 20, 0.02).until(lambda _: self.run(f"return {condition}"))

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def click(self, selector):
        self.run("arguments[0].scrollIntoView({block: 'center'})", self.one(selector))
        self.one(selector).click()

    def texts(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector
        )

    def counts(self, selector):
        """The number that each link shows, by its address."""
        script = "return [...document.querySelectorAll(arguments[0])].map((a) => [a.hash, +a.dataset.count])"
        return self.run(script, f"{selector} a[data-count]")

    def opened(self, addresses):
        """The status and the listed ids at each address."""
        script = """const [addresses, done] = arguments, seen = [];
        (async () => {
          for (const address of addresses) {
            history.replaceState(null, "", address);
            dispatchEvent(new PopStateEvent("popstate"));
            await new Promise((next) => setTimeout(next));
            for (const more = document.getElementById("more-reviews"); !more.hidden; ) more.click();
            seen.push([document.getElementById("review-count").textContent,
              [...document.querySelectorAll(".review")].map((card) => card.dataset.id)]);
          }
          done(seen);
        })();"""
        return self.browser.execute_async_script(script, addresses)

    def is_open(self):
        return self.run("return document.getElementById('view').open")


@pytest.fixture
def page(browser, folder):
    """Every test also checks for script errors, requests and injected markup."""
    page = Page(browser, folder).open()
    yield page
    assert page.run("return [window.faults ?? [], window.attacked, document.images.length]") == [[], None, 0]
    assert not page.run("return performance.getEntriesByType('resource').filter((r) => /^http/.test(r.name))")


def found(folder, address):
    query = dict(parse_qsl(address.partition("&")[2]))
    query |= {"theme": int(query["theme"])} if "theme" in query else {}
    query |= {"group": dict([query["group"].split("=", 1)])} if "group" in query else {}
    return sorted(row["id"] for row in spacy_lara.find(folder, **query))


def test_counts_equal_the_rows_that_they_open_and_those_of_find(page, folder):
    lot, counts = random.Random(0), []
    for place in (
        "header",
        "#findings",
        "#changes",
        "#themes",
        "#aspects",
        ".terms",
        "#items",
        "#trends",
        "#reviewers",
    ):
        own = page.counts(place)
        counts += lot.sample(own, min(len(own), 12))
        assert own, place
    for view in "#item&item=The+Quillhaven", "#compare&ticked=The+Quillhaven&ticked=Dozeway+Inn":
        counts += lot.sample(page.open(view).counts("#item-view"), 15)
    for (address, count), (status, ids) in zip(counts, page.opened([a for a, _ in counts]), strict=True):
        assert len(ids) == count and status.split()[0] == str(count or "No"), address
        assert "row=" in address or sorted(ids) == found(folder, address), address


@pytest.mark.parametrize(
    "words, count",
    [("dominos", 1), ("cafe+SHUT+ordered", 1), ("from+domino%27s", 1), ("review+r123", 0), ("%3Cb%3E", 0)],
)
def test_search_is_forgiving_and_agrees_with_find(page, folder, words, count):
    ((_, ids),) = page.opened([f"#reviews&contains={words}"])
    assert len(ids) == count and ids == found(folder, f"#reviews&contains={words}")


def test_filters_combine_and_back_and_reload_restore_them(page, folder):
    page.click("#aspect-0 .negative h4 a")
    Select(page.one("#filters [name=stars]")).select_by_value("2")
    page.one("#explorer [name=contains]").send_keys("bed")
    address = page.run("return location.hash")
    expected = f"{len(found(folder, address))} reviews"
    assert address == "#reviews&aspect=room&stance=complaint&stars=2&contains=bed"
    assert page.texts("#review-count") == [expected] and all(
        card.find_elements("tag name", "mark") for card in page.all(".review")
    )
    page.browser.refresh()
    page.until(f"document.getElementById('review-count').textContent === '{expected}'")
    page.browser.back()
    page.until("!location.hash.includes('stars')")
    assert [
        page.one(f"#explorer [name={name}]").get_property("value") for name in ("aspect", "stars", "contains")
    ] == ["room", "", ""]
    page.browser.back()
    page.until("!document.getElementById('view').open")


def test_an_item_has_an_address_and_closing_it_gives_focus_back(page):
    page.one("#item-search").send_keys("  CURLÉW ")
    assert page.texts(NAMES) == ["Curlew Fell Lodge"]
    page.one(NAMES).send_keys(Keys.ENTER)
    page.click("#item-view .positive h4 a")
    page.browser.switch_to.active_element.send_keys(Keys.ESCAPE)
    page.until("!document.getElementById('view').open")
    assert page.browser.switch_to.active_element.text == "Curlew Fell Lodge"
    assert page.open("#item&item=Dozeway+Inn").texts("#view-title") == ["Dozeway Inn"] and page.is_open()
    page.click("#close-view")
    assert not page.is_open() and page.browser.current_url.startswith(page.url)


def test_a_slider_reaches_90_and_ranks_as_the_command_does(page, folder):
    page.click("#more-items")
    page.one(".sliders [data-aspect='3']").send_keys(Keys.END, *[Keys.LEFT] * 10)
    assert page.texts(".sliders output").count("90%") == 1
    assert page.texts("#rank-command") == ["spacy-lara rank . --prefer service=0.9"]
    expected = spacy_lara.rank(folder, {"service": 0.9}).item.tolist()
    assert page.texts(NAMES) == expected
    assert page.open(page.run("return location.hash")).texts(NAMES) == expected[:12]


def test_columns_sort_both_ways_by_keyboard(page):
    header = page.one("#item-table thead th:nth-child(4) button")
    for reverse in True, False:
        header.send_keys(Keys.ENTER)
        counts = list(map(int, page.texts("#item-table tbody td:nth-child(4)")))
        assert counts == sorted(counts, reverse=reverse)


def test_a_comparison_lists_its_items_and_lets_one_go(page):
    for row in 1, 2, 3:
        page.click(f"#item-table tbody tr:nth-child({row}) input")
    page.click("#compare")
    assert page.texts(".compared b") == page.texts(NAMES)[:3]
    page.click(".compared button")
    assert page.texts(".compared b") == page.texts(NAMES)[1:3] and page.texts("#compare") == ["Compare 2"]
    assert page.run("return document.activeElement.closest('dialog') !== null")


def test_markup_is_shown_as_text_and_a_download_is_safe(page, attack, downloads):
    page.opened(["#reviews&contains=zebra&aspect=service"])
    assert page.texts("mark") == ["The staff were so rude about a {{ 7 * 7 }}."]
    assert page.texts(".review header b")[1] == attack and attack[:40] in page.texts("#reviewers")[0]
    page.opened(["#reviews&contains=dominos"])
    page.click("#download")
    path = downloads / "reviews.csv"
    WebDriverWait(None, 20).until(lambda _: path.exists() and path.stat().st_size)
    (row,) = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines(True))
    path.unlink()
    assert row["text"].startswith("'=1+1 We ordered from\nDomino’s") and row["item"] == attack


def test_a_page_that_cannot_hold_every_review_says_so(browser, sample_reviews, tmp_path, monkeypatch):
    monkeypatch.setattr(report, "ALL_BYTES", report.FRAME_BYTES + 60_000)
    monkeypatch.setattr("spacy_lara.report.page_reviews.BLOCK", 20)
    spacy_lara.analyze(sample_reviews, tmp_path, model="hotel")
    page = Page(browser, tmp_path).open()
    counts = page.counts("#items") + [["#reviews&aspect=room", len(found(tmp_path, "#reviews&aspect=room"))]]
    seen = page.opened([address for address, _ in counts])
    assert all(
        ids and status.endswith(f"{count} reviews")
        for (status, ids), (_, count) in zip(seen, counts, strict=True)
    )
    assert seen[-1][0] == f"{len(seen[-1][1])} of {counts[-1][1]} reviews"
    assert page.texts("#find-command code") == ["spacy-lara find . --aspect room --output found.csv"]


@pytest.mark.parametrize(
    "address",
    [
        "",
        "#reviews&aspect=room",
        "#item&item=The+Quillhaven",
        "#compare&ticked=The+Quillhaven&ticked=Dozeway+Inn",
    ],
)
def test_axe_finds_no_serious_fault(page, address):
    if not os.environ.get("AXE_CORE"):
        pytest.skip("set AXE_CORE to the path of axe.min.js, from the npm package axe-core")
    page.open(address).run(Path(os.environ["AXE_CORE"]).read_text(encoding="utf-8") + "; window.axe = axe")
    script = "axe.run({resultTypes: ['violations']}).then((r) => arguments[0](JSON.stringify(r.violations)))"
    page.browser.set_script_timeout(120)
    faults = [
        fault
        for fault in json.loads(page.browser.execute_async_script(script))
        if fault["impact"] in ("serious", "critical")
    ]
    assert not [(fault["id"], [node["html"][:150] for node in fault["nodes"][:4]]) for fault in faults]


@pytest.mark.parametrize("font", ["", "font-family: monospace", "letter-spacing: 0.06em"])
def test_nothing_overflows_a_phone_without_a_sign(page, font):
    if page.browser.name == "firefox":
        pytest.skip("its window cannot be made so narrow")
    phone = {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    try:
        for address in "", "#reviews&aspect=room", "#item&item=The+Quillhaven":
            page.open(address).run(
                "document.body.style.cssText = arguments[0]; dispatchEvent(new Event('resize'))", font
            )
            boxes = "[...document.querySelectorAll('html, dialog, .scroll:not(.overflowing)')]"
            assert not page.run(
                f"return {boxes}.filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.tagName)"
            )
    finally:
        page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
