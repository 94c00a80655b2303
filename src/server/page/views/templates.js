// The shapes of record that were found in the book before any label.
import { get } from "../lib/api.js";
import { button, emptyState, gauge, heading, table } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { progressBar } from "../lib/progress.js";
import { linkTo } from "../lib/routes.js";
import { counted, figure } from "../lib/words.js";

/**
 * @import { Labelled, Visit } from "../lib/types.js"
 * @typedef {{position: number, pattern: string, count: number, example: string}} Group
 * @typedef {{id: number, pattern: string, count: number, coverage: number, examples: Labelled[], groups: Group[]}} Template
 */

const AT_ONCE = 30;

/** A pattern such as "[\n-Segment] [and-Segment]", as its delimiters with gaps between. @param {string} pattern */
function drawPattern(pattern) {
  const segments = [...pattern.matchAll(/\[(.*?)-(End-)?Segment\]/g)];
  if (segments.length === 0) return h("code", {}, pattern);
  return h(
    "span",
    { class: "pattern", title: pattern },
    segments.flatMap(([, delimiter, isEnd]) => [
      h("code", {}, delimiter.replaceAll("\\n", "¶")),
      !isEnd && h("span", {}, "…"),
    ]),
  );
}

/**
 * @param {Template} template
 * @param {string} book
 */
function templateCard({ id, pattern, count, coverage, examples, groups }, book) {
  const rows = groups.map((group) =>
    h(
      "tr",
      {},
      h("td", {}, group.position),
      h("td", {}, h("code", {}, group.pattern)),
      h("td", {}, figure(group.count)),
      h("td", { class: "printed" }, group.example.trim()),
    ),
  );
  return h(
    "section",
    { class: "card template" },
    h(
      "div",
      { class: "row apart" },
      h("div", { class: "row" }, h("h2", {}, `Template ${id}`), drawPattern(pattern)),
      h(
        "div",
        { class: "row" },
        gauge(coverage, `${(coverage * 100).toFixed(1)}% of the text`),
        h("span", { class: "badge" }, `Found ${counted(count, "time")}`),
        h("a", { href: linkTo(book, "review", { template: id }) }, "Its records"),
      ),
    ),
    h(
      "ul",
      {},
      examples.map(({ page, start, end, end_page = page, text }) =>
        h(
          "li",
          {},
          h("a", { href: linkTo(book, "review", { page, start, end, end_page }) }, `Page ${page}`),
          h("span", { class: "printed" }, text.trim()),
        ),
      ),
    ),
    groups.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, counted(groups.length, "field group")),
        table(["Position", "Shape", "Count", "Example"], rows),
      ),
  );
}

/** @param {Visit} visit */
export async function showTemplates({ book: { book }, root }) {
  fill(root, progressBar("Finding the book’s lists").element);
  /** @type {Template[]} */
  const templates = await get("templates", { book });
  templates.sort((a, b) => b.count - a.count);
  if (templates.length === 0) {
    fill(
      root,
      emptyState(
        "No templates",
        "No shape of record repeats often enough in this book. You can still label it.",
      ),
    );
    return;
  }
  const cards = h("div");
  const more = button("Show more templates", showMore);
  function showMore() {
    const shown = cards.childElementCount;
    cards.append(
      ...templates.slice(shown, shown + AT_ONCE).map((template) => templateCard(template, book)),
    );
    more.hidden = cards.childElementCount === templates.length;
  }
  showMore();
  fill(
    root,
    heading(
      "Templates",
      `${counted(templates.length, "shape")} of record, found from repetition alone. Each is a run of delimiters, where ¶ is a line break.`,
    ),
    cards,
    more,
  );
}
