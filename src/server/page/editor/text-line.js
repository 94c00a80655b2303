// Draws one line of the page, with its fields and the record's ends.
import { h } from "../lib/dom.js";
import { readable } from "../lib/words.js";
import { overlaps } from "./passage.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Draft, Mark } from "./draft.js"
 * @import { Line, Passage, Stretch } from "./passage.js"
 *
 * @typedef {object} Paint What lies on a line.
 * @property {Stretch | null} record
 * @property {Stretch | null} selection
 * @property {Mark[]} marks Of the record.
 * @property {Mark[]} otherMarks
 * @property {string} sign The class of a sign in the margin.
 */

const CAPTION_LETTERS_PER_COLUMN = 1.6;

/**
 * @param {Line} line
 * @param {Draft | null} draft
 * @param {Stretch | null} selection
 * @param {(Draft & {answered: boolean})[]} others
 * @returns {Paint}
 */
export function paintOf(line, draft, selection, others) {
  /** @param {Stretch} stretch */
  const isHere = (stretch) => overlaps(stretch, { from: line.from - 0.5, to: line.to + 0.5 });
  const near = others.filter(isHere);
  const first = near.find((other) => other.from >= line.from);
  const signOfAnswer = first?.marks.length ? "answered" : "no-record";
  return {
    record: draft && isHere(draft) ? { from: draft.from, to: draft.to } : null,
    selection: selection && isHere(selection) ? selection : null,
    marks: draft?.marks.filter(isHere) ?? [],
    otherMarks: near.flatMap((other) => other.marks).filter(isHere),
    sign: first ? (first.answered ? signOfAnswer : "found") : "",
  };
}

/**
 * @param {Line} line
 * @param {Paint} paint
 * @param {Passage} passage
 * @param {FormIndex | null} form
 */
export function drawLine(line, paint, passage, form) {
  const { record, selection, marks, otherMarks } = paint;
  const edges = [line, record, selection, ...marks, ...otherMarks].flatMap((each) =>
    each ? [each.from, each.to] : [],
  );
  const cuts = [...new Set(edges)]
    .filter((at) => line.from <= at && at <= line.to)
    .sort((a, b) => a - b);
  const pieces = cuts.flatMap((from, at) => [
    record?.to === from &&
      h("span", { class: "handle", "data-end": "to", title: "Drag to move the record’s end" }),
    record?.from === from &&
      h("span", { class: "handle", "data-end": "from", title: "Drag to move the record’s start" }),
    at + 1 < cuts.length && drawPiece({ from, to: cuts[at + 1] }),
  ]);
  const row = h("div", { class: `line ${paint.sign}${record ? " current" : ""}` }, pieces);
  row.style.textIndent = `${line.indent}ch`;
  return row;

  /** @param {Stretch} piece */
  function drawPiece(piece) {
    /** @param {Stretch | null} stretch */
    const covers = (stretch) => stretch !== null && overlaps(stretch, piece);
    const own = marks.find(covers);
    const mark = own ?? otherMarks.find(covers);
    const classes = [
      covers(record) && "asked",
      covers(selection) && "selected",
      own && "own",
      mark && form?.hue(mark.label),
    ];
    const element = h(
      mark ? "mark" : "span",
      { class: classes.filter(Boolean).join(" "), title: mark && form?.title(mark.label) },
      drawWords(piece, line, passage),
    );
    if (form && own?.from === piece.from) {
      const room = (marks.find((next) => next.from > own.from)?.from ?? line.to + 12) - own.from;
      element.prepend(h("span", { class: "caption", "data-caption": captionOf(own, room, form) }));
      element.style.setProperty("--room", String(room));
      // The caption of a single letter or digit also takes some of the space before it.
      if (own.to - own.from === 1) element.style.setProperty("--lead", "5px");
    }
    return element;
  }
}

/**
 * @param {Mark} mark
 * @param {number} room Columns up to the next field.
 * @param {FormIndex} form
 */
function captionOf(mark, room, form) {
  const steps = form.steps(mark.label).map(readable);
  const sign = mark.reading ? "✎ " : "";
  const [holder, name] = [steps.at(-2), steps[steps.length - 1]];
  const short = name.replace(/ name$/, "");
  /** "Spo2. given" for the given name of Spouse 2. @param {number} letters */
  const abbreviated = (letters) =>
    `${holder?.slice(0, letters)}${holder?.match(/\d+$/) ?? ""}. ${short.toLowerCase()}`;
  const captions = [
    ...steps.slice(0, -1).map((_, at) => steps.slice(at).join(" › ")),
    ...(holder && form.needsHolder(mark.label)
      ? [`${holder} › ${short}`, abbreviated(3), abbreviated(1)]
      : [name, short]),
  ].map((caption) => sign + caption);
  return (
    captions.find(({ length }) => length <= room * CAPTION_LETTERS_PER_COLUMN) ?? captions.at(-1)
  );
}

/**
 * @param {Stretch} piece
 * @param {Line} line
 * @param {Passage} passage
 */
function drawWords(piece, line, passage) {
  let at = piece.from;
  const nodes = line.words
    .filter((word) => overlaps(word, piece))
    .flatMap((word) => {
      const [from, to] = [Math.max(word.from, piece.from), Math.min(word.to, piece.to)];
      const space = passage.text({ from: at, to: from });
      at = to;
      return [space, h("span", { "data-from": from, "data-to": to }, passage.text({ from, to }))];
    });
  return [...nodes, passage.text({ from: at, to: piece.to })];
}
