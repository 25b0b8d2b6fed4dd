// All state is in the address: #place&name=value. A place is a section of the page, or a view over it.
const VIEWS = ["reviews", "item", "compare"];
const TABLE_STATE = ["prefer", "names", "sort", "ticked"]; // these stay as the reader moves about

function parsed(hash = location.hash) {
  const [place, ...rest] = hash.slice(1).split("&");
  return { place, query: new URLSearchParams(rest.join("&")) };
}

function addressOf(place, query) {
  const text = String(new URLSearchParams(query));
  return `#${place}${text && "&"}${text}`;
}

// `depth` counts the steps back to the page, so that Close can return to where the reader was.
function go(place, query, { replace = false } = {}) {
  const next = new URLSearchParams(query);
  for (const [name, value] of parsed().query) if (TABLE_STATE.includes(name) && !new URLSearchParams(query).has(name)) next.append(name, value);
  visit(place, next, replace);
}

function visit(place, query, replace) {
  const [from, steps] = [parsed().place, history.state?.depth ?? 0];
  const opened = VIEWS.includes(from) && !steps ? 0 : steps + !replace; // a view that was linked to has no page behind it
  history[replace ? "replaceState" : "pushState"]({ depth: VIEWS.includes(place) ? opened : 0 }, "", addressOf(place, query));
  showAddress();
}

// Gives names new values, of which each can have several or none, and keeps the rest.
function change(values, { replace = false } = {}) {
  const { place, query } = parsed();
  for (const [name, given] of Object.entries(values)) {
    query.delete(name);
    for (const value of present([given])) query.append(name, value);
  }
  visit(place, query, replace);
}

function closeView() {
  if (history.state?.depth) history.go(-history.state.depth);
  else go("", {});
}

const counted = (text, count, query) =>
  (count ? element("a", { class: "count", href: addressOf("reviews", query), "data-count": count }, text) : text);
