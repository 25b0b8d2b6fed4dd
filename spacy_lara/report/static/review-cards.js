// One review, with the sentences that decide its place in a selection marked.
const [LONG, CONTEXT] = [600, 100]; // letters
const MOST_HITS = 12;
const cleaned = (text) => text.replaceAll("\u200d", "");

function sentencesOf(review) {
  let end = 0;
  return texts[review].sentences.map(([step, length, codes, held]) => {
    const start = end + step;
    end = start + length;
    return { start, end, themes: held, stances: codes.map((code) => [Math.floor(code / 3), (code % 3) - 1]) };
  });
}

function opinionsOf(review) {
  const [numbers, found] = [texts[review].opinions, []];
  for (let place = 0, term = 0; place < numbers.length; place += 5) {
    const [step, termLength, gap, length, positive] = numbers.slice(place, place + 5);
    term += step;
    found.push({ term: [term, term + termLength], word: [term + gap, term + gap + length], positive });
  }
  return found;
}

// `letters` are the text's code points, in which offsets are counted.
function deciding(review, letters, query) {
  const { aspect, theme, stance, term } = Object.fromEntries(query);
  const terms = opinionsOf(review).filter((pair) => term && termForm(letters.slice(...pair.term).join("")) === termForm(term));
  const byTerm = sentencesOf(review).filter(({ start, end }) => terms.some((pair) => pair.term[0] >= start && pair.term[0] < end));
  const decides = (sentence) => (theme && sentence.themes.includes(Number(theme)))
    || ((aspect || (stance && !theme)) && sentence.stances.some(([place, own]) =>
      (!aspect || aspects[place].key === aspect) && (!stance || own === STANCES[stance])));
  const sharpest = byTerm.filter(decides);
  return sharpest.length ? sharpest : byTerm.length ? byTerm : sentencesOf(review).filter(decides);
}

function searchHits(letters, query) {
  const words = searchWords(query);
  const hits = [];
  for (let start = 0, end = 0; words.length && start < letters.length && hits.length < MOST_HITS; start = ++end) {
    while (end < letters.length && !/[\s\p{Script=Han}]/u.test(letters[end])) end++;
    const word = searchable(letters.slice(start, end).join(""));
    if (words.some((wanted) => word.includes(wanted))) hits.push([start, end, "hit"]);
  }
  return hits;
}

function markedText(review, query) {
  const letters = Array.from(texts[review].text);
  const sentences = deciding(review, letters, query);
  const inside = ([at]) => !sentences.length || sentences.some(({ start, end }) => at >= start && at < end);
  const marks = opinionsOf(review).filter((pair) => inside(pair.term))
    .flatMap((pair) => [[...pair.term, "term"], [...pair.word, pair.positive ? "praise" : "blame"]])
    .concat(searchHits(letters, query));
  function pieces(from, to) {
    const cuts = [...new Set([from, to, ...marks.flatMap(([a, b]) => [a, b]).filter((at) => at > from && at < to)])].sort((a, b) => a - b);
    return cuts.slice(1).map((right, place) => {
      const text = cleaned(letters.slice(cuts[place], right).join(""));
      const styles = marks.filter(([a, b]) => a <= cuts[place] && cuts[place] < b).map((mark) => mark[2]);
      return styles.length ? element("span", { class: [...new Set(styles)].join(" ") }, text) : text;
    });
  }
  // In a long review, what lies far from the reason that it is listed is folded away.
  const reasons = sentences.length ? sentences.map(({ start, end }) => [start, end]) : searchHits(letters, query);
  function context(from, to) {
    const first = from && letters.indexOf(" ", from + CONTEXT) + 1;
    const last = to === letters.length ? to : letters.lastIndexOf(" ", Math.max(to - CONTEXT, 0));
    if (letters.length < LONG || !reasons.length || query.has("row") || (from && !first) || last - first < CONTEXT) return pieces(from, to);
    return [pieces(from, first), element("span", { class: "aside" }, element("span", {}, pieces(first, last))), pieces(last, to)];
  }
  let at = 0;
  const parts = reasons.filter(([start, end]) => end > start)
    .map(([start, end]) => [context(at, start), element(sentences.length ? "mark" : "span", {}, pieces(start, (at = end)))]);
  const text = element("p", { dir: "auto", class: "folded" }, parts, context(at, letters.length));
  const click = ({ target }) => target.setAttribute("aria-expanded", !text.classList.toggle("folded"));
  return [text, text.querySelector(".aside") && element("button", { type: "button", class: "unfold", "aria-expanded": "false", click }, "Whole review")];
}

function reviewCard(review, query) {
  const { id, ratings } = texts[review];
  const [stars, item, day] = [facts.stars[review], labelOf(facts.item, review), labelOf(facts.day, review)];
  const verdicts = order.filter((place) => facts.stances[place][review] !== NOT_MENTIONED).map((place) => {
    const [style, verb] = [["negative", "criticised"], ["", "mentioned"], ["positive", "praised"]][facts.stances[place][review] + 1];
    return element("li", { class: `key ${style}` }, `${aspects[place].name} ${verb}`, ratings.length > 0 && ` · ${figure(ratings[place])}`);
  });
  return element("article", { class: "review", "data-id": id },
    element("header", {},
      stars !== null && element("b", {}, `★ ${stars}`), item && element("b", {}, item), day && element("time", {}, day),
      element("a", { class: "count", href: addressOf("reviews", { row: rowNumbers[review] }) }, `Review ${id}`)),
    markedText(review, query),
    verdicts.length > 0 && element("ul", { class: "chips" }, verdicts));
}
