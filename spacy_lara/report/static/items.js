// The item table: ranking by the sliders' weights, sorting, searching and choosing items to compare.
function itemTable() {
  const items = embedded("item-rows").map(([name, reviews, stars, ratings, lows, highs, mentions, sure], position) => (
    { name, reviews, stars, ratings, lows, highs, mentions, sure, position, words: searchable(name) }));
  const sliders = [...document.querySelectorAll(".sliders input")];
  const table = byId("item-table");
  const chosen = new Set();
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;

  const number = (text, kind = "") => element("td", { class: `number ${kind}` }, text);
  const columns = [
    { name: "#", kind: "number place", way: 1, value: (item) => item.place,
      cell: (item) => number(item.place ?? "–", "place") },
    { name: "Item", kind: "name", way: 1, value: (item) => item.name, cell: nameCell },
    { name: "Score", kind: "number score", way: -1, value: (item) => item.score,
      cell: (item) => number(figure(item.score, rated ? 1 : 0), "score") },
    { name: "Reviews", kind: "number", way: -1, value: (item) => item.reviews,
      cell: (item) => number(thousands(item.reviews)) },
    starred && { name: "Average ★", kind: "number", way: -1, value: (item) => item.stars,
      cell: (item) => number(item.stars?.toFixed(Math.max(decimals, 1)) ?? "–") },
    ...order.map((aspect) => ({ name: aspects[aspect].name, kind: "", way: -1,
      value: (item) => item.ratings[aspect], cell: (item) => ratingCell(item, aspect) })),
  ].filter(Boolean);
  let sorted = { column: columns[0], way: 1 };

  function nameCell(item) {
    const tick = element("input", {
      type: "checkbox", "aria-label": `Compare ${item.name}`, checked: chosen.has(item),
      change() {
        if (!chosen.delete(item)) chosen.add(item);
        byId("compare").disabled = chosen.size < 2;
        byId("compare").textContent = chosen.size < 2 ? "Compare" : `Compare ${chosen.size}`;
      },
    });
    const open = element("button", { type: "button", click: () => showItem(item) }, item.name);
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
    noun: "item", step: 12, status: byId("item-count"), button: byId("more-items"),
    draw: (rows) => table.tBodies[0].replaceChildren(
      ...rows.map((item) => element("tr", {}, columns.map((column) => column.cell(item))))),
  });

  function list() {
    const { column, way } = sorted;
    const wanted = searchable(byId("item-search").value.trim());
    for (const other of columns) other.header.removeAttribute("aria-sort");
    column.header.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
    show(items.filter((item) => item.words.includes(wanted)).sort((one, other) => {
      const [a, b] = [column.value(one), column.value(other)];
      if (a === null || b === null) return (a === null) - (b === null);
      return way * (typeof a === "string" ? byName(a, b) : a - b);
    }));
  }

  function rank() {
    const total = sliders.reduce((sum, slider) => sum + slider.valueAsNumber, 0);
    const weights = [];
    for (const slider of sliders) {
      const weight = total ? slider.valueAsNumber / total : 1 / sliders.length;
      weights[slider.dataset.aspect] = weight;
      slider.previousElementSibling.textContent = `${Math.round(100 * weight)}%`;
      slider.setAttribute("aria-valuetext", slider.previousElementSibling.textContent);
    }
    for (const item of items) {
      // As in ranking.py, an aspect that is not discussed earns no credit.
      const known = item.ratings.some((rating, a) => rating !== null && weights[a] > 0);
      item.support = item.lows.reduce((sum, low, a) => sum + weights[a] * (low !== null), 0);
      item.score = known ? item.lows.reduce((sum, low, a) => sum + weights[a] * (low ?? scale[0]), 0) : null;
      item.inferred = item.ratings.reduce((sum, rating, a) => sum + weights[a] * rating, 0)
        - (scale[1] - scale[0]) / 2 / Math.sqrt(item.reviews);
      item.place = null;
    }
    const scored = items.filter((item) => item.score !== null).sort((a, b) => b.score - a.score || b.support - a.support || b.inferred - a.inferred);
    scored.forEach((item, place) => { item.place = place + 1; });
    sorted = { column: columns[0], way: 1 };
    list();
  }

  function reset() {
    const most = Math.max(...aspects.map((aspect) => aspect.weight ?? 0)) || 1;
    for (const slider of sliders) slider.value = (60 * (aspects[slider.dataset.aspect].weight ?? 1)) / most;
    rank();
  }

  for (const column of columns) {
    const click = () => {
      sorted = { column, way: sorted.column === column ? -sorted.way : column.way };
      list();
    };
    const button = element("button", { type: "button", click }, column.name);
    column.header = element("th", { scope: "col", class: column.kind }, button);
  }
  table.tHead.append(element("tr", {}, columns.map((column) => column.header)));
  for (const slider of sliders) slider.addEventListener("input", rank);
  byId("item-search").addEventListener("input", list);
  byId("reset-weights").addEventListener("click", reset);
  byId("compare").addEventListener("click", () => showComparison([...chosen]));
  byId("item-dialog").addEventListener("click", ({ target, currentTarget }) => {
    if (target === currentTarget) target.close(); // a click on the backdrop
  });
  reset();
}

if (byId("item-table")) itemTable();
