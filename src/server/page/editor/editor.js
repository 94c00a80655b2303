// Labelling one record: the state that the form, the text and the scan show, and its changes.
import { holderOf, pathOf, typeOf } from "../lib/form-index.js";
import { withEnds, withField, withReading, withType, withoutFields } from "./draft.js";
import { Cursor, fieldOrWord, nextWord } from "./cursor.js";
import { Panes } from "./panes.js";
import { joined, overlaps } from "./passage.js";
import { askReading } from "./reading.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Labelled } from "../lib/types.js"
 * @import { Draft, Mark } from "./draft.js"
 * @import { Passage, Stretch } from "./passage.js"
 *
 * @typedef {object} Host What a view does for its editor.
 * @property {(type: string, name: string) => Promise<FormIndex>} addField
 * @property {(record: Labelled) => void} [openRecord] Called for a click on another record.
 * @property {() => void} [changed]
 */

export class Editor {
  #host;
  /** @type {(Draft | null)[]} */
  #history = [];
  /** @type {Stretch | null} What Shift-click extends. */
  lastChosen = null;
  /** @type {Draft | null} None until words are chosen, when a missed record is marked. */
  draft = null;
  /** @type {Stretch | null} */
  selection = null;
  /** @type {string | null} The field that the next words go to. */
  armed = null;
  /** @type {string[]} Paths to draw the eye to. */
  spotlit = [];
  isBusy = false;
  cursor = new Cursor(this);

  /**
   * @param {string} book
   * @param {FormIndex} form
   * @param {Passage} passage
   * @param {Host} host
   */
  constructor(book, form, passage, host) {
    this.#host = host;
    this.form = form;
    this.passage = passage;
    this.type = form.types[0].name;
    this.panes = new Panes(this, book);
    this.element = this.panes.element;
  }

  /**
   * @param {Passage} passage
   * @param {Labelled | null} record
   */
  show(passage, record) {
    Object.assign(this, { passage, selection: null, armed: null });
    this.#history = [];
    this.lastChosen = null;
    this.draft = record && passage.draftOf(record);
    const wanted = passage.data.section?.record_type || this.type;
    this.type = this.form.node(wanted) ? wanted : this.form.types[0].name;
    this.panes.load();
    this.#paint();
    this.panes.text.reveal(
      this.draft ?? passage.stretchOf(passage.data.span),
      this.draft ? "centred" : "top",
    );
  }

  get isChanged() {
    return this.#history.length > 0;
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
    this.#host.changed?.();
  }

  /** @param {Draft} draft */
  #change(draft) {
    this.#history.push(this.draft);
    this.draft = draft;
    this.#paint();
  }

  takeBack() {
    if (this.isChanged) this.draft = this.#history.pop() ?? null;
    this.#paint();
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
    if (extended) this.selection = joined(extended, words);
    else this.selection = how === "click" && !this.armed ? fieldOrWord(this.draft, words) : words;
    this.lastChosen = this.selection;
    if (mark) return this.assign(mark.label);
    this.#paint();
    return this.placeSelection();
  }

  /** Gives the selection to the armed field, or asks which field it is. */
  placeSelection() {
    if (!this.selection) this.cursor.moveByWord(1);
    if (this.armed) this.assign(this.armed);
    else this.panes.openPicker();
  }

  /** Gives the selection to a field, and moves on to the next word and the next field. @param {string} label */
  assign(label) {
    const { selection, passage } = this;
    if (!selection) return;
    const blank = { ...passage.linesAround(selection), marks: [] };
    const draft = withField(
      withType(this.draft ?? blank, typeOf(label), this.form),
      passage,
      selection,
      label,
    );
    const next = nextWord(passage, draft, selection, 1);
    this.selection = !this.armed && next && overlaps(next, draft) ? next : null;
    this.lastChosen = selection;
    if (this.armed === label) this.armed = this.#emptyFieldAfter(label, draft);
    this.#change(draft);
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
    this.form = await this.#host.addField(this.type, name);
    this.assign(`${this.type}.${name}`);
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
    await askReading(form.title(mark.label), passage.text(mark), mark.reading, (reading) =>
      this.#change(withReading(draft, mark, reading)),
    );
  }

  /** @param {string} type */
  setType(type) {
    Object.assign(this, { type, armed: null });
    if (this.draft) this.#change(withType(this.draft, type, this.form));
    else this.#paint();
    this.focus();
  }

  cycleType() {
    const names = this.form.types.map(({ name }) => name);
    this.setType(names[(names.indexOf(this.type) + 1) % names.length]);
  }

  /** @param {Stretch} ends */
  setEnds(ends) {
    this.#change(withEnds(this.draft ?? { ...ends, marks: [] }, ends));
  }
}
