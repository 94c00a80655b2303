// Finding a name in the whole library.
import { get } from "../lib/api.js";
import { button, table } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { currentRoute, encodeQuery, linkTo, linkToSeries } from "../lib/routes.js";
import { counted } from "../lib/words.js";

/** @import { Book } from "../lib/types.js" */

/**
 * @typedef {object} Hit A record as the export of its series has it.
 * @property {string} book
 * @property {number} [year]
 * @property {number} page
 * @property {number} start
 * @property {number} [end_page]
 * @property {number} end
 * @property {string} [printed_page]
 * @property {string} text
 * @property {{value: string}[]} [inherited]
 * @property {string} [person]
 */

const FIRST_HITS = 100;
const MOST_HITS = 2000;

/**
 * @param {Hit} hit
 * @param {Book | undefined} book
 */
function hitRow(hit, book) {
  const { page, start, end_page = page, end, person } = hit;
  const carried = hit.inherited?.map(({ value }) => value).join(", ");
  const timeline = linkToSeries(book?.series ?? "", "person", { person: person ?? "" });
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("a", { href: linkTo(hit.book, "review", { page, start, end_page, end }) }, hit.text),
      carried && h("small", {}, `From above: ${carried}`),
    ),
    h("td", {}, book?.title ?? hit.book),
    h("td", {}, hit.year),
    h("td", {}, hit.printed_page ?? page),
    h("td", {}, person && h("a", { href: timeline }, "Timeline")),
  );
}

/**
 * The box and its results. The words stand in the address, so that Back returns to them.
 * @param {() => Book[]} books
 */
export function searchBox(books) {
  const box = h("input", {
    type: "search",
    "aria-label": "Find a name in all the books",
    placeholder: "Find a name in all the books",
    value: currentRoute().query.get("search"),
    oninput: () => search(FIRST_HITS),
  });
  const summary = h("p", { class: "faint", "aria-live": "polite" });
  const results = h("div");
  let asked = 0;
  let answered = Promise.resolve();

  /** @type {(title: string, hits: Hit[]) => HTMLElement[]} */
  const group = (title, hits) => {
    const byName = new Map(books().map((book) => [book.book, book]));
    const rows = hits.map((hit) => hitRow(hit, byName.get(hit.book)));
    const headers = ["Entry", "Book", "Year", "Page", h("td")];
    return rows.length > 0 ? [h("h2", {}, title), table(headers, rows)] : [];
  };

  /** @param {number} limit */
  async function show(limit) {
    const words = box.value.trim();
    if (!/[\p{L}\p{Nd}]/u.test(words)) {
      fill(summary);
      fill(results);
      return;
    }
    const found = await get("search", { words, limit });
    const count = counted(found.exact.length + found.variants.length, "record");
    fill(
      summary,
      found.has_more ? `The first ${count}. Add a word to narrow them down.` : `${count}.`,
      found.books_without_records > 0 &&
        ` Not searched: ${counted(found.books_without_records, "book")} without records.`,
    );
    fill(
      results,
      group("As you typed it", found.exact),
      group("Spelt otherwise", found.variants),
      found.has_more && limit < MOST_HITS && button("Show more", () => search(limit * 5)),
    );
  }

  /** One request at a time, and none for what has been typed over meanwhile. @param {number} limit */
  function search(limit) {
    const turn = ++asked;
    const query = encodeQuery({ search: box.value });
    history.replaceState(null, "", query ? `#/?${query}` : "#/");
    const next = () => (turn === asked ? show(Math.min(limit, MOST_HITS)) : undefined);
    answered = answered.then(next, next);
    return answered;
  }

  if (box.value) search(FIRST_HITS);
  return h("section", { class: "card search", role: "search" }, box, summary, results);
}
