// Where the keys move the selection and the record's ends.
import { overlaps } from "./passage.js";

/**
 * @import { Draft } from "./draft.js"
 * @import { Passage, Stretch } from "./passage.js"
 * @typedef {1 | -1} Direction
 */

/**
 * The nearest of some stretches, in the order of the text, that lies beyond `from`.
 * @template {Stretch} S
 * @param {S[]} stretches
 * @param {Stretch} from
 * @param {Direction} direction
 */
function beyond(stretches, from, direction) {
  return direction > 0
    ? stretches.find((each) => each.from >= from.to)
    : stretches.findLast((each) => each.to <= from.from);
}

/**
 * The field that holds a word, or else the word.
 * @param {Draft | null} draft
 * @param {Stretch} word
 * @returns {Stretch}
 */
export function fieldOrWord(draft, word) {
  const { from, to } =
    draft?.marks.find((mark) => mark.from <= word.from && word.to <= mark.to) ?? word;
  return { from, to };
}

/**
 * The next word or field.
 * @param {Passage} passage
 * @param {Draft | null} draft
 * @param {Stretch} from
 * @param {Direction} direction
 */
export function nextWord(passage, draft, from, direction) {
  const stops = passage.words.filter(
    (word) => passage.isWord(word) || draft?.marks.some((mark) => overlaps(mark, word)),
  );
  const word = beyond(stops, from, direction);
  return word && fieldOrWord(draft, word);
}

/**
 * The word in the same column of the next line.
 * @param {Passage} passage
 * @param {Stretch} from
 * @param {Direction} direction
 */
export function wordOnNextLine(passage, from, direction) {
  const lines = passage.lines.filter((line) => line.words.length > 0);
  const here = lines.find((line) => overlaps(line, from));
  const next = beyond(lines, passage.linesAround(from), direction);
  const column = here ? from.from - here.from : 0;
  return next && (next.words.find((word) => word.to - next.from > column) ?? next.words.at(-1));
}

/**
 * The selection with a word, or a punctuation mark, more or less at its end.
 * @param {Passage} passage
 * @param {Stretch} selection
 * @param {Direction} direction
 */
export function resized(passage, { from, to }, direction) {
  const word =
    direction > 0
      ? passage.words.find((each) => each.to > to)
      : passage.words.findLast((each) => each.to < to);
  return word && word.to > from ? { from, to: word.to } : { from, to };
}

/**
 * The record's ends, with one of them moved by a line.
 * @param {Passage} passage
 * @param {Stretch} record
 * @param {"from" | "to"} end
 * @param {Direction} direction
 */
export function movedByLine(passage, record, end, direction) {
  const stops = passage.lines
    .filter((line) => line.words.length > 0)
    .map((line) => passage.trimmed(line)[end]);
  const stop =
    direction > 0 ? stops.find((at) => at > record[end]) : stops.findLast((at) => at < record[end]);
  return { from: record.from, to: record.to, [end]: stop ?? record[end] };
}
