// The records that the user has changed and not yet saved. They last as long as the tab.
import { get } from "../lib/api.js";
import { relabelled, relabelling } from "../lib/form-index.js";
import { recall, remember } from "../lib/memory.js";
import { notify } from "../lib/notices.js";
import { keyOf, placeOf } from "../lib/spans.js";

/** @import { Labelled, Moves, PassageData, Span, Work } from "../lib/types.js" */

/** The same for two records if they say the same. @param {Labelled} record */
export const contentOf = (record) =>
  JSON.stringify([
    placeOf(record),
    record.fields.map(({ label, page, start, end, reading }) => [
      label,
      page,
      start,
      end,
      reading || "",
    ]),
  ]);

/** @param {Work} work */
export const isChanged = ({ start, record, aside }) =>
  aside.length > 0 || contentOf(start) !== contentOf(record);

/**
 * With its marks in the fields that have been renamed or moved since, by whatever tab or command.
 * @param {Work} work
 * @param {Moves} moves Of today's form.
 * @returns {Work}
 */
export function followed(work, moves) {
  const relabel = relabelling(work.moves, moves);
  const [start, record] = [work.start, work.record].map((each) => ({
    ...each,
    fields: relabelled(each.fields, relabel),
  }));
  return { ...work, start, record, aside: relabelled(work.aside, relabel), moves };
}

export class Unsaved {
  #book;

  /** @param {string} book */
  constructor(book) {
    this.#book = book;
  }

  /** The latest comes last. @returns {Work[]} */
  get all() {
    return recall(`unsaved:${this.#book}`, []);
  }

  set all(works) {
    remember(`unsaved:${this.#book}`, works);
  }

  /** The one that started there. @param {Partial<Span>} place */
  at(place) {
    return this.all.find(({ start }) => keyOf(start) === keyOf(place));
  }

  /** @param {Work} work */
  keep(work) {
    this.drop(work);
    if (isChanged(work)) this.all = [...this.all, work];
  }

  /** @param {Work} work */
  drop(work) {
    this.all = this.all.filter(({ start }) => keyOf(start) !== keyOf(work.start));
  }

  /**
   * The text that a work lies in. If the book's text has been replaced, the work is dropped.
   * @param {Work} work
   * @returns {Promise<PassageData | null>}
   */
  async passageOf(work) {
    const book = this.#book;
    const data = await get("passage", { book, ...placeOf(work.record) }).catch(() =>
      get("passage", { book, page: 1 }),
    );
    if (data.text_digest === work.text_digest) return data;
    this.drop(work);
    notify(`The text has been replaced, so your unsaved marks on “${work.record.text}” are gone.`);
    return null;
  }
}
