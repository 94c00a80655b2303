// Downloads, and one record's triples.
import { address, get, post } from "../lib/api.js";
import { button, checkbox, heading, labelled } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { extractRecords } from "../lib/progress.js";
import { linkTo } from "../lib/routes.js";
import { counted, figure } from "../lib/words.js";

/** @import { Visit } from "../lib/types.js" */

const FORMATS = [
  ["csv", "csv", "CSV", "A table, for a spreadsheet"],
  ["turtle", "ttl", "Turtle", "Linked data that people can read too"],
  ["jsonl", "jsonl", "JSON Lines", "Every field with its place and confidence"],
  ["ntriples", "nt", "N-Triples", "A triple on each line"],
  ["nquads", "nq", "N-Quads", "The same, in the book’s named graph"],
  ["trig", "trig", "TriG", "Turtle, in the book’s named graph"],
  ["inline", "xml", "Tagged text", "The whole book as XML, with its fields"],
  ["text", "txt", "Plain text", "The pages as they are stored"],
];

/** Sets literals and IRIs off from the rest. @param {string} turtle */
function highlighted(turtle) {
  return turtle
    .split(/("""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|<[^>\s]*>)/)
    .map((piece, at) =>
      at % 2 === 0 ? piece : h("span", { class: piece.startsWith("<") ? "iri" : "literal" }, piece),
    );
}

/**
 * @param {string} book
 * @param {number} total
 */
function preview(book, total) {
  const element = h("section", { class: "card preview" });
  let shown = 0;
  /** @returns {Promise<string>} The base of the IRIs. */
  async function show(wanted = shown) {
    const { base, text, turtle, record = 0 } = await get("preview", { book, record: wanted });
    shown = record;
    /** @type {(sign: string, name: string, to: number) => HTMLElement} */
    const turn = (sign, name, to) =>
      button(sign, () => show(to), {
        "aria-label": name,
        "data-key": name,
        disabled: to < 1 || to > total,
      });
    const triples = turtle.replace(/^@prefix .*\n/gm, "").trim();
    refill(
      element,
      h(
        "div",
        { class: "row apart" },
        h("h2", {}, "One record’s triples"),
        total > 0 &&
          h(
            "div",
            { class: "row" },
            `${figure(record)} of ${figure(total)}`,
            turn("‹", "Previous record", record - 1),
            turn("›", "Next record", record + 1),
          ),
      ),
      total === 0 &&
        h(
          "p",
          {},
          "There are no records yet. ",
          h("a", { href: linkTo(book, "label") }, "Label a few"),
          " first.",
        ),
      text && h("blockquote", { class: "printed" }, text),
      text &&
        h(
          "pre",
          { tabindex: 0, role: "region", "aria-label": "Turtle" },
          triples ? highlighted(triples) : "This record has no triples of its own.",
        ),
    );
    return base;
  }
  return { element, show };
}

/** @param {Visit} visit */
export async function showExport(visit) {
  const {
    root,
    book: { book },
  } = visit;
  const run = await extractRecords(visit, root);
  const triples = preview(book, run.records);
  const base = await triples.show();
  const downloads = h("div", { class: "downloads" });
  const options = h(
    "form",
    { oninput: showDownloads, onsubmit: (event) => event.preventDefault() },
    labelled(
      "Leave out what is below this confidence, in per cent",
      h("input", { name: "min_percent", type: "number", min: 0, max: 100, value: 0 }),
    ),
    checkbox("In linked data, give every field its place on the page", {
      name: "all_fields",
      value: 1,
    }),
  );

  function showDownloads() {
    const chosen = options.checkValidity()
      ? Object.fromEntries([...new FormData(options)].map(([name, value]) => [name, Number(value)]))
      : null;
    fill(
      downloads,
      FORMATS.map(([format, extension, name, note]) =>
        h(
          "a",
          {
            href: chosen && address("export", { book, format, ...chosen }),
            download: `${book}.${extension}`,
          },
          h("strong", {}, name),
          h("small", {}, note),
        ),
      ),
    );
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  async function changeBase({ target }) {
    await post("base", book, { base: target.value.trim() });
    target.value = await triples.show();
    notify("Saved, for every book.");
  }

  showDownloads();
  fill(
    root,
    heading(
      "Export",
      `${counted(run.records, "record")}, each with its exact words and its place in the book.`,
    ),
    h(
      "div",
      { class: "halves" },
      h(
        "div",
        {},
        h("section", { class: "card" }, h("h2", {}, "Download"), downloads),
        h(
          "section",
          { class: "card" },
          h("h2", {}, "Options"),
          options,
          labelled(
            "Start of every IRI",
            h("input", { value: base, onchange: changeBase }),
            "Before you publish, set it to a web address of your own. It holds for every book.",
          ),
        ),
        h(
          "section",
          { class: "card" },
          h("h2", {}, "Your own work"),
          h(
            "p",
            {},
            "Everything else can be made again from the book, ",
            h(
              "a",
              { href: address("export/answers", { book }), download: `${book}.answers.jsonl` },
              "your answers",
            ),
            " and ",
            h(
              "a",
              { href: address("export/form", { book }), download: `${book}.form.yaml` },
              "the form",
            ),
            ".",
          ),
        ),
      ),
      triples.element,
    ),
  );
}
