// Places in a book, by page and offset.

/** @import { Span } from "./types.js" */

/** @param {Partial<Span>} span */
export const keyOf = (span) => `${span.page}:${span.start}`;

/** Without whatever else it has. @param {Span} span */
export const placeOf = ({ page, start, end_page = page, end }) => ({ page, start, end_page, end });

/**
 * For sorting by their starts.
 * @param {Span} one
 * @param {Span} other
 */
export const inBookOrder = (one, other) => one.page - other.page || one.start - other.start;

/**
 * @param {Span} one
 * @param {Span} other
 */
const startsBeforeEndOf = (one, other) =>
  (one.page - (other.end_page ?? other.page) || one.start - other.end) < 0;

/**
 * @param {Span} one
 * @param {Span} other
 */
export const meet = (one, other) => startsBeforeEndOf(one, other) && startsBeforeEndOf(other, one);
