// The controls that choose which records Review lists.
import { button, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { readable } from "../lib/words.js";
import { DOUBTFUL_PERCENT } from "./record-table.js";

const TYPING_PAUSE_MS = 180;

/** @type {Record<string, {name: string, query: Record<string, number>, isToDo?: boolean}>} */
export const KINDS = {
  "": { name: "All records", query: {} },
  doubtful: {
    name: `Below ${DOUBTFUL_PERCENT}% confidence`,
    query: { below: DOUBTFUL_PERCENT },
    isToDo: true,
  },
  unchecked: { name: "In unchecked sections", query: { unchecked: 1 }, isToDo: true },
  unanswered: { name: "Not answered", query: { answered: 0 }, isToDo: true },
  answered: { name: "Answered", query: { answered: 1 } },
  denied: { name: "Marked “not a record”", query: { non_records: 1 } },
};

/**
 * @param {Record<string, string>} state
 * @param {import("../lib/form-index.js").FormIndex} form
 * @param {import("../lib/types.js").Section[]} sections
 * @param {(change: Record<string, string>) => unknown} change
 */
export function recordFilters(state, form, sections, change) {
  /** @type {(key: string, name: string, options: string[][]) => HTMLElement | false} */
  const filter = (key, name, options) =>
    options.length > 2 &&
    select(options, state[key] ?? "", {
      "aria-label": name,
      onchange: (event) => change({ [key]: event.target.value }),
    });
  const titles = [
    ...new Set(
      sections.filter(({ title, excluded }) => title && !excluded).map(({ title }) => title),
    ),
  ];
  let timer = 0;
  const search = h("input", {
    type: "search",
    "aria-label": "Search the records",
    placeholder: "Search",
    value: state.search,
    oninput: () => {
      clearTimeout(timer);
      timer = setTimeout(() => change({ search: search.value }), TYPING_PAUSE_MS);
    },
  });
  /** @param {Record<string, string>} cleared */
  const drop = (cleared) => (/** @type {MouseEvent} */ event) => {
    /** @type {Element} */ (event.currentTarget).remove();
    return change(cleared);
  };
  return [
    search,
    filter(
      "show",
      "Show",
      Object.entries(KINDS).map(([key, { name }]) => [key, name]),
    ),
    filter("type", "Record type", [
      ["", "Any type"],
      ...form.types.map(({ name }) => [name, readable(name)]),
    ]),
    filter("section", "Section", [["", "Any section"], ...titles.map((title) => [title, title])]),
    state.template &&
      button(`Template ${state.template} ×`, drop({ template: "" }), {
        title: "Show the records of every template",
      }),
    state.source_page &&
      button(`Under ${state.under} ×`, drop({ source_page: "", source_start: "", under: "" }), {
        title: "Show the records under every heading",
      }),
  ];
}
