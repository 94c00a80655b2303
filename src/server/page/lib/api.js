// Calls to the server. Addresses are relative, so they all carry its token.
import { encodeQuery } from "./routes.js";

/**
 * @typedef {Record<string, string | number | undefined>} Query
 * @typedef {{step: string, done: number, total: number}} Progress
 */

const UNREACHABLE =
  "the server does not answer; start `listreader serve` again and open the address that it prints";

/** The user's work was changed elsewhere. */
export class Conflict extends Error {}

/**
 * @param {string} name
 * @param {Query} query
 */
export function address(name, query = {}) {
  return `api/${name}?${encodeQuery(query)}`;
}

const SERIES = "\0series ";

/** Where a call takes a book's name, this stands for a series. No book's name has a NUL. @param {string} series */
export const ofSeries = (series) => SERIES + series;

/** @param {string} book */
export const queryFor = (book) =>
  book.startsWith(SERIES) ? { series: book.slice(SERIES.length) } : { book };

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
async function call(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response.json();
  throw new (response.status === 409 ? Conflict : Error)(await response.text());
}

/**
 * @param {string} name
 * @param {Query} [query]
 */
export function get(name, query) {
  return call(address(name, query));
}

/**
 * @param {string} name
 * @param {string} book
 * @param {object} message
 */
export function post(name, book, message = {}) {
  return call(address(name, queryFor(book)), { method: "POST", body: JSON.stringify(message) });
}

/**
 * @param {string} name
 * @param {string} book
 * @param {File} file
 * @param {Query} query
 */
export function postFile(name, book, file, query = {}) {
  const url = address(name, { ...queryFor(book), ...query, name: file.name });
  return call(url, { method: "POST", body: file });
}

/**
 * Runs a long job. Unlike fetch, XMLHttpRequest tells how much of an upload has gone.
 * @param {string} url
 * @param {{body?: Blob, show: (progress: Progress) => void, signal: AbortSignal}} options
 * @returns {Promise<any>}
 */
export function runJob(url, { body, show, signal }) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    const lastLine = () => JSON.parse(request.responseText.split("\n").at(-2) ?? "{}");
    request.upload.onprogress = (event) =>
      show({ step: "sending", done: event.loaded, total: event.total });
    request.upload.onload = () => show({ step: "reading", done: 0, total: 0 });
    request.onprogress = () => {
      if (request.status === 200 && lastLine().step) show(lastLine());
    };
    request.onload = () => {
      const outcome = request.status === 200 ? lastLine() : { error: request.responseText };
      if (outcome.error) reject(new Error(outcome.error));
      else resolve(outcome.result);
    };
    request.onerror = () => reject(new Error(UNREACHABLE));
    request.onabort = () => reject(signal.reason);
    signal.addEventListener("abort", () => request.abort());
    request.open("POST", url);
    request.send(body);
  });
}
