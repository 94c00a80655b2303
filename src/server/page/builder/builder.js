// The form builder. Each change is saved at once.
import { Conflict, get } from "../lib/api.js";
import { button, heading, select } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { fill, h, refill } from "../lib/dom.js";
import { messageOf } from "../lib/notices.js";
import { linkTo } from "../lib/routes.js";
import { counted, readable } from "../lib/words.js";
import { FormDraft } from "./form-draft.js";
import { propertiesOf } from "./properties.js";
import { formStarts } from "./starts.js";

/** @import { Form, FormNode, Visit } from "../lib/types.js" */

class Builder {
  #visit;
  #draft;
  #selected;
  #tree = h("div", { class: "tree" });
  #panel = h("section", { class: "card properties", "aria-label": "The chosen field" });
  #status = h("span", { class: "saved", role: "status" });
  #problem = h("p", { class: "problem", role: "alert" });
  #newName = h("input", {
    "aria-label": "New field",
    placeholder: "New field",
    required: true,
    autocomplete: "off",
  });
  #newPlace = h("span");

  /**
   * @param {Visit} visit
   * @param {FormDraft} draft
   */
  constructor(visit, draft) {
    this.#visit = visit;
    this.#draft = draft;
    this.#selected = draft.form.records[0];
    const { book, series } = visit.book;
    const adder = h(
      "form",
      { class: "row adder", onsubmit: (event) => this.#add(event) },
      this.#newName,
      this.#newPlace,
      h("button", {}, "Add"),
    );
    fill(
      visit.root,
      heading(
        "Form",
        `What a record holds${series ? `, in every book of the series ${series}` : ""}. Answers follow a field that you rename or move.`,
        this.#status,
        button("Use another form…", () => showStarts(visit, draft)),
        h("a", { class: "button primary", href: linkTo(book, "label") }, "Start labelling"),
      ),
      this.#problem,
      h(
        "div",
        { class: "halves" },
        h("section", { class: "card outline", "aria-label": "Fields" }, adder, this.#tree),
        this.#panel,
      ),
    );
    this.#paint();
  }

  #paint() {
    const draft = this.#draft;
    const node = this.#selected;
    const siblings = draft.siblings(node);
    /** @type {(sign: string, name: string, direction: 1 | -1) => HTMLElement} */
    const shift = (sign, name, direction) =>
      button(sign, () => this.#edit(() => draft.shift(node, direction)), {
        "aria-label": name,
        title: name,
        "data-key": name,
        disabled: !siblings[siblings.indexOf(node) + direction],
      });
    const isLast = draft.form.records.length === 1 && draft.form.records[0] === node;
    const kind = draft.holder(node) ? (node.fields ? "Group" : "Field") : "Record type";
    refill(this.#tree, this.#branch(draft.form.records, draft.paths()));
    refill(
      this.#panel,
      h(
        "div",
        { class: "row apart" },
        h("h2", {}, readable(node.name), h("small", {}, kind)),
        h(
          "div",
          { class: "row" },
          shift("↑", "Move up", -1),
          shift("↓", "Move down", 1),
          button("Remove", () => this.#remove(node), {
            disabled: isLast || draft.isInUse(node),
            title: draft.isInUse(node) && "Answers use this field",
          }),
        ),
      ),
      propertiesOf(node, draft, (change) => this.#edit(change)),
    );
    const places = [...draft.paths()].filter(
      ([each, path]) => each.fields || each === node || !path.includes("."),
    );
    const likely = draft.paths().get(node.fields ? node : (draft.holder(node) ?? node)) ?? "";
    const options = places.map(([, path]) => [
      path,
      `in ${path.split(".").map(readable).join(" › ")}`,
    ]);
    refill(
      this.#newPlace,
      select([...options, ["", "as a record type"]], likely, {
        "aria-label": "Where to add it",
        "data-key": "place",
      }),
    );
  }

  /**
   * @param {FormNode[]} nodes
   * @param {Map<FormNode, string>} paths
   * @returns {HTMLElement}
   */
  #branch(nodes, paths) {
    return h(
      "ul",
      {},
      nodes.map((node) => {
        const notes = [
          node.type !== "text" && node.type,
          node.many && "repeats",
          node.carry && "carries down",
          node.heading && "heading",
          node.sub_list && "sub-list",
        ];
        const choose = () => {
          this.#selected = node;
          this.#paint();
        };
        const isOpen =
          `${paths.get(this.#selected)}.`.startsWith(`${paths.get(node)}.`) || paths.size <= 30;
        return h(
          "li",
          {},
          button(
            [
              h("span", {}, readable(node.name)),
              node.fields &&
                !isOpen &&
                h("span", { class: "faint" }, counted(node.fields.length, "field")),
              ...notes.map((note) => note && h("span", { class: "badge" }, note)),
            ],
            choose,
            {
              "aria-current": node === this.#selected && "true",
              "aria-expanded": node.fields && String(isOpen),
              "data-key": paths.get(node),
            },
          ),
          node.fields && isOpen && this.#branch(node.fields, paths),
        );
      }),
    );
  }

  /** @param {() => unknown} change */
  async #edit(change) {
    this.#status.textContent = "";
    try {
      change();
      await this.#draft.save();
      this.#status.textContent = "✓ Saved";
      fill(this.#problem);
    } catch (error) {
      const why = messageOf(error).replace(/^form: /, "");
      fill(
        this.#problem,
        h("strong", {}, "Not saved. "),
        why,
        " ",
        button(
          error instanceof Conflict ? "Discard and reload" : "Go back to the saved form",
          () => showBuilder(this.#visit),
          { class: "link" },
        ),
      );
    }
    if (!this.#isBeingTypedIn()) this.#paint();
  }

  /** Redrawing would lose what has been typed into the next setting. */
  #isBeingTypedIn() {
    const input = document.activeElement;
    return (
      input instanceof HTMLInputElement &&
      this.#panel.contains(input) &&
      input.value !== input.defaultValue &&
      input.type === "text"
    );
  }

  /** @param {SubmitEvent} event */
  #add(event) {
    event.preventDefault();
    const place = this.#newPlace.querySelector("select")?.value;
    const holder = [...this.#draft.paths()].find(([, path]) => path === place)?.[0];
    return this.#edit(() => {
      this.#selected = this.#draft.add(this.#newName.value, holder);
      if (!holder) this.#draft.add("Name", this.#selected);
      this.#newName.value = "";
      this.#paint();
      this.#tree.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {FormNode} node */
  async #remove(node) {
    const isConfirmed =
      !node.fields ||
      (await showDialog({
        title: `Remove ${readable(node.name)}?`,
        action: "Remove",
        dangerous: true,
        content: [h("p", {}, `Its ${counted(node.fields.length, "field")} will go too.`)],
      }));
    if (!isConfirmed) return;
    await this.#edit(() => {
      const holder = this.#draft.holder(node);
      this.#draft.remove(node);
      this.#selected = holder ?? this.#draft.form.records[0];
    });
  }
}

/**
 * @param {Visit} visit
 * @param {FormDraft} draft
 */
async function showStarts(visit, draft) {
  const hasForm = draft.form.records.length > 0;
  const take = async (/** @type {Form} */ form) => {
    draft.replace(form);
    await draft.save();
    await showBuilder(visit);
  };
  const lead = hasForm
    ? "It takes the place of the present form, and must have the fields that your answers use."
    : "A form says what a record holds. Take the nearest one; you can change it at any time.";
  fill(
    visit.root,
    heading(
      "What does this book list?",
      lead,
      hasForm && button("Keep the present form", () => showBuilder(visit)),
    ),
    await formStarts(visit.book, take),
  );
}

/** @param {Visit} visit */
export async function showBuilder(visit) {
  const draft = new FormDraft(visit.book.book, await get("form", { book: visit.book.book }));
  if (draft.form.records.length === 0) await showStarts(visit, draft);
  else new Builder(visit, draft);
}
