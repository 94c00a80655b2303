// Finding a person of a series by name.
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @typedef {{person?: string, year?: number, book: string, text: string,
 *   inherited?: {value: string}[]}} Hit
 */

const MOST_HITS = 300;
const MOST_PEOPLE = 30;

/** @param {Hit[]} hits Of one person. */
function described(hits) {
  const years = hits.flatMap(({ year }) => year ?? []).sort((a, b) => a - b);
  const [{ text, inherited = [] }] = hits;
  return [
    [...inherited.map(({ value }) => `[${value}]`), text].join(" "),
    h("small", {}, [...new Set([years[0], years.at(-1)])].join("–")),
  ];
}

/**
 * A box, and below it an item for each person that it finds.
 * @param {string} series
 * @param {(person: string, description: Child[]) => Child} item
 */
export function personSearch(series, item) {
  const found = h("ul", { class: "people-found" });
  const name = "Find a person by name";
  const box = h("input", { type: "search", "aria-label": name, placeholder: name, oninput });

  async function oninput() {
    const words = box.value;
    const hasWord = /[\p{L}\p{Nd}]/u.test(words);
    const { exact = [], variants = [] } = hasWord
      ? await get("search", { words, series, limit: MOST_HITS })
      : {};
    if (words !== box.value) return;
    /** @type {Map<string, Hit[]>} */
    const people = new Map();
    for (const hit of [...exact, ...variants]) {
      if (hit.person) people.set(hit.person, [...(people.get(hit.person) ?? []), hit]);
    }
    const items = [...people]
      .slice(0, MOST_PEOPLE)
      .map(([person, hits]) => item(person, described(hits)));
    if (people.size > MOST_PEOPLE) items.push("There are more. Add a word to narrow them down.");
    if (hasWord && people.size === 0) items.push("No one was found.");
    fill(
      found,
      items.filter(Boolean).map((each) => h("li", {}, each)),
    );
  }

  return h("div", { class: "person-search" }, box, found);
}
