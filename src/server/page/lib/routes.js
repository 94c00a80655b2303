// The address's fragment names the view, so that reloading and Back work.

/**
 * @param {string} book
 * @param {string} view
 * @param {Record<string, string | number>} query
 */
export function linkTo(book, view, query = {}) {
  return `#/${view}?${encodeQuery({ book, ...query })}`;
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
