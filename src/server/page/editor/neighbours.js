// How words outside the open record stand to it: as its rest, or as another record.
import { holds, joined, overlaps } from "./passage.js";

/**
 * @import { Labelled } from "../lib/types.js"
 * @import { Draft, Mark } from "./draft.js"
 * @import { Line, Passage, Stretch } from "./passage.js"
 */

const MOST_LINES_OF_FURNITURE = 3; // at a page break: a page number, a running head, a signature

/**
 * Whether a line looks like the rest of an entry: it hangs under that one's first, or starts in lower case.
 * @param {Line} line
 * @param {Line} first
 * @param {Passage} passage
 */
const runsOn = (line, first, passage) =>
  line.indent > first.indent || /^\s*\p{Ll}/u.test(passage.text(line));

/**
 * Whether the record could reach the words only by swallowing other lines or records.
 * @param {Draft} draft
 * @param {Stretch} words
 * @param {Passage} passage
 */
export function liesApart(draft, words, passage) {
  if (overlaps(draft, words)) return false;
  const gap = { from: Math.min(draft.to, words.to), to: Math.max(draft.from, words.from) };
  const lines = passage.lines.filter((line) => line.words.length > 0);
  const [first, ...below] = lines.filter((line) => overlaps(line, joined(draft, words)));
  const between = below.filter((line) => holds(gap, passage.trimmed(line)));
  const hangs = [...between, ...below.slice(-1)].every((line) => runsOn(line, first, passage));
  const turnsPage = passage.partAt(gap.from) !== passage.partAt(gap.to);
  return (
    (!hangs && between.length > (turnsPage ? MOST_LINES_OF_FURNITURE : 0)) ||
    passage
      .labelledStretches()
      .filter((other) => other.marks.length > 0 && !overlaps(other, draft))
      .some((other) => holds(gap, other) || (other.answered && overlaps(other, words)))
  );
}

/**
 * The record that has the words, or else an empty one on their lines, between its neighbours.
 * @param {Stretch} words
 * @param {Draft | null} draft The open record, which it is not.
 * @param {Passage} passage
 * @returns {Labelled}
 */
export function recordAround(words, draft, passage) {
  const others = passage.labelledStretches().filter((other) => !draft || !overlaps(other, draft));
  const holder = others.find((other) => overlaps(other, words));
  if (holder) return holder.record;
  let { from, to } = passage.linesAround(words);
  for (const taken of draft ? [...others, draft] : others) {
    if (taken.to <= words.from) from = Math.max(from, taken.to);
    if (taken.from >= words.to) to = Math.min(to, taken.from);
  }
  return passage.answerOf({ ...passage.trimmed({ from, to }), marks: [] });
}

/**
 * The field on another page that the words may be the other half of.
 * @param {Draft} draft
 * @param {Stretch} words
 * @param {Passage} passage
 * @returns {{mark: Mark, isLikely: boolean} | undefined} It is likely if no word follows the first
 *   half on its line, and none comes before the second.
 */
export function otherHalf(draft, words, passage) {
  const mark = [
    draft.marks.findLast((each) => each.to <= words.from),
    draft.marks.find((each) => each.from >= words.to),
  ].find((each) => each && passage.partAt(each.from) !== passage.partAt(words.from));
  if (!mark) return undefined;
  const [first, second] = mark.from < words.from ? [mark, words] : [words, mark];
  const margins = [
    { from: first.to, to: passage.linesAround(first).to },
    { from: passage.linesAround(second).from, to: second.from },
  ];
  return { mark, isLikely: !margins.some((margin) => passage.isWord(margin)) };
}
