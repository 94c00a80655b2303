// The books, by series.
import { button, gauge, heading, table } from "../lib/controls.js";
import { fill, h, spoken } from "../lib/dom.js";
import { get } from "../lib/api.js";
import { linkTo, linkToSeries } from "../lib/routes.js";
import { counted, figure, percent } from "../lib/words.js";
import { addBooks, dropZone } from "./add-books.js";
import { editDetails, showUnplaced } from "./book-details.js";
import { LEAST_LABELS } from "./learning-curve.js";
import { searchBox } from "./search.js";

/** @import { Book } from "../lib/types.js" */

/** @type {Record<string, string[]>} A name and a tone for each state. */
const STATES = {
  new: ["New", ""],
  "needs labels": ["Needs labels", "warn"],
  changed: ["In progress", "busy"],
  extracted: ["Extracted", "good"],
  published: ["Published", "good"],
  failed: ["Failed", "bad"],
};

/**
 * @param {Book} book
 * @param {() => unknown} edit
 * @param {() => unknown} reload
 */
function bookRow(book, edit, reload) {
  const [state, tone] = STATES[book.state] ?? [book.state, ""];
  const about = [book.title && book.book, book.place, book.year, book.language]
    .filter(Boolean)
    .join(" · ");
  const accuracy = book.estimated_accuracy;
  const isRough = book.answers > 0 && book.labels < LEAST_LABELS;
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("a", { class: "title", href: linkTo(book.book, "label") }, book.title ?? book.book),
      h("small", {}, about),
      book.failure && h("small", { class: "problem" }, book.failure),
      book.unplaced_answers > 0 &&
        button(
          `${counted(book.unplaced_answers, "answer")} not found in the new text`,
          () => showUnplaced(book).then(reload),
          { class: "link" },
        ),
    ),
    h("td", {}, h("span", { class: `badge ${tone}` }, state)),
    h("td", { class: "number" }, figure(book.pages)),
    h(
      "td",
      { class: "number" },
      h("a", { href: linkTo(book.book, "outline") }, book.sections, spoken(" sections")),
    ),
    h("td", { class: "number" }, figure(book.answers)),
    h(
      "td",
      { class: "number" },
      book.records
        ? h("a", { href: linkTo(book.book, "review") }, figure(book.records), spoken(" records"))
        : "–",
    ),
    h(
      "td",
      {},
      accuracy === null || !(book.answers || book.records)
        ? "–"
        : gauge(accuracy, isRough ? `~${percent(accuracy)}, rough` : percent(accuracy)),
    ),
    h(
      "td",
      {},
      button("Details", edit, { class: "quiet", "aria-label": `Details of ${book.book}` }),
    ),
  );
}

/** @param {string} series Empty for the books that are in none. */
function shelfHeading(series) {
  if (!series) return h("h2", {}, "Books");
  /** @type {(view: string, name: string) => HTMLElement} */
  const link = (view, name) =>
    h("a", { class: "button", href: linkToSeries(series, view) }, name, spoken(` of ${series}`));
  return h(
    "div",
    { class: "row apart" },
    h("h2", {}, series, h("small", {}, "A series: its books share a form and their answers")),
    h("div", { class: "row" }, link("people", "People"), link("values", "Values")),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Book[]} books
 * @param {AbortSignal} signal
 */
export function showLibrary(root, books, signal) {
  const shelves = h("div");
  const seriesNames = () => [...new Set(books.map(({ series }) => series ?? ""))];
  const reload = async () => {
    books = await get("books");
    showShelves();
  };

  function showShelves() {
    const numbers = () =>
      ["Pages", "Sections", "Answers", "Records"].map((name) =>
        h("th", { scope: "col", class: "number" }, name),
      );
    fill(
      shelves,
      seriesNames().map((series) =>
        h(
          "section",
          { class: "card shelf" },
          shelfHeading(series),
          table(
            ["Book", "State", ...numbers(), "Estimated accuracy", h("td")],
            books
              .filter((book) => (book.series ?? "") === series)
              .map((book) =>
                bookRow(book, () => editDetails(book, seriesNames()).then(reload), reload),
              ),
          ),
        ),
      ),
    );
  }

  showShelves();
  fill(
    root,
    heading(
      "Library",
      "Add a book, choose a form, label a few records, and take the rest away as tables or linked data.",
    ),
    books.some((book) => book.records) && searchBox(() => books),
    dropZone((files) => addBooks(files, seriesNames()).then(reload), signal),
    shelves,
  );
}
