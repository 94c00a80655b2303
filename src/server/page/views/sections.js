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

/**
 * @param {Section} section
 * @param {{book: string, isFirst: boolean, types: string[][], ready: Form[], correct: Correct}} context
 */
function sectionRow(section, { book, isFirst, types, ready, correct }) {
  const { page, start, last_page, title, excluded, answers } = section;
  const name = title || `the section on page ${page}`;
  const key = `${page}:${start}`;
  const change = (/** @type {object} */ message) => correct("change", { page, start, ...message });
  const kind = select(types, section.record_type, {
    "aria-label": `Record type of ${name}`,
    "data-key": `type ${key}`,
    disabled: excluded,
    onchange: ({ target: { value } }) =>
      change(
        value.startsWith(READY_FORM)
          ? { form: value.slice(READY_FORM.length) }
          : { record_type: value },
      ),
  });
  kind.append(
    h(
      "optgroup",
      { label: "A form of its own" },
      ready.map((form) => h("option", { value: READY_FORM + form.name }, form.name)),
    ),
  );
  const labelHere = h(
    "a",
    { href: linkTo(book, "label", { pages: `${page}-${last_page}` }) },
    "Label here",
  );
  return h(
    "tr",
    { class: excluded && "excluded" },
    h("td", { class: "pages-cell" }, page === last_page ? page : `${page}–${last_page}`),
    h(
      "td",
      {},
      h("input", {
        value: title,
        placeholder: "Untitled",
        "aria-label": `Title of the section on page ${page}`,
        "data-key": `title ${key}`,
        onchange: ({ target }) =>
          post("sections/change", book, { page, start, title: target.value }).then(() =>
            notify("Saved."),
          ),
      }),
      h("small", { class: "opening" }, section.opening),
    ),
    h("td", {}, kind),
    h(
      "td",
      {},
      checkbox("Exclude", {
        checked: excluded,
        "aria-label": `Exclude ${name}`,
        "data-key": `exclude ${key}`,
        onchange: ({ target }) => change({ excluded: target.checked }),
      }),
    ),
    h(
      "td",
      {},
      !excluded && [
        h(
          "span",
          { class: `badge ${answers ? "good" : "warn"}` },
          answers ? counted(answers, "answer") : "Unchecked",
        ),
        " ",
        labelHere,
      ],
    ),
    h(
      "td",
      {},
      !isFirst &&
        button("Join to previous", () => correct("merge", { page, start }), { class: "quiet" }),
    ),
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
          sectionRow(section, { book: book.book, isFirst: at === 0, types, ready, correct }),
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
