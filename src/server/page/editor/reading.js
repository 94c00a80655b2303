import { labelled } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * Asks what a misread value really says.
 * @param {string} field
 * @param {string} text
 * @param {string} present The reading so far, or empty.
 * @param {(reading: string) => void} take It gets an empty one if the text is right.
 */
export function askReading(field, text, present, take) {
  const printed = text.replace(/\s+/g, " ");
  const input = h("input", { name: "reading", value: present || printed, autocomplete: "off" });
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
