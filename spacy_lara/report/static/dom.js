// The scripts are joined into one module. Data reaches the page as text nodes only, never as markup.
const byId = (id) => document.getElementById(id);
const { aspects, themes, order, scale, decimals, rated, starred } = JSON.parse(byId("settings").textContent);
const themeById = new Map(themes.map((theme) => [theme.theme, theme]));

// The reverse of `packed` in page_reviews.py.
function unpacked(script) {
  const letters = atob(script.textContent);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null && value !== false) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const thousands = (count) => count.toLocaleString("en");
const countOf = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
const figure = (value, finer = 0) => (value === null ? "–" : value.toFixed(decimals + finer) + (rated ? "" : "%"));
const percent = (share) => `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
const shellWord = (word) => (/^[\w.,:=/@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

// Shows the first rows of a list, with a button for more. Focus moves to the first row that the button adds.
function pager({ step, list, button, draw, report }) {
  let rows = [];
  function more(count) {
    const first = list.children.length;
    list.append(...rows.slice(first, first + count).map(draw));
    button.hidden = rows.length <= list.children.length;
    report(list.children.length, rows.length);
    return list.children[first];
  }
  button.addEventListener("click", () => {
    const added = more(Math.min(list.children.length, 10 * step));
    added.tabIndex = -1;
    added.focus();
  });
  return (found, count = step) => {
    rows = found;
    list.replaceChildren();
    more(Math.max(count, step));
  };
}
