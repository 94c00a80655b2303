// The form as an outline. A long one opens only the way to the chosen field.
import { h, refill } from "../lib/dom.js";
import { isWithin } from "../lib/form-index.js";
import { counted, readable } from "../lib/words.js";

/**
 * @import { FormNode } from "../lib/types.js"
 * @import { FormDraft } from "./form-draft.js"
 */

const MOST_NODES_UNFOLDED = 30;

/** @param {FormNode} node */
function badgesOf(node) {
  const notes = [
    node.type !== "text" && node.type,
    node.many && "repeats",
    node.carry && "carries down",
    node.heading && "heading",
    node.sub_list && "sub-list",
  ];
  return notes.map((note) => note && h("span", { class: "badge" }, note));
}

export class Tree {
  #choose;

  element = h("div", { class: "tree" });

  /** @param {(node: FormNode) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /**
   * @param {FormDraft} draft
   * @param {FormNode} chosen
   */
  paint(draft, chosen) {
    const paths = draft.paths();
    /** @type {(nodes: FormNode[]) => HTMLElement} */
    const branch = (nodes) =>
      h(
        "ul",
        {},
        nodes.map((node) => {
          const path = paths.get(node) ?? "";
          const isOpen =
            paths.size <= MOST_NODES_UNFOLDED || isWithin(paths.get(chosen) ?? "", path);
          const row = h(
            "button",
            {
              type: "button",
              "aria-current": node === chosen && "true",
              "aria-expanded": node.fields && String(isOpen),
              "data-key": path,
              onmousedown: (event) => event.preventDefault(),
              onclick: () => {
                // Only now is a name that is being typed taken, since that redraws the tree.
                row.focus();
                this.#choose(node);
              },
            },
            h("span", {}, readable(node.name)),
            node.fields &&
              !isOpen &&
              h("span", { class: "faint" }, counted(node.fields.length, "field")),
            badgesOf(node),
          );
          return h("li", {}, row, node.fields && isOpen && branch(node.fields));
        }),
      );
    refill(this.element, branch(draft.form.records));
    this.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
}
