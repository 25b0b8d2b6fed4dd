// Which reviews stand behind a count. The rules are those of analysis/selection.py.
const STANCES = { praise: 1, complaint: -1 };
const NOT_MENTIONED = 2;
const WORDS_AT_ONCE = 2000; // reviews, between which the page can answer
const ALIKE = { ς: "σ", ß: "ss", ı: "i", ø: "o", ł: "l" };

function searchable(text) {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase().replace(/['`]/g, "");
  return text.replaceAll("´", "").normalize("NFKD").toLowerCase()
    .replace(/[\p{M}'’‘`ʼ\u200d]/gu, "").replace(/[ςßıøł]/g, (letter) => ALIKE[letter]);
}

const termForm = (term) => term.toLowerCase().trim().replace(/\s+/g, " ").replace(/[s ]+$/, "");
const caseless = (label) => label.toUpperCase().toLowerCase();

function runningSums(steps) {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

const facts = await unpacked(byId("facts"));
const rowNumbers = runningSums(facts.rowSteps);
const everyReview = rowNumbers.map((_, review) => review);
for (const list of [facts.themes, facts.terms]) list.ends = runningSums(list.counts);
const listOf = (list, review) => list.values.slice(list.ends[review] - list.counts[review], list.ends[review]);
const labelOf = (column, review) => column.labels[column.codes[review]] ?? null;

// The texts are unpacked while the reader looks at the first screen.
const texts = new Array(everyReview.length);
const textsReady = (async () => {
  const reviewOf = new Map(rowNumbers.map((row, review) => [row, review]));
  for (const block of [...document.querySelectorAll("script.texts")].map(unpacked)) {
    const [rows, ids, bodies, sentences, opinions, ratings] = await block;
    rows.forEach((row, n) => {
      texts[reviewOf.get(row)] = { id: ids[n], text: bodies[n], sentences: sentences[n], opinions: opinions[n], ratings: ratings[n] };
    });
  }
})();
const wordsReady = textsReady.then(async () => {
  for (const review of everyReview) {
    if (review % WORDS_AT_ONCE === 0) await new Promise((next) => setTimeout(next));
    if (texts[review]) texts[review].words = searchable(`${labelOf(facts.item, review) ?? ""} ${texts[review].text}`);
  }
});

function holdsAny(list, isWanted) {
  return (review) => {
    for (let place = list.ends[review] - list.counts[review]; place < list.ends[review]; place++) {
      if (isWanted(list.values[place])) return true;
    }
    return false;
  };
}

function labelled(column, isWanted) {
  const wanted = column.labels.map(isWanted);
  return (review) => wanted[column.codes[review]];
}

const groupColumn = (pair) => Object.keys(facts.groups).find((column) => pair.startsWith(`${column}=`));
const searchWords = (query) => searchable(query.get("contains") ?? "").split(/\s+/).filter(Boolean);

function* testsOf(query) {
  const { item, aspect, theme, stance, since, until, stars, lang, term, unseen, row } = Object.fromEntries(query);
  if (row) yield (review) => rowNumbers[review] === Number(row);
  if (item) yield labelled(facts.item, (label) => label === item);
  if (theme) {
    const onSide = aspect || !stance || themeById.get(Number(theme))?.side === stance;
    yield holdsAny(facts.themes, (id) => onSide && id === Number(theme));
  }
  const places = aspects.flatMap(({ key }, place) => (!aspect || key === aspect ? [place] : []));
  if (term) {
    const wanted = facts.terms.labels.map(([form, place, positive]) =>
      form === termForm(term) && places.includes(place) && (!stance || positive === (stance === "praise")));
    yield holdsAny(facts.terms, (place) => wanted[place]);
  } else if (aspect || (stance && !theme)) {
    const takes = stance ? (own) => own === STANCES[stance] : (own) => own !== NOT_MENTIONED;
    yield (review) => places.some((place) => takes(facts.stances[place][review]));
  }
  if (since || until) yield labelled(facts.day, (day) => day && day >= (since || "0") && day <= `${until || "a"}~`);
  if (stars) {
    const [low, high = low] = stars.split("..").map(Number);
    yield (review) => facts.stars[review] !== null && facts.stars[review] >= low && facts.stars[review] <= high;
  }
  if (lang) yield labelled(facts.lang, (label) => label === lang);
  if (unseen) yield (review) => facts.unseen?.[review];
  for (const pair of query.getAll("group")) {
    const column = facts.groups[groupColumn(pair)] ?? { labels: [], codes: [] };
    const value = caseless(pair.slice(groupColumn(pair)?.length + 1));
    yield labelled(column, (label, place) => [label, column.names[place]].map(caseless).includes(value));
  }
  const words = searchWords(query);
  if (words.length) yield (review) => texts[review] && words.every((word) => texts[review].words.includes(word));
}

function selected(query, among = everyReview) {
  return [...testsOf(new URLSearchParams(query))].reduce((reviews, test) => reviews.filter(test), among);
}
