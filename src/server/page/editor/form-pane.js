// The form, filled with the record's words.
import { button, keyButton } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { holdsText, isWithin, pathOf, repeatsOf } from "../lib/form-index.js";
import { readable } from "../lib/words.js";
import { carriedValues } from "./carried.js";
import { wordsOf } from "./draft.js";
import { overlaps } from "./passage.js";

/**
 * @import { FormNode } from "../lib/types.js"
 * @import { Editor } from "./editor.js"
 */

// A longer form shows the fields that this book uses, and the others on request.
const SHORT_FORM = 14;
// One that shows more than this folds its empty groups.
const MOST_FIELDS_UNFOLDED = 20;

export class FormPane {
  #editor;
  #showsAll = false;
  #isShort = false;
  #isLong = false;
  /** @type {Set<string>} The empty groups that the user has opened. */
  #unfolded = new Set();
  /** @type {string[]} The labels that the record has. */
  #filled = [];
  /** @type {(label: string) => boolean} */
  #isShown = () => true;
  element = h("div", { class: "form-pane" });
  /** @type {string[]} The labels that are shown, in order. */
  labels = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    new ResizeObserver(() => this.paint()).observe(this.element, { box: "border-box" });
  }

  paint() {
    const { form, type, draft, armed, spotlit } = this.#editor;
    this.#filled = draft?.marks.map((mark) => mark.label) ?? [];
    this.labels = [];
    const leaves = form.leaves.filter((leaf) => isWithin(leaf, type));
    const known = [...form.used].filter((path) => isWithin(path, type));
    const atHand = [...this.#filled, ...spotlit, armed ?? ""].map(pathOf);
    this.#isShort = leaves.length <= SHORT_FORM;
    const canShorten = !this.#isShort && known.length > 0;
    /** @type {(paths: string[]) => (label: string) => boolean} */
    const leadsTo = (paths) => (label) => paths.some((path) => isWithin(path, pathOf(label)));
    this.#isShown = this.#showsAll || !canShorten ? () => true : leadsTo([...known, ...atHand]);
    this.#isLong = !this.#showsAll && leaves.filter(this.#isShown).length > MOST_FIELDS_UNFOLDED;
    const extras = this.#extras(canShorten || this.#isLong || this.#showsAll ? leaves.length : 0);
    refill(this.element, this.#types(), this.#fieldsOf(type), this.#carried(), extras);
    if (!this.#showsAll && this.#hidesValue()) {
      const labels = this.labels.splice(0);
      this.#isShown = leadsTo(atHand);
      const rows = this.#fieldsOf(type);
      const empty = labels
        .filter((label) => !this.labels.includes(label))
        .map((label) => this.#slot(label, form.title(label)));
      const rest = h("div", { class: "empty-fields" }, empty);
      refill(this.element, this.#types(), rows, this.#carried(), rest, extras);
      this.labels = labels;
    }
    this.element.querySelector(".armed, .chosen")?.scrollIntoView({ block: "nearest" });
  }

  /** Whether a value lies below the pane's height, so that the empty fields must give way. */
  #hidesValue() {
    const { element } = this;
    const last = [...element.querySelectorAll(".slot.filled, .carried")].at(-1);
    const bottom = (last?.getBoundingClientRect().bottom ?? -Infinity) + element.scrollTop;
    return bottom > element.getBoundingClientRect().bottom;
  }

  #types() {
    const { form, type } = this.#editor;
    return h(
      "div",
      { class: "types", role: "group", "aria-label": "Record type" },
      form.types.map(({ name, description }) =>
        button(readable(name), () => this.#editor.setType(name), {
          "aria-pressed": String(name === type),
          title: description,
          "data-key": name,
        }),
      ),
    );
  }

  /** @param {number} fields How many there are to show, or 0 if all are always shown. */
  #extras(fields) {
    const toggle = () => {
      this.#showsAll = !this.#showsAll;
      this.paint();
    };
    return h(
      "div",
      { class: "row apart extras" },
      fields > 0 &&
        button(
          this.#showsAll ? "Show only the fields in use" : `Show all ${fields} fields`,
          toggle,
          {
            class: "link",
            "data-key": "all",
          },
        ),
      this.#filled.length > 0 &&
        keyButton("Clear all", "X", () => this.#editor.clearFields(() => true), { class: "quiet" }),
    );
  }

  #carried() {
    const { passage, draft, form } = this.#editor;
    const rows = [...passage.data.records, ...(passage.data.asked_rows ?? [])];
    const row = draft && rows.find((each) => overlaps(passage.stretchOf(each), draft));
    return row && carriedValues(row, form);
  }

  /**
   * @param {string} holder
   * @returns {HTMLElement[]}
   */
  #fieldsOf(holder) {
    const { form, armed } = this.#editor;
    return (form.node(holder)?.fields ?? [])
      .filter((node) => this.#isShown(`${holder}.${node.name}`))
      .flatMap((node) => {
        const { labels, spare } = repeatsOf(
          node,
          holder,
          armed ? [...this.#filled, armed] : this.#filled,
        );
        return labels.flatMap((label, at) => {
          const canRepeat =
            spare && at === labels.length - 1 && this.#filled.some((each) => isWithin(each, label));
          const name = readable(label.slice(holder.length + 1));
          const title = h(
            "span",
            { class: "name", title: node.description },
            name,
            canRepeat && this.#repeater(node, spare),
          );
          return node.fields
            ? this.#group(node, label, title)
            : [this.#row(title, [this.#slot(label, "")])];
        });
      });
  }

  /**
   * @param {FormNode} node
   * @param {string} spare The label of its next repeat.
   */
  #repeater(node, spare) {
    const { form } = this.#editor;
    const labels = [...form.labelsUnder(spare, []), spare];
    const first = labels.find((label) => form.used.has(pathOf(label))) ?? labels[0];
    const name = `Another ${readable(node.name).toLowerCase()}`;
    return button("+", () => this.#editor.pressField(first), {
      class: "another",
      title: name,
      "aria-label": name,
    });
  }

  /**
   * @param {FormNode} node
   * @param {string} label
   * @param {HTMLElement} title
   */
  #group(node, label, title) {
    const { form, armed, spotlit } = this.#editor;
    const isObject = !node.merged && node.type !== "date";
    const isEmpty = ![...this.#filled, ...spotlit, armed ?? ""].some((each) =>
      isWithin(each, label),
    );
    if (isObject && isEmpty && this.#isLong && !this.#unfolded.has(label)) {
      const unfold = () => {
        this.#unfolded.add(label);
        this.paint();
        this.#editor.focus();
      };
      return [button(title, unfold, { class: "folded", "aria-expanded": "false" })];
    }
    const showsWhole =
      holdsText(node) &&
      (this.#showsAll ||
        (this.#isShort && isObject) ||
        armed === label ||
        this.#filled.includes(label) ||
        form.used.has(pathOf(label)));
    const whole = showsWhole
      ? [
          this.#row(h("span", { class: "name" }, `Whole ${readable(node.name).toLowerCase()}`), [
            this.#slot(label, ""),
          ]),
        ]
      : [];
    if (node.type === "date") {
      const parts = (node.fields ?? []).map((part) =>
        this.#slot(`${label}.${part.name}`, readable(part.name)),
      );
      return [...whole, this.#row(title, parts)];
    }
    const rows = [...whole, ...this.#fieldsOf(label)];
    return isObject ? [h("fieldset", {}, h("legend", {}, title), rows)] : rows;
  }

  /**
   * @param {HTMLElement} title
   * @param {HTMLElement[]} slots
   */
  #row(title, slots) {
    return h("div", { class: "field-row" }, title, slots);
  }

  /**
   * @param {string} label
   * @param {string} placeholder
   */
  #slot(label, placeholder) {
    const editor = this.#editor;
    this.labels.push(label);
    const marks = editor.draft?.marks.filter((mark) => mark.label === label) ?? [];
    const value = wordsOf(marks, editor.passage);
    const isArmed = editor.armed === label;
    const title = editor.form.title(label);
    const classes = [
      "slot",
      editor.form.hue(label),
      value && "filled",
      isArmed && "armed",
      marks.some((mark) => mark === editor.selectedMark()) && "chosen",
      editor.spotlit.includes(pathOf(label)) && "spotlit",
    ];
    return h(
      "span",
      { class: classes.filter(Boolean).join(" "), "data-label": label },
      button(
        [
          marks.some((mark) => mark.reading) && "✎ ",
          value || placeholder || (isArmed && "Select its words"),
        ],
        () => editor.pressField(label),
        {
          class: "value",
          "aria-label": `${title}: ${value || "empty"}`,
          "aria-pressed": String(isArmed),
          title: value,
          "data-key": label,
        },
      ),
      value &&
        button("×", () => editor.clearFields((mark) => mark.label === label), {
          class: "clear",
          "aria-label": `Clear ${title}`,
          tabindex: -1,
        }),
    );
  }
}
