// Downloads, and one record's triples.
import { address, get, post } from "../lib/api.js";
import { button, checkbox, heading, labelled, select, turnButtons } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { extractRecords } from "../lib/progress.js";
import { linkTo } from "../lib/routes.js";
import { counted, figure } from "../lib/words.js";
import { publishingCard } from "./publishing.js";
import { loadWork, saveWorkLink } from "./saved-work.js";

/** @import { Book, Visit } from "../lib/types.js" */

const FORMATS = [
  ["csv", "csv", "CSV", "A table, for a spreadsheet"],
  ["xlsx", "xlsx", "Excel", "The same table, in which text stays text"],
  ["gedcom", "ged", "GEDCOM", "People and families, for a genealogy program"],
  ["turtle", "ttl", "Turtle", "Linked data that people can read too"],
  ["jsonl", "jsonl", "JSON Lines", "Every field with its place and confidence"],
  ["ntriples", "nt", "N-Triples", "A triple on each line"],
  ["nquads", "nq", "N-Quads", "The same, in the book’s named graph"],
  ["trig", "trig", "TriG", "Turtle, in the book’s named graph"],
  ["inline", "xml", "Tagged text", "The whole book as XML, with its fields"],
  ["text", "txt", "Plain text", "The pages as they are stored"],
];

const OF_ONE_BOOK = ["inline", "text"];

const CONFIDENCES = [
  ["0", "All records"],
  ...["50", "60", "70", "80", "90", "95", "99"].map((least) => [
    least,
    `Those at least ${least}% sure`,
  ]),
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
            turnButtons("record", (way) => show(record + way), record > 1, record < total),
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

/**
 * The links, and the options that they follow.
 * @param {Book} book
 * @param {number} total
 * @param {boolean} hasPeople Whether the form has any, as GEDCOM needs.
 */
function downloads({ book, series }, total, hasPeople) {
  const formats = FORMATS.filter(([format]) => hasPeople || format !== "gedcom");
  const links = h("div", { class: "downloads" });
  const count = h("p", { role: "status" }, counted(total, "record"));
  const scopes = [["", "This book"], ...(series ? [[series, `All of ${series}`]] : [])];
  const options = h(
    "form",
    { onchange: showLinks, onsubmit: (event) => event.preventDefault() },
    h(
      "div",
      { class: "row filter", onchange: showCount },
      series && labelled("Volumes", select(scopes, "", { name: "series" })),
      labelled("Records to download", select(CONFIDENCES, "0", { name: "min_percent" })),
      count,
    ),
    checkbox("In linked data, give every field its place on the page", {
      name: "all_fields",
      value: 1,
    }),
  );
  const chosen = () =>
    Object.fromEntries([...new FormData(options)].map(([name, value]) => [name, String(value)]));
  let latestCount = 0;

  async function showCount() {
    const [request, query] = [++latestCount, chosen()];
    fill(count, "Counting…");
    const { records } = await get("export/count", { book, ...query });
    if (request !== latestCount) return;
    fill(
      count,
      query.series
        ? counted(records, "record")
        : `${figure(records)} of ${counted(total, "record")}`,
    );
  }

  function showLinks() {
    const query = chosen();
    fill(
      links,
      formats
        .filter(([format]) => !query.series || !OF_ONE_BOOK.includes(format))
        .map(([format, extension, name, note]) =>
          h(
            "a",
            {
              href: address("export", { book, format, ...query }),
              download: `${query.series || book}.${extension}`,
            },
            h("strong", {}, name),
            h("small", {}, note),
          ),
        ),
    );
  }

  showLinks();
  return { links, options };
}

/** @param {Visit} visit */
function ownWork(visit) {
  const { book } = visit.book;
  const answers = h(
    "a",
    { href: address("export/answers", { book }), download: `${book}.answers.jsonl` },
    "your answers",
  );
  const form = h(
    "a",
    { href: address("export/form", { book }), download: `${book}.form.yaml` },
    "the form",
  );
  const load = async () => (await loadWork(book)) && showExport(visit);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Your work"),
    h(
      "p",
      {},
      "One file holds the answers, form and sections of this book and its series. Loaded beside the book, it gives all of these records again.",
    ),
    h(
      "div",
      { class: "row" },
      saveWorkLink(book, "Save work"),
      button("Load work…", load, { class: "link" }),
    ),
    h(
      "p",
      { class: "faint" },
      "For other programs, there are also ",
      answers,
      " and ",
      form,
      " alone.",
    ),
  );
}

/** @param {Visit} visit */
export async function showExport(visit) {
  const { book } = visit.book;
  const run = await extractRecords(visit, visit.root);
  const triples = preview(book, run.records);
  const { has_people } = await get("form", { book });
  const { links, options } = downloads(visit.book, run.records, has_people);
  const base = h("input", { value: await triples.show(), onchange: changeBase });

  async function changeBase() {
    await post("base", book, { base: base.value.trim() });
    base.value = await triples.show();
    notify("Saved, for every book.");
  }

  const baseHint =
    "Before you publish, set it to a web address of your own. It holds for every book.";
  fill(
    visit.root,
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
        h("section", { class: "card" }, h("h2", {}, "Download"), options, links),
        ownWork(visit),
      ),
      h(
        "div",
        {},
        triples.element,
        h("section", { class: "card" }, labelled("Start of every IRI", base, baseHint)),
        publishingCard(visit),
      ),
    ),
  );
}
