// The book's parts, and their correction.
import { Passage } from "../editor/passage.js";
import { get, post } from "../lib/api.js";
import { button, checkbox, heading, labelled, select, table } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { fill, h, refill } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { linkTo } from "../lib/routes.js";
import { counted, readable } from "../lib/words.js";

/**
 * @import { Book, Form, Section, StoredForm, Visit } from "../lib/types.js"
 * @typedef {(action: string, message: object) => Promise<void>} Correct
 * @typedef {{book: string, types: string[][], ready: Form[], correct: Correct}} Context
 */

const READY_FORM = "form:";

/** @param {Book} book */
function askWhereToSplit(book) {
  const lines = h("select", { name: "start", size: 12, required: true, class: "lines" });
  const page = h("input", {
    name: "page",
    type: "number",
    min: 1,
    max: book.pages,
    value: 1,
    required: true,
    oninput: showLines,
  });
  async function showLines() {
    const wanted = page.value;
    if (!page.checkValidity()) return;
    const passage = new Passage(await get("passage", { book: book.book, page: wanted }));
    const shown = passage.lines.filter(
      (line) => line.part.page === Number(wanted) && line.words.length > 0,
    );
    if (page.value === wanted)
      fill(
        lines,
        shown.map((line) => h("option", { value: passage.spanOf(line).start }, passage.text(line))),
      );
  }
  showLines();
  return showDialog({
    title: "Start a new section",
    content: [
      labelled("Page", page),
      labelled("Its first line", lines),
      labelled(
        "Title",
        h("input", { name: "title", placeholder: "The first line", autocomplete: "off" }),
      ),
    ],
    action: "Start it here",
    submit: (values) =>
      post("sections/split", book.book, {
        page: Number(values.page),
        start: Number(values.start),
        title: values.title || lines.selectedOptions[0].text,
      }),
  });
}

/** @param {Section} section */
const nameOf = ({ title, page }) => title || `the section on page ${page}`;

/**
 * @param {Section} section
 * @param {Context} context
 */
function typeChoice(section, { types, ready, correct }) {
  const { page, start } = section;
  const choice = select(types, section.record_type, {
    "aria-label": `Record type of ${nameOf(section)}`,
    "data-key": `type ${page}:${start}`,
    disabled: section.excluded,
    onchange: ({ target: { value } }) => {
      const change = value.startsWith(READY_FORM)
        ? { form: value.slice(READY_FORM.length) }
        : { record_type: value };
      return correct("change", { page, start, ...change });
    },
  });
  const forms = ready.map(({ name }) => h("option", { value: READY_FORM + name }, name));
  choice.append(h("optgroup", { label: "A form of its own" }, forms));
  return choice;
}

/**
 * @param {Section} section
 * @param {boolean} isFirst
 * @param {Context} context
 */
function sectionRow(section, isFirst, context) {
  const { page, start, last_page, excluded, answers } = section;
  const { book, correct } = context;
  const title = h("input", {
    value: section.title,
    placeholder: "Untitled",
    "aria-label": `Title of the section on page ${page}`,
    onchange: ({ target }) =>
      post("sections/change", book, { page, start, title: target.value }).then(() =>
        notify("Saved."),
      ),
  });
  const exclusion = checkbox("Exclude", {
    checked: excluded,
    "aria-label": `Exclude ${nameOf(section)}`,
    "data-key": `exclude ${page}:${start}`,
    onchange: ({ target }) => correct("change", { page, start, excluded: target.checked }),
  });
  const state = h(
    "span",
    { class: `badge ${answers ? "good" : "warn"}` },
    answers ? counted(answers, "answer") : "Unchecked",
  );
  const labelHere = h(
    "a",
    { href: linkTo(book, "label", { pages: `${page}-${last_page}` }) },
    "Label here",
  );
  const join = button("Join to previous", () => correct("merge", { page, start }), {
    class: "quiet",
  });
  return h(
    "tr",
    { class: excluded && "excluded" },
    h("td", {}, page === last_page ? page : `${page}–${last_page}`),
    h("td", {}, title, h("small", { class: "opening" }, section.opening)),
    h("td", {}, typeChoice(section, context)),
    h("td", {}, exclusion),
    h("td", {}, !excluded && [state, " ", labelHere]),
    h("td", {}, !isFirst && join),
  );
}

/** @param {Visit} visit */
export async function showSections({ book, root }) {
  const card = h("div", { class: "card sections" });
  /** @type {Form[]} */
  const ready = await get("ready-forms");

  async function load() {
    /** @type {[Section[], StoredForm]} */
    const [sections, { form }] = await Promise.all([
      get("sections", { book: book.book }),
      get("form", { book: book.book }),
    ]);
    const types = [["", "Any"], ...form.records.map(({ name }) => [name, readable(name)])];
    refill(
      card,
      table(
        ["Pages", "Title and opening", "Record type", "Exclude", "Labelled", h("td")],
        sections.map((section, at) =>
          sectionRow(section, at === 0, { book: book.book, types, ready, correct }),
        ),
      ),
    );
  }

  /** @type {Correct} */
  async function correct(action, message) {
    await post(`sections/${action}`, book.book, message).finally(load);
    notify("Saved.");
  }

  const reset = () =>
    showDialog({
      title: "Find the sections anew?",
      content: [
        h(
          "p",
          {},
          "Your titles, exclusions and record types for them will be lost. Your answers stay.",
        ),
      ],
      action: "Find them anew",
      dangerous: true,
      submit: () => correct("reset", {}),
    });
  await load();
  fill(
    root,
    heading(
      "Sections",
      "Parts of a book can look alike and mean different things, as births and deaths do. Exclude a preface or an index, and label something in each of the others.",
      button("Find anew…", reset),
      button("Start a new section…", () => askWhereToSplit(book).then(load), { class: "primary" }),
    ),
    card,
  );
}
