// What this tab has done to a book, in any view. Undo and Redo go by it, so they never touch the
// work of another tab or of a command. Only the dialog of the history does, which shows it.
import { get, post, queryFor } from "./api.js";
import { button, keyButton, once } from "./controls.js";
import { recall, remember } from "./memory.js";
import { currentRoute } from "./routes.js";
import { capitalised } from "./words.js";

/**
 * @import { Span, Step, Work } from "./types.js"
 * @typedef {"undo" | "redo"} Direction
 *
 * @typedef {object} Deed
 * @property {number} step Of the book's history. A skip is no step, and has that of the deed before.
 * @property {boolean} [undone]
 * @property {string} [view] Where it was done.
 * @property {Span & {text_digest: string}} [skipped]
 * @property {Work} [work] The record as it was shown when it was answered.
 */

const MOST_STEPS_KEPT = 300;

// The server's token is in the path, and another server may have another library.
const storageKey = (/** @type {string} */ book) => `steps ${location.pathname}:${book}`;

/**
 * @param {string} book
 * @returns {Deed[]}
 */
const deedsOn = (book) => recall(storageKey(book), []);

/**
 * @param {string} book
 * @param {Deed} deed
 */
function addDeed(book, deed) {
  const kept = deedsOn(book).filter(
    (each, at, all) => !each.undone && (each.skipped || at > all.length - MOST_STEPS_KEPT),
  );
  remember(storageKey(book), [...kept, { ...deed, view: currentRoute().view }]);
}

/**
 * Makes a call that changes the user's work, and notes the step that it replies with.
 * @param {string} call
 * @param {string} book
 * @param {object} message
 * @param {Work} [work]
 */
export async function changeWork(call, book, message = {}, work = undefined) {
  return noteStep(book, await post(call, book, message), work);
}

/**
 * @param {string} book
 * @param {any} reply Of a call that changed the user's work.
 * @param {Work} [work]
 */
export function noteStep(book, reply, work = undefined) {
  if (reply.step > 0) addDeed(book, { step: reply.step, work });
  return reply;
}

/**
 * @param {string} book
 * @param {Span & {text_digest: string}} skipped
 */
export function skip(book, skipped) {
  addDeed(book, { step: deedsOn(book).findLast(({ undone }) => !undone)?.step ?? 0, skipped });
}

/** @param {string} book */
export const skippedPlaces = (book) =>
  deedsOn(book).flatMap(({ skipped, undone }) => (skipped && !undone ? [skipped] : []));

/** @param {string} book */
export function forgetSkips(book) {
  remember(
    storageKey(book),
    deedsOn(book).filter(({ skipped }) => !skipped),
  );
}

/**
 * @param {Deed[]} deeds
 * @param {Direction} direction
 */
const nextOf = (deeds, direction) =>
  direction === "undo"
    ? deeds.findLast(({ undone }) => !undone)
    : deeds.find(({ undone }) => undone);

/**
 * Reverses a step that the user has chosen, which then counts as this tab's.
 * @param {string} book
 * @param {Direction} direction
 * @param {number} step
 * @returns {Promise<string>} What to tell the user.
 */
export async function reverseStep(book, direction, step) {
  const { summary } = await post(direction, book, { step });
  const deeds = deedsOn(book);
  const known = deeds.find((deed) => deed.step === step && !deed.skipped);
  const undone = direction === "undo";
  if (known) known.undone = undone;
  else deeds.push({ step, undone });
  remember(
    storageKey(book),
    deeds.sort((a, b) => a.step - b.step),
  );
  return `${undone ? "Took back" : "Made again"} the step that ${summary}.`;
}

/**
 * Takes back this tab's latest deed, or does again the one that it last took back.
 * @param {string} book
 * @param {Direction} direction
 * @returns {Promise<{deed: Deed, said: string}>}
 */
export async function reverseOwn(book, direction) {
  /** @type {Step[]} */
  const history = await get("history", queryFor(book));
  const states = new Map(history.map(({ step, undone }) => [step, undone]));
  const deeds = deedsOn(book)
    .filter(({ skipped, step }) => skipped || states.has(step))
    .map((deed) => (deed.skipped ? deed : { ...deed, undone: states.get(deed.step) }));
  const deed = nextOf(deeds, direction);
  if (deed?.skipped) deed.undone = direction === "undo";
  remember(storageKey(book), deeds);
  if (!deed) throw new Error(`this tab has nothing to ${direction}; History has all the steps`);
  if (!deed.skipped) return { deed, said: await reverseStep(book, direction, deed.step) };
  return { deed, said: deed.undone ? "The skip was taken back." : "Skipped again." };
}

/**
 * Undo and Redo. Both are always there, so that neither slips under the pointer.
 * @param {string} book
 * @param {(direction: Direction) => unknown} reverse
 * @param {Partial<Record<Direction, string>>} keys Those that the view has for them.
 */
export function undoButtons(book, reverse, keys = {}) {
  const deeds = deedsOn(book);
  /** @type {(name: string, direction: Direction) => HTMLElement} */
  const control = (name, direction) => {
    const deed = nextOf(deeds, direction);
    const title = deed?.view && `${name} what you last did, in ${capitalised(deed.view)}`;
    const attributes = { disabled: !deed, title, "data-key": name };
    const key = keys[direction];
    const act = () => reverse(direction);
    return key ? keyButton(name, key, act, attributes) : button(name, once(act), attributes);
  };
  return [control("Undo", "undo"), control("Redo", "redo")];
}
