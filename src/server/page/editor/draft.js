// The record that is being labelled. Each change gives a new draft, so that it can be taken back.
import { typeOf, withoutType } from "../lib/form-index.js";
import { holds, joined, overlaps } from "./passage.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Passage, Stretch } from "./passage.js"
 * @typedef {Stretch & {label: string, reading: string}} Mark
 * @typedef {Stretch & {marks: Mark[], aside?: Mark[]}} Draft The marks are in order, and do not
 *   overlap. Those that the record's ends, its type or the form leave no room for wait aside.
 */

/** @param {Mark[]} marks */
const inOrder = (marks) => marks.sort((a, b) => a.from - b.from);

/**
 * Gives a stretch to a field, and widens the record to hold it. The field's reading stays while it
 * keeps some of its words.
 * @param {Draft} draft
 * @param {Passage} passage
 * @param {Stretch} stretch
 * @param {string} label
 * @param {boolean} continues Whether the field keeps what it has on other pages.
 * @returns {Draft}
 */
export function withField(draft, passage, stretch, label, continues) {
  const earlier = draft.marks.find((mark) =>
    mark.label === label ? overlaps(mark, stretch) : holds(mark, stretch) && holds(stretch, mark),
  );
  const reading = earlier?.reading ?? "";
  const added = passage.byPage(stretch).map((piece) => ({ ...piece, label, reading }));
  const pages = added.map((mark) => passage.partAt(mark.from));
  const kept = draft.marks.filter(
    (mark) => mark.label !== label || (continues && !pages.includes(passage.partAt(mark.from))),
  );
  const marks = [...kept.flatMap((mark) => remainderOf(mark, stretch, passage)), ...added];
  return { ...draft, ...joined(draft, stretch), marks: inOrder(marks) };
}

/**
 * What is left of a mark when a stretch is taken from it: its words before, and those after.
 * @param {Mark} mark
 * @param {Stretch} taken
 * @param {Passage} passage
 * @returns {Mark[]}
 */
function remainderOf(mark, taken, passage) {
  if (!overlaps(mark, taken)) return [mark];
  const sides = [
    { from: mark.from, to: taken.from },
    { from: taken.to, to: mark.to },
  ];
  return sides.flatMap((side) => {
    const words = passage.words.filter((word) => overlaps(word, side) && passage.isWord(word));
    if (side.from >= side.to || words.length === 0) return [];
    const { from, to } = words.reduce(joined);
    return [
      {
        label: mark.label,
        reading: "",
        from: side.from === mark.from ? mark.from : Math.max(from, side.from),
        to: side.to === mark.to ? mark.to : Math.min(to, side.to),
      },
    ];
  });
}

/**
 * @param {Draft} draft
 * @param {(mark: Mark) => boolean} isUnwanted
 * @returns {Draft}
 */
export function withoutFields(draft, isUnwanted) {
  const isWanted = (/** @type {Mark} */ mark) => !isUnwanted(mark);
  return { ...draft, marks: draft.marks.filter(isWanted), aside: draft.aside?.filter(isWanted) };
}

/**
 * Sets aside the marks that do not fit the draft's ends or the record type, and brings back those
 * that fit again.
 * @param {Draft} draft
 * @param {string} type
 * @param {FormIndex} form
 * @returns {Draft}
 */
export function fitted(draft, type, form) {
  /** @type {Mark[]} */
  const marks = [];
  const aside = [];
  for (const generation of [draft.marks, draft.aside ?? []]) {
    const labelsTaken = marks.map(({ label }) => label);
    for (const mark of generation) {
      const label = `${type}.${withoutType(mark.label)}`;
      const hasPlace = typeOf(mark.label) === type ? form.node(label) : form.allows(label);
      const isFree = !labelsTaken.includes(label) && !marks.some((each) => overlaps(each, mark));
      if (hasPlace && isFree && holds(draft, mark)) marks.push({ ...mark, label });
      else aside.push(mark);
    }
  }
  return { ...draft, marks: inOrder(marks), aside };
}

/**
 * The mark, with the other parts of its field if a page break cuts that.
 * @param {Draft} draft
 * @param {Mark} mark
 * @param {Passage} passage
 */
export function halvesOf({ marks }, mark, passage) {
  /** @type {(one?: Mark, next?: Mark) => boolean} */
  const areJoined = (one, next) =>
    Boolean(
      one &&
        next &&
        one.label === next.label &&
        passage.partAt(one.from) !== passage.partAt(next.from),
    );
  let [first, last] = [marks.indexOf(mark), marks.indexOf(mark)];
  while (areJoined(marks[first - 1], marks[first])) first--;
  while (areJoined(marks[last], marks[last + 1])) last++;
  return marks.slice(first, last + 1);
}

/**
 * Halves that have the same reading are read once.
 * @param {Draft} draft
 * @param {Mark[]} misread
 * @param {string} reading
 * @returns {Draft}
 */
export function withReading(draft, misread, reading) {
  return {
    ...draft,
    marks: draft.marks.map((mark) => (misread.includes(mark) ? { ...mark, reading } : mark)),
  };
}

/**
 * What the marks of one field say, by their readings where they have any.
 * @param {Mark[]} marks
 * @param {Passage} passage
 */
export function wordsOf(marks, passage) {
  return marks
    .filter(({ reading }, at) => !reading || reading !== marks[at - 1]?.reading)
    .map((mark) => mark.reading || passage.text(mark))
    .join(" ")
    .replace(/\s+/g, " ");
}
