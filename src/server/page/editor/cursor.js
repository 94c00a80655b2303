// Where the keys move the selection and the record's ends.
import { overlaps } from "./passage.js";

/**
 * @import { Draft } from "./draft.js"
 * @import { Editor } from "./editor.js"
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

export class Cursor {
  #editor;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @param {Direction} direction */
  moveByWord(direction) {
    const { passage, draft, selection, lastChosen } = this.#editor;
    const record = draft ?? passage.stretchOf(passage.data.span);
    const at = direction > 0 ? (lastChosen?.to ?? record.from) : record.to;
    this.#editor.select(nextWord(passage, draft, selection ?? { from: at, to: at }, direction));
  }

  /** To one word, also within a field. @param {Direction} direction */
  moveIntoField(direction) {
    const { passage, selection } = this.#editor;
    if (!selection) return this.moveByWord(direction);
    const words = passage.words.filter((word) => passage.isWord(word));
    const inside = words.filter((word) => overlaps(word, selection));
    return this.#editor.select(
      inside.length > 1 ? inside.at(direction > 0 ? 0 : -1) : beyond(words, selection, direction),
    );
  }

  /** To the word in the same column. @param {Direction} direction */
  moveByLine(direction) {
    const { passage, draft, selection } = this.#editor;
    if (!selection) return this.moveByWord(direction);
    const lines = passage.lines.filter((line) => line.words.length > 0);
    const column = selection.from - (lines.find((line) => overlaps(line, selection))?.from ?? 0);
    const next = beyond(lines, passage.linesAround(selection), direction);
    const word = next?.words.find(({ to }) => to - next.from > column) ?? next?.words.at(-1);
    return this.#editor.select(word && fieldOrWord(draft, word));
  }

  /** Takes a word, or a punctuation mark, more or less. @param {Direction} direction */
  resize(direction) {
    const {
      passage: { words },
      selection,
    } = this.#editor;
    if (!selection) return this.moveByWord(1);
    const { from, to } = selection;
    const word =
      direction > 0 ? words.find((each) => each.to > to) : words.findLast((each) => each.to < to);
    return this.#editor.select(word && word.to > from ? { from, to: word.to } : null);
  }

  /**
   * Moves one end of the selection by a letter.
   * @param {"from" | "to"} end
   * @param {Direction} direction
   */
  nudge(end, direction) {
    const { passage, selection } = this.#editor;
    if (!selection) return;
    const moved = { ...selection, [end]: selection[end] + direction };
    const isInside = moved.from >= 0 && moved.to <= passage.characters.length;
    if (isInside && passage.byPage(moved).length > 0) this.#editor.select(moved);
  }

  /** @param {"from" | "to"} end */
  moveEndToSelection(end) {
    const { passage, draft, selection } = this.#editor;
    if (!selection) throw new Error("select a word first, to move the record’s end to it");
    const lines = passage.linesAround(selection);
    const ends = { ...(draft ?? lines), [end]: selection[end] };
    this.#editor.setEnds(ends.from < ends.to ? ends : { ...lines, [end]: selection[end] });
  }

  /**
   * @param {"from" | "to"} end
   * @param {Direction} direction
   */
  moveEndByLine(end, direction) {
    const { passage, draft, panes } = this.#editor;
    if (!draft) return;
    const stops = passage.lines
      .filter((line) => line.words.length > 0)
      .map((line) => passage.trimmed(line)[end]);
    const stop =
      direction > 0 ? stops.find((at) => at > draft[end]) : stops.findLast((at) => at < draft[end]);
    if (stop === undefined) return;
    this.#editor.setEnds({ ...draft, [end]: stop });
    panes.text.reveal({ from: stop, to: stop }, "visible");
  }
}
