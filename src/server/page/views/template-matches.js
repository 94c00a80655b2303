// Where in the book a template matches, and its matches in the text of a page.
import { get } from "../lib/api.js";
import { turnButtons } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { fill, h, refill, svg } from "../lib/dom.js";
import { linkTo } from "../lib/routes.js";

/**
 * @import { Book, Span } from "../lib/types.js"
 * @typedef {{id: number, pages: [page: number, matches: number][]}} Matched
 */

const MOST_BARS = 120;

/**
 * @param {string} text Of a page.
 * @param {number} page
 * @param {Required<Span>[]} matches
 */
function withMarks(text, page, matches) {
  const characters = [...text];
  const slice = (/** @type {number[]} */ ...ends) => characters.slice(...ends).join("");
  let at = 0;
  const pieces = matches.flatMap((match) => {
    const start = match.page < page ? 0 : match.start;
    const before = slice(at, start);
    at = match.end_page > page ? characters.length : match.end;
    return [before, h("mark", {}, slice(start, at))];
  });
  return [...pieces, slice(at)];
}

/**
 * @param {string} book
 * @param {Matched} template
 * @param {number} first The page to start on.
 */
export async function showMatches(book, { id, pages }, first) {
  const bar = h("div", { class: "row apart" });
  const sheet = h("div", {
    class: "printed matches",
    tabindex: 0,
    role: "region",
    "aria-label": "The page",
  });
  const reveal = () => sheet.querySelector("mark")?.scrollIntoView({ block: "center" });

  /** @param {number} page */
  async function show(page) {
    const { text, matches } = await get("template-matches", { book, template: id, page });
    const [before] = pages.findLast(([each]) => each < page) ?? [0];
    const [after] = pages.find(([each]) => each > page) ?? [0];
    const turn = (/** @type {number} */ way) => show(way < 0 ? before : after);
    refill(
      bar,
      h(
        "div",
        { class: "row" },
        turnButtons("page with matches", turn, before > 0, after > 0),
        h("span", { role: "status" }, `${matches.length} on page ${page}`),
      ),
      h("a", { href: linkTo(book, "label", { pages: `${page}-${page}` }) }, "Label this page"),
    );
    fill(sheet, withMarks(text, page, matches));
    reveal();
  }

  await show(first);
  const closed = showDialog({ title: `Matches of template ${id}`, content: [bar, sheet] });
  reveal();
  await closed;
}

/** The page with most matches, of some. @param {Matched["pages"]} pages */
export const fullestPage = (pages) =>
  pages.reduce((best, each) => (each[1] > best[1] ? each : best))[0];

/**
 * A bar for each stretch of the book, as high as its matches are many. A click opens it.
 * @param {Book} book
 * @param {Matched} template
 */
export function spreadOf(book, template) {
  const { pages } = template;
  const perBar = Math.ceil(book.pages / MOST_BARS);
  /** @type {Matched["pages"][]} */
  const stretches = Array.from({ length: Math.ceil(book.pages / perBar) }, () => []);
  for (const each of pages) stretches[Math.floor((each[0] - 1) / perBar)].push(each);
  const counts = stretches.map((stretch) => stretch.reduce((sum, [, count]) => sum + count, 0));
  const most = Math.max(...counts);
  const bars = stretches.flatMap((stretch, x) => {
    if (stretch.length === 0) return [];
    const [page, height] = [fullestPage(stretch), Math.max(0.08, counts[x] / most)];
    const onclick = () => showMatches(book.book, template, page);
    const title = svg("title", {}, `${counts[x]} ${perBar > 1 ? "near" : "on"} page ${page}`);
    return [svg("rect", { x, y: 1 - height, width: 0.85, height, onclick }, title)];
  });
  const where = `On ${pages.length} of ${book.pages} pages, from ${pages[0][0]} to ${pages[pages.length - 1][0]}`;
  return h(
    "figure",
    { class: "spread" },
    svg(
      "svg",
      { viewBox: `0 0 ${stretches.length} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
      bars,
    ),
    h("figcaption", {}, where),
  );
}
