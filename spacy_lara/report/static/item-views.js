// One item in detail, and several side by side.
const itemData = await unpacked(byId("item-data"));
const items = itemData.rows.map(([name, reviews, stars, ratings, lows, highs, mentions, sure], place) => (
  { name, reviews, stars, ratings, lows, highs, mentions, sure, detail: itemData.details[place], words: searchable(name) }));
const itemByName = new Map(items.map((item) => [item.name, item]));
const SHOWN_THEMES = 8;

const aspectName = (aspect) =>
  element("span", { class: "aspect", style: `--c:${aspects[aspect].colour}` }, aspects[aspect].name);
const along = (value) => `${(100 * (value - scale[0])) / (scale[1] - scale[0])}%`;

// A label, then the item's rating in figures and as a dot on its interval.
function measure(label, item, aspect) {
  const [rating, low, high] = [item.ratings[aspect], item.lows[aspect], item.highs[aspect]];
  const { colour, rating: usual } = aspects[aspect];
  const known = low !== null;
  const places = `--low:${along(low)};--at:${along(rating)};--high:${along(high)};--usual:${along(usual)}`;
  return element("div", { class: "measure" },
    label,
    element("span", { class: "number" },
      element("b", { class: !known && "inferred" }, figure(rating)), " ",
      element("small", {}, known ? `${figure(low)}–${figure(high)}` : "not discussed")),
    known && element("div", { class: "range", style: `--c:${colour};${places}` }, element("i", {})));
}

const tracksNote = () => element("p", { class: "note" },
  `Each track runs from ${figure(scale[0])} to ${figure(scale[1])}. The band is the 95% interval, and the upright line marks all reviews together.`);
const section = (title, ...content) => element("section", {}, element("h3", {}, title), content);
const itemSummary = (item) => [
  counted(countOf(item.reviews, "review"), item.reviews, { item: item.name }),
  item.stars !== null && `, averaging ${item.stars.toFixed(Math.max(decimals, 1))} stars`];

function table(label, heads, rows) {
  return element("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": label },
    element("table", { class: "heat" },
      element("thead", {}, element("tr", {}, heads.map((head) => element("th", { scope: "col" }, head)))),
      element("tbody", {}, rows.map(([head, ...cells]) => element("tr", {}, element("th", { scope: "row" }, head), cells)))));
}

const rateCell = (rate, low, high, style = "") => element("td", { class: `shaded ${style}`, style: "--shade:0.6" },
  rate, " ", element("small", {}, `${percent(low)}–${percent(high)}`));

function quoteOf(quote, query) {
  return element("blockquote", {}, element("p", { dir: "auto" }, quote.text),
    element("footer", {}, quote.rating !== null && `★ ${quote.rating} · `, quote.date && `${quote.date} · `,
      counted(`Review ${quote.id}`, 1, { ...query, row: quote.row })));
}

function side(own, query, { count, quote, terms }) {
  const [kind, verb] = query.stance === "praise" ? ["positive", "Praised"] : ["negative", "Criticised"];
  const said = terms.flatMap(([term, sentiment]) => {
    const reviews = facts.complete ? selected({ ...query, term }, own).length : 0;
    return reviews ? [element("li", {}, counted(`${term} in ${countOf(reviews, "review")}`, reviews, { ...query, term }), `, such as “${sentiment}”`)] : [];
  });
  return element("div", { class: `side ${kind}` },
    element("h4", {}, counted(count ? `${verb} in ${countOf(count, "review")}` : `Not ${verb.toLowerCase()}`, count, query)),
    quote && quoteOf(quote, query),
    said.length > 0 && element("ul", { class: "note said" }, said));
}

// The themes of one side that these reviews hold most, with their counts.
function commonestThemes(reviews, wanted) {
  const counts = new Map();
  for (const id of reviews.flatMap((review) => listOf(facts.themes, review))) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].filter(([id, count]) => facts.complete && count > 1 && themeById.get(id)?.side === wanted)
    .sort((a, b) => b[1] - a[1]).slice(0, SHOWN_THEMES);
}

function itemView(item) {
  const { detail, name } = item;
  const own = selected({ item: name });
  const gains = detail?.gains ?? [];
  const first = gains.indexOf(Math.max(...gains));
  const changes = (detail?.changes ?? []).map(([, claim, text, sources]) =>
    element("p", { class: "finding" }, element("b", {}, claim),
      element("span", {}, text, " ", sources.map(([, count, query]) => counted(`Read ${countOf(count, "review")}`, count, query)))));
  const differences = (detail?.differences ?? []).map((row) => [row.label,
    element("td", { class: "shaded" }, row.rate > row.others_rate ? "More" : "Fewer"),
    rateCell(counted(percent(row.rate), row.reviews, { ...row.query, item: name }), row.low, row.high, row.direction === "worse" ? "negative" : "positive"),
    rateCell(percent(row.others_rate), row.others_low, row.others_high)]);
  const complaints = commonestThemes(own, "complaint").map(([theme, count]) =>
    element("li", {}, counted(`${themeById.get(theme).label} (${thousands(count)})`, count, { item: name, theme })));
  const byAspect = order.map((aspect) => {
    const [mentions, query] = [item.mentions[aspect], { item: name, aspect: aspects[aspect].key }];
    const evidence = mentions ? `in ${countOf(mentions, "review")}` : `not mentioned${rated ? ", so inferred" : ""}`;
    return element("section", {},
      measure(element("h3", {}, aspectName(aspect), " ", element("small", {}, counted(evidence, mentions, query))), item, aspect),
      Boolean(detail && mentions) && element("div", { class: "sides" },
        Object.keys(STANCES).map((stance, place) => side(own, { ...query, stance }, detail.sides[aspect][place]))));
  });
  return [
    element("p", {}, itemSummary(item), ".", !detail && " Its quotes, terms and differences are in items.jsonl."),
    gains[first] >= 0.5 * 10 ** -(decimals + 1) && element("p", {},
      element("b", {}, `Fix first: ${aspects[first].name}. `), `These complaints cost its average rating about ${figure(gains[first], 1)}.`),
    changes.length > 0 && section("What changed", changes),
    detail && section("Where it differs from the rest", differences.length
      ? table("Differences", ["Reviews with", "Are", "Here", "Elsewhere"], differences)
      : element("p", { class: "muted" }, "Nowhere beyond what chance would explain."),
    differences.length > 0 && element("p", { class: "note" },
      "What only some items have, such as a beach, draws both more praise and more complaints. For like with like, tick its rivals in the table.")),
    complaints.length > 0 && section("Its commonest complaints", element("ul", { class: "chips" }, complaints)),
    byAspect, tracksNote(),
  ];
}

function wilson(hits, trials) {
  const [centre, margin] = [hits + 1.96 ** 2 / 2, 1.96 * Math.sqrt((hits * (trials - hits)) / (trials || 1) + 1.96 ** 2 / 4)];
  return [centre - margin, centre + margin].map((end) => Math.max(end, 0) / (trials + 1.96 ** 2));
}

// A row of rates. One is shaded if its interval is clear of that of the other items together.
function rateRow(label, query, chosen, reviews, isGood) {
  const read = "theme" in query ? facts.readForThemes : facts.read;
  const counts = reviews.map((own) => [selected(query, own).length, own.filter((review) => read[review]).length]);
  const [allHits, allRead] = [0, 1].map((part) => counts.reduce((sum, count) => sum + count[part], 0));
  return [label, ...counts.map(([hits, trials], place) => {
    if (!trials) return element("td", { class: "shaded" }, "–");
    const [[low, high], [otherLow, otherHigh]] = [wilson(hits, trials), wilson(allHits - hits, allRead - trials)];
    const way = allRead > trials ? (low > otherHigh) - (high < otherLow) : 0;
    const rate = [counted(percent(hits / trials), hits, { ...query, item: chosen[place].name }), ["\u00a0↓", "", "\u00a0↑"][way + 1]];
    return rateCell(rate, low, high, way ? (way > 0 === isGood ? "positive" : "negative") : "");
  })];
}

function comparisonView(chosen) {
  function remove(item) {
    change({ ticked: chosen.filter((other) => other !== item).map(({ name }) => name) });
    byId("view-title").focus();
  }
  const list = element("ul", { class: "compared" }, chosen.map((item) => element("li", {},
    element("span", {}, element("b", {}, item.name), " ", itemSummary(item)),
    element("button", { type: "button", "aria-label": `Remove ${item.name}`, click: () => remove(item) }, "Remove"))));
  if (chosen.length < 2) return [list, element("p", {}, "Tick two items or more in the table to compare them.")];
  const reviews = chosen.map(({ name }) => selected({ item: name }));
  const rates = (title, rows) => rows.length > 0 && section(title, table(title, ["Share of reviews", ...chosen.map(({ name }) => name)], rows));
  const byAspect = (stance) => order.map((place) => rateRow(aspectName(place), { aspect: aspects[place].key, stance }, chosen, reviews, stance === "praise"));
  const problems = new Set(reviews.flatMap((own) => commonestThemes(own, "complaint")).map(([theme]) => theme));
  return [
    list,
    facts.complete && [
      element("p", { class: "note" }, "An arrow marks a share whose 95% interval is clear of the other items' together: orange is worse, and blue better."),
      rates("Criticised", byAspect("complaint")),
      rates("Problems", [...problems].map((theme) => rateRow(themeById.get(theme).label, { theme }, chosen, reviews, false))),
      rates("Praised", byAspect("praise")),
    ],
    section(rated ? "Ratings" : "Opinions that are positive",
      rated && element("p", { class: "note" }, "Ratings follow the overall stars in part, so the shares above tell better where items differ."),
      order.map((aspect) => [element("h4", {}, aspectName(aspect)), chosen.map((item) => measure(element("span", {}, item.name), item, aspect))]),
      tracksNote()),
  ];
}
