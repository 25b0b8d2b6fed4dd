// The review browser: filters, and the sentences and words behind one rating.
function explainAspect(card, aspect) {
  card.classList.toggle("explained", aspect !== null);
  card.querySelectorAll("li button").forEach((button, place) => button.setAttribute("aria-pressed", place === aspect));
  for (const span of card.querySelectorAll("[data-for]")) {
    span.classList.toggle("chosen", span.dataset.for.split(" ").includes(String(aspect)));
  }
  let reason = "";
  if (aspect !== null) {
    const { name } = aspects[aspect];
    if (card.querySelector(".chosen")) reason = `${name}: the words marked + raise it and those marked − lower it.`;
    else reason = `${name} is not mentioned${rated ? ", so its rating is inferred from the rest of the review" : ""}.`;
  }
  card.querySelector(".reason").replaceChildren(reason);
}

function reviewCard(source, chosen) {
  const card = source.cloneNode(true);
  card.firstElementChild.append(element("div", { class: "reason", role: "status" }));
  card.querySelectorAll("li").forEach((row, aspect) => {
    const click = () => explainAspect(card, button.getAttribute("aria-pressed") === "true" ? null : aspect);
    const button = element("button", { type: "button", click }, ...row.childNodes);
    row.append(button);
  });
  explainAspect(card, chosen);
  return card;
}

function reviewBrowser() {
  const [search, aspect, stars] = ["search", "aspect", "stars"].map((name) => byId(`review-${name}`));
  const reviews = [...byId("review-sample").content.children].map((source) => (
    { source, stars: source.dataset.stars, words: searchable(source.firstElementChild.textContent) }));
  const given = [...new Set(reviews.map((review) => review.stars))].filter(Boolean).sort((a, b) => b - a);
  stars.append(...given.map((value) => element("option", { value }, `★ ${value}`)));
  stars.hidden = !given.length;

  const chosen = () => (aspect.value ? Number(aspect.value) : null);
  const show = pager({
    noun: "review", step: 3, status: byId("review-count"), button: byId("more-reviews"),
    draw: (rows) => byId("review-list").replaceChildren(...rows.map(({ source }) => reviewCard(source, chosen()))),
  });
  const mentions = ({ source }) => !source.querySelectorAll("li")[chosen()].classList.contains("inferred");
  function list() {
    const wanted = searchable(search.value.trim());
    show(reviews.filter((review) => review.words.includes(wanted)
      && (!stars.value || review.stars === stars.value) && (!aspect.value || mentions(review))));
  }
  for (const control of [search, aspect, stars]) control.addEventListener("input", list);
  list();
}

if (byId("review-sample")) reviewBrowser();
