// The form builder. Each change is saved at once, as a step that can be undone.
import { Conflict, get } from "../lib/api.js";
import { button, heading, once } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { fill, h, refill } from "../lib/dom.js";
import { notify, report } from "../lib/notices.js";
import { reverseOwn, undoButtons } from "../lib/own-steps.js";
import { linkTo } from "../lib/routes.js";
import { counted, readable, readablePath } from "../lib/words.js";
import { FormDraft, formSaved } from "./form-draft.js";
import { headingsLeftEmpty } from "./headings.js";
import { propertiesOf } from "./properties.js";
import { refusalOf } from "./refusals.js";
import { formStarts } from "./starts.js";
import { Tree } from "./tree.js";

/** @import { Form, FormNode, Visit } from "../lib/types.js" */

const INFERRED =
  "This form has grown from your answers. A change here makes it a fixed one, in which only the fields that say so carry a value down.";

class Builder {
  #visit;
  #draft;
  #selected;
  #isTextChanging = false;
  #tree = new Tree((node) => {
    this.#selected = node;
    this.#paint();
  });
  #title = h("h2");
  #panel = h("section", { class: "card properties", "aria-label": "The chosen field" });
  #status = h("span", { class: "saved", role: "status" });
  #undo = h("span", { class: "row" });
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
        this.#undo,
        button("Use another form…", () => showStarts(visit, draft)),
        h("a", { class: "button primary", href: linkTo(book, "label") }, "Start labelling"),
      ),
      draft.isInferred && h("p", { class: "faint note" }, INFERRED),
      this.#problem,
      h(
        "div",
        { class: "halves" },
        h("section", { class: "card outline", "aria-label": "Fields" }, adder, this.#tree.element),
        this.#panel,
      ),
    );
    const noteControl = (/** @type {Event} */ { target }) =>
      (this.#isTextChanging = target instanceof HTMLInputElement && target.type === "text");
    this.#panel.addEventListener("change", noteControl, { capture: true });
    this.#paint();
    this.#showUndo();
  }

  #showUndo() {
    refill(this.#undo, undoControls(this.#visit));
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
          button(
            "Remove",
            once(() => this.#remove(node)),
            {
              disabled: isLast || draft.isInUse(node),
              title: draft.isInUse(node) && "Answers use this field",
            },
          ),
        ),
      ),
      propertiesOf(node, draft, (change) => this.#edit(change, this.#isTextChanging)),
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

  /**
   * Makes a change, and saves it.
   * @param {() => unknown} change
   * @param {boolean} isText A text changes as the focus leaves it, and redrawing the panel then
   *   would swallow that click.
   */
  async #edit(change, isText = false) {
    this.#status.textContent = "";
    const edited = this.#selected;
    const paint = () => (isText && this.#selected === edited ? this.#paintNames() : this.#paint());
    try {
      await this.#draft.edit(change, paint);
      this.#status.textContent = "✓ Saved";
      fill(this.#problem);
      this.#showUndo();
    } catch (error) {
      if (error instanceof Conflict) {
        await showBuilder(this.#visit);
        report(error);
        return;
      }
      if (!this.#draft.paths().has(this.#selected)) this.#selected = this.#draft.form.records[0];
      this.#paint();
      fill(this.#problem, h("strong", {}, "Not changed. "), refusalOf(error));
      // The user may have left by now, by the very click that ended the text.
      if (!this.#problem.isConnected) report(error);
    }
  }

  /** @param {SubmitEvent} event */
  #add(event) {
    event.preventDefault();
    const [name, place] = [this.#newName.value, this.#newPlace.value];
    const holder = [...this.#draft.paths()].find(([, path]) => path === place)?.[0];
    this.#newName.value = "";
    return this.#edit(() => (this.#selected = this.#draft.add(name, holder)));
  }

  /** @param {FormNode} node */
  async #remove(node) {
    const draft = this.#draft;
    const headings = headingsLeftEmpty(draft.form, draft.paths().get(node) ?? "");
    const losses = [
      ...(node.fields ? [`Its ${counted(node.fields.length, "field")} will go too.`] : []),
      ...headings.map(
        ({ name }) => `The heading “${readable(name)}” stands for nothing else, and will go too.`,
      ),
    ];
    const isConfirmed =
      losses.length === 0 ||
      (await showDialog({
        title: `Remove ${readable(node.name)}?`,
        action: "Remove",
        dangerous: true,
        content: losses.map((loss) => h("p", {}, loss)),
      }));
    if (!isConfirmed) return;
    await this.#edit(() => {
      const holder = draft.holder(node);
      draft.remove(node);
      this.#selected = holder ?? draft.form.records[0];
    });
  }
}

/** @param {Visit} visit */
function undoControls(visit) {
  const { book } = visit.book;
  return undoButtons(book, async (direction) => {
    await formSaved();
    const { said } = await reverseOwn(book, direction).finally(() => showBuilder(visit));
    notify(said);
  });
}

/**
 * @param {Visit} visit
 * @param {FormDraft} draft
 */
async function showStarts(visit, draft) {
  const hasForm = draft.form.records.length > 0;
  const take = async (/** @type {Form} */ form) => {
    await draft.edit(() => draft.replace(form));
    await showBuilder(visit);
    if (hasForm) notify("The form was replaced. Undo brings the last one back.");
  };
  const lead = hasForm
    ? "It takes the place of the present form, and must have the fields that your answers use."
    : "A form says what a record holds. Take the nearest one; you can change it at any time.";
  fill(
    visit.root,
    heading(
      "What does this book list?",
      lead,
      ...(hasForm
        ? [button("Keep the present form", () => showBuilder(visit))]
        : undoControls(visit)),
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
