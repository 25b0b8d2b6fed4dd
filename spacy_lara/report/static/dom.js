// The scripts are joined into one module. Data reaches the page as text nodes only, never as markup.
const byId = (id) => document.getElementById(id);
const embedded = (id) => JSON.parse(byId(id).textContent);
const { aspects, order, scale, decimals, rated, starred } = embedded("settings");

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child !== null && child !== false));
  return node;
}

const thousands = (count) => count.toLocaleString("en");
const countOf = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
const figure = (value, finer = 0) => (value === null ? "–" : value.toFixed(decimals + finer) + (rated ? "" : "%"));
const searchable = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// Shows the first rows of a list, with a count and a button for more.
function pager({ noun, step, status, button, draw }) {
  let rows = [];
  let limit = step;
  function show() {
    draw(rows.slice(0, limit));
    button.hidden = rows.length <= limit;
    if (!rows.length) status.textContent = `No ${noun} matches.`;
    else status.textContent = (button.hidden ? "" : `${thousands(limit)} of `) + countOf(rows.length, noun);
  }
  button.addEventListener("click", () => {
    limit *= 2;
    show();
  });
  return (found) => {
    rows = found;
    show();
  };
}
