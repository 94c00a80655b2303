// All the records, and below them the one that is open for correction.
import { storeAnswer } from "../editor/answering.js";
import { Editor } from "../editor/editor.js";
import { bindKeys } from "../editor/keys.js";
import { Passage, overlaps } from "../editor/passage.js";
import { Unsaved } from "../editor/unsaved.js";
import { Conflict, get } from "../lib/api.js";
import { button, emptyState, keyButton, once } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { FormIndex } from "../lib/form-index.js";
import { notify, report } from "../lib/notices.js";
import { reverseOwn, undoButtons } from "../lib/own-steps.js";
import { extractRecords } from "../lib/progress.js";
import { linkTo } from "../lib/routes.js";
import { meet } from "../lib/spans.js";
import { counted } from "../lib/words.js";
import { PLACE_KEYS, RecordList } from "./record-list.js";

/**
 * @import { Verdict } from "../editor/answering.js"
 * @import { Direction } from "../lib/own-steps.js"
 * @import { PassageData, Section, Span, Visit } from "../lib/types.js"
 */

class Review {
  #visit;
  #book;
  #unsaved;
  #status = h("span", { class: "updating" });
  #resume = button("", () => this.#go(this.#nextUnsaved()), { class: "link" });
  /** @type {Editor | null} */
  #editor = null;
  #latestOpening = 0;
  #updates = Promise.resolve();
  #pageNumber = h("input", {
    type: "number",
    min: 1,
    required: true,
    "aria-label": "Page",
    onchange: (event) =>
      event.target.reportValidity() && this.#go({ page: Number(event.target.value) }),
  });

  /**
   * @param {Visit} visit
   * @param {FormIndex} form
   * @param {Section[]} sections
   */
  constructor(visit, form, sections) {
    this.#visit = visit;
    this.#book = visit.book.book;
    this.#unsaved = new Unsaved(this.#book);
    this.#pageNumber.max = String(visit.book.pages);
    const markMissed = () =>
      this.#go({ page: this.#editor?.passage.data.span.page ?? this.list.records[0]?.page ?? 1 });
    /** @type {RecordList} */
    this.list = new RecordList(visit, form, sections, {
      open: (record) => this.#go(record),
      extras: [button("Mark a missed record", markMissed), this.#resume, this.#status],
    });
    this.#countUnsaved();
  }

  #countUnsaved() {
    const { length } = this.#unsaved.all;
    fill(this.#resume, counted(length, "unsaved record")).hidden = length === 0;
  }

  #nextUnsaved() {
    const starts = this.#unsaved.all.map(({ start }) => start);
    const open = this.#editor?.start;
    return starts[(starts.findIndex((start) => open && meet(start, open)) + 1) % starts.length];
  }

  /** @param {Partial<Span> | Promise<Span | undefined>} wanted */
  #go(wanted) {
    const open = async () => {
      const place = await wanted;
      if (!place) return;
      await this.open(place);
      // It may have opened under the pointer, between the halves of a double click.
      this.#editor?.gate.pause();
    };
    return this.#editor ? this.#editor.gate.run(open) : open();
  }

  /**
   * Shows a record's place or, without an end, a page.
   * @param {Partial<Span>} place
   */
  async open(place) {
    const { page, start, end, end_page } = place;
    const opening = ++this.#latestOpening;
    const work = end === undefined ? undefined : this.#unsaved.at(place);
    const resumed = work && (await this.#unsaved.passageOf(work));
    const [data] = await Promise.all([
      resumed ?? get("passage", { book: this.#book, page, start, end, end_page }),
      this.#loadForm(),
    ]);
    const passage = new Passage(data);
    if (opening !== this.#latestOpening) return;
    const { span } = passage.data;
    const found = passage
      .labelledStretches()
      .find((each) => overlaps(each, passage.stretchOf(span)));
    const record = resumed ? work.start : (found?.record ?? { ...span, text: "", fields: [] });
    const editor = (this.#editor ??= this.#makeEditor(passage));
    if (!editor.element.isConnected) this.#visit.root.append(editor.element);
    this.#pageNumber.value = String(span.page);
    editor.show(passage, end === undefined ? null : record);
  }

  /** @param {Passage} passage */
  #makeEditor(passage) {
    /** @type {Editor} */
    const editor = new Editor(this.#book, this.list.form, passage, {
      openRecord: (record) => this.#go(record),
      changed: () => this.#follow(editor),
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
          act: (which) => this.#go(this.list.neighbour(which ? 1 : -1)),
        },
        {
          keys: ["U", "Y"],
          help: "Undo or redo what you last did in this tab",
          act: (which) => this.#reverse(editor, which ? "redo" : "undo"),
        },
        { keys: ["Q"], help: "Close the page", act: () => this.#close(editor) },
      ],
      this.#visit.signal,
    );
    const turn = (/** @type {number} */ pages) => {
      const page = editor.passage.data.span.page + pages;
      return page >= 1 && page <= this.#visit.book.pages && this.#go({ page });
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

  /** Brings the list and the buttons into line with the editor. @param {Editor} editor */
  #follow(editor) {
    const { start, draft, passage } = editor;
    this.list.setCurrent(start ?? { page: passage.data.span.page });
    this.#countUnsaved();
    const isAnswered = start && passage.data.answers.some((answer) => meet(answer, start));
    const saving = editor.isChanged || !draft ? "Save" : "Confirm";
    const reverse = (/** @type {Direction} */ direction) => this.#reverse(editor, direction);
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
        button(
          "Withdraw",
          once(() => this.#answer(editor, "withdraw")),
          {
            disabled: !isAnswered,
            title: "Take back your answer for this record",
          },
        ),
        undoButtons(this.#book, reverse, { undo: "U", redo: "Y" }),
      ),
    );
  }

  /** @param {Editor} editor */
  #close(editor) {
    editor.element.remove();
    this.list.focusCurrent();
    this.list.setCurrent(null);
  }

  /**
   * @param {Editor} editor
   * @param {Verdict} verdict
   */
  #answer(editor, verdict) {
    return editor.gate.answer(async () => {
      const { work } = editor;
      const isStored = await storeAnswer(this.#book, editor, verdict).catch(async (error) => {
        if (!(error instanceof Conflict)) throw error;
        await this.#update();
        await this.open(work?.start ?? editor.passage.data.span);
        throw error;
      });
      if (!isStored || !work) return;
      if (verdict === "withdraw") {
        await this.#update();
        await this.open(work.start);
        notify("The answer was withdrawn.");
        return;
      }
      const next = await this.list.noteAnswer(work.record);
      await this.open(next ?? work.record);
      notify(next ? "Saved as an answer. This is the next row." : "Saved as an answer.");
      this.#update().catch(report);
    });
  }

  /**
   * @param {Editor} editor
   * @param {Direction} direction
   */
  async #reverse(editor, direction) {
    if (editor.gate.isFresh) return;
    await editor.gate.run(async () => {
      const { deed, said } = await reverseOwn(this.#book, direction);
      // Redo gives a correction back. Marks that were never saved have only this way.
      if (deed.work?.isDenied) this.#unsaved[direction === "undo" ? "keep" : "drop"](deed.work);
      const place = direction === "undo" ? deed.work?.start : deed.work?.record;
      await this.#update();
      await this.open(place ?? editor.start ?? { page: editor.passage.data.span.page });
      notify(said);
    });
  }

  /** Extracts again, while the user goes on: each answer teaches the whole book. */
  #update() {
    const { element } = this.list;
    element.ariaBusy = "true";
    /** @type {Promise<void>} */
    const update = this.#updates
      .catch(() => {})
      .then(async () => {
        this.list.labels = (await extractRecords(this.#visit, this.#status)).labels;
        await this.#loadForm();
        await Promise.all([this.list.update(), this.#updateSurroundings()]);
      })
      .finally(() => (element.ariaBusy = String(update !== this.#updates)));
    this.#updates = update;
    return update;
  }

  async #loadForm() {
    const form = (this.list.form = new FormIndex(await get("form", { book: this.#book })));
    if (this.#editor && form.types.length > 0) this.#editor.form = form;
  }

  /** The records round the open one, which itself stays as the user sees it. */
  async #updateSurroundings() {
    const editor = this.#editor;
    if (!editor) return;
    const { data } = editor.passage;
    /** @type {PassageData} */
    const { text_digest, records } = await get("passage", { book: this.#book, ...data.span });
    if (data !== editor.passage.data || text_digest !== data.text_digest) return;
    data.records = records;
    editor.panes.paint();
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
  const place = PLACE_KEYS.filter((key) => query.has(key)).map((key) => [
    key,
    Number(query.get(key)),
  ]);
  // The place may be of a text that has been replaced since.
  if (query.has("page")) await review.open(Object.fromEntries(place)).catch(report);
}
