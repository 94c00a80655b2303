// Adding books from files that are dropped or chosen.
import { Unsaved } from "../editor/unsaved.js";
import { address, runJob } from "../lib/api.js";
import { button, checkbox, labelled } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { notify, report } from "../lib/notices.js";
import { progressBar } from "../lib/progress.js";
import { linkTo } from "../lib/routes.js";
import { counted } from "../lib/words.js";
import { seriesInput } from "./series.js";

/**
 * @typedef {{path: string, file: File}} Chosen
 * @typedef {{book: string, outcome: string, is_new: boolean, notes: string[]}} Added
 */

const MOST_BOOKS_NAMED = 3;

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Chosen[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

/** @param {FileList | null} files */
const chosenFrom = (files) =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** @param {DataTransfer} dropped */
async function droppedFiles(dropped) {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory)
    ? (await Promise.all(entries.map(filesUnder))).flat()
    : chosenFrom(dropped.files);
}

/**
 * Files may be dropped anywhere in the window.
 * @param {(files: Chosen[]) => unknown} take
 * @param {AbortSignal} signal
 */
export function dropZone(take, signal) {
  const offer = (/** @type {Chosen[]} */ files) => {
    if (document.querySelector("dialog")) return;
    if (files.length > 0) take(files);
    else report("no file was found there, so nothing was added");
  };
  // Some browsers tell of an empty folder as if the choice had been cancelled.
  const oncancel = () => notify("Nothing was added: no folder was chosen, or it is empty.");
  /** @param {Event & {target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    offer(chosenFrom(target.files));
    target.value = "";
  };
  const files = h("input", { type: "file", multiple: true, hidden: true, onchange });
  const folder = h("input", {
    type: "file",
    webkitdirectory: true,
    hidden: true,
    onchange,
    oncancel,
  });
  const zone = h(
    "section",
    { class: "drop-zone" },
    h("h2", {}, "Drop a book here"),
    h(
      "p",
      {},
      "A PDF, plain text, page images or OCR files (ALTO, hOCR, PAGE, DjVu, ABBYY), alone, in a folder or zipped.",
    ),
    h(
      "div",
      { class: "row" },
      button("Choose files", () => files.click(), { class: "primary" }),
      button("Choose a folder", () => folder.click()),
    ),
    files,
    folder,
  );
  addEventListener("dragover", () => zone.classList.add("over"), { signal });
  addEventListener("dragleave", () => zone.classList.remove("over"), { signal });
  addEventListener(
    "drop",
    async ({ dataTransfer }) => {
      zone.classList.remove("over");
      if (dataTransfer?.types.includes("Files")) offer(await droppedFiles(dataTransfer));
    },
    { signal },
  );
  return zone;
}

/** "smith" for smith-001.xml and smith-002.xml. @param {Chosen[]} chosen */
function sharedName(chosen) {
  const stems = chosen.map(({ path }) => path.replace(/(?<=.)[./].*$/, ""));
  return stems.every((stem) => stem === stems[0])
    ? stems[0]
    : stems[0].replace(/[-_ ]*\d+$/, "") || "pages";
}

/**
 * A line of JSON that lists the files, and then their bytes.
 * @param {Chosen[]} chosen
 * @param {Record<string, string | boolean>} values
 */
function uploadBody(chosen, values) {
  const top = chosen[0].path.split("/")[0];
  const isFolder = chosen.every(({ path }) => path.startsWith(`${top}/`));
  const files = chosen.map(({ path, file }) => ({
    name: isFolder ? path.slice(top.length + 1) : path,
    size: file.size,
  }));
  const folder = isFolder ? top : sharedName(chosen);
  const list = JSON.stringify({ ...values, folder, files });
  return new Blob([`${list}\n`, ...chosen.map(({ file }) => file)]);
}

/** @param {HTMLElement[]} others */
function moreOptions(others) {
  return h(
    "details",
    {},
    h("summary", {}, "More options"),
    labelled(
      "Language",
      h("input", { name: "language", placeholder: "en" }),
      "For reading page images: en, de, fr and so on.",
    ),
    labelled(
      "Encoding",
      h("input", { name: "encoding", placeholder: "UTF-8" }),
      "For older text files, such as windows-1252.",
    ),
    others,
  );
}

/** @param {Added[]} added */
async function tellOutcome(added) {
  const notes = added.flatMap((book) => book.notes);
  if (notes.length > 0)
    await showDialog({
      title: "About these files",
      content: [
        h(
          "ul",
          {},
          notes.map((note) => h("li", {}, note)),
        ),
      ],
    });
  const told =
    added.length > MOST_BOOKS_NAMED
      ? [tally(added)]
      : added.map(({ book, outcome }) => `${book}: ${outcome}.`);
  if (added.length > 0) notify(told.join(" "));
}

/** @param {Added[]} added */
function tally(added) {
  const fresh = added.filter(({ is_new }) => is_new).length;
  const known = added.length - fresh;
  return `Added ${counted(fresh, "book")}${known > 0 ? `; the library had ${known} already` : ""}.`;
}

/**
 * Shows a dialog that sends files, and tells what became of them.
 * @param {object} dialog
 * @param {string} dialog.title
 * @param {HTMLElement[]} dialog.content
 * @param {HTMLElement[]} [dialog.options] Beside the language and the encoding.
 * @param {string} dialog.action
 * @param {(values: Record<string, string>) => Blob} dialog.body
 */
async function askToUpload({ title, content, options = [], action, body }) {
  const progress = h("div");
  const more = moreOptions(options);
  /** @type {Added[]} */
  let added = [];
  await showDialog({
    title,
    content: [...content, more, progress],
    action,
    async submit(values, signal) {
      const { element, show } = progressBar("Sending");
      fill(progress, element);
      added = await runJob(address("books"), { body: body(values), show, signal }).catch(
        (error) => {
          element.remove();
          more.open ||= error.message.includes("More options");
          throw error;
        },
      );
    },
  });
  await tellOutcome(added);
  return added;
}

/**
 * @param {Chosen[]} chosen
 * @param {string[]} series The names of those that exist.
 */
export async function addBooks(chosen, series) {
  const name = h("input", {
    name: "name",
    placeholder: "Taken from the file",
    autocomplete: "off",
  });
  const added = await askToUpload({
    title: `Add ${chosen.length === 1 ? chosen[0].file.name : counted(chosen.length, "file")}`,
    content: [labelled("Name", name), seriesInput("", series)],
    options: [
      checkbox("Replace the texts of books with these names, and keep their answers", {
        name: "replace",
      }),
    ],
    action: "Add",
    body: (values) => uploadBody(chosen, { ...values, replace: "replace" in values }),
  });
  if (added.length === 1) location.hash = linkTo(added[0].book, "form");
}

/**
 * @param {import("../lib/types.js").Book} book
 * @returns {Promise<boolean>} Whether files were sent.
 */
export async function replaceText({ book }) {
  const files = h("input", { type: "file", multiple: true, required: true });
  const hint =
    "Your answers and sections are found again in the new text. A plain text keeps the book’s scans.";
  const unsaved = new Unsaved(book).all.length;
  const warning = h(
    "p",
    { class: "callout", hidden: unsaved === 0 },
    `Your marks on ${counted(unsaved, "unsaved record")} will be lost. To keep them, first save them in Review.`,
  );
  const added = await askToUpload({
    title: `Replace the text of ${book}`,
    content: [labelled("Files", files, hint), warning],
    action: "Replace",
    body: (values) =>
      uploadBody(chosenFrom(files.files), {
        ...values,
        name: book,
        replace: true,
      }),
  });
  return added.length > 0;
}
