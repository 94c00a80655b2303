// The ways to start a form: a ready one, a file, or nothing.
import { get, post } from "../lib/api.js";
import { button, once } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalised, readable } from "../lib/words.js";

/** @import { Book, Form } from "../lib/types.js" */

const SHOWN_FIELDS = 7;

/**
 * @param {Book} book
 * @param {(form: Form) => unknown} take
 */
export async function formStarts(book, take) {
  /** @type {Form[]} */
  const ready = await get("ready-forms");
  const file = h("input", {
    type: "file",
    accept: ".yaml,.yml",
    hidden: true,
    onchange: async () => {
      const [chosen] = file.files ?? [];
      const content = await chosen.text();
      file.value = "";
      await take(await post("form-file", book.book, { name: chosen.name, content }));
    },
  });
  /** @type {(title: string, text: string | undefined, fields: string, act: () => unknown) => HTMLElement} */
  const card = (title, text, fields, act) =>
    button([h("strong", {}, title), h("span", {}, text), h("small", {}, fields)], once(act), {
      class: "start",
    });
  const blank = {
    name: book.series ?? book.book,
    records: [{ name: "Entry", fields: [{ name: "Name" }] }],
  };
  return h(
    "div",
    { class: "starts" },
    ready.map((form) => {
      const names = (form.records[0].fields ?? []).map(({ name }) => readable(name));
      const fields =
        names.slice(0, SHOWN_FIELDS).join(", ") + (names.length > SHOWN_FIELDS ? "…" : "");
      return card(
        capitalised((form.name ?? "").replaceAll("-", " ")),
        form.description,
        fields,
        () => take(form),
      );
    }),
    card("From nothing", "Name your own fields. You can add more while you label.", "", () =>
      take(blank),
    ),
    card("From a file", "A form in YAML, such as one that you exported.", "", () => file.click()),
    file,
  );
}
