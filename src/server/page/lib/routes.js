// The address's fragment names the view, so that reloading and Back work.
import { recall, remember } from "./memory.js";

/**
 * @param {string} book
 * @param {string} view
 * @param {Record<string, string | number>} query
 */
export function linkTo(book, view, query = {}) {
  return `#/${view}?${encodeQuery({ book, ...query })}`;
}

/**
 * @param {string} series
 * @param {string} view
 * @param {Record<string, string | number>} query
 */
export function linkToSeries(series, view, query = {}) {
  return `#/${view}?${encodeQuery({ series, ...query })}`;
}

/** Leaves out what is empty. @param {Record<string, string | number | undefined>} query */
export function encodeQuery(query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export function currentRoute() {
  const [view, query] = location.hash.slice(2).split("?");
  return { view, query: new URLSearchParams(query) };
}

/**
 * Puts a view's state in the address, and keeps it for the user's return from another view.
 * @param {string} book
 * @param {string} view
 * @param {Record<string, string | number>} query
 */
export function keepRoute(book, view, query) {
  // A click on a link changes the address some time before the view.
  if (currentRoute().view !== view) return;
  history.replaceState(null, "", linkTo(book, view, query));
  remember(`route ${view}:${book}`, location.hash);
}

/** The current route or, if it names only a book and a view, the state that was kept of those. */
export function resumedRoute() {
  const { view, query } = currentRoute();
  const kept = [...query].length === 1 && recall(`route ${view}:${query.get("book")}`, "");
  if (kept) history.replaceState(null, "", kept);
  return currentRoute();
}
