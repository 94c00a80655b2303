// Choosing a book's series.
import { address, get } from "../lib/api.js";
import { labelled } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/** @import { Book, StoredForm } from "../lib/types.js" */

/**
 * @param {string} value
 * @param {string[]} known
 */
export function seriesInput(value, known) {
  const field = labelled(
    "Series",
    h("input", {
      name: "series",
      value,
      list: "known-series",
      placeholder: "None",
      autocomplete: "off",
    }),
    "A series has one form, and pools its answers.",
  );
  field.append(
    h(
      "datalist",
      { id: "known-series" },
      known.filter(Boolean).map((name) => h("option", { value: name })),
    ),
  );
  return field;
}

/**
 * Asks first, if joining a series would cost the book a form of its own.
 * @param {Book} book
 * @param {string} series
 */
export async function mayJoin({ book, series: present }, series) {
  if (!series || series === present) return true;
  /** @type {Book[]} */
  const books = await get("books");
  const volume = books.find((each) => each.series === series);
  if (!volume) return true;
  /** @type {StoredForm[]} */
  const [own, shared] = await Promise.all(
    [book, volume.book].map((each) => get("form", { book: each })),
  );
  if (own.form.inferred || shared.form.inferred || own.version === shared.version) return true;
  const download = { href: address("export/form", { book }), download: `${book}.form.yaml` };
  return showDialog({
    title: `Take the form of ${series}?`,
    content: [
      h(
        "p",
        {},
        "The series has another form, which takes the place of this book’s. To keep that, ",
        h("a", download, "download it"),
        " first.",
      ),
    ],
    action: "Join the series",
  });
}
