import { address, runJob } from "./api.js";
import { fill, h } from "./dom.js";
import { capitalised } from "./words.js";

/** @param {string} firstStep */
export function progressBar(firstStep) {
  const bar = h("progress");
  const caption = h("span", {}, `${firstStep}…`);
  return {
    element: h("label", { class: "progress" }, caption, bar),
    /** @param {import("./api.js").Progress} progress */
    show({ step, done, total }) {
      caption.textContent = `${capitalised(step)}…`;
      if (total > 0) bar.value = done / total;
      else bar.removeAttribute("value");
    },
  };
}

/**
 * Brings the book's records up to date, and shows the progress in `place`.
 * @param {import("./types.js").Visit} visit
 * @param {HTMLElement} place
 * @returns {Promise<{records: number, labels: string[]}>}
 */
export async function extractRecords({ book, signal }, place) {
  const { element, show } = progressBar("Finding the records");
  fill(place, element);
  try {
    return await runJob(address("extract", { book: book.book }), { show, signal });
  } finally {
    element.remove();
  }
}
