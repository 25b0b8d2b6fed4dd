// One item in detail, and several side by side.
let details; // parsed when first needed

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

function side(kind, verb, [count, quote, terms]) {
  const said = terms.map(([term, sentiment, times]) => `${term}${times > 1 ? ` ${times}×` : ""} (${sentiment})`);
  return element("div", { class: `side ${kind}` },
    element("h5", {}, count ? `${verb} in ${countOf(count, "review")}` : `Not ${verb.toLowerCase()}`),
    quote !== null && element("blockquote", {}, element("p", { dir: "auto" }, quote)),
    element("p", { class: "note" }, said.join(" · ")));
}

function openDialog(title, ...content) {
  const legend = `Each track runs from ${figure(scale[0])} to ${figure(scale[1])}. The band is the 95% interval and `
    + "the upright line marks all reviews together.";
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...content.filter(Boolean).flat());
  byId("dialog-body").querySelector("section").before(element("p", { class: "note" }, legend));
  byId("item-dialog").showModal();
  byId("item-dialog").scrollTop = 0;
}

function showItem(item) {
  details ??= embedded("item-details");
  const detail = details[item.position];
  const gains = (detail ?? []).map(([gain]) => gain ?? 0);
  const first = gains.indexOf(Math.max(...gains));
  const stars = item.stars === null ? "" : `, with an average rating of ${item.stars.toFixed(Math.max(decimals, 1))}`;
  const advice = gains[first] >= 0.5 * 10 ** -(decimals + 1) && element("p", {},
    element("b", {}, `Fix first: ${aspects[first].name}. `),
    `These complaints cost its average rating about ${figure(gains[first], 1)}.`);
  const sections = order.map((aspect) => {
    const mentions = item.mentions[aspect];
    const evidence = mentions ? `in ${countOf(mentions, "review")}` : `not mentioned${rated ? ", so inferred" : ""}`;
    const label = element("h4", {}, aspectName(aspect), " ", element("small", {}, evidence));
    return element("section", {},
      measure(label, item, aspect),
      Boolean(detail && mentions) && element("div", { class: "sides" },
        side("positive", "Praised", detail[aspect][1]),
        side("negative", "Criticised", detail[aspect][2])));
  });
  const elsewhere = detail ? "" : " Its quotes and terms are in items.jsonl.";
  openDialog(item.name, element("p", {}, `${countOf(item.reviews, "review")}${stars}.${elsewhere}`), advice, sections);
}

function showComparison(items) {
  const sections = order.map((aspect) =>
    element("section", {},
      element("h4", {}, aspectName(aspect)),
      items.map((item) => measure(element("span", {}, item.name), item, aspect))));
  const caution = element("p", {}, "Where two intervals overlap widely, the difference may be chance.");
  openDialog(`${items.length} items side by side`, caution, sections);
}
