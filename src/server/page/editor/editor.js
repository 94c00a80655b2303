// Labelling one record: the state that the form, the text and the scan show, and its changes.
import { holderOf, pathOf, relabelled, relabelling, typeOf } from "../lib/form-index.js";
import { Gate } from "../lib/gate.js";
import { notify } from "../lib/notices.js";
import { addFormField } from "./answering.js";
import { Cursor, fieldOrWord, nextWord } from "./cursor.js";
import { fitted, halvesOf, withField, withReading, withoutFields, wordsOf } from "./draft.js";
import { liesApart, recordAround } from "./neighbours.js";
import { Panes } from "./panes.js";
import { holds, joined, overlaps } from "./passage.js";
import { askReading, printedValue } from "./reading.js";
import { Unsaved, followed, isChanged } from "./unsaved.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Field, Labelled, Work } from "../lib/types.js"
 * @import { Draft, Mark } from "./draft.js"
 * @import { Passage, Stretch } from "./passage.js"
 *
 * @typedef {object} Host What a view does for its editor.
 * @property {(record: Labelled) => void} [openRecord] Called for a click on another record.
 * @property {() => void} changed
 */

/**
 * A reading was typed for some words, so the user is told when those change.
 * @param {Draft} before
 * @param {Draft} after
 * @param {string} label The field that was marked.
 */
function tellOfReadings(before, after, label) {
  for (const mark of before.marks.filter(({ reading }) => reading)) {
    const now = after.marks.find(({ reading }) => reading === mark.reading);
    if (!now) notify(`The reading “${mark.reading}” went with its words. Ctrl+Z brings both back.`);
    else if (now.label === label && (now.from !== mark.from || now.to !== mark.to))
      notify(`The field keeps its reading “${mark.reading}”. R changes it.`);
  }
}

export class Editor {
  #book;
  #host;
  #form;
  /** @type {{start: Labelled | null, draft: Draft | null, type: string}[]} */
  #history = [];
  /** @type {Labelled | null} The suggestion, record or answer that the draft was made from. */
  start = null;
  /** @type {Draft | null} None until words are chosen, when a missed record is marked. */
  draft = null;
  /** @type {Stretch | null} */
  selection = null;
  /** @type {Stretch | null} What Shift-click extends. */
  lastChosen = null;
  /** @type {string | null} The field that the next words go to. */
  armed = null;
  /** @type {string[]} Paths to draw the eye to. */
  spotlit = [];
  cursor = new Cursor(this);

  /**
   * @param {string} book
   * @param {FormIndex} form
   * @param {Passage} passage
   * @param {Host} host
   */
  constructor(book, form, passage, host) {
    this.#book = book;
    this.#host = host;
    this.#form = form;
    this.passage = passage;
    this.type = form.types[0].name;
    this.unsaved = new Unsaved(book);
    this.panes = new Panes(this, book);
    this.element = this.panes.element;
    this.gate = new Gate(this.element);
  }

  get form() {
    return this.#form;
  }

  /** The open record follows the fields that have been renamed or moved. */
  set form(form) {
    const [before, after] = [this.#form.stored.moves, form.stored.moves];
    this.#form = form;
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    const relabel = relabelling(before, after);
    for (const state of [this, ...this.#history]) {
      const { start, draft, type } = state;
      state.type = relabel(type);
      state.start = start && { ...start, fields: relabelled(start.fields, relabel) };
      state.draft = draft && {
        ...draft,
        marks: relabelled(draft.marks, relabel),
        aside: relabelled(draft.aside ?? [], relabel),
      };
    }
  }

  /**
   * @param {Passage} passage
   * @param {Labelled | null} record
   */
  show(passage, record) {
    Object.assign(this, { passage, selection: null, lastChosen: null, armed: null });
    this.#history = [];
    const wanted = passage.data.section?.record_type || this.type;
    this.type = this.form.node(wanted) ? wanted : this.form.types[0].name;
    this.#begin(record);
    this.panes.load();
    this.#paint();
    this.panes.text.reveal(
      this.draft ?? passage.stretchOf(passage.data.span),
      this.draft ? "centred" : "top",
    );
    this.focus();
  }

  /** Takes up a record, with any changes that were left unsaved there. @param {Labelled | null} record */
  #begin(record) {
    const { passage } = this;
    const found = record && this.unsaved.at(record);
    const kept = found && followed(found, this.form.stored.moves);
    const resumes = kept?.text_digest === passage.data.text_digest && passage.shows(kept.record);
    this.start = resumes ? kept.start : record;
    this.draft = resumes
      ? this.#revived(kept.record, kept.aside)
      : record && passage.draftOf(record);
  }

  /**
   * The marks of fields that the form has lost since it was kept wait aside too.
   * @param {Labelled} record
   * @param {Field[]} waiting
   * @returns {Draft}
   */
  #revived(record, waiting = []) {
    const { passage, form } = this;
    const fields = waiting.filter((field) => passage.shows(field));
    const draft = passage.draftOf(record);
    const lost = draft.marks.filter(({ label }) => !form.node(label));
    for (const mark of lost)
      notify(`The form no longer has the field of “${passage.text(mark)}”, so that waits aside.`);
    return {
      ...withoutFields(draft, (mark) => lost.includes(mark)),
      aside: [...lost, ...passage.draftOf({ ...record, fields }).marks],
    };
  }

  /** @returns {Work | null} */
  get work() {
    const { start, draft, passage, form } = this;
    if (!start || !draft) return null;
    return {
      start,
      record: passage.answerOf(draft),
      aside: passage.answerOf({ ...draft, marks: draft.aside ?? [] }).fields,
      moves: form.stored.moves,
      text_digest: passage.data.text_digest,
    };
  }

  get isChanged() {
    const { work } = this;
    return work !== null && isChanged(work);
  }

  focus() {
    this.panes.text.element.focus({ preventScroll: true });
  }

  selectedMark() {
    return this.draft?.marks.find(
      ({ from, to }) => from === this.selection?.from && to === this.selection.to,
    );
  }

  #paint() {
    const label = this.draft?.marks[0]?.label;
    if (label) this.type = typeOf(label);
    this.panes.paint();
    this.#host.changed();
  }

  /** Makes a change that can be taken back. @param {() => unknown} change */
  #edit(change) {
    this.#history.push({ start: this.start, draft: this.draft, type: this.type });
    change();
    this.#keep();
  }

  #keep() {
    const { work } = this;
    if (work) this.unsaved.keep(work);
    this.#paint();
  }

  /** @param {Draft} draft */
  #change(draft) {
    this.#edit(() => (this.draft = draft));
  }

  takeBack() {
    const { work } = this;
    const earlier = this.#history.pop();
    if (!earlier) return;
    if (work) this.unsaved.drop(work);
    Object.assign(this, earlier);
    this.#keep();
  }

  discard() {
    const { start, passage } = this;
    if (start && passage.shows(start)) this.#change(this.#revived(start));
  }

  /** @param {Stretch | null | undefined} stretch */
  select(stretch) {
    if (!stretch) return;
    this.selection = stretch;
    this.#paint();
    this.panes.text.reveal(stretch, "visible");
  }

  dismiss() {
    this.selection = this.armed = null;
    this.#paint();
  }

  /**
   * The pointer has picked some words.
   * @param {Stretch} words
   * @param {"click" | "drag" | "extend"} how
   */
  choose(words, how) {
    const isOutside =
      how === "click" &&
      !this.isChanged &&
      !this.armed &&
      !(this.draft && overlaps(this.draft, words));
    const other =
      isOutside && this.passage.labelledStretches().find((each) => overlaps(each, words));
    if (other && this.#host.openRecord) return this.#host.openRecord(other.record);
    const extended = how === "extend" && this.lastChosen;
    const mark =
      extended &&
      this.draft?.marks.find(({ from, to }) => from === extended.from && to === extended.to);
    // A click takes a whole field, and a second click one word of it.
    const takesField =
      how === "click" && !this.armed && !(this.selection && holds(this.selection, words));
    if (extended) this.selection = joined(extended, words);
    else this.selection = takesField ? fieldOrWord(this.draft, words) : words;
    this.lastChosen = this.selection;
    if (mark && this.draft && !liesApart(this.draft, words, this.passage))
      return this.assign(mark.label, halvesOf(this.draft, mark, this.passage).length > 1);
    this.#paint();
    return this.placeSelection();
  }

  /** Gives the selection to the armed field, or asks which field it is. */
  placeSelection() {
    if (!this.selection) this.cursor.moveByWord(1);
    if (this.armed) this.assign(this.armed);
    else this.panes.openPicker();
  }

  /**
   * Whether the selection belongs to another record than the open one.
   * @param {string} [label] The field that it is to get. A record's first does not come again.
   */
  isElsewhere(label) {
    const { draft, selection, passage } = this;
    if (!draft || !selection) return true;
    const startsAnew = selection.from >= draft.to && draft.marks[0]?.label === label && label;
    return Boolean(startsAnew) || liesApart(draft, selection, passage);
  }

  /** Leaves the open record, with its changes kept, for the one at the selection. */
  #moveToSelection() {
    if (!this.selection) return;
    if (this.isChanged)
      notify("This is another record. Your changes to the last are kept, unsaved.");
    this.#begin(recordAround(this.selection, this.draft, this.passage));
  }

  startRecordHere() {
    this.#edit(() => this.#moveToSelection());
  }

  /**
   * Gives the selection to a field, and moves on to the next word and the next field.
   * @param {string} label
   * @param {boolean} continues Whether it is the other half of what the field has on another page.
   */
  assign(label, continues = false) {
    const { selection, passage } = this;
    if (!selection) return;
    this.#edit(() => {
      if (!continues && this.isElsewhere(label)) this.#moveToSelection();
      if (!this.draft) return;
      const before = fitted(this.draft, typeOf(label), this.form);
      const draft = (this.draft = withField(before, passage, selection, label, continues));
      tellOfReadings(before, draft, label);
      const next = nextWord(passage, draft, selection, 1);
      this.selection = !this.armed && next && overlaps(next, draft) ? next : null;
      this.lastChosen = selection;
      if (this.armed === label) this.armed = this.#emptyFieldAfter(label, draft);
    });
  }

  /**
   * @param {string} label
   * @param {Draft} draft
   */
  #emptyFieldAfter(label, draft) {
    const shown = this.panes.form.labels;
    const isEmpty = (/** @type {string} */ each) =>
      !draft.marks.some((mark) => mark.label === each);
    const isLikely = (/** @type {string} */ each) =>
      holderOf(each) === holderOf(label) || this.form.used.has(pathOf(each));
    return (
      shown.slice(shown.indexOf(label) + 1).find((each) => isEmpty(each) && isLikely(each)) ?? null
    );
  }

  /** A field of the form was pressed. @param {string} label */
  pressField(label) {
    const isWaiting = this.selection && this.selection === this.lastChosen;
    this.focus();
    if (isWaiting) return this.assign(label);
    this.selection = null;
    this.armed = this.armed === label ? null : label;
    return this.#paint();
  }

  /** @param {string} name */
  async addField(name) {
    if (await addFormField(this.#book, this, name)) this.assign(`${this.type}.${name}`);
  }

  /** @param {(mark: Mark) => boolean} isUnwanted */
  clearFields(isUnwanted) {
    if (this.draft?.marks.some(isUnwanted)) this.#change(withoutFields(this.draft, isUnwanted));
    this.focus();
  }

  clearSelected() {
    this.clearFields((mark) => this.selection !== null && overlaps(mark, this.selection));
  }

  async correctReading() {
    const { draft, form, passage } = this;
    const mark = this.selectedMark();
    if (!draft || !mark) throw new Error("select a filled field first, to correct its reading");
    const halves = halvesOf(draft, mark, passage);
    await this.gate.run(async () => {
      const printed = await printedValue(this.#book, halves, passage);
      const value = halves.some(({ reading }) => reading) ? wordsOf(halves, passage) : printed;
      askReading(form.title(mark.label), printed, value, (reading) =>
        this.#change(withReading(draft, halves, reading)),
      );
    });
  }

  /** @param {string} type */
  setType(type) {
    const draft = this.draft && fitted(this.draft, type, this.form);
    this.#edit(() => Object.assign(this, { type, draft, armed: null }));
    this.focus();
  }

  cycleType() {
    const names = this.form.types.map(({ name }) => name);
    this.setType(names[(names.indexOf(this.type) + 1) % names.length]);
  }

  /** The draft as it would be with other ends. Ends that cross change nothing. @param {Stretch} ends */
  withEnds({ from, to }) {
    const { draft, type, form } = this;
    return draft && from < to ? fitted({ ...draft, from, to }, type, form) : draft;
  }

  /** @param {Stretch} ends */
  setEnds(ends) {
    this.#edit(() => {
      if (!this.draft) this.#begin(this.passage.answerOf({ ...ends, marks: [] }));
      this.draft = this.withEnds(ends);
    });
  }
}
