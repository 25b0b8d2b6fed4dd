// A selection as CSV. As in io/write/spreadsheets.py, a user's text must not become a formula.
function csvCell(value) {
  const text = String(value ?? "").replaceAll("\0", " ");
  const isFormula = /^(\s*[=+\-@]|[\t\r])/.test(text) && !/^[+-]?\d+([.,]\d+)?$/.test(text);
  return `"${(isFormula ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function download(reviews, query) {
  const groups = Object.entries(facts.groups);
  const heads = ["id", "item", "date", "rating", "lang", ...groups.map(([name]) => name), "text", "deciding_sentences",
    ...aspects.map(({ key }) => `lara_${key}_stance`), "lara_themes"];
  const rows = reviews.map((review) => {
    const letters = Array.from(texts[review].text);
    const sentences = deciding(review, letters, query).map(({ start, end }) => letters.slice(start, end).join(""));
    return [
      texts[review].id, labelOf(facts.item, review), labelOf(facts.day, review), facts.stars[review], labelOf(facts.lang, review),
      ...groups.map(([, column]) => labelOf(column, review)), cleaned(texts[review].text), cleaned(sentences.join(" ")),
      ...facts.stances.map((own) => (own[review] === NOT_MENTIONED ? null : own[review])),
      present(listOf(facts.themes, review).map((id) => themeById.get(id)?.label)).join("; "),
    ];
  });
  const lines = [heads, ...rows].map((cells) => `${cells.map(csvCell).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" })); // Excel needs the mark
  element("a", { href, download: "reviews.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
