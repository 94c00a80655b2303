// The book's parts, and their correction.
import { button, checkbox, labelled, once, select, table } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { linkTo } from "../lib/routes.js";
import { counted, figure } from "../lib/words.js";
import { linePicker } from "./line-picker.js";

/**
 * @import { Book, Form, Section, SectionOutline } from "../lib/types.js"
 * @typedef {(call: string, message: object) => Promise<void>} Correct
 * @typedef {{book: string, types: string[][], ready: Form[], correct: Correct,
 *   gate: import("../lib/gate.js").Gate, outlines: SectionOutline[]}} Context
 */

const READY_FORM = "form:";

/**
 * @param {Book} book
 * @param {Correct} correct
 */
export function askWhereToSplit(book, correct) {
  const { page, lines } = linePicker(book, { page: 1, start: -1 });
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
      correct("sections/split", {
        page: Number(values.page),
        start: Number(values.start),
        title: values.title || lines.selectedOptions[0].text,
      }),
  });
}

/** @param {Correct} correct */
export function askToFindAnew(correct) {
  return showDialog({
    title: "Find the sections anew?",
    content: [
      h(
        "p",
        {},
        "Your titles, exclusions and record types for them will go. Your answers stay, and Undo brings the rest back.",
      ),
    ],
    action: "Find them anew",
    dangerous: true,
    submit: () => correct("sections/reset", {}),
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
      return correct("sections/change", { page, start, ...change });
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
  const { book, correct, gate, outlines } = context;
  const outline = outlines.find((each) => each.page === page && each.start === start);
  const title = h("input", {
    value: section.title,
    placeholder: "Untitled",
    "aria-label": `Title of the section on page ${page}`,
    onchange: ({ target }) => correct("sections/change", { page, start, title: target.value }),
    "data-key": `title ${page}:${start}`,
  });
  const exclusion = checkbox("Exclude", {
    checked: excluded,
    "aria-label": `Exclude ${nameOf(section)}`,
    "data-key": `exclude ${page}:${start}`,
    onchange: ({ target }) => correct("sections/change", { page, start, excluded: target.checked }),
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
  const join = button(
    "Join to previous",
    once(() => gate.answer(() => correct("sections/merge", { page, start }))),
    {
      class: "quiet",
    },
  );
  return h(
    "tr",
    { class: excluded && "excluded" },
    h("td", {}, page === last_page ? page : `${page}–${last_page}`),
    h("td", {}, title, h("small", { class: "opening" }, section.opening)),
    h("td", { class: "number" }, outline && !excluded && figure(outline.records)),
    h("td", {}, typeChoice(section, context)),
    h("td", {}, exclusion),
    h("td", {}, !excluded && [state, " ", labelHere]),
    h("td", {}, !isFirst && join),
  );
}

/**
 * @param {Section[]} sections
 * @param {Context} context
 */
export function sectionTable(sections, context) {
  return table(
    ["Pages", "Title and opening", "Rows", "Record type", "Exclude", "Labelled", h("td")],
    sections.map((section, at) => sectionRow(section, at === 0, context)),
  );
}
