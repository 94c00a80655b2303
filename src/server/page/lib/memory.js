// What a tab keeps through a reload, and shares with no other tab.

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(key, otherwise) {
  return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? otherwise;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  sessionStorage.setItem(key, JSON.stringify(value));
}

/** A key ends in a colon and its book's name. @param {string} book */
export function forgetBook(book) {
  for (const key of Object.keys(sessionStorage)) {
    if (key.slice(key.indexOf(":") + 1) === book) sessionStorage.removeItem(key);
  }
}
