// Saving and loading the user's work on a book.
import { address, postFile } from "../lib/api.js";
import { labelled } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { noteStep } from "../lib/own-steps.js";

/**
 * @param {string} book
 * @param {string} text
 */
export function saveWorkLink(book, text) {
  return h("a", { href: address("export/work", { book }), download: `${book}.work.json` }, text);
}

/**
 * @param {string} book
 * @returns {Promise<boolean>} Whether a file was loaded.
 */
export function loadWork(book) {
  const input = h("input", { type: "file", required: true });
  return showDialog({
    title: `Load work on ${book}`,
    content: [
      labelled(
        "File",
        input,
        "Saved work, or answers as JSON Lines or tagged text. They replace the answers that they overlap.",
      ),
    ],
    action: "Load",
    async submit() {
      const [file] = input.files ?? [];
      /** @type {{book: string, outcome: string, step: number}[]} */
      const loaded = await postFile("work", book, file);
      for (const each of loaded) noteStep(each.book, each);
      notify(loaded.map((each) => `${each.book}: ${each.outcome}.`).join(" "));
    },
  });
}
