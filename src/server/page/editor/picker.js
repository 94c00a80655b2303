// The list that opens at the selected words, to say which field they are.
import { fill, h } from "../lib/dom.js";
import { holderOf, isWithin, pathOf, typeOf } from "../lib/form-index.js";
import { fieldName, readable } from "../lib/words.js";
import { otherHalf } from "./neighbours.js";
import { overlaps } from "./passage.js";

/**
 * @import { Editor } from "./editor.js"
 * @typedef {{name: string, note?: string, hue?: string, act: () => unknown}} Choice
 */

/**
 * @param {string} name
 * @param {string[]} typed
 */
function matches(name, typed) {
  const words = name.toLowerCase().split(/\s+/);
  return typed.every((start) => words.some((word) => word.startsWith(start)));
}

/**
 * The fields that match, the likeliest first: empty ones, named in full, beside the field before, already in use.
 * @param {Editor} editor
 * @param {string[]} typed
 * @returns {Choice[]}
 */
function fieldChoices(editor, typed) {
  const { form, draft, selection, type, passage } = editor;
  const marks = draft && !editor.isElsewhere() ? draft.marks : [];
  const others = marks.filter((mark) => mark !== editor.selectedMark());
  const present = typed.length === 0 && editor.selectedMark()?.label;
  const filled = others.map((mark) => mark.label);
  const before = others.findLast((mark) => mark.to <= (selection?.from ?? 0))?.label ?? "";
  /** @param {string} label */
  const nameOf = (label) =>
    (typeOf(label) === type ? "" : `${readable(typeOf(label))} › `) + form.title(label);
  const hasUsed = [...form.used].some((path) => typeOf(path) === type);
  const isUnused = (/** @type {string} */ label) =>
    !filled.includes(label) && !form.used.has(pathOf(label));
  /** @param {string} label */
  const unlikeliness = (label) =>
    64 * Number(typeOf(label) !== type) +
    32 * Number(typed.length === 0 && hasUsed && isUnused(label)) +
    16 * Number(filled.includes(label)) +
    12 * Number(form.title(label).toLowerCase() !== typed.join(" ")) +
    8 * Number(!matches(form.title(label).split("›").at(-1) ?? "", typed.slice(-1))) +
    3 * Number(!form.used.has(pathOf(label))) +
    3 * Number(holderOf(label) !== holderOf(before)) +
    2 * Number(!filled.some((each) => isWithin(each, holderOf(label))) && label.includes("[")) +
    form.steps(label).length +
    2 * Number(Boolean(form.node(label)?.fields));
  return form.types
    .flatMap(({ name }) => form.labelsUnder(name, filled))
    .filter(
      (label) => (typed.length > 0 || typeOf(label) === type) && matches(nameOf(label), typed),
    )
    .map((label) => ({ label, rank: label === present ? 0 : unlikeliness(label) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ label }) => {
      const mark = others.find((each) => each.label === label);
      return {
        name: nameOf(label),
        note: mark && passage.text(mark),
        hue: form.hue(label),
        act: () => editor.assign(label),
      };
    });
}

/**
 * With the choice to go on with a field of another page: first, if that is likely, or else just
 * after the choice to replace it.
 * @param {Choice[]} fields
 * @param {Editor} editor
 */
function withOtherHalf(fields, editor) {
  const { draft, selection, passage, form } = editor;
  const half = draft && selection && !editor.isElsewhere() && otherHalf(draft, selection, passage);
  if (!half) return fields;
  const { label, from } = half.mark;
  const at = fields.findIndex(({ name }) => name === form.title(label));
  if (at < 0) return fields;
  const choice = {
    ...fields[at],
    name: `${form.title(label)}, joined to page ${passage.partAt(from).page}`,
    act: () => editor.assign(label, true),
  };
  return fields.toSpliced(half.isLikely ? 0 : at + 1, 0, choice);
}

/**
 * @param {Editor} editor
 * @param {string} query
 * @returns {Choice[]}
 */
function choicesFor(editor, query) {
  const typed = query.toLowerCase().split(/\s+/).filter(Boolean);
  const markActions = editor.selectedMark()
    ? [
        { name: "Correct the reading…", act: () => editor.correctReading() },
        { name: "Clear this field", note: "Del", act: () => editor.clearSelected() },
      ]
    : [];
  const endActions = [
    {
      name: "Start the record here",
      note: "[",
      act: () => editor.cursor.moveEndToSelection("from"),
    },
    { name: "End the record here", note: "]", act: () => editor.cursor.moveEndToSelection("to") },
  ];
  const { draft, selection } = editor;
  if (draft && selection && !overlaps(draft, selection)) {
    endActions.push({
      name: "Start another record here",
      note: "",
      act: () => editor.startRecordHere(),
    });
  }
  const name = fieldName(query);
  const isNew = name && !editor.form.node(`${editor.type}.${name}`);
  const fields = withOtherHalf(fieldChoices(editor, typed), editor);
  const actions = [...markActions, ...endActions].filter((action) => matches(action.name, typed));
  const additions = isNew
    ? [{ name: `Add the field “${readable(name)}” to the form…`, act: () => editor.addField(name) }]
    : [];
  return [...fields, ...actions, ...additions];
}

export class Picker {
  #editor;
  /** @type {Choice[]} */
  #choices = [];
  #active = 0;
  #fields = h("div", { class: "fields", role: "group", "aria-label": "Fields", tabindex: -1 });
  #actions = h("div", { class: "actions", role: "group", "aria-label": "Other actions" });
  #input = h("input", {
    role: "combobox",
    "aria-label": "Field for the selected words",
    "aria-controls": "picker-choices",
    "aria-expanded": "true",
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => this.#list(),
    onkeydown: (event) => this.#press(event),
    onblur: () => this.close(),
  });
  element = h(
    "div",
    { class: "picker", hidden: true, onmousedown: (event) => event.preventDefault() },
    this.#input,
    h(
      "div",
      { id: "picker-choices", role: "listbox", "aria-label": "Choices" },
      this.#fields,
      this.#actions,
    ),
  );

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @param {DOMRect} words Where the selection is on the screen. */
  open(words) {
    this.#input.value = "";
    this.#input.placeholder =
      this.#editor.draft && this.#editor.isElsewhere()
        ? "Which field of another record?"
        : "Which field is this?";
    this.element.hidden = false;
    this.#list();
    const { offsetWidth, offsetHeight, style } = this.element;
    const fitsBelow =
      words.bottom + offsetHeight + 12 < innerHeight || words.top < offsetHeight + 20;
    style.left = `${Math.max(8, Math.min(words.left, innerWidth - offsetWidth - 8))}px`;
    style.top = fitsBelow ? `${words.bottom + 6}px` : "auto";
    style.bottom = fitsBelow ? "auto" : `${innerHeight - words.top + 16}px`;
    this.#input.focus({ preventScroll: true });
  }

  close() {
    if (document.activeElement === this.#input) this.#editor.focus();
    this.element.hidden = true;
  }

  #list() {
    this.#choices = choicesFor(this.#editor, this.#input.value);
    const options = this.#choices.map((choice, at) =>
      h(
        "div",
        {
          id: `choice-${at}`,
          role: "option",
          class: choice.hue,
          onclick: () => this.#take(choice),
        },
        h("span", {}, choice.name),
        choice.note && h("small", { "aria-hidden": !choice.hue && "true" }, choice.note),
      ),
    );
    fill(
      this.#fields,
      options.filter((_, at) => this.#choices[at].hue),
    );
    fill(
      this.#actions,
      options.filter((_, at) => !this.#choices[at].hue),
    );
    this.#activate(0);
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = (index + this.#choices.length) % this.#choices.length;
    this.#input.setAttribute("aria-activedescendant", `choice-${this.#active}`);
    this.element.querySelectorAll("[role=option]").forEach((option, at) => {
      option.ariaSelected = String(at === this.#active);
      if (at === this.#active) option.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Choice | undefined} choice */
  #take(choice) {
    this.close();
    choice?.act();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isBlank = this.#input.value === "";
    if (event.isComposing) return;
    if (event.key === "ArrowDown") this.#activate(this.#active + 1);
    else if (event.key === "ArrowUp") this.#activate(this.#active - 1);
    else if (event.key === "Enter") this.#take(this.#choices[this.#active]);
    else if (event.key === "Escape") this.close();
    else if (isBlank && /^(Delete|\[|\]|ArrowLeft|ArrowRight)$/.test(event.key))
      this.#passOn(event);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  #passOn(event) {
    this.close();
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  }
}
