// The form, filled with the record's words.
import { button } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { holdsText, isWithin, pathOf, repeatsOf } from "../lib/form-index.js";
import { readable } from "../lib/words.js";

/**
 * @import { FormNode } from "../lib/types.js"
 * @import { Editor } from "./editor.js"
 */

// A longer form shows the fields that this book uses, and the others on request.
const SHORT_FORM = 14;

export class FormPane {
  #editor;
  #showsAll = false;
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
  }

  paint() {
    const { form, type, draft, armed, spotlit } = this.#editor;
    this.#filled = draft?.marks.map((mark) => mark.label) ?? [];
    this.labels = [];
    const leaves = form.leaves.filter((leaf) => isWithin(leaf, type));
    const known = [...form.used].filter((path) => isWithin(path, type));
    const wanted = [...known, ...[...this.#filled, ...spotlit, armed ?? ""].map(pathOf)];
    const canShorten = leaves.length > SHORT_FORM && known.length > 0;
    this.#isShown = (label) =>
      this.#showsAll || !canShorten || wanted.some((path) => isWithin(path, pathOf(label)));
    const toggle = () => {
      this.#showsAll = !this.#showsAll;
      this.paint();
    };
    refill(
      this.element,
      h(
        "div",
        { class: "types", role: "group", "aria-label": "Record type" },
        form.types.map(({ name, description }) =>
          button(readable(name), () => this.#editor.setType(name), {
            "aria-pressed": String(name === type),
            title: description,
            "data-key": name,
          }),
        ),
      ),
      this.#fieldsOf(type),
      canShorten &&
        button(
          this.#showsAll ? "Show only the fields in use" : `Show all ${leaves.length} fields`,
          toggle,
          { class: "link", "data-key": "all" },
        ),
    );
    this.element.querySelector(".armed, .chosen")?.scrollIntoView({ block: "nearest" });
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
        const rows = labels.flatMap((label) => this.#rowsOf(node, label));
        if (!spare || !this.#filled.some((label) => isWithin(label, labels[labels.length - 1])))
          return rows;
        const first = [spare, ...form.labelsUnder(spare, [])].filter((label) =>
          form.leaves.includes(pathOf(label)),
        );
        const arm = () =>
          this.#editor.pressField(first.find((label) => form.used.has(pathOf(label))) ?? first[0]);
        return [
          ...rows,
          button(`+ Another ${readable(node.name).toLowerCase()}`, arm, { class: "link another" }),
        ];
      });
  }

  /**
   * @param {FormNode} node
   * @param {string} label
   */
  #rowsOf(node, label) {
    const name = readable(label.slice(label.lastIndexOf(".") + 1));
    if (!node.fields?.length) return [this.#row(name, [this.#slot(label, "")], node)];
    const showsWhole =
      holdsText(node) &&
      (this.#showsAll || this.#filled.includes(label) || this.#editor.form.used.has(pathOf(label)));
    const whole = showsWhole ? [this.#row(`${name}, whole`, [this.#slot(label, "")], node)] : [];
    if (node.type === "date") {
      return [
        ...whole,
        this.#row(
          name,
          node.fields.map((part) => this.#slot(`${label}.${part.name}`, readable(part.name))),
          node,
        ),
      ];
    }
    const rows = [...whole, ...this.#fieldsOf(label)];
    return node.merged
      ? rows
      : [h("fieldset", {}, h("legend", { title: node.description }, name), rows)];
  }

  /**
   * @param {string} name
   * @param {HTMLElement[]} slots
   * @param {FormNode} node
   */
  #row(name, slots, node) {
    return h(
      "div",
      { class: "field-row" },
      h("span", { class: "name", title: node.description }, name),
      slots,
    );
  }

  /**
   * @param {string} label
   * @param {string} placeholder
   */
  #slot(label, placeholder) {
    const editor = this.#editor;
    this.labels.push(label);
    const marks = editor.draft?.marks.filter((mark) => mark.label === label) ?? [];
    const value = marks
      .map((mark) => mark.reading || editor.passage.text(mark))
      .join(" ")
      .replace(/\s+/g, " ");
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
        button("×", () => editor.clearField(label), {
          class: "clear",
          "aria-label": `Clear ${title}`,
          tabindex: -1,
        }),
    );
  }
}
