// Makes the page follow its address.
const followTable = byId("item-table") && itemTable();
const view = byId("view");
let shownView = null;

function showAddress() {
  const { place, query } = parsed();
  const item = itemByName.get(query.get("item"));
  followTable?.(query);
  if (!VIEWS.includes(place) || (place === "item" && !item)) {
    shownView = null;
    view.close();
    return;
  }
  byId("explorer").hidden = place !== "reviews";
  byId("item-view").hidden = place === "reviews";
  byId("view-title").textContent = { reviews: "Reviews", item: item?.name, compare: "Items side by side" }[place];
  if (place === "reviews") showReviews();
  else byId("item-view").replaceChildren(...present(place === "item" ? itemView(item) : comparisonView(tickedItems())));
  if (!view.open) view.showModal();
  if (shownView !== place || !document.activeElement.matches("#explorer :is(input, select)")) {
    byId("view-title").focus();
    view.scrollTop = 0;
  }
  shownView = place;
  signOverflow();
}

function showSection(place) {
  const target = !VIEWS.includes(place) && byId(place);
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

// A table that is wider than the screen says so.
function signOverflow() {
  for (const box of document.querySelectorAll(".scroll")) box.classList.toggle("overflowing", box.scrollWidth > box.clientWidth + 1);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { place, query } = parsed(link.hash);
  link.focus({ preventScroll: true }); // so that closing the view returns to it
  go(place, query);
  showSection(place);
});
addEventListener("popstate", showAddress);
addEventListener("resize", signOverflow);
addEventListener("toggle", signOverflow, true);
view.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeView();
});
view.addEventListener("click", ({ target }) => { if (target === view) closeView(); }); // the backdrop
byId("close-view").addEventListener("click", closeView);

let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("main details:not([open])")];
  for (const details of unfolded) details.open = true;
});
addEventListener("afterprint", () => { for (const details of unfolded) details.open = false; });

showAddress();
showSection(parsed().place);
signOverflow();
wordsReady.then(() => { document.documentElement.dataset.ready = ""; });
