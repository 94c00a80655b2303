// The record that is being labelled. Each change gives a new draft, so that it can be taken back.
import { withoutType } from "../lib/form-index.js";
import { joined, overlaps } from "./passage.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Passage, Stretch } from "./passage.js"
 * @typedef {Stretch & {label: string, reading: string}} Mark
 * @typedef {Stretch & {marks: Mark[]}} Draft The marks are in order, and do not overlap.
 */

/**
 * Gives a stretch to a field, and widens the record to hold it. A field keeps what it has on
 * another page, since a running head may stand between its halves.
 * @param {Draft} draft
 * @param {Passage} passage
 * @param {Stretch} stretch
 * @param {string} label
 * @returns {Draft}
 */
export function withField(draft, passage, stretch, label) {
  const added = passage.byPage(stretch).map((piece) => {
    const same = draft.marks.find((mark) => mark.from === piece.from && mark.to === piece.to);
    return { ...piece, label, reading: same?.reading ?? "" };
  });
  const pages = added.map((mark) => passage.partAt(mark.from));
  const kept = draft.marks.filter(
    (mark) => mark.label !== label || !pages.includes(passage.partAt(mark.from)),
  );
  const marks = [...kept.flatMap((mark) => remainderOf(mark, stretch, passage)), ...added];
  return { ...joined(draft, stretch), marks: marks.sort((a, b) => a.from - b.from) };
}

/**
 * What is left of a mark when a stretch is taken from it: its words before, or else those after.
 * @param {Mark} mark
 * @param {Stretch} taken
 * @param {Passage} passage
 * @returns {Mark[]}
 */
function remainderOf(mark, taken, passage) {
  if (!overlaps(mark, taken)) return [mark];
  const side =
    mark.from < taken.from ? { from: mark.from, to: taken.from } : { from: taken.to, to: mark.to };
  const words = passage.words.filter((word) => overlaps(word, side) && passage.isWord(word));
  if (side.from >= side.to || words.length === 0) return [];
  const { from, to } = words.reduce(joined);
  return [
    { label: mark.label, reading: "", from: Math.max(from, side.from), to: Math.min(to, side.to) },
  ];
}

/**
 * @param {Draft} draft
 * @param {(mark: Mark) => boolean} isUnwanted
 * @returns {Draft}
 */
export function withoutFields(draft, isUnwanted) {
  return { ...draft, marks: draft.marks.filter((mark) => !isUnwanted(mark)) };
}

/**
 * Fields that fall outside are dropped. Ends that cross change nothing.
 * @param {Draft} draft
 * @param {Stretch} ends
 * @returns {Draft}
 */
export function withEnds(draft, { from, to }) {
  if (from >= to) return draft;
  return { from, to, marks: draft.marks.filter((mark) => from <= mark.from && mark.to <= to) };
}

/**
 * Keeps the fields that the other record type has too.
 * @param {Draft} draft
 * @param {string} type
 * @param {FormIndex} form
 * @returns {Draft}
 */
export function withType(draft, type, form) {
  const marks = draft.marks.map((mark) => ({
    ...mark,
    label: `${type}.${withoutType(mark.label)}`,
  }));
  const labels = form.labelsUnder(
    type,
    marks.map((mark) => mark.label),
  );
  return { ...draft, marks: marks.filter((mark) => labels.includes(mark.label)) };
}

/**
 * @param {Draft} draft
 * @param {Mark} misread
 * @param {string} reading
 * @returns {Draft}
 */
export function withReading(draft, misread, reading) {
  return {
    ...draft,
    marks: draft.marks.map((mark) => (mark === misread ? { ...mark, reading } : mark)),
  };
}
