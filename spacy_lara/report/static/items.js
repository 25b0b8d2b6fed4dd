// The item table: ranking by the sliders' weights, sorting, searching and choosing items to compare.
const tickedItems = () => present(parsed().query.getAll("ticked").map((name) => itemByName.get(name)));

// As `preference_weights` in ranking.py. With no preference, the reviewers' own weights rank the items.
function weightsOf(preferred) {
  const rest = Math.max(1 - [...preferred.values()].reduce((sum, weight) => sum + weight, 0), 0) / Math.max(aspects.length - preferred.size, 1);
  const weights = aspects.map(({ key, weight }) => (preferred.size ? preferred.get(key) ?? rest : weight ?? 1));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total ? weight / total : 1 / weights.length));
}

function preferences() {
  const pairs = parsed().query.getAll("prefer").map((pair) => [pair.replace(/=[^=]*$/, ""), Number(pair.split("=").pop())]);
  return new Map(pairs.filter(([name, weight]) => weight >= 0 && aspects.some(({ key }) => key === name)));
}

// The slider that moves keeps its value, and those moved before give way if they must.
function prefer(aspect, weight) {
  const others = [...preferences()].filter(([name]) => name !== aspect).slice(2 - aspects.length || aspects.length);
  const squeeze = Math.min((1 - weight) / (others.reduce((sum, other) => sum + other[1], 0) || 1), 1);
  const pairs = [...others.map(([name, own]) => [name, Math.floor(100 * own * squeeze + 1e-9) / 100]), [aspect, weight]];
  change({ prefer: pairs.map((pair) => pair.join("=")), sort: null }, { replace: true });
}

// As `ranked` in ranking.py: an aspect that is not discussed earns no credit.
function rank(weights) {
  const weighed = (values) => values.reduce((sum, value, aspect) => sum + weights[aspect] * value, 0);
  for (const item of items) {
    const known = weighed(item.ratings.map((rating) => rating !== null));
    item.support = weighed(item.lows.map((low) => low !== null));
    item.score = known ? weighed(item.lows.map((low) => low ?? scale[0])) : null;
    item.inferred = weighed(item.ratings) / known - (scale[1] - scale[0]) / 2 / Math.sqrt(item.reviews);
    item.place = null;
  }
  items.filter((item) => item.score !== null)
    .sort((a, b) => b.score - a.score || b.support - a.support || b.inferred - a.inferred)
    .forEach((item, place) => { item.place = place + 1; });
}

// Returns the function that makes the table follow the address.
function itemTable() {
  const sliders = [...document.querySelectorAll(".sliders input")];
  const { tHead, tBodies: [body] } = byId("item-table");
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;

  const number = (text, kind = "") => element("td", { class: `number ${kind}` }, text);
  const columns = [
    { name: "#", kind: "number place", way: 1, value: (item) => item.place,
      cell: (item) => number(item.place ?? "–", "place") },
    { name: "Item", kind: "name", way: 1, value: (item) => item.name, cell: nameCell },
    { name: "Score", kind: "number score", way: -1, value: (item) => item.score,
      cell: (item) => number(figure(item.score, rated ? 1 : 0), "score") },
    { name: "Reviews", kind: "number", way: -1, value: (item) => item.reviews,
      cell: (item) => number(counted(thousands(item.reviews), item.reviews, { item: item.name })) },
    starred && { name: "Average ★", kind: "number", way: -1, value: (item) => item.stars,
      cell: (item) => number(item.stars?.toFixed(Math.max(decimals, 1)) ?? "–") },
    ...order.map((aspect) => ({ name: aspects[aspect].name, kind: "", way: -1,
      value: (item) => item.ratings[aspect], cell: (item) => ratingCell(item, aspect) })),
  ].filter(Boolean);

  function nameCell(item) {
    const others = () => tickedItems().filter((other) => other !== item).map(({ name }) => name);
    const tick = element("input", {
      type: "checkbox", value: item.name, "aria-label": `Compare ${item.name}`, checked: tickedItems().includes(item),
      change: () => change({ ticked: [others(), tick.checked && item.name] }, { replace: true }),
    });
    const open = element("a", { class: "count", href: addressOf("item", { item: item.name }) }, item.name);
    return element("th", { scope: "row", class: "name" }, element("div", {}, tick, open));
  }

  function ratingCell(item, aspect) {
    const [rating, low, high] = [item.ratings[aspect], item.lows[aspect], item.highs[aspect]];
    if (rating === null) return element("td", { class: "shaded" }, "–");
    const usual = aspects[aspect].rating;
    const mentions = item.mentions[aspect];
    const shade = item.sure[aspect] ? Math.min(Math.abs(rating - usual) / (0.35 * (scale[1] - scale[0])), 1) : 0;
    const margin = Math.max(rating - low, high - rating, 10 ** -decimals);
    return element("td", {
      class: `shaded ${rating > usual ? "positive" : "negative"}`, style: `--shade:${shade.toFixed(2)}`,
      title: mentions ? `Mentioned in ${countOf(mentions, "review")}` : "Inferred: no review mentions it",
    }, element("span", { class: low === null && "inferred" }, figure(rating)),
    element("small", {}, low === null ? "not discussed" : `±${margin.toFixed(decimals)}`));
  }

  const show = pager({
    step: 12, list: body, button: byId("more-items"),
    draw: (item) => element("tr", {}, columns.map((column) => column.cell(item))),
    report(shown, all) {
      byId("item-count").textContent = all ? (shown < all ? `${thousands(shown)} of ` : "") + countOf(all, "item") : "No item matches.";
    },
  });

  function sorting() {
    const [place, way] = (parsed().query.get("sort") ?? "").split(",").map(Number);
    return columns[place] && Math.abs(way) === 1 ? { column: columns[place], way } : { column: columns[0], way: 1 };
  }

  function list(search) {
    const { column, way } = sorting();
    const words = searchable(search).split(/\s+/);
    for (const other of columns) other.header.removeAttribute("aria-sort");
    column.header.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
    show(items.filter((item) => words.every((word) => item.words.includes(word))).sort((one, other) => {
      const [a, b] = [column.value(one), column.value(other)];
      if (a === null || b === null) return (a === null) - (b === null);
      return way * (typeof a === "string" ? byName(a, b) : a - b);
    }), body.children.length);
  }

  columns.forEach((column, place) => {
    const click = () => change({ sort: `${place},${sorting().column === column ? -sorting().way : column.way}` }, { replace: true });
    column.header = element("th", { scope: "col", class: column.kind }, element("button", { type: "button", click }, column.name));
  });
  tHead.append(element("tr", {}, columns.map((column) => column.header)));
  for (const slider of sliders) slider.addEventListener("input", () => prefer(aspects[slider.dataset.aspect].key, slider.valueAsNumber / 100));
  byId("item-search").addEventListener("input", ({ target }) => change({ names: target.value }, { replace: true }));
  byId("reset-weights").addEventListener("click", () => change({ prefer: null }, { replace: true }));
  byId("compare").addEventListener("click", () => go("compare", {}));

  let drawn; // rows are drawn again only when they change, so that focus stays on them
  return (query) => {
    const [ticked, search] = [query.getAll("ticked"), query.get("names") ?? ""];
    for (const tick of body.querySelectorAll("input")) tick.checked = ticked.includes(tick.value);
    byId("compare").textContent = ticked.length ? `Compare ${ticked.length}` : "Compare";
    if (drawn === (drawn = JSON.stringify([query.getAll("prefer"), search, query.get("sort")]))) return;
    const weights = weightsOf(preferences());
    for (const slider of sliders) {
      slider.value = Math.round(100 * weights[slider.dataset.aspect]);
      slider.previousElementSibling.textContent = `${slider.value}%`;
    }
    const options = [...preferences()].map((pair) => `--prefer ${shellWord(pair.join("="))}`);
    byId("rank-command").replaceChildren(options.length ? element("code", {}, ["spacy-lara rank .", ...options].join(" ")) : "");
    if (byId("item-search").value !== search) byId("item-search").value = search;
    rank(weights);
    list(search);
  };
}
