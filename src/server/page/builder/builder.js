// The form builder. Each change is saved at once.
import { get } from "../lib/api.js";
import { button, heading } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { fill, h, refill } from "../lib/dom.js";
import { messageOf } from "../lib/notices.js";
import { linkTo } from "../lib/routes.js";
import { counted, readable, readablePath } from "../lib/words.js";
import { FormDraft } from "./form-draft.js";
import { propertiesOf } from "./properties.js";
import { formStarts } from "./starts.js";
import { Tree } from "./tree.js";

/** @import { Form, FormNode, Visit } from "../lib/types.js" */

class Builder {
  #visit;
  #draft;
  #selected;
  #tree = new Tree((node) => {
    this.#selected = node;
    this.#paint();
  });
  #title = h("h2");
  #panel = h("section", { class: "card properties", "aria-label": "The chosen field" });
  #status = h("span", { class: "saved", role: "status" });
  #problem = h("p", { class: "problem", role: "alert" });
  #newName = h("input", {
    "aria-label": "New field",
    placeholder: "New field",
    required: true,
    autocomplete: "off",
  });
  #newPlace = h("select", { "aria-label": "Where to add it" });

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
        h("section", { class: "card outline", "aria-label": "Fields" }, adder, this.#tree.element),
        this.#panel,
      ),
    );
    // A text changes as the focus leaves it, and redrawing the panel then would swallow that click.
    this.#panel.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "text") this.#paintNames();
      else this.#paint();
    });
    this.#paint();
  }

  #paint() {
    const draft = this.#draft;
    const node = this.#selected;
    const siblings = draft.siblings(node);
    /** @type {(sign: string, name: string, direction: 1 | -1) => HTMLElement} */
    const shift = (sign, name, direction) =>
      button(sign, () => this.#rearrange(() => draft.shift(node, direction)), {
        "aria-label": name,
        title: name,
        "data-key": name,
        disabled: !siblings[siblings.indexOf(node) + direction],
      });
    const isLast =
      siblings.length === 1 &&
      !draft
        .paths()
        .get(draft.holder(node) ?? node)
        ?.includes(".");
    refill(
      this.#panel,
      h(
        "div",
        { class: "row apart" },
        this.#title,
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
    this.#paintNames();
  }

  #paintNames() {
    const draft = this.#draft;
    const node = this.#selected;
    const holder = draft.holder(node);
    const paths = draft.paths();
    fill(
      this.#title,
      readable(node.name),
      h("small", {}, holder ? (node.fields ? "Group" : "Field") : "Record type"),
    );
    this.#tree.paint(draft, node);
    const places = [...paths]
      .filter(([each]) => each.fields || each === node)
      .map(([, path]) => [path, `in ${readablePath(path)}`]);
    const likely = paths.get(node.fields ? node : (holder ?? node)) ?? "";
    fill(
      this.#newPlace,
      [...places, ["", "as a record type"]].map(([value, name]) =>
        h("option", { value, selected: value === likely }, name),
      ),
    );
  }

  /** Makes a change, and saves it. @param {() => unknown} change */
  async #edit(change) {
    this.#status.textContent = "";
    try {
      change();
      await this.#draft.save();
      this.#status.textContent = "✓ Saved";
      fill(this.#problem);
    } catch (error) {
      const reload = button("Go back to the saved form", () => showBuilder(this.#visit), {
        class: "link",
      });
      fill(
        this.#problem,
        h("strong", {}, "Not saved. "),
        messageOf(error).replace(/^form: /, ""),
        " ",
        reload,
      );
    }
  }

  /** @param {() => unknown} change */
  #rearrange(change) {
    const saved = this.#edit(change);
    this.#paint();
    return saved;
  }

  /** @param {SubmitEvent} event */
  #add(event) {
    event.preventDefault();
    const place = this.#newPlace.value;
    const holder = [...this.#draft.paths()].find(([, path]) => path === place)?.[0];
    return this.#rearrange(() => {
      this.#selected = this.#draft.add(this.#newName.value, holder);
      if (!holder) this.#draft.add("Name", this.#selected);
      this.#newName.value = "";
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
    await this.#rearrange(() => {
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
