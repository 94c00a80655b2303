// Some pages' text as one run of code points. The editor counts in those, never in UTF-16 units.

/**
 * @import { Labelled, PagePart, PassageData, Span } from "../lib/types.js"
 * @import { Draft } from "./draft.js"
 * @typedef {{from: number, to: number}} Stretch `to` is exclusive.
 * @typedef {PagePart & Stretch} Part
 * @typedef {Stretch & {words: Stretch[], part: Part, indent: number}} Line Its indent is in columns:
 *   enough to show which lines hang.
 */

const LEAST_INDENT_EMS = 0.5;
const MOST_INDENT_COLUMNS = 6;
const WORD = /[\p{L}\p{M}]+|\p{N}+|\s+|[^]/gu;

/**
 * @param {Stretch} one
 * @param {Stretch} other
 */
export const overlaps = (one, other) => one.from < other.to && other.from < one.to;

/**
 * @param {Stretch} outer
 * @param {Stretch} inner
 */
export const holds = (outer, inner) => outer.from <= inner.from && inner.to <= outer.to;

/**
 * @param {Stretch} one
 * @param {Stretch} other
 */
export const joined = (one, other) => ({
  from: Math.min(one.from, other.from),
  to: Math.max(one.to, other.to),
});

export class Passage {
  /** @param {PassageData} data */
  constructor(data) {
    this.data = data;
    this.characters = [...data.pages.map((part) => part.text).join("\f")];
    /** @type {Part[]} */
    this.parts = [];
    /** @type {Line[]} */
    this.lines = [];
    let at = 0;
    for (const page of data.pages) {
      const part = { ...page, from: at, to: at + [...page.text].length };
      this.parts.push(part);
      for (const text of page.text.split("\n")) at = this.#addLine(text, at, part) + 1;
    }
    /** Punctuation marks count as words. */
    this.words = this.lines.flatMap((line) => line.words);
  }

  /**
   * @param {string} text
   * @param {number} from
   * @param {Part} part
   */
  #addLine(text, from, part) {
    const words = [];
    let to = from;
    for (const [word] of text.matchAll(WORD)) {
      const length = [...word].length;
      if (word.trim()) words.push({ from: to, to: to + length });
      to += length;
    }
    const ems = part.indents?.[part.start + from - part.from] ?? 0;
    const indent = ems < LEAST_INDENT_EMS ? 0 : Math.min(Math.round(2 * ems), MOST_INDENT_COLUMNS);
    this.lines.push({ from, to, words, part, indent });
    return to;
  }

  /** @param {Stretch} stretch */
  text({ from, to }) {
    return this.characters.slice(from, to).join("");
  }

  /** Whether it has a letter or a digit. @param {Stretch} stretch */
  isWord(stretch) {
    return /[\p{L}\p{N}]/u.test(this.text(stretch));
  }

  /** @param {number} at */
  partAt(at) {
    return this.parts.find((part) => at <= part.to) ?? this.parts[0];
  }

  /** Whether all of it is here. @param {Span} span */
  shows(span) {
    const pages = this.parts.map(({ page }) => page);
    return (
      pages.includes(span.page) &&
      pages.includes(span.end_page ?? span.page) &&
      holds({ from: 0, to: this.characters.length }, this.stretchOf(span))
    );
  }

  /** @param {Span} span */
  stretchOf(span) {
    /** @type {(page: number, offset: number) => number} */
    const at = (page, offset) => {
      const part = this.parts[page - this.parts[0].page];
      return part.from + offset - part.start;
    };
    return { from: at(span.page, span.start), to: at(span.end_page ?? span.page, span.end) };
  }

  /** @param {Stretch} stretch */
  spanOf({ from, to }) {
    const [first, last] = [this.partAt(from), this.partAt(to)];
    return {
      page: first.page,
      start: first.start + from - first.from,
      end_page: last.page,
      end: last.start + to - last.from,
    };
  }

  /** Without white space at its ends; it may become empty. @param {Stretch} stretch */
  trimmed({ from, to }) {
    while (from < to && !this.characters[from].trim()) from++;
    while (from < to && !this.characters[to - 1].trim()) to--;
    return { from, to };
  }

  /** What it has of each page. @param {Stretch} stretch */
  byPage({ from, to }) {
    return this.parts
      .map((part) => this.trimmed({ from: Math.max(from, part.from), to: Math.min(to, part.to) }))
      .filter((piece) => piece.from < piece.to);
  }

  /** Widened to whole lines. @param {Stretch} stretch */
  linesAround(stretch) {
    return this.trimmed(
      this.lines.filter((line) => overlaps(line, stretch)).reduce(joined, stretch),
    );
  }

  /**
   * @param {Labelled} record
   * @returns {Draft}
   */
  draftOf(record) {
    const marks = record.fields.map((field) => ({
      ...this.stretchOf(field),
      label: field.label,
      reading: field.reading ?? "",
    }));
    return { ...this.stretchOf(record), marks };
  }

  /** In the shape that the server stores. @param {Draft} draft */
  answerOf(draft) {
    const fields = draft.marks.map((mark) => {
      const { page, start, end } = this.spanOf(mark);
      return { label: mark.label, page, start, end, text: this.text(mark), reading: mark.reading };
    });
    return { ...this.spanOf(draft), text: this.text(draft), fields };
  }

  /** The answers, and the records that no answer has overruled. */
  labelledStretches() {
    const answers = this.data.answers.map((answer) => ({
      ...this.draftOf(answer),
      record: answer,
      answered: true,
    }));
    const found = this.data.records.map((record) => ({
      ...this.draftOf(record),
      record,
      answered: false,
    }));
    return [
      ...answers,
      ...found.filter((each) => !answers.some((answer) => overlaps(answer, each))),
    ];
  }
}
