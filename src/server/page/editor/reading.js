import { post } from "../lib/api.js";
import { labelled } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * @import { Mark } from "./draft.js"
 * @import { Passage } from "./passage.js"
 */

/**
 * What a field says without a reading. The server joins its split words, as the book spells them.
 * @param {string} book
 * @param {Mark[]} halves
 * @param {Passage} passage
 * @returns {Promise<string>}
 */
export async function printedValue(book, halves, passage) {
  const text = halves
    .map(({ from, to }, at) => {
      const hasHyphen =
        at + 1 < halves.length && /[-‐\u00ad¬⸗]/.test(passage.text({ from: to, to: to + 1 }));
      return passage.text({ from, to: hasHyphen ? to + 1 : to });
    })
    .join("\n");
  if (!/\n|[-=¬⸗‐]\s/.test(text)) return text.replace(/\s+/g, " ");
  return (await post("value", book, { text })).value;
}

/**
 * Asks what a misread value really says.
 * @param {string} field
 * @param {string} printed
 * @param {string} value To start from.
 * @param {(reading: string) => void} take It gets an empty one if the text is right.
 */
export function askReading(field, printed, value, take) {
  const input = h("input", { name: "reading", value, autocomplete: "off" });
  input.select();
  return showDialog({
    title: `Correct the reading of ${field}`,
    content: [
      labelled(
        "What the page really says",
        input,
        `The text “${printed}” is kept, and your reading is exported beside it.`,
      ),
    ],
    action: "Use this reading",
    submit: ({ reading }) => take(reading === printed ? "" : reading),
  });
}
