// All the records, and below them the one that is open for correction.
import { addFormField, exclusively, storeAnswer } from "../editor/answering.js";
import { Editor } from "../editor/editor.js";
import { bindKeys } from "../editor/keys.js";
import { Passage, overlaps } from "../editor/passage.js";
import { Conflict, get, post } from "../lib/api.js";
import { button, emptyState, keyButton } from "../lib/controls.js";
import { fill, focusKey, h, refill } from "../lib/dom.js";
import { FormIndex } from "../lib/form-index.js";
import { notify } from "../lib/notices.js";
import { extractRecords } from "../lib/progress.js";
import { linkTo } from "../lib/routes.js";
import { RecordList } from "./record-list.js";
import { keyOf } from "./record-table.js";

/** @import { Section, Span, Visit } from "../lib/types.js" */

class Review {
  #visit;
  #book;
  #status = h("span", { class: "updating" });
  /** @type {Editor | null} */
  #editor = null;
  /** @type {number[]} The steps that were made here, for undo. */
  #steps = [];
  #latestOpening = 0;
  #updates = Promise.resolve();
  #pageNumber = h("input", {
    type: "number",
    min: 1,
    "aria-label": "Page",
    onchange: (event) =>
      event.target.reportValidity() && this.open({ page: Number(event.target.value) }),
  });

  /**
   * @param {Visit} visit
   * @param {FormIndex} form
   * @param {Section[]} sections
   */
  constructor(visit, form, sections) {
    this.#visit = visit;
    this.#book = visit.book.book;
    this.#pageNumber.max = String(visit.book.pages);
    this.#pageNumber.required = true;
    const markMissed = () =>
      this.open({ page: this.#editor?.passage.data.span.page ?? this.list.records[0]?.page ?? 1 });
    /** @type {RecordList} */
    this.list = new RecordList(visit, form, sections, {
      open: (record) => this.open(record),
      extras: [button("Mark a missed record", markMissed), this.#status],
    });
  }

  /**
   * Shows a record's place or, without an end, a page.
   * @param {Partial<Span>} place
   */
  async open({ page, start, end, end_page }) {
    const opening = ++this.#latestOpening;
    const passage = new Passage(
      await get("passage", { book: this.#book, page, start, end, end_page }),
    );
    if (opening !== this.#latestOpening) return;
    const { span } = passage.data;
    const found = passage
      .labelledStretches()
      .find((each) => overlaps(each, passage.stretchOf(span)));
    const record = end === undefined ? null : (found?.record ?? { ...span, text: "", fields: [] });
    const editor = (this.#editor ??= this.#makeEditor(passage));
    if (!editor.element.isConnected) this.#visit.root.append(editor.element);
    else if (editor.isChanged && !editor.isBusy)
      notify("Your change to the last record was not saved. Enter saves.");
    this.#pageNumber.value = String(span.page);
    editor.show(passage, record);
    editor.focus();
    this.list.setCurrent(record && span);
  }

  /** @param {Passage} passage */
  #makeEditor(passage) {
    const editor = new Editor(this.#book, this.list.form, passage, {
      addField: async (type, name) =>
        (this.list.form = await addFormField(this.#book, this.list.form, type, name)),
      openRecord: (record) => this.open(record),
      changed: () => this.#showActions(editor),
    });
    const help = bindKeys(
      editor,
      [
        {
          keys: ["Enter"],
          help: "Save the record as an answer",
          act: () => this.#answer(editor, "record"),
        },
        {
          keys: ["N"],
          help: "Say that this is not a record",
          act: () => this.#answer(editor, "no record"),
        },
        {
          keys: ["K", "J"],
          help: "Open the row above or below",
          act: (which) => this.#openNeighbour(which ? 1 : -1),
        },
        { keys: ["U"], help: "Undo the last correction", act: () => this.#undo(editor) },
        { keys: ["Q"], help: "Close the page", act: () => this.#close(editor) },
      ],
      this.#visit.signal,
    );
    const turn = (/** @type {number} */ pages) => {
      const page = editor.passage.data.span.page + pages;
      return page >= 1 && page <= this.#visit.book.pages && this.open({ page });
    };
    fill(
      editor.panes.tools,
      button("‹", () => turn(-1), { class: "quiet", "aria-label": "Previous page" }),
      this.#pageNumber,
      button("›", () => turn(1), { class: "quiet", "aria-label": "Next page" }),
      keyButton("Keys", "?", help, { class: "quiet" }),
      keyButton("Close", "Q", () => this.#close(editor), { class: "quiet" }),
    );
    return editor;
  }

  /** @param {Editor} editor */
  #showActions(editor) {
    const { draft, passage } = editor;
    const isAnswered =
      draft && passage.data.answers.some((answer) => overlaps(passage.stretchOf(answer), draft));
    const saving = editor.isChanged || !draft ? "Save" : "Confirm";
    refill(
      editor.panes.below,
      h(
        "div",
        { class: "actions" },
        keyButton(saving, "Enter", () => this.#answer(editor, "record"), {
          class: "primary",
          disabled: !draft,
        }),
        keyButton("Not a record", "N", () => this.#answer(editor, "no record"), {
          disabled: !draft,
        }),
        button("Withdraw", () => this.#answer(editor, "withdraw"), {
          disabled: !isAnswered,
          title: "Take back your answer for this record",
        }),
        keyButton("Undo", "U", () => this.#undo(editor), { disabled: this.#steps.length === 0 }),
      ),
    );
  }

  /** @param {number} rows */
  #openNeighbour(rows) {
    const record = this.list.neighbour(rows);
    return record && this.open(record);
  }

  /** @param {Editor} editor */
  #close(editor) {
    editor.element.remove();
    focusKey(this.list.element, keyOf(editor.passage.data.span));
    this.list.setCurrent(null);
  }

  /**
   * @param {Editor} editor
   * @param {"record" | "no record" | "withdraw"} verdict
   */
  #answer(editor, verdict) {
    return exclusively(editor, async () => {
      const step = await storeAnswer(this.#book, editor, verdict).catch(async (error) => {
        if (!(error instanceof Conflict)) throw error;
        this.list.form = editor.form;
        await this.#update();
        await this.open(editor.passage.data.span);
        throw error;
      });
      if (step > 0) this.#steps.push(step);
      notify(verdict === "withdraw" ? "The answer was withdrawn." : "Saved as an answer.");
      if (editor.draft) await this.open(editor.passage.spanOf(editor.draft));
      this.#update();
    });
  }

  /** @param {Editor} editor */
  #undo(editor) {
    return exclusively(editor, async () => {
      if (this.#steps.length === 0) throw new Error("there is no correction to undo");
      const { question } = await post("undo", this.#book, { step: this.#steps.pop() });
      notify("The correction was taken back.");
      await this.#update();
      await this.open(question ?? editor.passage.data.span);
    });
  }

  /** Extracts again, while the user goes on: each answer teaches the whole book. */
  #update() {
    this.#updates = this.#updates
      .catch(() => {})
      .then(async () => {
        this.list.labels = (await extractRecords(this.#visit, this.#status)).labels;
        await this.list.load();
      });
    return this.#updates;
  }
}

/** @param {Visit} visit */
export async function showReview(visit) {
  const {
    root,
    query,
    book: { book },
  } = visit;
  const run = await extractRecords(visit, root);
  const [stored, sections] = await Promise.all([get("form", { book }), get("sections", { book })]);
  const form = new FormIndex(stored);
  if (form.types.length === 0 || (run.records === 0 && !query.has("page"))) {
    fill(
      root,
      emptyState(
        "No records yet",
        "Label a few records, and the others will be found.",
        h("a", { class: "button primary", href: linkTo(book, "label") }, "Start labelling"),
      ),
    );
    return;
  }
  const review = new Review(visit, form, sections);
  review.list.labels = run.labels;
  fill(root, h("h1", { class: "spoken" }, "Review"), review.list.element);
  await review.list.load();
  const place = ["page", "start", "end_page", "end"]
    .filter((key) => query.has(key))
    .map((key) => [key, Number(query.get(key))]);
  if (query.has("page")) await review.open(Object.fromEntries(place));
}
