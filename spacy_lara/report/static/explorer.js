// The view that lists a selection of reviews, and the filters that make it.
const FILTER_NAMES = {
  item: "Item", aspect: "Aspect", stance: "Side", theme: "Theme", term: "Term", stars: "Stars", since: "From", until: "To",
  lang: "Language", group: "Group", unseen: "Reviews", row: "Reviews", contains: "Words",
};
const MOST_CHOICES = 2000;
const searchBox = document.querySelector("#explorer [name=contains]");
const filterQuery = () => new URLSearchParams([...parsed().query].filter(([name, value]) => name in FILTER_NAMES && value));

function valueName(name, value) {
  const names = {
    aspect: aspects.find(({ key }) => key === value)?.name,
    stance: { praise: "Praise", complaint: "Complaints" }[value],
    theme: themeById.get(Number(value))?.label,
    stars: value.replace("..", " to "),
    group: value.replace("=", ": "),
    unseen: "new since the last analysis",
    row: "just one",
  };
  return names[name] ?? value;
}

function choice(name, values, { label = FILTER_NAMES[name], column = null } = {}) {
  if (values.length < (name === "unseen" ? 1 : 2)) return null;
  const option = (value, text = valueName(name, value)) => element("option", { value }, column ? value.slice(column.length + 1) : text);
  const options = name !== "theme" ? values.slice(0, MOST_CHOICES).map((value) => option(value))
    : [...new Set(themes.map(({ side }) => side))].map((side) => element("optgroup", { label: side },
      themes.filter((theme) => theme.side === side).map(({ theme }) => option(String(theme)))));
  const isOwn = (value) => !column || groupColumn(value) === column;
  const select = element("select", {
    name, change: () => change({ [name]: [filterQuery().getAll(name).filter((value) => !isOwn(value)), select.value], row: null }),
  }, element("option", { value: "" }, "Any"), options);
  select.follow = (query) => {
    const value = query.getAll(name).find(isOwn) ?? "";
    if (![...select.options].some((known) => known.value === value)) select.append(option(value));
    select.value = value;
  };
  return element("label", {}, label, select);
}

function dayBox(name) {
  const box = element("input", { type: "date", name, change: () => change({ [name]: box.value }, { replace: true }) });
  box.follow = (query) => { if (box.value !== (query.get(name) ?? "")) box.value = query.get(name) ?? ""; };
  return facts.day.labels.some(Boolean) && element("label", {}, FILTER_NAMES[name], box);
}

function buildFilters() {
  const distinct = (values) => [...new Set(present(values))].map(String).sort(new Intl.Collator("en", { numeric: true }).compare);
  const links = [...document.querySelectorAll(".histogram a")].map((link) => parsed(link.hash).query.get("stars"));
  byId("filters").lastChild.append(...present([
    choice("item", distinct(facts.item.labels)),
    choice("aspect", order.map((place) => aspects[place].key)),
    choice("stance", Object.keys(STANCES)),
    choice("theme", themes),
    choice("stars", links),
    dayBox("since"), dayBox("until"),
    choice("lang", distinct(facts.lang.labels)),
    Object.entries(facts.groups).map(([column, { labels, names }]) =>
      choice("group", distinct([names, labels.length <= 100 && labels]).map((name) => `${column}=${name}`), { label: column, column })),
    choice("unseen", facts.unseen ? ["1"] : []),
  ]));
  byId("filters").open = matchMedia("(min-width: 641px)").matches; // on a phone, the reviews come first
}

function appliedFilter([name, value]) {
  const text = `${FILTER_NAMES[name]}: ${valueName(name, value)}`;
  function click() {
    change({ [name]: filterQuery().getAll(name).filter((other) => other !== value) });
    byId("view-title").focus();
  }
  return element("li", {}, element("button", { type: "button", "aria-label": `Remove ${text}`, click }, text, " ×"));
}

function findCommand(query) {
  const options = [...query].filter(([name]) => name !== "row")
    .map(([name, value]) => (name === "unseen" ? "--unseen" : `--${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`));
  return ["spacy-lara find .", ...options, "--output found.csv"].join(" ");
}

let shownReviews = [];
const listReviews = pager({
  step: 20, list: byId("review-list"), button: byId("more-reviews"), draw: (review) => reviewCard(review, filterQuery()),
  report: (shown, all) => { byId("reviews-shown").textContent = shown < all ? `The first ${thousands(shown)} are shown.` : ""; },
});

async function showReviews() {
  const [query, address, status] = [filterQuery(), location.hash, byId("review-count")];
  if (!byId("filters").lastChild.hasChildNodes()) buildFilters();
  for (const control of byId("filters").querySelectorAll("select, input")) control.follow(query);
  if (searchBox.value !== (query.get("contains") ?? "")) searchBox.value = query.get("contains") ?? "";
  byId("applied").replaceChildren(...[...query].filter(([name]) => name !== "contains").map(appliedFilter));
  status.textContent = "Opening the reviews…";
  await (query.has("contains") ? wordsReady : textsReady);
  if (address !== location.hash) return;
  const found = selected(query);
  const newest = (review) => labelOf(facts.day, review) ?? "";
  shownReviews = found.filter((review) => texts[review]).sort((a, b) => (newest(a) < newest(b)) - (newest(a) > newest(b)));
  const lacksTexts = !facts.complete || everyReview.some((review) => !texts[review]);
  const isSure = query.has("row") || (facts.complete && !(lacksTexts && query.has("contains")));
  const all = countOf(found.length, "review");
  if (!isSure) status.textContent = `${all} among those that this page holds`;
  else if (shownReviews.length < found.length) status.textContent = `${thousands(shownReviews.length)} of ${all}`;
  else status.textContent = found.length ? all : "No review matches.";
  byId("find-command").replaceChildren(...(isSure && shownReviews.length === found.length ? []
    : ["For all of them, run this in the report's folder: ", element("code", {}, findCommand(query))]));
  byId("download").disabled = !shownReviews.length;
  listReviews(shownReviews);
}

searchBox.addEventListener("input", () => change({ contains: searchBox.value }, { replace: true }));
byId("download").addEventListener("click", () => download(shownReviews, filterQuery()));
